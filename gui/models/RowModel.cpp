#include "gui/models/RowModel.h"

namespace sw {

void RowModel::setRows(QList<RowBranch> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void RowModel::appendRows(const QList<Row> &rows, int limit)
{
    if (rows.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(rows.size()) - 1);
    for (const Row &row : rows)
        m_rows.append({row});
    endInsertRows();
    if (const int excess = rowCount() - limit; excess > 0) {
        beginRemoveRows({}, 0, excess - 1);
        m_rows.remove(0, excess);
        m_firstNumber += excess;
        endRemoveRows();
    }
}

QModelIndex RowModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? m_firstNumber + parent.row() : 0)
               : QModelIndex();
}

QModelIndex RowModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId() - m_firstNumber), 0);
}

int RowModel::rowCount(const QModelIndex &parent) const
{
    if (parent.internalId() != 0)
        return 0;
    return int(parent.isValid() ? m_rows[parent.row()].children.size() : m_rows.size());
}

int RowModel::columnCount(const QModelIndex &) const
{
    return 1;
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const QModelIndex above = index.parent();
    return (above.isValid() ? m_rows[above.row()].children[index.row()] : m_rows[index.row()].row).data(role);
}

} // namespace sw
