#include "gui/canvas/Tiers.h"

#include "gui/canvas/TopologyLayout.h"

#include <QSet>

#include <algorithm>

namespace sw {
namespace {

using metrics::gap;

struct WiredCards {
    QList<int> cards;
    QRectF box;
};

class Tiers {
public:
    Tiers(Topology &topology, const QList<int> &cards) : m_nodes(topology.nodes), m_cards(cards)
    {
        const QSet<int> loose(cards.cbegin(), cards.cend());
        for (const TopologyEdge &edge : std::as_const(topology.edges)) {
            if (edge.style != TopologyEdge::Style::Wire)
                continue;
            if (loose.contains(edge.from) && loose.contains(edge.to)) {
                m_targets[edge.from] += edge.to;
                m_neighbours[edge.from] += edge.to;
                m_neighbours[edge.to] += edge.from;
            } else {
                m_wiredOutside << edge.from << edge.to;
            }
        }
    }

    /// Each from its own corner. Those with a wire to the picture above come first, to stand next to it.
    QList<WiredCards> blocks(qreal width)
    {
        QList<WiredCards> found;
        QSet<int> seen;
        for (const int card : std::as_const(m_cards)) {
            if (!seen.contains(card))
                found += arranged(wiredTo(card, seen), width);
        }
        std::ranges::stable_partition(found, [this](const WiredCards &block) {
            return std::ranges::any_of(block.cards,
                                       [this](int card) { return m_wiredOutside.contains(card); });
        });
        return found;
    }

private:
    QList<int> wiredTo(int first, QSet<int> &seen) const
    {
        QList<int> cards{first};
        seen += first;
        for (qsizetype next = 0; next < cards.size(); ++next) {
            for (const int neighbour : m_neighbours.value(cards[next])) {
                if (!seen.contains(neighbour)) {
                    seen += neighbour;
                    cards += neighbour;
                }
            }
        }
        std::ranges::sort(cards);
        return cards;
    }

    int tierOf(int card)
    {
        if (const auto known = m_tiers.constFind(card); known != m_tiers.cend())
            return *known;
        m_tiers[card] = 0; // The file may have a loop.
        int tier = 0;
        for (const int target : m_targets.value(card))
            tier = std::max(tier, tierOf(target) + 1);
        m_tiers[card] = tier;
        return tier;
    }

    WiredCards arranged(const QList<int> &cards, qreal width)
    {
        QMap<int, QList<QRectF *>> rows;
        for (const int card : cards)
            rows[tierOf(card)] += &m_nodes[card].box;
        Floor floor;
        qreal top = 0;
        for (const QList<QRectF *> &row : std::as_const(rows)) {
            floor.flow(row, {0, top}, width, {gap, gap});
            top = floor.bounds().bottom() + 2 * gap;
        }
        return {cards, floor.bounds()};
    }

    QList<TopologyNode> &m_nodes;
    QList<int> m_cards;
    QHash<int, QList<int>> m_targets;
    QHash<int, QList<int>> m_neighbours;
    QHash<int, int> m_tiers;
    QSet<int> m_wiredOutside;
};

} // namespace

void flowInTiers(Topology &topology, Floor &floor, const QList<int> &cards, const QPointF &start, qreal width)
{
    QList<WiredCards> blocks = Tiers(topology, cards).blocks(width);
    QList<QRectF *> boxes;
    for (WiredCards &block : blocks)
        boxes += &block.box;
    floor.flow(boxes, start, width, {gap, gap});
    for (const WiredCards &block : std::as_const(blocks)) {
        for (const int card : block.cards)
            topology.nodes[card].box.translate(block.box.topLeft());
    }
}

} // namespace sw
