#pragma once

#include "model/instances/Instance.h"

namespace sw {

/// A dependency on all of a large group is one on its barrier, so that two groups do not need N x M edges.
/// `web[*]` stands for the members, and `web[*].*` for them and their shorthands.
bool isBarrier(const QString &dependency);
QString groupOfBarrier(const QString &barrier);
/// The barriers that stand for this member or shorthand, among others. A part goes by its owner's address.
QStringList barriersOver(const QString &address, bool isShorthand);

/// Turns the addresses that an instance refers to into its dependencies.
class DependencyTable {
public:
    explicit DependencyTable(const Evaluation &evaluation) : m_evaluation(evaluation) {}

    void add(const Instance &instance);
    /// `awaited` comes from `depends_on`, which includes shorthands.
    QStringList dependencies(const QStringList &referenced, const QStringList &awaited) const;
    /// The networks that the references among these settings are on.
    QStringList networks(const Kind &kind, const Value::Map &settings) const;

private:
    QStringList collapsed(const QStringList &addresses, bool withShorthands) const;
    void collectNetworks(const Field &field, const Value &setting, QStringList &networks) const;

    const Evaluation &m_evaluation;
    QHash<QString, QStringList> m_shorthands;
    QHash<QString, QStringList> m_networks;
};

/// Adds the order that OpenStack needs and the file does not show, wherever that makes no cycle.
void addHiddenOrdering(const QList<Instance *> &instances);

} // namespace sw
