#include "gui/inspector/OutlineDelegate.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace sw {

OutlineDelegate::OutlineDelegate(QAbstractItemView *view)
    : QStyledItemDelegate(view), m_rows(view->itemDelegate())
{
}

void OutlineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    m_rows->paint(painter, option, index);
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return m_rows->sizeHint(option, index);
}

void OutlineDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    auto *line = static_cast<QLineEdit *>(editor);
    if (line->text().isEmpty() && !line->isModified()) {
        line->setObjectName("outlineName");
        line->setFrame(true);
        line->setText(index.data(Qt::EditRole).toString());
    }
}

void OutlineDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                           const QModelIndex &) const
{
    editor->setGeometry(option.rect.adjusted(22, 0, -4, 0));
}

} // namespace sw
