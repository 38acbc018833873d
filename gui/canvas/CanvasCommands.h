#pragma once

#include "gui/canvas/TopologyEditor.h"

class QMenu;

namespace sw {

class CanvasView;

/// All that the canvas does, as commands for the keyboard, the menus and the command search.
class CanvasCommands final : public QObject {
    Q_OBJECT

public:
    CanvasCommands(const Studio &studio, TopologyScene *scene, TopologyEditor *editor, CanvasView *view);

    /// Null if the window has no such command.
    QAction *named(const QString &name) const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void registerCommands();
    void refresh();
    void addToSelection(const QString &item);
    void deleteSelection();
    void offerConnections();
    void offerDisconnections();
    void showContextMenu(const QPoint &point);
    void chooseExportFile();
    void exportTo(const QString &path);
    bool handleArrow(const QPointF &direction, Qt::KeyboardModifiers modifiers);
    QMenu *newMenu() const;
    void popUpAtSelection(QMenu *menu, const QString &whenEmpty) const;

    Studio m_studio;
    TopologyScene *m_scene;
    TopologyEditor *m_editor;
    CanvasView *m_view;
    Background m_background;
};

} // namespace sw
