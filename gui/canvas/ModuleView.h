#pragma once

#include "gui/panes/Studio.h"

#include <QWidget>

class QHBoxLayout;

namespace sw {

class CanvasView;
class TopologyScene;

/// The inside of a module, under a breadcrumb. It is for looking: a module is changed in its file.
class ModuleView final : public QWidget {
    Q_OBJECT

public:
    explicit ModuleView(const Studio &studio);

    CanvasView *view() const { return m_view; }
    /// The keys that lead to the module, as in "pool.inner"; empty while none is open.
    const QString &path() const { return m_path; }
    /// Does nothing, and says so, unless there is such a module. An empty path leads out.
    bool enter(const QString &path);

signals:
    void pathChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void leave();
    void followSketch();
    void showBreadcrumb();
    void openSelected();
    void showInFile();
    void showContextMenu(const QPoint &point);
    bool handleKey(const QKeyEvent &key);
    /// Null while no resource of the module is selected.
    const SketchResource *selected() const;

    Studio m_studio;
    TopologyScene *m_scene;
    CanvasView *m_view;
    QHBoxLayout *m_crumbs;
    QAction *m_edit;
    QAction *m_leave;
    QString m_path;
};

} // namespace sw
