#include "gui/outline/OutlineDelegate.h"

#include "gui/models/RowModel.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace sw {

OutlineDelegate::OutlineDelegate(QAbstractItemView *view)
    : QStyledItemDelegate(view), m_rows(view->itemDelegate()), m_painted(new RowModel(this))
{
}

void OutlineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    Row row = index.data(RowRole).value<Row>();
    // In a narrow pane the key matters more than the state's word, which the tool tip still has.
    if (!row.badge.word.isEmpty() && option.rect.width() < 14 * option.fontMetrics.height())
        row.badge.word = QChar(QChar::Space);
    m_painted->setRows({{row}});
    m_rows->paint(painter, option, m_painted->index(0, 0));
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
