#include "gui/graph/Layers.h"

#include <algorithm>

namespace sw::layers {
namespace {

using Side = std::vector<Tie> Cell::*;

/// The row at the far end of a tie, with a fraction for where on that cell it ends.
qreal farRow(const Grid &grid, const Tie &tie)
{
    const Cell &other = grid.cells[tie.other];
    return other.row + (other.isLane ? 0.5 : tie.otherOffset / (other.height + 1));
}

void numberRows(Grid &grid, const std::vector<int> &column)
{
    int row = 0;
    for (const int cell : column)
        grid.cells[cell].row = row++;
}

/// Cells with no tie on that side keep their rows.
void sortByBarycentre(Grid &grid, std::vector<int> &column, Side side)
{
    std::vector<std::pair<qreal, int>> tied;
    for (const int cell : column) {
        const std::vector<Tie> &ties = grid.cells[cell].*side;
        qreal sum = 0;
        for (const Tie &tie : ties)
            sum += farRow(grid, tie);
        if (!ties.empty())
            tied.emplace_back(sum / qreal(ties.size()), cell);
    }
    std::ranges::stable_sort(tied, {}, &std::pair<qreal, int>::first);
    auto next = tied.begin();
    for (int &cell : column) {
        if (!(grid.cells[cell].*side).empty())
            cell = next++->second;
    }
    numberRows(grid, column);
}

/// Whether fewer of the two cells' ties would cross with `lower` on top.
bool gainsBySwap(const Grid &grid, const Cell &upper, const Cell &lower)
{
    constexpr size_t mostPairs = 400;
    int gain = 0;
    for (const Side side : {&Cell::before, &Cell::after}) {
        if ((upper.*side).size() * (lower.*side).size() > mostPairs)
            return false;
        for (const Tie &first : upper.*side) {
            for (const Tie &second : lower.*side) {
                const qreal difference = farRow(grid, first) - farRow(grid, second);
                gain += int(difference > 0) - int(difference < 0);
            }
        }
    }
    return gain > 0;
}

void swapNeighbours(Grid &grid, std::vector<int> &column)
{
    for (size_t row = 1; row < column.size(); ++row) {
        if (gainsBySwap(grid, grid.cells[column[row - 1]], grid.cells[column[row]]))
            std::swap(column[row - 1], column[row]);
    }
    numberRows(grid, column);
}

/// Counts inversions with a Fenwick tree over the next column's rows.
qint64 countCrossings(const Grid &grid)
{
    qint64 crossings = 0;
    for (size_t column = 0; column + 1 < grid.columns.size(); ++column) {
        const int rows = int(grid.columns[column + 1].size());
        std::vector<int> ended(rows + 1);
        for (const int cell : grid.columns[column]) {
            for (const Tie &tie : grid.cells[cell].after) {
                for (int at = rows - grid.cells[tie.other].row - 1; at > 0; at -= at & -at)
                    crossings += ended[at];
            }
            for (const Tie &tie : grid.cells[cell].after) {
                for (int at = rows - grid.cells[tie.other].row; at <= rows; at += at & -at)
                    ++ended[at];
            }
        }
    }
    return crossings;
}

} // namespace

void reduceCrossings(Grid &grid)
{
    constexpr int sweeps = 8;
    for (const std::vector<int> &column : grid.columns)
        numberRows(grid, column);
    auto best = grid.columns;
    qint64 fewest = countCrossings(grid);
    const size_t count = grid.columns.size();
    for (int sweep = 0; sweep < sweeps && fewest > 0; ++sweep) {
        const bool forwards = sweep % 2 == 0;
        for (size_t step = 0; step < count; ++step)
            sortByBarycentre(grid, grid.columns[forwards ? step : count - 1 - step],
                             forwards ? &Cell::before : &Cell::after);
        for (size_t step = 0; step < 2 * count; ++step)
            swapNeighbours(grid, grid.columns[step % count]);
        if (const qint64 crossings = countCrossings(grid); crossings < fewest) {
            fewest = crossings;
            best = grid.columns;
        }
    }
    grid.columns = std::move(best);
}

} // namespace sw::layers
