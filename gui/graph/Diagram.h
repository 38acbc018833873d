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
    };
    /// In place of a member's number: the card as a whole.
    static constexpr int whole = -1;

    Form form = Form::Single;
    QList<int> members; ///< Positions in the list of resources.
    QRectF box;

    /// Relative to the card; for `whole`, its heading.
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

/// Folds groups into cards, merges the edges that all of a card's members share, and lays the result out.
/// It depends on the graph's shape alone, so neither a plan nor a run moves anything.
Diagram drawDiagram(const QList<Resource> &resources);

} // namespace sw
