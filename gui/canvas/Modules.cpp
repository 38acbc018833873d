#include "gui/canvas/Modules.h"

#include "model/Translation.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

QList<TopologyRow> contentRows(const Sketch &inside)
{
    constexpr qsizetype mostRows = 4;
    QList<TopologyRow> rows;
    for (const SketchResource &resource : inside.resources) {
        if (resource.kind && !resource.kind->stateless)
            rows += TopologyRow{"kind-" + resource.kindName, resource.key,
                                QString(resource.kindName).replace('_', ' ')};
    }
    if (rows.size() <= mostRows)
        return rows;
    // Machines say most about what it is for.
    std::ranges::stable_partition(rows, [](const TopologyRow &row) { return row.glyph == u"kind-server"; });
    const int left = int(rows.size() - mostRows + 1);
    return rows.first(mostRows - 1) << TopologyRow{"resource", Tr::tr("and %n more", nullptr, left)};
}

QString givenText(const YamlPtr &given)
{
    QStringList items;
    for (const YamlPtr &item : given ? given->items : QList<YamlPtr>())
        items += givenText(item);
    if (!given || given->isSequence())
        return items.join(", ");
    return given->isMapping() ? givenText(given->find("existing"))
           : given->isNull()  ? QString()
                              : given->text;
}

} // namespace

void foldModules(Topology &topology, const Sketch &sketch)
{
    for (const SketchResource &resource : sketch.resources) {
        if (!resource.module)
            continue;
        TopologyNode &node = topology.nodes[topology.index[resource.key]];
        node.writtenFacts = {QFileInfo(resource.node->find("source")->text).fileName()};
        node.rows = contentRows(resource.module->sketch);
    }
}

void nameInputs(Topology &topology, const SketchResource &call)
{
    static const QRegularExpression input(R"(\$\{.*?\bvar\.([\w-]+))");
    for (TopologyNode &node : topology.nodes) {
        const QString name = node.declared ? QString() : input.match(node.title).captured(1);
        if (name.isEmpty())
            continue;
        const QString given = givenText(nodeAt(call.node, {"inputs", name}));
        node.title = given.isEmpty() || given.contains("${") ? name : given;
        node.given = true;
    }
}

} // namespace sw
