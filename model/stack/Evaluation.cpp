#include "model/stack/Evaluation.h"

#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {

Evaluation::Evaluation(Inputs inputs) : m_inputs(std::move(inputs)), m_variables(m_inputs.variables) {}

Value Evaluation::evaluate(const Template &what, const Block &block, const Member &member,
                           Diagnostics &diagnostics)
{
    int seeds = 0;
    const auto nextSeed = [&] {
        const QStringList parts{m_lineage, block.title(), QString::number(int(block.role)), member.address,
                                QString::number(seeds++)};
        return m_lineage.isEmpty() ? Value::unknown() : Value(parts.join('\n'));
    };
    const Scope scope{
        .lookup = [&](const QString &root) { return std::optional(lookup(root, block, member)); },
        .readFile = [this](const QString &path) { return m_inputs.files->read(path); },
        .budget = &m_budget,
        .onSecret = [this](const QString &secret) { m_embeddedSecrets.insert(secret); },
        .absolutePath = [this](const QString &path) { return m_inputs.files->absolute(path); },
        .files = m_inputs.files->queries(),
        .nextSeed = std::cref(nextSeed)};
    return sw::evaluate(what, scope, diagnostics);
}

void Evaluation::defineLocal(const Block &block, Diagnostics &diagnostics)
{
    const Value value = evaluate(*block.body, block, {}, diagnostics);
    m_locals[block.key] = value;
    if (!value.isKnown())
        m_unknownLocals += &block;
}

void Evaluation::refreshLocals(Diagnostics &diagnostics)
{
    for (const Block *block : std::exchange(m_unknownLocals, {}))
        defineLocal(*block, diagnostics);
}

void Evaluation::defineGroup(const QString &key, Group group)
{
    for (const Member &member : std::as_const(group.members))
        m_kinds[member.address] = group.kind;
    m_groups[key] = std::move(group);
    m_groupValues.remove(key);
}

void Evaluation::setValue(const QString &address, Value::Map attributes)
{
    m_values[address] = Value::resource(address, std::move(attributes));
    if (kindOf(address))
        m_groupValues.remove(keyOfAddress(address));
}

/// A name that does not exist was reported when the file was read, so here it is only unknown.
Value Evaluation::lookup(const QString &root, const Block &block, const Member &member)
{
    if (root == "var")
        return block.usesUndeclaredVariable ? Value::unknown() : m_variables;
    if (root == "local") {
        Value::Map used;
        for (const QString &name : block.localsUsed)
            used[name] = m_locals.value(name, Value::unknown());
        return used.isEmpty() ? Value::unknown() : used;
    }
    if (root == "count" || root == "each")
        return member.iteration.asMap().contains(root == "count" ? "index" : "key") ? member.iteration
                                                                                    : Value::unknown();
    if (root == "self")
        return member.self;
    if (root == "path")
        return Value::Map{{"root", m_inputs.files->directory()}, {"module", m_inputs.files->directory()}};
    if (root == "stack") {
        const QString &environment = m_inputs.environment.name;
        return Value::Map{{"name", m_stackName},
                          {"environment", environment.isEmpty() ? Value() : environment}};
    }
    if (!m_groupValues.contains(root))
        m_groupValues[root] = groupValue(root);
    return m_groupValues[root];
}

Value Evaluation::groupValue(const QString &key)
{
    const Group group = m_groups.value(key);
    Value::List list;
    Value::Map map;
    for (const Member &member : group.members) {
        if (group.shape == Group::Shape::Map)
            map[member.suffix] = value(member.address);
        else
            list += value(member.address);
    }
    switch (group.shape) {
    case Group::Shape::Single:
        return list.value(0);
    case Group::Shape::List:
        return list;
    case Group::Shape::Map:
        return map;
    case Group::Shape::Unknown:
        break;
    }
    return Value::unknown().withMarks(list.value(0).marks());
}

QString keyOfAddress(const QString &address)
{
    const auto *const end = std::ranges::find_if(address, [](QChar c) { return c == '[' || c == '.'; });
    return address.left(end - address.begin());
}

QString subscript(const QString &text)
{
    return '[' + displayText(text) + ']';
}

} // namespace sw
