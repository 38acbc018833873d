#include "model/stack/VariableType.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/kinds/Kind.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

using Base = VariableType::Base;

class TypeParser {
public:
    explicit TypeParser(const QString &text) : m_rest(text) {}

    std::optional<VariableType> whole()
    {
        auto result = type(0);
        return m_rest.trimmed().isEmpty() ? result : std::nullopt;
    }

private:
    bool take(char16_t symbol)
    {
        m_rest = m_rest.trimmed();
        const bool found = m_rest.startsWith(symbol);
        m_rest = m_rest.mid(found ? 1 : 0);
        return found;
    }

    QString word()
    {
        m_rest = m_rest.trimmed();
        const auto *const end = std::ranges::find_if_not(
            m_rest, [](QChar c) { return c.isLetterOrNumber() || c == '_' || c == '-'; });
        const QStringView taken(m_rest.begin(), end);
        m_rest = m_rest.mid(taken.size());
        return taken.toString();
    }

    std::optional<VariableType> type(int depth)
    {
        static const QMap<QString, Base> simple{
            {"any", Base::Any}, {"string", Base::String}, {"number", Base::Number}, {"bool", Base::Bool}};
        const QString name = word();
        if (simple.contains(name) || findResourceKind(name))
            return VariableType{.base = simple.value(name, Base::Any),
                                .kind = simple.contains(name) ? QString() : name};
        if (depth > limits::yamlNesting || !take('('))
            return std::nullopt;
        auto inner = name == "object" ? object(depth + 1) : type(depth + 1);
        if (inner && name == "optional" && take(','))
            skipDefault();
        if (!inner || !take(')'))
            return std::nullopt;
        if (name == "list" || name == "map")
            return VariableType{.base = name == "list" ? Base::List : Base::Map, .parts = {*inner}};
        inner->optional = name == "optional";
        return inner->optional || name == "object" ? inner : std::nullopt;
    }

    /// Up to the bracket that closes `optional(`. withAttributeDefaults() reads it.
    void skipDefault()
    {
        bool inQuotes = false;
        for (int depth = 0; !m_rest.isEmpty() && (inQuotes || depth > 0 || m_rest.front() != ')');) {
            const QChar next = m_rest.front();
            inQuotes = inQuotes != (next == '"');
            depth += inQuotes ? 0 : int(next == '(') - int(next == ')');
            m_rest = m_rest.mid(next == '\\' ? 2 : 1);
        }
    }

    std::optional<VariableType> object(int depth)
    {
        if (!take('{'))
            return std::nullopt;
        VariableType result{.base = Base::Object};
        while (!take('}')) {
            const QString name = word();
            auto attribute = !name.isEmpty() && (take('=') || take(':')) ? type(depth) : std::nullopt;
            if (!attribute)
                return std::nullopt;
            attribute->name = name;
            result.parts.push_back(*attribute);
            take(',');
        }
        return result;
    }

    QStringView m_rest;
};

std::optional<Value> convertPart(const VariableType &type, const Value &whole, const Value &part,
                                 const QString &where, QString &problem)
{
    auto converted = type.convert(part.withMarks({.sensitive = whole.marks().sensitive}), problem);
    if (!converted && !whole.marks().sensitive)
        problem = Tr::tr("at %1, %2").arg(where, problem);
    return converted;
}

std::optional<Value> convertList(const VariableType &type, const Value &list, QString &problem)
{
    Value::List items;
    for (const Value &item : list.asList()) {
        const auto converted =
            convertPart(type.parts.front(), list, item, QStringLiteral("[%1]").arg(items.size()), problem);
        if (!converted)
            return std::nullopt;
        items += *converted;
    }
    return items;
}

std::optional<Value> convertMap(const VariableType &type, const Value &map, QString &problem)
{
    Value::Map entries;
    for (auto it = map.asMap().cbegin(); it != map.asMap().cend(); ++it) {
        const auto part = type.base == Base::Map
                              ? type.parts.begin()
                              : std::ranges::find(type.parts, it.key(), &VariableType::name);
        if (part == type.parts.end()) {
            problem = Tr::tr("the type has no attribute %1")
                          .arg(displayText(Value(it.key()).withMarks(map.marks())));
            return std::nullopt;
        }
        const auto converted = convertPart(*part, map, *it, '"' + it.key() + '"', problem);
        if (!converted)
            return std::nullopt;
        entries[it.key()] = *converted;
    }
    for (const VariableType &attribute : type.parts) {
        if (type.base != Base::Object || entries.contains(attribute.name))
            continue;
        if (!attribute.optional) {
            problem = Tr::tr("the attribute \"%1\" is missing").arg(attribute.name);
            return std::nullopt;
        }
        entries[attribute.name] = Value();
    }
    return entries;
}

} // namespace

std::optional<VariableType> VariableType::parse(const QString &text)
{
    return TypeParser(text).whole();
}

bool VariableType::takesResources() const
{
    return !kind.isEmpty() || std::ranges::any_of(parts, &VariableType::takesResources);
}

std::optional<Value> VariableType::convert(const Value &value, QString &problem) const
{
    if (base == Base::Any || value.isNull() || value.isUnknown())
        return value;
    const auto expecting = [&](const auto &converted, const Value &example) -> std::optional<Value> {
        if (converted)
            return Value(*converted).withMarks(value.marks());
        if (problem.isEmpty()) {
            problem = Tr::tr("it must be %1, not %2")
                          .arg(typeDescription(example),
                               value.depth() > 0 ? typeDescription(value) : displayText(value));
        }
        return std::nullopt;
    };
    switch (base) {
    case Base::String:
        return expecting(scalarText(value), "");
    case Base::Number:
        return expecting(numberOf(value), 0);
    case Base::Bool:
        return expecting(truthOf(value), true);
    case Base::List:
        return expecting(value.isList() ? convertList(*this, value, problem) : std::nullopt, Value::List());
    default:
        return expecting(value.isMap() ? convertMap(*this, value, problem) : std::nullopt, Value::Map());
    }
}

std::optional<bool> truthOf(const Value &value)
{
    const QString word = scalarText(value).value_or(QString()).toLower();
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "no" || word == "off")
        return false;
    return std::nullopt;
}

std::optional<double> numberOf(const Value &value)
{
    return value.isNumber() ? value.asNumber() : parseNumber(value.asString().trimmed());
}

} // namespace sw
