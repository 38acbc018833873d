#include "gui/graph/LayeredLayout.h"

#include "gui/graph/Layers.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

/// Each box goes as early as it can, then moves up to its dependents if that shortens more links than it
/// stretches.
std::vector<int> assignColumns(int count, const QList<LayoutLink> &links)
{
    std::vector<std::vector<int>> dependents(count);
    std::vector<size_t> dependencies(count);
    for (const LayoutLink &link : links) {
        Q_ASSERT(link.from < link.to);
        dependents[link.from].push_back(link.to);
        ++dependencies[link.to];
    }
    std::vector<int> columns(count);
    for (int box = 0; box < count; ++box) {
        for (const int dependent : dependents[box])
            columns[dependent] = std::max(columns[dependent], columns[box] + 1);
    }
    for (int box = count - 1; box >= 0; --box) {
        if (dependents[box].size() > dependencies[box])
            columns[box] =
                columns[std::ranges::min(dependents[box], {}, [&](int other) { return columns[other]; })] - 1;
    }
    return columns;
}

class LayoutBuilder {
public:
    LayoutBuilder(const QList<QSizeF> &sizes, const QList<LayoutLink> &links) : m_sizes(sizes), m_links(links)
    {
    }

    Layout build()
    {
        const std::vector<int> columns = assignColumns(int(m_sizes.size()), m_links);
        for (int box = 0; box < m_sizes.size(); ++box)
            addCell({.column = columns[box], .height = m_sizes[box].height()});
        for (const LayoutLink &link : m_links)
            thread(link);
        layers::reduceCrossings(m_grid);
        layers::alignCells(m_grid);
        measureColumns();

        Layout layout;
        for (int box = 0; box < m_sizes.size(); ++box) {
            const layers::Cell &cell = m_grid.cells[box];
            const qreal left = m_lefts[cell.column] + (m_widths[cell.column] - m_sizes[box].width()) / 2;
            layout.boxes.append(QRectF({left, cell.top}, m_sizes[box]));
        }
        for (const LayoutLink &link : m_links)
            layout.routes.append(route(link, layout.boxes));
        return layout;
    }

private:
    int addCell(layers::Cell cell)
    {
        const int index = int(m_grid.cells.size());
        m_grid.columns.resize(std::max(m_grid.columns.size(), size_t(cell.column) + 1));
        m_grid.columns[cell.column].push_back(index);
        m_grid.cells.push_back(std::move(cell));
        return index;
    }

    void tie(const LayoutLink &link)
    {
        m_grid.cells[link.from].after.push_back({link.to, link.fromOffset, link.toOffset});
        m_grid.cells[link.to].before.push_back({link.from, link.toOffset, link.fromOffset});
    }

    /// Links that leave one point share their lanes, so a key pair with a thousand servers draws one trunk.
    void thread(const LayoutLink &link)
    {
        std::vector<int> &trunk = m_trunks[{link.from, link.fromOffset}];
        LayoutLink rest = link;
        const int first = m_grid.cells[link.from].column + 1;
        for (int column = first; column < m_grid.cells[link.to].column; ++column) {
            if (size_t(column - first) == trunk.size()) {
                trunk.push_back(addCell({.column = column, .isLane = true}));
                tie({rest.from, trunk.back(), rest.fromOffset, 0});
            }
            rest.from = trunk[column - first];
            rest.fromOffset = 0;
        }
        tie(rest);
    }

    void measureColumns()
    {
        m_widths.resize(m_grid.columns.size());
        for (int box = 0; box < m_sizes.size(); ++box) {
            qreal &width = m_widths[m_grid.cells[box].column];
            width = std::max(width, m_sizes[box].width());
        }
        qreal left = 0;
        for (size_t column = 0; column < m_widths.size(); ++column) {
            m_lefts.push_back(left);
            left += m_widths[column] + gapAfter(column);
        }
    }

    /// Steep links need more room to be told apart.
    qreal gapAfter(size_t column) const
    {
        qreal steepest = 0;
        for (const int index : m_grid.columns[column]) {
            const layers::Cell &cell = m_grid.cells[index];
            for (const layers::Tie &tie : cell.after)
                steepest = std::max(
                    steepest, qAbs(m_grid.cells[tie.other].top + tie.otherOffset - cell.top - tie.ownOffset));
        }
        return qRound(std::clamp(steepest / 2.2, 32.0, 240.0));
    }

    QPolygonF route(const LayoutLink &link, const QList<QRectF> &boxes) const
    {
        const QPointF end(boxes[link.to].left(), boxes[link.to].top() + link.toOffset);
        const std::vector<int> &trunk = m_trunks.at({link.from, link.fromOffset});
        const int first = m_grid.cells[link.from].column + 1;
        const int last = m_grid.cells[link.to].column;
        QPolygonF points({QPointF(boxes[link.from].right(), boxes[link.from].top() + link.fromOffset)});
        const auto extend = [&points](QPointF point) {
            if (point != points.last())
                points.append(point);
        };
        for (int column = first; column <= last; ++column) {
            const qreal y = column == last ? end.y() : m_grid.cells[trunk[column - first]].top;
            if (y == points.last().y())
                continue;
            extend({m_lefts[column - 1] + m_widths[column - 1], points.last().y()});
            extend({m_lefts[column], y});
        }
        extend(end);
        return points;
    }

    const QList<QSizeF> &m_sizes;
    const QList<LayoutLink> &m_links;
    layers::Grid m_grid;
    std::map<std::pair<int, qreal>, std::vector<int>> m_trunks;
    std::vector<qreal> m_lefts;
    std::vector<qreal> m_widths;
};

} // namespace

Layout layOutInLayers(const QList<QSizeF> &sizes, const QList<LayoutLink> &links)
{
    return LayoutBuilder(sizes, links).build();
}

} // namespace sw
