#include "services/live/CloudValues.h"

#include "model/Translation.h"
#include "model/expressions/Expression.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw {
namespace {

Value asLiteral(const Value &value)
{
    return value.isString() ? escapedTemplate(value.asString()) : value;
}

} // namespace

QString plainText(const Value &value)
{
    return value.isString() && !value.holdsSecret() ? value.asString() : displayText(value);
}

CloudValues::CloudValues(const Plan &plan, Answers &answers) : m_answers(answers)
{
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        const Value id = object.record ? object.record->id : plan.evaluation->value(instance.address)["id"];
        if (id.isString() && instance.owner.isEmpty())
            m_addresses[{instance.kind->name, id.asString()}] = instance.address;
    }
}

Value CloudValues::nameOf(const Field &field, const Value &held) const
{
    const Kind *kind = &kindNamed(field.target);
    const auto found = m_answers.ask({kind, held});
    if (!found || !*found)
        return Value::unknown();
    const Value name = (*found)->attributes.value("name");
    const auto byName = name.isBlank() ? std::nullopt : m_answers.ask({kind, name});
    return byName && *byName && (*byName)->id == (*found)->id ? name : held;
}

Value CloudValues::written(const Field &field, const Value &held) const
{
    if (held.isList()) {
        Value::List items;
        for (const Value &item : held.asList())
            items += written(field, item);
        return items;
    }
    if (held.isMap() && field.type == FieldType::Record) {
        Value::Map entries;
        for (const Field &inner : field.fields) {
            if (!held[inner.key].isNull())
                entries[inner.key] = written(inner, held[inner.key]);
        }
        return entries;
    }
    if (held.isNull() || (field.type != FieldType::Catalog && field.type != FieldType::Reference))
        return asLiteral(held);
    if (field.type == FieldType::Catalog)
        return asLiteral(nameOf(field, held));
    const QString address = m_addresses.value({field.target, held.asString()});
    if (address.isEmpty())
        return Value::Map{{"existing", asLiteral(nameOf(field, held))}};
    static const QRegularExpression needsBraces(R"([\\$%])");
    return address.contains(needsBraces) ? "${" + address + '}' : address;
}

QString CloudValues::shown(const Field &field, const Value &value) const
{
    if (value.holdsSecret())
        return sensitivePlaceholder;
    if (value.isBlank())
        return Tr::tr("(none)");
    if (value.isList()) {
        QStringList items;
        for (const Value &item : value.asList())
            items += shown(field, item);
        return items.join(", ");
    }
    if (field.type != FieldType::Catalog && field.type != FieldType::Reference)
        return plainText(value);
    if (const QString address = m_addresses.value({field.target, value.asString()}); !address.isEmpty())
        return address;
    const Value name = nameOf(field, value);
    return plainText(name.isKnown() ? name : value);
}

} // namespace sw
