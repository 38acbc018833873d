#pragma once

#include <QStyledItemDelegate>

class QTreeView;

namespace sw {

/// Draws a Row, as tall as its text needs at the view's width.
class RowDelegate final : public QStyledItemDelegate {
public:
    explicit RowDelegate(QTreeView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    QTreeView *m_view;
};

} // namespace sw
