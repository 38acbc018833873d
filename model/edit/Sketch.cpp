#include "model/edit/Sketch.h"

#include "model/edit/Mentions.h"
#include "model/edit/ModuleKind.h"
#include "model/edit/Schema.h"
#include "model/edit/YamlWriter.h"
#include "model/stack/ModuleFile.h"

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
        if (sketch.find(reference.root)->kindName == u"module")
            links.last().output = reference.attribute;
        links.last().whole = mention.field && &reference == &references.first() && mention.isLoneReference();
    }
    if (!links.isEmpty() || !mention.field)
        return links;
    const YamlPtr query = mention.node->find(QStringLiteral("existing"));
    link.existing = !query ? mention.text : query->isScalar() ? query->text : YamlWriter().flow(*query);
    link.whole = true;
    return {link};
}

/// Empty for what is no module, or names no file.
QString sourceOf(const YamlPtr &resource)
{
    const YamlPtr source =
        schema::kindOf(resource) == &schema::moduleKind() ? resource->find("source") : nullptr;
    if (!source)
        return {};
    const Result<QString> file = moduleFileOf(source->text, source->location.file);
    return file ? *file : QString();
}

/// Reads each module's file once.
class Sketcher {
public:
    Sketch sketch(const YamlPtr &root)
    {
        Sketch sketch{root};
        const QString section = QStringLiteral("resources");
        const QList<YamlEntry> entries = sectionEntries(root, section);
        for (const YamlEntry &entry : entries) {
            sketch.index.insert(entry.key, sketch.resources.size());
            sketch.resources += resourceOf(entry);
            const SketchResource &added = sketch.resources.last();
            if (!added.moduleFile.isEmpty() && !sketch.moduleFiles.contains(added.moduleFile))
                sketch.moduleFiles << added.moduleFile
                                   << (added.module ? added.module->sketch.moduleFiles : QStringList());
        }
        sketch.moduleFiles.removeDuplicates();
        for (qsizetype index = 0; index < entries.size(); ++index) {
            SketchResource &resource = sketch.resources[index];
            forEachMentionIn(
                root, section, entries[index],
                [&](const Mention &mention) { resource.links += linksOf(mention, sketch); }, resource.kind);
        }
        return sketch;
    }

    std::shared_ptr<const SketchModule> module(const YamlPtr &resource)
    {
        const QString file = sourceOf(resource);
        if (file.isEmpty() || m_depth >= limits::moduleDepth)
            return nullptr;
        if (!m_modules.contains(file)) {
            // Until it is read, a file that holds itself finds nothing.
            m_modules[file] = nullptr;
            ++m_depth;
            const auto read = this->read(file);
            --m_depth;
            m_modules[file] = read;
        }
        return m_modules[file];
    }

private:
    SketchResource resourceOf(const YamlEntry &entry)
    {
        const YamlNode &node = *entry.value;
        const YamlPtr kind = node.find(QStringLiteral("kind"));
        const auto inner = module(entry.value);
        return {.key = entry.key,
                .kindName = kind ? kind->text : QString(),
                .kind = inner ? &inner->kind : schema::kindOf(entry.value),
                .node = entry.value,
                .span = {entry.keySpan.begin, entry.valueSpan.end},
                .location = entry.keyLocation,
                .existing = hasOption(node, QStringLiteral("existing")),
                .group =
                    hasOption(node, QStringLiteral("count")) || hasOption(node, QStringLiteral("for_each")),
                .module = inner,
                .moduleFile = sourceOf(entry.value)};
    }

    std::shared_ptr<const SketchModule> read(const QString &file)
    {
        Diagnostics reportedByTheCheck;
        const Result<QByteArray> bytes = readUserFile(file);
        const YamlPtr root = bytes ? parseYaml(*bytes, file, reportedByTheCheck) : nullptr;
        if (!root)
            return nullptr;
        const auto module =
            std::make_shared<SketchModule>(SketchModule{.file = file, .sketch = sketch(root)});
        describeModule(*module);
        return module;
    }

    QHash<QString, std::shared_ptr<const SketchModule>> m_modules;
    int m_depth = 0;
};

} // namespace

bool SketchResource::bringsIn(const QString &file) const
{
    return !file.isEmpty() && (moduleFile == file || (module && module->sketch.moduleFiles.contains(file)));
}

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
            forEachMentionIn(root, role + 's', entry, [&](const Mention &mention) {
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

const SketchResource *Sketch::findModule(const QString &path) const
{
    const SketchResource *first = find(path.section('.', 0, 0));
    if (!first || !first->module)
        return nullptr;
    return path.contains('.') ? first->module->sketch.findModule(path.section('.', 1)) : first;
}

Sketch sketchOf(const YamlPtr &root)
{
    return Sketcher().sketch(root);
}

std::shared_ptr<const SketchModule> moduleOf(const YamlPtr &resource)
{
    return Sketcher().module(resource);
}

} // namespace sw
