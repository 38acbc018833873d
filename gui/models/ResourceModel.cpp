#include "gui/models/ResourceModel.h"

#include "gui/theme/Icons.h"

namespace sw {
namespace {

/// A member's index holds its group's row plus one.
constexpr quintptr topLevelResource = 0;

} // namespace

ResourceModel::ResourceModel(QObject *parent) : QAbstractItemModel(parent)
{
    m_ticker.setInterval(500);
    connect(&m_ticker, &QTimer::timeout, this, &ResourceModel::tick);
}

void ResourceModel::setGraph(const ResourceGraph &graph)
{
    beginResetModel();
    load(graph);
    for (const RunEvent &event : std::as_const(m_failures)) {
        if (m_byAddress.contains(event.address))
            m_resources[m_byAddress[event.address]].event = event;
    }
    endResetModel();
}

void ResourceModel::setPlan(const PlanReview &review)
{
    beginResetModel();
    load(review.graph);
    for (Resource &resource : m_resources)
        resource.planned = true;
    for (const Change &change : review.changes) {
        if (m_byAddress.contains(change.address))
            m_resources[m_byAddress[change.address]].change = change;
    }
    endResetModel();
}

void ResourceModel::forgetPlan()
{
    if (m_resources.isEmpty() || !m_resources.first().planned)
        return;
    ResourceGraph graph;
    for (const Resource &resource : std::as_const(m_resources))
        graph += resource.node;
    setGraph(graph);
}

void ResourceModel::load(const ResourceGraph &graph)
{
    m_resources.clear();
    m_byAddress.clear();
    m_rows.clear();
    m_places.clear();
    QHash<QString, int> groupRows;
    QHash<QString, QString> glyphs;
    for (const GraphNode &node : graph) {
        const int resource = int(m_resources.size());
        if (!glyphs.contains(node.kind))
            glyphs[node.kind] = kindGlyph(node.kind);
        m_resources.append({.node = node, .glyph = glyphs[node.kind]});
        if (m_live.contains(node.address))
            m_resources.last().live = m_live[node.address];
        m_byAddress[node.address] = resource;
        if (m_resources.last().isBarrier())
            continue;
        const int row = groupRows.value(node.group, int(m_rows.size()));
        if (row == m_rows.size())
            m_rows.emplaceBack();
        if (!node.group.isEmpty())
            groupRows[node.group] = row;
        m_places[resource] = {row, int(m_rows[row].size())};
        m_rows[row] += resource;
    }
}

void ResourceModel::record(const QList<RunEvent> &events)
{
    for (const RunEvent &event : events) {
        const int resource = m_byAddress.value(event.address, -1);
        if (!m_places.contains(resource))
            continue;
        m_resources[resource].event = event;
        m_resources[resource].lastLine.clear();
        m_resources[resource].sinceEvent.start();
        announce(resource);
    }
    if (!m_ticker.isActive())
        m_ticker.start();
}

void ResourceModel::setLastLine(const QString &address, const QString &line)
{
    const int resource = m_byAddress.value(address, -1);
    if (m_places.contains(resource) && std::exchange(m_resources[resource].lastLine, line) != line)
        announce(resource);
}

void ResourceModel::setLive(const QHash<QString, LiveState> &states)
{
    m_live = states;
    for (int index = 0; index < m_resources.size(); ++index) {
        Resource &resource = m_resources[index];
        const std::optional<LiveState> had = resource.live;
        const auto state = states.constFind(resource.node.address);
        resource.live = state == states.cend() ? std::nullopt : std::optional(*state);
        const bool same =
            had && resource.live && had->badge.word == state->badge.word && had->facts == state->facts;
        if (m_places.contains(index) && (had || resource.live) && !same)
            announce(index);
    }
}

void ResourceModel::setFailures(const QList<RunEvent> &events)
{
    m_failures = events;
}

void ResourceModel::announce(int resource)
{
    const auto [row, member] = m_places[resource];
    const QModelIndex top = index(row, 0);
    emit dataChanged(top, top);
    if (const QModelIndex child = index(member, 0, top); child.isValid())
        emit dataChanged(child, child);
    emit resourceChanged(m_resources[resource].node.address);
}

void ResourceModel::tick()
{
    bool anyActive = false;
    for (int resource = 0; resource < m_resources.size(); ++resource) {
        if (m_resources[resource].isActive()) {
            anyActive = true;
            announce(resource);
        }
    }
    if (!anyActive)
        m_ticker.stop();
}

const Resource *ResourceModel::find(const QString &address) const
{
    const auto found = m_byAddress.constFind(address);
    return found == m_byAddress.cend() ? nullptr : &m_resources[*found];
}

QList<const Resource *> ResourceModel::named(const QString &name) const
{
    if (const Resource *exact = find(name); exact && !exact->isBarrier())
        return {exact};
    QList<const Resource *> members;
    for (const Resource &resource : m_resources) {
        const bool isInModule = !resource.node.module.isEmpty() && !resource.isBarrier()
                                && resource.node.label == resource.node.address;
        if ((!name.isEmpty() && resource.node.group == name)
            || (isInModule && standsFor(name, resource.node.address)))
            members += &resource;
    }
    return members;
}

int ResourceModel::countIn(std::initializer_list<NodeState> states) const
{
    return int(std::ranges::count_if(m_resources, [states](const Resource &resource) {
        return resource.event && std::ranges::count(states, resource.event->state) > 0;
    }));
}

QModelIndex ResourceModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, parent.isValid() ? quintptr(parent.row()) + 1 : topLevelResource);
}

QModelIndex ResourceModel::parent(const QModelIndex &child) const
{
    if (child.internalId() == topLevelResource)
        return {};
    return createIndex(int(child.internalId() - 1), 0, topLevelResource);
}

int ResourceModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_rows.size());
    const int members = parent.internalId() == topLevelResource ? int(m_rows[parent.row()].size()) : 0;
    return members > 1 ? members : 0;
}

int ResourceModel::columnCount(const QModelIndex &) const
{
    return 1;
}

QVariant ResourceModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (hasChildren(index) && role == AddressRole)
        return m_resources[m_rows[index.row()].first()].node.group;
    if (hasChildren(index))
        return groupRow(m_rows[index.row()]).data(role);
    const bool isMember = index.internalId() != topLevelResource;
    const Resource &resource =
        m_resources[isMember ? m_rows[index.parent().row()][index.row()] : m_rows[index.row()].first()];
    if (role == AddressRole)
        return resource.node.address;
    Row row{.glyph = resource.glyph,
            .title = resource.node.label,
            .badge = resource.badge(),
            .address = resource.node.address};
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        row.lines = {{resource.caption()}};
    return row.data(role);
}

Row ResourceModel::groupRow(const QList<int> &members) const
{
    QList<const Resource *> resources;
    for (const int member : members)
        resources += &m_resources[member];
    const Badge badge = summaryBadge(resources);
    return {.glyph = resources.first()->glyph,
            .title = resources.first()->node.group,
            .aside = badge.word.isEmpty() ? QStringLiteral("× %1").arg(members.size()) : QString(),
            .badge = badge,
            .address = resources.first()->node.group};
}

} // namespace sw
