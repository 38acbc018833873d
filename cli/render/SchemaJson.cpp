#include "cli/render/SchemaJson.h"

#include "model/Translation.h"
#include "model/stack/DocumentReader.h"

#include <QJsonArray>

namespace sw::cli {
namespace {

using Schema = QJsonObject;

const QString keyPattern = "^[A-Za-z_][A-Za-z0-9_-]*$";
const QString expressionPattern = R"([$%]\{)";

Schema defined(const QString &name)
{
    return {{"$ref", "#/definitions/" + name}};
}

Schema ofType(const QStringList &types)
{
    return {{"type", types.size() == 1 ? QJsonValue(types.first()) : QJsonArray::fromStringList(types)}};
}

Schema anyOf(const QJsonArray &choices)
{
    return {{"anyOf", choices}};
}

Schema matching(const QString &pattern)
{
    return {{"type", "string"}, {"pattern", pattern}};
}

Schema described(Schema schema, const QString &description)
{
    // Draft 7 ignores whatever stands beside a reference.
    if (schema.contains("$ref"))
        schema = {{"allOf", QJsonArray{schema}}};
    if (!description.isEmpty())
        schema["description"] = description;
    return schema;
}

/// Or an expression, or nothing.
Schema orComputed(const Schema &schema)
{
    return anyOf({schema, defined("computed")});
}

/// A map with these keys and no others but the user's own.
Schema closedMap(const QJsonObject &properties, const QStringList &required = {})
{
    Schema schema{{"type", "object"},
                  {"properties", properties},
                  {"patternProperties", QJsonObject{{"^x-|^<<$", true}}},
                  {"additionalProperties", false}};
    if (!required.isEmpty())
        schema["required"] = QJsonArray::fromStringList(required);
    return schema;
}

Schema namedEntries(const Schema &entry, const QString &description)
{
    return {{"description", description},
            {"type", QJsonArray{"object", "null"}},
            {"patternProperties", QJsonObject{{"^(?!x-)" + keyPattern.mid(1), entry}, {"^x-|^<<$", true}}},
            {"additionalProperties", false}};
}

/// One item may stand for a list of one, and lists within are spread.
Schema oneOrMany(const Schema &item)
{
    return {{"if", ofType({"array"})},
            {"then", Schema{{"items", Schema{{"if", ofType({"array"})}, {"else", item}}}}},
            {"else", item}};
}

Schema choiceSchema(const Field &field)
{
    QJsonArray choices;
    for (const QString &choice : field.choices) {
        choices += choice;
        // A YAML reader types what Stackwright takes as text.
        if (bool isNumber = false; choice.toDouble(&isNumber) >= 0 && isNumber)
            choices += choice.toDouble();
        if (QStringList{"true", "yes", "on"}.contains(choice)
            || QStringList{"false", "no", "off"}.contains(choice))
            choices += QStringList{"true", "yes", "on"}.contains(choice);
    }
    if (!field.anyCase)
        return {{"enum", choices}};
    QString pattern;
    for (const QChar letter : field.choices.join('|'))
        pattern += letter.isLetter() ? QStringLiteral("[%1%2]").arg(letter, letter.toLower()) : letter;
    return anyOf({Schema{{"enum", choices}}, matching("^(" + pattern + ")$")});
}

Schema fieldSchema(const Field &field);

QJsonObject propertiesOf(const std::vector<Field> &fields)
{
    QJsonObject properties;
    for (const Field &field : fields) {
        if (!field.internal)
            properties[field.key] = described(fieldSchema(field), helpText(field.help));
    }
    return properties;
}

QStringList requiredOf(const std::vector<Field> &fields)
{
    QStringList keys;
    for (const Field &field : fields) {
        if (field.required && !field.internal)
            keys += field.key;
    }
    return keys;
}

Schema itemSchema(const Field &field)
{
    if (!field.choices.isEmpty())
        return orComputed(choiceSchema(field));
    switch (field.type) {
    case FieldType::Integer: {
        Schema number{{"type", "integer"}, {"minimum", field.minimum}};
        if (field.maximum > 0)
            number["maximum"] = field.maximum;
        return anyOf({number, matching("^[-+]?[0-9]+$"), defined("computed")});
    }
    case FieldType::Bool:
        return defined("flag");
    case FieldType::Address:
        return orComputed(matching("^[0-9A-Fa-f:.]+$"));
    case FieldType::Cidr:
        return orComputed(matching("^[0-9A-Fa-f:.]+(/[0-9]{1,3})?$"));
    case FieldType::TextMap:
        return orComputed({{"type", "object"}, {"additionalProperties", defined("text")}});
    case FieldType::UserData:
        return anyOf({defined("text"), ofType({"object"})});
    case FieldType::Reference:
    case FieldType::Catalog:
        return defined("reference");
    case FieldType::Record: {
        const Schema whole = closedMap(propertiesOf(field.fields), requiredOf(field.fields));
        const Field *bare = findField(field.fields, field.bareKey);
        return bare ? anyOf({whole, itemSchema(*bare)}) : orComputed(whole);
    }
    case FieldType::Any:
        return {};
    default:
        return defined("text");
    }
}

Schema fieldSchema(const Field &field)
{
    return field.isList() ? oneOrMany(itemSchema(field)) : itemSchema(field);
}

/// What decides which members there are. Lookups take these too.
QJsonObject groupOptions()
{
    return {
        {"count", described(fieldSchema({.type = FieldType::Integer}), Tr::tr("How many members it has."))},
        {"for_each", described(orComputed(ofType({"object", "array"})),
                               Tr::tr("A member for each entry of a map, or each text of a list."))},
        {"enabled", described(defined("flag"), Tr::tr("False leaves it out."))},
        {"depends_on", described(oneOrMany(defined("text")), Tr::tr("Further resources to wait for."))},
        {"moved_from",
         described({}, Tr::tr("Its former address, so that a rename changes nothing in the cloud."))},
        {"region", described(defined("text"), Tr::tr("In place of the cloud's own region."))}};
}

QJsonObject lifecycleOptions()
{
    const Schema duration = described(defined("text"), Tr::tr("Such as 90s, 10m or 1h30m."));
    return {
        {"timeouts",
         described(orComputed(closedMap({{"create", duration}, {"update", duration}, {"delete", duration}})),
                   Tr::tr("How long each action may take."))},
        {"ignore_changes",
         described(oneOrMany(defined("text")), Tr::tr("Fields that never cause a change, or all."))},
        {"create_before_destroy",
         described(defined("flag"), Tr::tr("A replacement makes the new object first."))},
        {"protect", described(defined("flag"), Tr::tr("Refuses to delete, replace or rebuild it."))},
        {"keep", described(defined("flag"), Tr::tr("A destroy forgets it and leaves it where it is."))},
        {"rolling", described(fieldSchema({.type = FieldType::Integer}),
                              Tr::tr("How many members a disruptive change takes at a time."))},
        {"preconditions", described(oneOrMany(orComputed(closedMap(
                                        {{"condition", defined("flag")}, {"message", defined("text")}}))),
                                    Tr::tr("Conditions without which nothing is planned."))},
        {"adopt", described(defined("text"), Tr::tr("The ID of an existing object to take over."))}};
}

/// The options are defined once, and every kind refers to them.
QJsonObject referencesTo(const QStringList &options)
{
    QJsonObject references{{"kind", true}};
    for (const QString &key : options)
        references[key] = defined("option-" + key);
    return references;
}

QJsonObject merged(QJsonObject first, const QJsonObject &second)
{
    for (auto entry = second.begin(); entry != second.end(); ++entry)
        first[entry.key()] = entry.value();
    return first;
}

Schema kindSchema(const Kind &kind)
{
    const QJsonObject options = referencesTo(groupOptions().keys() + lifecycleOptions().keys());
    const Schema made =
        closedMap(merged(merged(options, {{"existing", ofType({"null"})}}), propertiesOf(kind.fields)),
                  requiredOf(kind.fields));
    if (kind.lookupOnly)
        return defined("lookup");
    if (kind.offCloud || kind.stateless)
        return made;
    const Schema looksUp{{"required", QJsonArray{"existing"}},
                         {"properties", QJsonObject{{"existing", Schema{{"not", ofType({"null"})}}}}}};
    return {{"if", looksUp}, {"then", defined("lookup")}, {"else", made}};
}

/// Defines each kind, and "resource" as any of them.
QJsonObject resourceDefinitions()
{
    QJsonObject definitions;
    QJsonArray names;
    QJsonArray helps;
    QJsonArray branches;
    const auto add = [&](const QString &name, const QString &help, const Schema &schema) {
        names += name;
        helps += help;
        definitions["kind-" + name] = described(schema, help);
        const Schema isIt{{"required", QJsonArray{"kind"}},
                          {"properties", QJsonObject{{"kind", Schema{{"const", name}}}}}};
        branches += Schema{{"if", isIt}, {"then", defined("kind-" + name)}};
    };
    for (const Kind &kind : resourceKinds())
        add(kind.name, helpText(kind.help), kindSchema(kind));
    const QJsonObject ofModule{
        {"source", described(ofType({"string"}), Tr::tr("The module's file, relative to this one."))},
        {"inputs", described(orComputed(ofType({"object"})), Tr::tr("Values for the module's variables."))}};
    add("module", Tr::tr("The resources of another file."),
        closedMap(merged(referencesTo(moduleOptions()), ofModule), {"source"}));

    const QJsonObject options = merged(groupOptions(), lifecycleOptions());
    for (const QString &key : options.keys())
        definitions["option-" + key] = options[key];
    const Schema query = described(ofType({"string", "number", "object"}),
                                   Tr::tr("A name, an ID or filters. The object is read, never changed."));
    definitions["lookup"] =
        closedMap(merged(referencesTo(groupOptions().keys()), {{"existing", query}}), {"existing"});
    definitions["resource"] =
        Schema{{"type", "object"},
               {"required", QJsonArray{"kind"}},
               {"properties", QJsonObject{{"kind", Schema{{"enum", names}, {"enumDescriptions", helps}}}}},
               {"allOf", branches}};
    return definitions;
}

QJsonObject valueDefinitions()
{
    const Schema literal =
        closedMap({{"literal", described({}, Tr::tr("Taken as it is, with no expressions."))}}, {"literal"});
    const Schema computedKeys{
        {"type", "object"},
        {"not", Schema{{"propertyNames", Schema{{"not", Schema{{"pattern", expressionPattern}}}}}}}};
    return {{"computed", anyOf({matching(expressionPattern), ofType({"null"}), literal, computedKeys})},
            {"text", anyOf({ofType({"string", "number", "boolean", "null"}), literal})},
            {"flag", anyOf({ofType({"boolean"}), Schema{{"enum", QJsonArray{"true", "false"}}},
                            defined("computed")})},
            {"reference",
             anyOf({defined("text"),
                    closedMap({{"existing", ofType({"string", "number", "object"})}}, {"existing"})})}};
}

Schema variableSchema()
{
    const Schema rule = closedMap({{"condition", Schema()}, {"message", defined("text")}}, {"condition"});
    Schema variable = closedMap(
        {{"type", described(defined("text"),
                            Tr::tr("string, number, bool, any, list(T), map(T), object({...}), or a kind."))},
         {"default", described({}, Tr::tr("Without one, a value must be given."))},
         {"description", defined("text")},
         {"sensitive", described(defined("flag"), Tr::tr("Masks the value, and encrypts it in the state."))},
         {"choices", oneOrMany(defined("text"))},
         {"validation", oneOrMany(rule)}});
    variable["type"] = QJsonArray{"object", "null"};
    return variable;
}

Schema environmentSchema()
{
    Schema environment = closedMap(
        {{"cloud", defined("text")},
         {"variables", ofType({"object", "null"})},
         {"production", described(defined("flag"), Tr::tr("Asks for more care before a change."))}});
    environment["type"] = QJsonArray{"object", "null"};
    return environment;
}

Schema outputSchema()
{
    return {
        {"if", Schema{{"type", "object"}, {"required", QJsonArray{"value"}}}},
        {"then",
         closedMap({{"value", Schema()}, {"description", defined("text")}, {"sensitive", defined("flag")}})}};
}

} // namespace

QJsonObject stackSchema()
{
    const Schema file = closedMap(
        {{"stackwright", described({{"enum", QJsonArray{1, "1"}}}, Tr::tr("The version of the format."))},
         {"name",
          described(defined("text"), Tr::tr("The stack's name within a project. A module needs none."))},
         {"cloud", described(defined("text"), Tr::tr("A cloud in clouds.yaml, or sandbox."))},
         {"variables",
          namedEntries(variableSchema(),
                       Tr::tr("Values that the user, an environment or a module's caller chooses."))},
         {"environments", namedEntries(environmentSchema(), Tr::tr("Clouds and values, chosen with --env."))},
         {"locals", namedEntries({}, Tr::tr("Named values, read as local.NAME."))},
         {"resources", namedEntries(defined("resource"), Tr::tr("What is built or looked up."))},
         {"outputs", namedEntries(outputSchema(), Tr::tr("What an apply tells."))}},
        {"stackwright"});
    return merged(file, {{"$schema", "http://json-schema.org/draft-07/schema#"},
                         {"title", Tr::tr("Stackwright stack file")},
                         {"definitions", merged(valueDefinitions(), resourceDefinitions())}});
}

} // namespace sw::cli
