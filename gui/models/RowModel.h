#pragma once

#include "gui/models/Row.h"

#include <QAbstractItemModel>

namespace sw {

struct RowBranch {
    Row row;
    QList<Row> children;
};

/// Ready-made rows, on one or two levels.
class RowModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setRows(QList<RowBranch> rows);
    /// For a log: adds rows, and drops the oldest beyond `limit`.
    void appendRows(const QList<Row> &rows, int limit);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<RowBranch> m_rows;
    /// A child's index holds its parent's number, counted from the first row ever, so it survives a trim.
    quintptr m_firstNumber = 1;
};

} // namespace sw
