#pragma once

#include <QList>

namespace sw {

/// A directed graph over numbered nodes that stays free of cycles.
class Precedence {
public:
    int addNode();
    int size() const { return int(m_earlier.size()); }

    /// For an edge that is known to make no cycle.
    void require(int earlier, int later);
    /// Adds the edge unless it would make a cycle, and says whether it did.
    bool prefer(int earlier, int later);

    const QList<int> &earlier(int node) const { return m_earlier[node]; }
    const QList<int> &later(int node) const { return m_later[node]; }
    /// All nodes, each after those that it waits for, and otherwise in the order of their numbers.
    QList<int> sorted() const;

private:
    bool leadsTo(int from, int to) const;

    QList<QList<int>> m_earlier;
    QList<QList<int>> m_later;
};

} // namespace sw
