#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"
#include "gui/widgets/WhenSeen.h"

class QLineEdit;
class QMenu;
class QSortFilterProxyModel;

namespace sw {

class OutlineModel;
class RowView;

/// All that is in the file, as a tree.
class OutlinePane final : public Pane {
    Q_OBJECT

public:
    explicit OutlinePane(const Studio &studio);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCommands();
    void setUpView();
    void refresh();
    void applyFilter(const QString &text);
    void showSelection();
    void shareSelection();
    void showMenu(const QPoint &point);
    void activate(const QModelIndex &index);
    void removeSelected();
    QList<YamlPath> selectedEntries() const;
    /// One of the window's commands; null if it has none of that name.
    QAction *command(const QString &name) const;

    Studio m_studio;
    OutlineModel *m_model = nullptr;
    QSortFilterProxyModel *m_filtered;
    QLineEdit *m_filter;
    RowView *m_view = nullptr;
    Label *m_noMatch;
    QMenu *m_addMenu;
    QMap<QString, QAction *> m_adders; ///< By section.
    QSet<QString> m_folded;
    bool m_following = false; ///< The view is being changed by something other than the user.
    bool m_selectionMoved = true;
    WhenSeen m_updates;
};

} // namespace sw
