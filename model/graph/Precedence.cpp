#include "model/graph/Precedence.h"

#include <QSet>

#include <queue>

namespace sw {

int Precedence::addNode()
{
    m_earlier.emplaceBack();
    m_later.emplaceBack();
    return size() - 1;
}

void Precedence::require(int earlier, int later)
{
    m_earlier[later] += earlier;
    m_later[earlier] += later;
}

bool Precedence::prefer(int earlier, int later)
{
    if (leadsTo(later, earlier))
        return false;
    require(earlier, later);
    return true;
}

/// Searches from both ends in turn and stops when either runs out, so one large side costs nothing.
bool Precedence::leadsTo(int from, int to) const
{
    struct Search {
        const QList<QList<int>> &edges;
        QList<std::pair<int, qsizetype>> path;
        QSet<int> seen;
        int goal;
    };
    if (from == to)
        return true;
    Search forward{m_later, {{from, 0}}, {}, to};
    Search backward{m_earlier, {{to, 0}}, {}, from};
    for (Search *search = &forward; !search->path.isEmpty();
         search = search == &forward ? &backward : &forward) {
        auto &[node, edge] = search->path.last();
        if (edge == search->edges[node].size()) {
            search->path.removeLast();
        } else if (const int next = search->edges[node][edge++]; next == search->goal) {
            return true;
        } else if (!search->seen.contains(next)) {
            search->seen.insert(next);
            search->path.append({next, 0});
        }
    }
    return false;
}

QList<int> Precedence::sorted() const
{
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    QList<qsizetype> waitingFor;
    for (int node = 0; node < size(); ++node) {
        waitingFor += m_earlier[node].size();
        if (m_earlier[node].isEmpty())
            ready.push(node);
    }
    QList<int> order;
    while (!ready.empty()) {
        order += ready.top();
        ready.pop();
        for (const int next : m_later[order.last()]) {
            if (--waitingFor[next] == 0)
                ready.push(next);
        }
    }
    return order;
}

} // namespace sw
