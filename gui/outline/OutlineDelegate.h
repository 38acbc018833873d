#pragma once

#include <QStyledItemDelegate>

namespace sw {

class RowModel;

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
    RowModel *m_painted; ///< Holds the row that is being drawn, as it is to look.
};

} // namespace sw
