#include "gui/graph/Layers.h"

#include <cmath>

namespace sw::layers {
namespace {

qreal roomBelow(const Cell &upper, const Cell &lower)
{
    constexpr qreal betweenBoxes = 14;
    constexpr qreal besideLane = 10;
    return upper.height + (upper.isLane || lower.isLane ? besideLane : betweenBoxes);
}

qreal levelTop(const Grid &grid, const Tie &tie)
{
    return grid.cells[tie.other].top + tie.otherOffset - tie.ownOffset;
}

/// Neighbours that press on each other, and so move as one.
struct Block {
    qreal weightedSum = 0;
    qreal weight = 0;
    size_t size = 1;

    qreal position() const { return weightedSum / weight; }
};

/// Where a cell would like its top. A weak pull to the middle keeps the drawing compact.
Block wishOf(const Grid &grid, const Cell &cell)
{
    constexpr qreal centring = 0.3;
    Block wish{.weightedSum = -centring * cell.height / 2, .weight = centring};
    for (const auto *ties : {&cell.before, &cell.after}) {
        for (const Tie &tie : *ties) {
            const qreal weight = cell.isLane && grid.cells[tie.other].isLane ? 4 : 1;
            wish.weightedSum += weight * levelTop(grid, tie);
            wish.weight += weight;
        }
    }
    return wish;
}

/// The least-squares fit to the wishes that keeps order and spacing, by pooling adjacent violators.
void settleColumn(Grid &grid, const std::vector<int> &column)
{
    std::vector<qreal> packed(column.size());
    std::vector<Block> blocks;
    for (size_t row = 0; row < column.size(); ++row) {
        const Cell &cell = grid.cells[column[row]];
        packed[row] = row == 0 ? 0 : packed[row - 1] + roomBelow(grid.cells[column[row - 1]], cell);
        Block block = wishOf(grid, cell);
        block.weightedSum -= block.weight * packed[row];
        for (; !blocks.empty() && blocks.back().position() > block.position(); blocks.pop_back()) {
            block.weightedSum += blocks.back().weightedSum;
            block.weight += blocks.back().weight;
            block.size += blocks.back().size;
        }
        blocks.push_back(block);
    }
    size_t row = 0;
    for (const Block &block : blocks) {
        for (const size_t end = row + block.size; row < end; ++row)
            grid.cells[column[row]].top = std::round(block.position()) + packed[row];
    }
}

/// A tie that is almost level looks like a mistake, so make it level where there is room.
void levelColumn(Grid &grid, const std::vector<int> &column)
{
    constexpr qreal reach = 24;
    for (size_t row = 0; row < column.size(); ++row) {
        Cell &cell = grid.cells[column[row]];
        const Cell *above = row > 0 ? &grid.cells[column[row - 1]] : nullptr;
        const Cell *below = row + 1 < column.size() ? &grid.cells[column[row + 1]] : nullptr;
        qreal shift = reach;
        for (const Tie &tie : cell.before.empty() ? cell.after : cell.before) {
            const qreal top = levelTop(grid, tie);
            const bool fits = (!above || top >= above->top + roomBelow(*above, cell))
                              && (!below || top + roomBelow(cell, *below) <= below->top);
            if (fits && std::abs(top - cell.top) < std::abs(shift))
                shift = top - cell.top;
        }
        if (shift < reach)
            cell.top += shift;
    }
}

} // namespace

void alignCells(Grid &grid)
{
    constexpr int sweeps = 12;
    const size_t count = grid.columns.size();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (size_t step = 0; step < count; ++step)
            settleColumn(grid, grid.columns[sweep % 2 == 0 ? step : count - 1 - step]);
    }
    for (size_t step = 0; step < 2 * count; ++step)
        levelColumn(grid, grid.columns[step % count]);
}

} // namespace sw::layers
