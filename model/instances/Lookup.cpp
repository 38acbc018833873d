#include "model/instances/Lookup.h"

#include "model/values/ValueText.h"

namespace sw {

QString Lookup::key() const
{
    return kind->name + ' ' + displayText(query.revealed()) + region;
}

QString Lookup::label() const
{
    return query.isString() && !query.holdsSecret() ? query.asString() : displayText(query);
}

std::optional<Result<RemoteObject>> Answers::ask(const Lookup &lookup)
{
    if (isOffline() || !lookup.query.isKnown())
        return std::nullopt;
    const QString key = lookup.key();
    auto known = m_answers.value(key);
    if (!known)
        m_questions[key] = lookup;
    return known;
}

void Answers::answer(const Lookup &lookup, Result<RemoteObject> result)
{
    m_questions.remove(lookup.key());
    m_answers[lookup.key()] = std::move(result);
}

QList<RemoteObject> Answers::found() const
{
    QList<RemoteObject> objects;
    for (const auto &answer : m_answers) {
        if (*answer)
            objects += **answer;
    }
    return objects;
}

Value::Map lookedUpAttributes(const Kind &kind, const RemoteObject *object)
{
    QStringList keys{"id", "name"};
    for (const Field &field : kind.fields) {
        if (!field.internal && field.role != FieldRole::Shorthand)
            keys += field.key;
    }
    for (const Attribute &attribute : kind.attributes)
        keys += attribute.key;
    Value::Map attributes;
    for (const QString &key : std::as_const(keys))
        attributes[key] = object ? object->attributes.value(key) : Value::unknown();
    return attributes;
}

} // namespace sw
