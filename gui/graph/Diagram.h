#pragma once

#include "gui/models/Resource.h"

#include <QPolygonF>

namespace sw {

/// One resource, or a whole group of them.
struct DiagramCard {
    enum class Form {
        Single,
        Junction, ///< A barrier.
        Tiles,    ///< A few members of a `count`, each in full.
        Lines,    ///< A few shorthands, a line each.
        Cells,    ///< Many members, a glyph each.
        Folded,   ///< Only the counts of its members' states.
    };
    /// In place of a member's number: the card as a whole.
    static constexpr int whole = -1;

    Form form = Form::Single;
    QList<int> members; ///< Positions in the list of resources.
    QRectF box;

    /// Relative to the card; for `whole`, its heading. When folded, all of it.
    QRectF memberRect(int member) const;
};

struct DiagramEdge {
    int from = 0; ///< The card that is depended on.
    int to = 0;
    int fromMember = DiagramCard::whole;
    int toMember = DiagramCard::whole;
    bool inferred = false;
    QPolygonF route;
};

struct Diagram {
    QList<DiagramCard> cards;
    QList<DiagramEdge> edges;
};

/// Whether each group that the user has chosen for is folded. The others are if they are large.
using Folds = QHash<QString, bool>;

/// Gathers groups into cards, merges the edges that all of a card's members share, and lays the result out.
/// It depends on the graph's shape alone, so neither a plan nor a run moves anything.
Diagram drawDiagram(const QList<Resource> &resources, const Folds &folds = {});

} // namespace sw
