#pragma once

#include <QStyledItemDelegate>

namespace sw {

/// Draws with the view's own delegate, and adds an editor for names that an update leaves alone.
class OutlineDelegate final : public QStyledItemDelegate {
public:
    explicit OutlineDelegate(QAbstractItemView *view);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;

private:
    QAbstractItemDelegate *m_rows;
};

} // namespace sw
