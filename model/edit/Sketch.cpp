#include "model/edit/Sketch.h"

#include "model/edit/Mentions.h"
#include "model/edit/Schema.h"
#include "model/edit/YamlWriter.h"

namespace sw {
namespace {

using namespace editing;

bool hasOption(const YamlNode &resource, const QString &key)
{
    const YamlPtr value = resource.find(key);
    return value && !value->isNull();
}

QList<SketchLink> linksOf(const Mention &mention, const Sketch &sketch)
{
    SketchLink link{mention.path, mention.path[2], mention.field ? mention.field->target : QString()};
    QList<SketchLink> links;
    const QList<Reference> references = mention.references();
    for (const Reference &reference : references) {
        if (!sketch.index.contains(reference.root)
            || std::ranges::find(links, reference.root, &SketchLink::key) != links.end())
            continue;
        links += link;
        links.last().key = reference.root;
        links.last().whole = mention.field && &reference == &references.first() && mention.isLoneReference();
    }
    if (!links.isEmpty() || !mention.field)
        return links;
    const YamlPtr query = mention.node->find(QStringLiteral("existing"));
    link.existing = !query ? mention.text : query->isScalar() ? query->text : YamlWriter().flow(*query);
    link.whole = true;
    return {link};
}

} // namespace

const SketchResource *Sketch::find(const QString &key) const
{
    const auto found = index.constFind(key);
    return found == index.cend() ? nullptr : &resources[*found];
}

QStringList Sketch::usersOf(const QString &key) const
{
    QStringList users;
    for (const SketchResource &resource : resources) {
        if (resource.key != key
            && std::ranges::find(resource.links, key, &SketchLink::key) != resource.links.end())
            users += resource.key;
    }
    for (const QString role : {"local", "output"}) {
        for (const YamlEntry &entry : sectionEntries(root, role + 's')) {
            forEachMentionIn(role + 's', entry, [&](const Mention &mention) {
                const QList<Reference> names =
                    mention.text.contains(key) ? mention.references() : QList<Reference>();
                if (std::ranges::find(names, key, &Reference::root) != names.end())
                    users += role + '.' + entry.key;
            });
        }
    }
    users.removeDuplicates();
    return users;
}

Sketch sketchOf(const YamlPtr &root)
{
    Sketch sketch{root};
    const QString section = QStringLiteral("resources");
    const QList<YamlEntry> entries = sectionEntries(root, section);
    for (const YamlEntry &entry : entries)
        sketch.index.insert(entry.key, sketch.index.size());
    for (const YamlEntry &entry : entries) {
        const YamlNode &node = *entry.value;
        const YamlPtr kind = node.find(QStringLiteral("kind"));
        SketchResource resource{.key = entry.key,
                                .kindName = kind ? kind->text : QString(),
                                .kind = schema::kindOf(entry.value),
                                .node = entry.value,
                                .span = {entry.keySpan.begin, entry.valueSpan.end},
                                .location = entry.keyLocation,
                                .existing = hasOption(node, QStringLiteral("existing")),
                                .group = hasOption(node, QStringLiteral("count"))
                                         || hasOption(node, QStringLiteral("for_each"))};
        forEachMentionIn(section, entry,
                         [&](const Mention &mention) { resource.links += linksOf(mention, sketch); });
        sketch.resources += resource;
    }
    return sketch;
}

} // namespace sw
