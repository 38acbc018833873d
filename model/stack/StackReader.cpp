#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/stack/ModuleFile.h"

#include <QCryptographicHash>

namespace sw {
namespace {

constexpr const char *formatVersion = "1";

bool checkVersion(DocumentReader &reader, const YamlNode &root)
{
    if (!root.find("stackwright")) {
        reader.error("missing-version", Tr::tr("This file does not say that it is a stack file."),
                     Tr::tr("Start it with the line \"stackwright: 1\"."), {root.location.file, 1, 1});
        return root.find("resources") != nullptr;
    }
    return checkFormat(reader, root);
}

Variable readVariable(DocumentReader &reader, const YamlEntry &entry)
{
    Variable variable{.name = entry.key, .location = entry.keyLocation};
    if (!reader.expectMap(entry.value, Tr::tr("The variable \"%1\"").arg(entry.key),
                          entry.key + ": {type: string, default: ...}"))
        return variable;
    const YamlNode &node = *entry.value;
    reader.checkKeys(node, Tr::tr("the variable \"%1\"").arg(entry.key),
                     {"type", "default", "description", "sensitive", "choices", "validation"});
    if (const QString text = reader.text(node, "type"); !text.isEmpty()) {
        if (const auto type = VariableType::parse(text)) {
            variable.type = *type;
            variable.typeText = text;
        } else {
            reader.error("unknown-type", Tr::tr("\"%1\" is not a type.").arg(text),
                         suggestion(text, {"string", "number", "bool", "any", "list(string)", "map(string)",
                                           "object({name = string})"}),
                         node.find("type")->location);
        }
    }
    variable.fallback = reader.compile(node.find("default"));
    variable.description = reader.text(node, "description");
    variable.sensitive = reader.flag(node, "sensitive");
    for (const YamlPtr &choice : DocumentReader::items(node.find("choices"))) {
        if (!choice->isScalar())
            reader.error("wrong-type", Tr::tr("A choice must be text or a number."),
                         Tr::tr("Use \"validation\" for other values."), choice->location);
        variable.choices += choice->text;
    }
    for (const YamlPtr &rule : DocumentReader::items(node.find("validation"))) {
        if (!reader.expectMap(rule, Tr::tr("A validation"), "{condition: \"${...}\", message: ...}"))
            continue;
        reader.checkKeys(*rule, Tr::tr("a validation"), {"condition", "message"});
        if (rule->find("condition"))
            variable.rules += {reader.compile(rule->find("condition")), reader.text(*rule, "message")};
        else
            reader.error("missing-field", Tr::tr("This validation has no condition."),
                         Tr::tr("Add \"condition\"."), rule->location);
    }
    return variable;
}

Environment readEnvironment(DocumentReader &reader, const YamlEntry &entry, const QStringList &variableNames)
{
    Environment environment{.name = entry.key};
    if (!reader.expectMap(entry.value, Tr::tr("The environment \"%1\"").arg(entry.key),
                          entry.key + ": {cloud: ..., variables: {...}}"))
        return environment;
    const YamlNode &node = *entry.value;
    reader.checkKeys(node, Tr::tr("the environment \"%1\"").arg(entry.key),
                     {"cloud", "variables", "production"});
    environment.cloud = reader.text(node, "cloud");
    environment.production = reader.flag(node, "production");
    for (const YamlEntry &value : reader.namedEntries(node.find("variables"), "variables")) {
        if (variableNames.contains(value.key))
            environment.variables[value.key] = reader.compile(value.value);
        else
            reader.error("unknown-variable", Tr::tr("There is no variable \"%1\".").arg(value.key),
                         suggestion(value.key, variableNames), value.keyLocation);
    }
    return environment;
}

Block readOutput(DocumentReader &reader, const YamlEntry &entry)
{
    Block block{.role = Block::Role::Output, .key = entry.key, .location = entry.keyLocation};
    const YamlPtr value = entry.value->find("value");
    block.body = reader.compile(value ? value : entry.value);
    if (value) {
        reader.checkKeys(*entry.value, Tr::tr("the output \"%1\"").arg(entry.key),
                         {"value", "description", "sensitive"});
        block.description = reader.text(*entry.value, "description");
        block.sensitive = reader.flag(*entry.value, "sensitive");
    } else if (entry.value->find("sensitive")) {
        reader.error("missing-field", Tr::tr("The output \"%1\" has no value.").arg(entry.key),
                     Tr::tr("Add \"value\"."), entry.keyLocation);
    }
    return block;
}

/// What only a stack's own file has.
void readSettings(DocumentReader &reader, const YamlNode &root, Stack &stack)
{
    QStringList variableNames;
    for (const Variable &variable : std::as_const(stack.variables))
        variableNames += variable.name;
    for (const YamlEntry &entry : reader.namedEntries(root.find("environments"), "environments"))
        stack.environments += readEnvironment(reader, entry, variableNames);

    for (const auto &[key, role] : {std::pair{"name", Block::Role::Name}, {"cloud", Block::Role::Cloud}}) {
        if (const YamlPtr node = root.find(key))
            stack.blocks +=
                Block{.role = role, .key = key, .location = node->location, .body = reader.compile(node)};
    }
    if (!root.find("name")) {
        reader.error("missing-field", Tr::tr("The stack has no name."),
                     Tr::tr("Add a line such as \"name: shop\"."), {stack.file, 1, 1});
    }
}

} // namespace

/// A file of another version is not read further: its keys may mean something else.
bool checkFormat(DocumentReader &reader, const YamlNode &root)
{
    const YamlPtr version = root.find("stackwright");
    if (!version || version->text == formatVersion)
        return true;
    reader.error("unsupported-version", Tr::tr("This release reads format 1, not \"%1\".").arg(version->text),
                 Tr::tr("Write \"stackwright: 1\", or use a newer Stackwright."), version->location);
    return false;
}

FileContents readContents(DocumentReader &reader, const YamlPtr &root)
{
    FileContents contents{root};
    for (const YamlEntry &entry : reader.namedEntries(root->find("variables"), "variables"))
        contents.variables += readVariable(reader, entry);
    for (const YamlEntry &entry : reader.namedEntries(root->find("locals"), "locals"))
        contents.blocks +=
            Block{.key = entry.key, .location = entry.keyLocation, .body = reader.compile(entry.value)};
    for (const YamlEntry &entry : reader.namedEntries(root->find("resources"), "resources", false))
        contents.blocks += readResource(reader, entry, root->find("resources"));
    for (const YamlEntry &entry : reader.namedEntries(root->find("outputs"), "outputs"))
        contents.blocks += readOutput(reader, entry);
    return contents;
}

QString Block::title() const
{
    if (role == Role::Local)
        return "local." + key;
    if (role == Role::Input || role == Role::Validation)
        return "var." + key;
    return shorthand ? key + '.' + shorthand->key : key;
}

std::shared_ptr<const Stack> parseStack(const QByteArray &bytes, const QString &file,
                                        Diagnostics &diagnostics)
{
    return parseStackWith(bytes, file, {}, diagnostics);
}

std::shared_ptr<const Stack> parseStackWith(const QByteArray &bytes, const QString &file,
                                            const UnsavedFiles &unsaved, Diagnostics &diagnostics)
{
    const YamlPtr root = parseYaml(bytes, file, diagnostics);
    DocumentReader reader(diagnostics);
    if (!reader.expectMap(root, Tr::tr("A stack file"), "{stackwright: 1, name: shop, resources: {...}}")
        || !checkVersion(reader, *root))
        return nullptr;
    reader.checkKeys(
        *root, Tr::tr("the stack"),
        {"stackwright", "name", "cloud", "variables", "environments", "locals", "resources", "outputs"},
        {"state"});
    Stack stack{.file = file, .digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)};
    const FileContents contents = readContents(reader, root);
    stack.variables = contents.variables;
    readSettings(reader, *root, stack);
    addWithModules(reader, contents, unsaved, stack);
    if (stack.blocks.size() > limits::objects) {
        reader.error("too-many-objects", Tr::tr("The stack has more than %1 entries.").arg(limits::objects),
                     Tr::tr("Split it into several stacks."), root->location);
        return nullptr;
    }
    orderBlocks(stack, diagnostics);
    return std::make_shared<const Stack>(std::move(stack));
}

} // namespace sw
