#include "gui/widgets/GroupSelection.h"

#include "gui/models/Resource.h"
#include "gui/models/Selection.h"

#include <QScopedValueRollback>
#include <QTreeView>

#include <memory>

namespace sw {
namespace {

QItemSelection rowsNamed(const QAbstractItemModel &model, const QString &name)
{
    QItemSelection rows;
    for (int row = 0; row < model.rowCount() && !name.isEmpty(); ++row) {
        const QModelIndex index = model.index(row, 0);
        const QString address = index.data(AddressRole).toString();
        if (address == name)
            return {index, index};
        if (!standsFor(name, address))
            continue;
        // One range for neighbours, as a view looks through all ranges for each row that it draws.
        if (!rows.isEmpty() && rows.last().bottom() == row - 1)
            rows.last() = {rows.last().topLeft(), index};
        else
            rows.select(index, index);
    }
    return rows;
}

} // namespace

void shareWithGroups(QTreeView *view, Selection *selection)
{
    const auto busy = std::make_shared<bool>(false);
    const auto follow = [view, selection, busy] {
        if (*busy)
            return;
        const QScopedValueRollback guard(*busy, true);
        const QItemSelection rows = rowsNamed(*view->model(), selection->address());
        view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
        if (rows.isEmpty())
            return;
        view->selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        view->scrollTo(rows.first().topLeft());
    };
    const auto lead = [view, selection, busy] {
        const QItemSelection rows = view->selectionModel()->selection();
        if (*busy || rows.isEmpty())
            return;
        const QScopedValueRollback guard(*busy, true);
        selection->select(rows.first().topLeft().data(AddressRole).toString());
    };
    QObject::connect(selection, &Selection::changed, view, follow);
    QObject::connect(view->model(), &QAbstractItemModel::modelReset, view, follow);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, view, lead);
}

} // namespace sw
