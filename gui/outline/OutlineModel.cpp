#include "gui/outline/OutlineModel.h"

#include "gui/inspector/EntryEdits.h"
#include "gui/inspector/properties/FieldLabels.h"
#include "gui/inspector/properties/FieldText.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"
#include "model/stack/Evaluation.h"
#include "model/stack/Template.h"

namespace sw {
namespace {

/// The state of whichever of a resource's members and shorthands most needs attention.
Badge mostPressing(const QList<const Resource *> &nodes)
{
    if (nodes.isEmpty())
        return {};
    for (const Resource *node : nodes) {
        if (const Badge badge = node->badge();
            !node->planned && !node->event && (badge.tone == Tone::Danger || badge.tone == Tone::Warning))
            return badge;
    }
    return tally(nodes).first().first->badge();
}

QString entryAside(const QString &section, const YamlPtr &node)
{
    if (section == u"variables")
        return briefText(node->find("type"));
    if (section == u"environments") {
        return dotted(
            {briefText(node->find("production")) == u"true" ? OutlineModel::tr("production") : QString(),
             briefText(node->find("cloud"))});
    }
    const YamlPtr value = section == u"outputs" ? node->find("value") : nullptr;
    return briefText(value ? value : node);
}

void markProblem(Row &row, const Diagnostic &problem)
{
    const Badge badge = badgeFor(problem.severity);
    row.glyphTone = badge.tone;
    // A state in the cloud says more than the word "Warning" does.
    if (row.badge.word.isEmpty() || (problem.severity == Severity::Error && row.badge.tone != Tone::Danger))
        row.badge = badge;
}

} // namespace

OutlineModel::OutlineModel(StackSession *session, ProblemPlaces *problems, QObject *parent)
    : KeyedTreeModel(parent), m_session(session), m_problems(problems)
{
}

std::vector<OutlineItem> OutlineModel::resourceItems(const Sketch &sketch) const
{
    QHash<QString, QList<const Resource *>> nodes;
    for (const Resource &node : m_session->resources()->resources()) {
        if (!node.isBarrier())
            nodes[keyOfAddress(node.node.address)] += &node;
    }
    std::vector<OutlineItem> items;
    QHash<QString, std::pair<QString, QString>> kinds;
    for (const SketchResource &resource : sketch.resources) {
        if (!kinds.contains(resource.kindName))
            kinds[resource.kindName] = {kindGlyph(resource.kindName), fieldLabel(resource.kindName)};
        const auto [glyph, kind] = kinds[resource.kindName];
        const QList<const Resource *> own = nodes.value(resource.key);
        QString count;
        if (resource.group) {
            QSet<QString> members;
            for (const Resource *node : own) {
                if (resource.module || node->node.kind == resource.kindName)
                    members += stepsOfAddress(node->node.address).first().subscript;
            }
            const bool unknown = members.contains("[?]");
            count = QChar(0xd7) + (unknown ? QStringLiteral("?") : QString::number(members.size()));
        }
        items.push_back({resource.key,
                         {"resources", resource.key},
                         {.glyph = glyph,
                          .title = resource.key,
                          .aside = (count + ' ' + kind).trimmed(),
                          .badge = mostPressing(own),
                          .address = resource.key}});
    }
    return items;
}

std::vector<OutlineItem> OutlineModel::entryItems(const Sketch &sketch, const QString &section) const
{
    std::vector<OutlineItem> items;
    const YamlPtr node = nodeAt(sketch.root, {section});
    for (const YamlEntry &entry : node ? node->entries : QList<YamlEntry>()) {
        if (!isUsersKey(entry.key)) {
            items.push_back({entry.key,
                             {section, entry.key},
                             {.glyph = sectionGlyph(section),
                              .title = entry.key,
                              .aside = entryAside(section, entry.value)}});
        }
    }
    return items;
}

void OutlineModel::refresh()
{
    const auto sketch = m_session->document()->sketch();
    std::vector<OutlineItem> items{{"stack",
                                    {},
                                    {.glyph = "file",
                                     .title = tr("Stack"),
                                     .strong = true,
                                     .aside = briefText(nodeAt(sketch->root, {"name"}))}}};
    const QList<std::pair<QString, QString>> sections{{"resources", tr("Resources")},
                                                      {"variables", tr("Variables")},
                                                      {"locals", tr("Locals")},
                                                      {"environments", tr("Environments")},
                                                      {"outputs", tr("Outputs")}};
    QHash<YamlPath, std::pair<int, int>> places;
    for (const auto &[section, title] : sections) {
        auto entries = section == u"resources" ? resourceItems(*sketch) : entryItems(*sketch, section);
        for (int row = 0; row < int(entries.size()); ++row)
            places[entries[row].path] = {int(items.size()), row};
        const QString count = entries.empty() ? tr("none") : QString::number(entries.size());
        items.push_back(
            {section, {section}, {.title = title, .strong = true, .aside = count}, std::move(entries)});
    }
    for (const PlacedProblem &placed : m_problems->all()) {
        const auto place = places.constFind(placed.path.mid(0, 2));
        if (placed.problem.severity == Severity::Note)
            continue;
        if (place != places.cend())
            markProblem(items[place->first].children[place->second].row, placed.problem);
        else if (placed.path.size() == 1)
            markProblem(items.front().row, placed.problem);
    }
    updateItems(std::move(items));
    m_places = places;
}

QModelIndex OutlineModel::find(const YamlPath &entry) const
{
    const auto place = m_places.constFind(entry);
    return place == m_places.cend() ? QModelIndex() : index(place->second, 0, index(place->first, 0));
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const OutlineItem &entry = item(index);
    switch (role) {
    case Qt::EditRole:
        return entry.row.title;
    case PathRole:
        return entry.path;
    case FilterRole:
        return entry.path.size() == 2 ? dotted({entry.row.title, entry.row.aside, entry.row.badge.word})
                                      : QString();
    default:
        return entry.row.data(role);
    }
}

bool OutlineModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable))
        return false;
    if (const QString name = value.toString().trimmed(); !name.isEmpty() && name != item(index).id)
        emit renameRequested(item(index).path, name);
    return true;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    const bool editable =
        index.isValid() && item(index).path.size() == 2 && !m_session->document()->isBroken();
    return KeyedTreeModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

} // namespace sw
