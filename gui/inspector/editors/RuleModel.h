#pragma once

#include "gui/inspector/FieldModel.h"
#include "gui/inspector/editors/RulePresets.h"

namespace sw {

/// A security group's rules as a table, over their row of a FieldModel.
class RuleModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Direction, Protocol, Ports, Peer, ColumnCount };

    RuleModel(FieldModel *fields, const QModelIndex &rules, QObject *parent = nullptr);

    /// Follows the row of the field model, which must still be there.
    void refresh();
    FieldInput input(const QModelIndex &index) const;
    void add(const RulePreset &preset);
    void remove(int row);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    /// The key of the rule that a cell shows.
    QString keyOf(const QModelIndex &index) const;
    QString written(const QModelIndex &index) const;
    QString shown(const QModelIndex &index) const;

    FieldModel *m_fields;
    QPersistentModelIndex m_index;
    QList<YamlPtr> m_rules;
    QHash<int, QString> m_problems; ///< By row.
};

} // namespace sw
