#include "gui/widgets/RowView.h"

#include "gui/models/Row.h"
#include "gui/models/Selection.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/RowDelegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace sw {

RowView::RowView(QAbstractItemModel *model)
{
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(20);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new RowDelegate(this));
    setModel(model);
}

void RowView::lead(Selection *selection)
{
    // Not the current row, which a view picks by itself when it gains the focus.
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, selection,
            [selection](const QItemSelection &now) {
                const QString address = now.indexes().value(0).data(AddressRole).toString();
                // Following a selection of several must not reduce it to one.
                if (!address.isEmpty() && address != selection->address())
                    selection->select(address);
            });
}

void RowView::share(Selection *selection)
{
    lead(selection);
    const auto follow = [this, selection] { showSelected(selection->address()); };
    connect(selection, &Selection::changed, this, follow);
    connect(model(), &QAbstractItemModel::modelReset, this, follow);
}

void RowView::showSelected(const QString &address)
{
    if (!address.isEmpty() && selectedIndexes().value(0).data(AddressRole) == address)
        return;
    const QModelIndexList found = address.isEmpty()
                                      ? QModelIndexList()
                                      : model()->match(model()->index(0, 0), AddressRole, address, 1,
                                                       Qt::MatchExactly | Qt::MatchRecursive);
    if (found.isEmpty())
        return clearSelection();
    selectionModel()->setCurrentIndex(found.first(), QItemSelectionModel::ClearAndSelect);
    scrollTo(found.first());
}

void RowView::followTail()
{
    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this,
            [this, bar](int value) { m_atTail = value == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_atTail)
            bar->setValue(bar->maximum());
    });
}

void RowView::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (selectionModel()->isSelected(index))
        painter->fillRect(row, colors().selection());
    QTreeView::drawRow(painter, option, index);
    if (hasFocus() && index == currentIndex() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, row, Qt::transparent, colors().accent, 3);
}

void RowView::resizeEvent(QResizeEvent *event)
{
    if (!uniformRowHeights() && event->size().width() != event->oldSize().width())
        scheduleDelayedItemsLayout();
    QTreeView::resizeEvent(event);
}

void RowView::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy && currentIndex().isValid())
        QGuiApplication::clipboard()->setText(currentIndex().data(Qt::AccessibleTextRole).toString());
    else
        QTreeView::keyPressEvent(event);
}

} // namespace sw
