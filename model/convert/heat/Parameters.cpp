#include "model/Translation.h"
#include "model/convert/heat/Sheet.h"
#include "model/stack/VariableType.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw::convert::heat {
namespace {

/// Heat takes text for a value of any type.
Node parameterValue(const YamlNode &given, Term::Type type)
{
    if (type == Term::Type::List) {
        Node list = Node::list();
        for (const YamlPtr &item : given.items)
            list.append(item->isScalar() ? Node::literal(item->text) : constantNode(*item));
        for (const QString &item : given.text.isEmpty() ? QStringList() : given.text.split(','))
            list.append(Node::literal(item));
        return list;
    }
    if (!given.isScalar())
        return constantNode(given);
    if (type == Term::Type::Map) {
        Diagnostics problems;
        const YamlPtr json = parseYaml(given.text.toUtf8(), {}, problems, true);
        return json && !json->isNull() ? constantNode(*json) : Node::map();
    }
    if (type == Term::Type::Bool)
        return Node::flag(QStringList{"t", "true", "on", "y", "yes", "1"}.contains(given.text.toLower()));
    const auto number = parseNumber(given.text);
    return type == Term::Type::Number && number ? Node::plain(numberText(*number))
                                                : Node::literal(given.text);
}

/// The condition and what it says, for `range` and `length`.
std::pair<QString, QString> boundsRule(const YamlPtr &bounds, const QString &subject, bool isLength)
{
    const auto low = parseNumber(childText(bounds, "min"));
    const auto high = parseNumber(childText(bounds, "max"));
    const QString measure = isLength ? "length(" + subject + ')' : subject;
    QStringList tests;
    if (low)
        tests += measure + " >= " + numberText(*low);
    if (high)
        tests += measure + " <= " + numberText(*high);
    const QString range = low && high ? Tr::tr("from %1 to %2").arg(numberText(*low), numberText(*high))
                          : low       ? Tr::tr("at least %1").arg(numberText(*low))
                                      : Tr::tr("at most %1").arg(numberText(high.value_or(0)));
    return {tests.join(" && "),
            (isLength ? Tr::tr("Its length must be %1.") : Tr::tr("It must be %1.")).arg(range)};
}

/// The condition is empty if there is no counterpart.
std::pair<QString, QString> constraintRule(const YamlPtr &constraint, const QString &subject)
{
    if (const YamlPtr range = child(constraint, "range"))
        return boundsRule(range, subject, false);
    if (const YamlPtr length = child(constraint, "length"))
        return boundsRule(length, subject, true);
    if (const YamlPtr values = child(constraint, "allowed_values")) {
        const QString allowed = codeOf(parameterValue(*values, Term::Type::List));
        return {QStringLiteral("alltrue([for item in %1 : contains(%2, item)])").arg(subject, allowed),
                Tr::tr("Its items must be among %1.").arg(allowed)};
    }
    if (QString pattern = childText(constraint, "allowed_pattern"); !pattern.isEmpty()) {
        static const QRegularExpression codePoint(R"(\\u([0-9a-fA-F]{4}))");
        pattern.replace(codePoint, "\\x{\\1}");
        return {QStringLiteral("can(regex(%1, %2))").arg(quotedCode("^(?:" + pattern + ")$"), subject),
                Tr::tr("It must match %1.").arg(pattern)};
    }
    const auto step = parseNumber(childText(child(constraint, "modulo"), "step"));
    const auto offset = parseNumber(childText(child(constraint, "modulo"), "offset"));
    if (!step || !offset)
        return {};
    return {subject + " % " + numberText(*step) + " == " + numberText(*offset),
            Tr::tr("It must be %1 more than a multiple of %2.").arg(numberText(*offset), numberText(*step))};
}

void addConstraints(Sheet &sheet, const YamlEntry &entry, const Parameter &parameter, Node &variable)
{
    for (const YamlPtr &constraint : itemsOf(child(entry.value, "constraints"))) {
        // These ask whether an image, a network and so on exists, which every plan does.
        if (child(constraint, "custom_constraint"))
            continue;
        if (const YamlPtr values = child(constraint, "allowed_values");
            values && parameter.type != Term::Type::List) {
            for (const YamlPtr &value : itemsOf(values))
                variable["choices"].append(parameterValue(*value, parameter.type));
            continue;
        }
        const auto [condition, message] = constraintRule(constraint, "var." + parameter.key);
        const QString description = childText(constraint, "description").simplified();
        if (condition.isEmpty()) {
            sheet.import.draft.leaveOut(variable,
                                        {Tr::tr("a constraint of parameters.%1").arg(entry.key),
                                         Tr::tr("HOT has no such constraint."), constraint->location});
        } else {
            variable["validation"].append(
                Node::map({{"condition", Node::expression(condition)},
                           {"message", Node::literal(description.isEmpty() ? message : description)}}));
        }
    }
}

void convertParameter(Sheet &sheet, const YamlEntry &entry, const QString &comment, QStringList &taken)
{
    static const QMap<QString, std::pair<Term::Type, QString>> types{
        {"string", {Term::Type::Text, "string"}},
        {"number", {Term::Type::Number, "number"}},
        {"boolean", {Term::Type::Bool, "bool"}},
        {"comma_delimited_list", {Term::Type::List, "list(string)"}},
        {"json", {Term::Type::Map, "any"}}};
    static const QStringList known{"type",   "label",       "description", "default",
                                   "hidden", "constraints", "tags"};
    Import &import = sheet.import;
    const QString title = "parameters." + entry.key;
    const auto type = types.constFind(childText(entry.value, "type"));
    if (type == types.cend()) {
        return import.draft.leaveOut(sheet.file.variables,
                                     {title, Tr::tr("It has no type that HOT knows."), entry.keyLocation});
    }
    // A variable may be named like a root, since it stands behind "var.".
    const QString safe = freeKey(entry.key, taken);
    Parameter parameter{safe == entry.key + '_' && !taken.contains(entry.key) ? entry.key : safe,
                        type->first};
    taken += parameter.key;

    Node variable = Node::map({{"type", Node::literal(type->second)}});
    variable.comment = comment;
    variable.origin = entry.keyLocation;
    variable.title = title;
    YamlPtr given = import.defaults.value(entry.key, child(entry.value, "default"));
    if (&sheet.file == &import.draft.stack())
        given = import.values.value(entry.key, given);
    if (given && !given->isNull())
        parameter.fallback = variable.set("default", parameterValue(*given, parameter.type));
    if (parameter.type == Term::Type::Map && parameter.fallback && parameter.fallback->isList())
        parameter.type = Term::Type::List;
    const QString description =
        childText(entry.value, child(entry.value, "description") ? "description" : "label");
    if (!description.trimmed().isEmpty())
        variable.set("description", Node::literal(description.simplified()));
    if (truthOf(childText(entry.value, "hidden")).value_or(false))
        variable.set("sensitive", Node::flag(true));
    addConstraints(sheet, entry, parameter, variable);
    for (const YamlEntry &other : entry.value->entries) {
        if (!known.contains(other.key) && truthOf(other.value->text).value_or(true)) {
            import.draft.leaveOut(variable, {title + '.' + other.key,
                                             Tr::tr("A variable has no such setting."), other.keyLocation});
        }
    }
    parameter.splitsText = type.key() == u"comma_delimited_list";
    sheet.file.variables.set(parameter.key, variable);
    sheet.parameters[entry.key] = parameter;
}

} // namespace

void convertParameters(Sheet &sheet)
{
    QHash<QString, QString> headings;
    for (const YamlPtr &group : itemsOf(child(sheet.root, "parameter_groups"))) {
        if (const QList<YamlPtr> members = itemsOf(child(group, "parameters")); !members.isEmpty())
            headings[members.first()->text] = childText(group, "label");
    }
    QStringList taken;
    const YamlPtr section = child(sheet.root, "parameters");
    for (const YamlEntry &entry : entriesOf(section))
        convertParameter(sheet, entry,
                         (headings.value(entry.key) + '\n' + commentOf(*section, entry)).trimmed(), taken);
    QStringList given =
        &sheet.file == &sheet.import.draft.stack() ? sheet.import.values.keys() : QStringList();
    given.sort();
    for (const QString &name : std::as_const(given)) {
        if (!section || !section->find(name)) {
            sheet.import.draft.leaveOut(sheet.file.variables,
                                        {"parameters." + name, Tr::tr("The template has no such parameter."),
                                         sheet.import.values[name]->location});
        }
    }
}

QString Sheet::networkVariable()
{
    if (network.isEmpty()) {
        QStringList taken;
        for (const Node &variable : file.variables.members)
            taken += variable.key;
        network = freeKey("network", taken);
        const QString description = Tr::tr("The network of the servers for which the template names none");
        file.variables.set(network, Node::map({{"type", Node::literal("string")},
                                               {"description", Node::literal(description)}}));
    }
    return "var." + network;
}

} // namespace sw::convert::heat
