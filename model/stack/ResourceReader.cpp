#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/stack/DocumentReader.h"

namespace sw {
namespace {

const Kind *readKind(DocumentReader &reader, const YamlEntry &entry)
{
    QStringList names;
    const QString name = reader.text(*entry.value, "kind");
    if (const Kind *kind = findResourceKind(name))
        return kind;
    for (const Kind &kind : resourceKinds())
        names += kind.name;
    names += "module";
    if (name.isEmpty()) {
        reader.error("missing-field", Tr::tr("\"%1\" has no kind.").arg(entry.key),
                     Tr::tr("Add \"kind\" with one of: %1.").arg(names.join(", ")), entry.keyLocation);
    } else {
        reader.error("unknown-kind", Tr::tr("There is no kind \"%1\".").arg(name), suggestion(name, names),
                     entry.value->find("kind")->location);
    }
    return nullptr;
}

void readOptions(DocumentReader &reader, const YamlNode &node, const QStringList &keys, Block &block)
{
    static const Field anyResources{.type = FieldType::Reference, .plurality = Plurality::Set};
    for (const QString &key : keys) {
        if (const YamlPtr option = node.find(key); option && !option->isNull())
            block.options[key] = reader.compile(option, key == "depends_on" ? &anyResources : nullptr);
    }
    if (block.options.contains("count") && block.options.contains("for_each")) {
        reader.error("conflicting-fields",
                     Tr::tr("\"%1\" has both \"count\" and \"for_each\".").arg(block.key),
                     Tr::tr("Remove one of them."), block.options.take("for_each")->location);
    }
}

void checkLookup(DocumentReader &reader, const YamlNode &node, const Block &block, QStringList known)
{
    if (block.kind->offCloud) {
        reader.error("not-supported", Tr::tr("A %1 cannot be looked up.").arg(block.kind->name),
                     Tr::tr("No cloud holds it. Remove \"existing\", and describe it in full."),
                     block.location);
    } else if (block.kind->stateless) {
        reader.error("not-supported", Tr::tr("A %1 cannot be looked up.").arg(block.kind->name),
                     Tr::tr("Describe it in full; one that is already there is used and left alone."),
                     block.location);
    }
    for (const YamlEntry &entry : node.entries) {
        if (!block.kind->field(entry.key))
            continue;
        known += entry.key;
        reader.error("conflicting-fields",
                     Tr::tr("\"%1\" is only read, so \"%2\" cannot be set on it.").arg(block.key, entry.key),
                     Tr::tr("To search by it, write \"existing: {%1: ...}\".").arg(entry.key),
                     entry.keyLocation);
    }
    reader.checkKeys(node, Tr::tr("the lookup \"%1\"").arg(block.key), known << "kind");
}

/// Its source and inputs are read along with its file.
Block readModuleCall(DocumentReader &reader, const YamlNode &node, Block block)
{
    block.role = Block::Role::Module;
    reader.checkKeys(node, Tr::tr("the module \"%1\"").arg(block.key),
                     QStringList{"kind", "source", "inputs"} + moduleOptions());
    readOptions(reader, node, moduleOptions(), block);
    return block;
}

} // namespace

const QStringList &moduleOptions()
{
    static const QStringList keys{"count",  "for_each", "enabled", "depends_on", "moved_from",
                                  "region", "timeouts", "protect", "keep",       "create_before_destroy",
                                  "rolling"};
    return keys;
}

bool namesOwnEntry(const Field &field, const QString &text, const YamlPtr &section)
{
    if (field.type != FieldType::Catalog || !section || !findResourceKind(field.target))
        return false;
    const YamlPtr resource = section->find(text.section('[', 0, 0));
    const YamlPtr kind = resource ? resource->find("kind") : nullptr;
    return kind && kind->text == field.target;
}

QList<Block> readResource(DocumentReader &reader, const YamlEntry &entry, const YamlPtr &section)
{
    static const Field anyResource{.type = FieldType::Reference};
    static const QStringList lookupOptions{"existing",   "count",      "for_each", "enabled",
                                           "depends_on", "moved_from", "region"};
    static const QStringList allOptions =
        lookupOptions + QStringList{"timeouts", "ignore_changes",        "protect",
                                    "keep",     "create_before_destroy", "rolling",
                                    "adopt",    "preconditions"};

    Block block{.role = Block::Role::Resource, .key = entry.key, .location = entry.keyLocation};
    if (!reader.expectMap(entry.value, '"' + entry.key + '"', entry.key + ": {kind: network}"))
        return {block};
    const YamlNode &node = *entry.value;
    if (const YamlPtr kind = node.find("kind"); kind && kind->text == u"module")
        return {readModuleCall(reader, node, block)};
    block.kind = readKind(reader, entry);
    if (!block.kind)
        return {block};
    if (const YamlPtr existing = node.find("existing"); existing && !existing->isNull()) {
        checkLookup(reader, node, block, lookupOptions);
        readOptions(reader, node, lookupOptions, block);
        return {block};
    }

    if (block.kind->lookupOnly) {
        reader.error(
            "missing-field", Tr::tr("Only the cloud's operator can make a %1.").arg(block.kind->name),
            Tr::tr("Look one up with \"existing\": a name, an ID or a map of filters."), block.location);
    }
    reader.checkKeys(node, Tr::tr("the %1 \"%2\"").arg(block.kind->name, entry.key),
                     fieldKeys(block.kind->fields) + allOptions << "kind");
    readOptions(reader, node, allOptions, block);
    Template body{.form = Template::Form::Map, .location = entry.keyLocation};
    QList<Block> shorthands;
    for (const YamlEntry &given : node.entries) {
        const Field *field = block.kind->field(given.key);
        if (!field || field->internal)
            continue;
        const TemplatePtr value = reader.compile(
            given.value, namesOwnEntry(*field, given.value->text, section) ? &anyResource : field);
        if (field->role == FieldRole::Shorthand) {
            shorthands += Block{.role = Block::Role::Shorthand,
                                .key = entry.key,
                                .location = given.keyLocation,
                                .body = value,
                                .kind = &kindNamed(field->shorthand),
                                .shorthand = field};
        } else {
            const Template key{.location = given.keyLocation, .constant = given.key};
            body.entries += {given.key, std::make_shared<const Template>(key), value};
        }
    }
    block.body = std::make_shared<const Template>(std::move(body));
    return QList{block} + shorthands;
}

} // namespace sw
