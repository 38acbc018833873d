#pragma once

#include <QtGlobal>

#include <vector>

/// The working form of a layered layout, in which every tie joins two neighbouring columns.
namespace sw::layers {

struct Tie {
    int other = 0;
    qreal ownOffset = 0;
    qreal otherOffset = 0;
};

/// A box, or a lane: the room that links take in a column that they only pass through.
struct Cell {
    int column = 0;
    qreal height = 0;
    bool isLane = false;
    std::vector<Tie> before;
    std::vector<Tie> after;
    int row = 0;
    qreal top = 0;
};

struct Grid {
    std::vector<Cell> cells;
    std::vector<std::vector<int>> columns; ///< Cells, from the top.
};

/// Reorders each column so that few ties cross.
void reduceCrossings(Grid &grid);
/// Sets each cell's top so that ties are nearly level and no cells touch.
void alignCells(Grid &grid);

} // namespace sw::layers
