#include "model/instances/NamedValues.h"

#include "model/Translation.h"
#include "model/stack/VariableChecks.h"

#include <algorithm>

namespace sw {
namespace {

/// Checks and looks up what an input holds wherever its type takes a resource.
class InputResolver {
public:
    InputResolver(const QString &name, FieldReader &fields) : m_name(name), m_fields(fields) {}

    Value resolve(const VariableType &type, const Value &value, const Template &at)
    {
        if (!type.takesResources() || value.isNull() || value.isUnknown())
            return value;
        if (!type.kind.isEmpty()) {
            const bool isMachine = type.kind == u"host";
            return m_fields.item({.key = m_name,
                                  .type = FieldType::Reference,
                                  .target = isMachine ? QStringLiteral("server") : type.kind,
                                  .orHost = isMachine},
                                 value, at);
        }
        return type.base == VariableType::Base::List ? list(type.parts.front(), value, at)
                                                     : map(type, value, at);
    }

private:
    Value list(const VariableType &element, const Value &value, const Template &at)
    {
        Value::List items;
        if (!element.kind.isEmpty()) {
            for (const auto &[item, place] : FieldReader::spread(value, at))
                items += resolve(element, item, *place);
        } else if (!value.isList()) {
            return value;
        } else {
            for (const Value &item : value.asList())
                items += resolve(element, item.withMarks(value.marks()), at.part(items.size()));
        }
        return Value(items).withMarks(value.isList() ? value.marks() : Marks());
    }

    Value map(const VariableType &type, const Value &value, const Template &at)
    {
        if (!value.isMap())
            return value;
        Value::Map entries = value.asMap();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const auto part = type.base == VariableType::Base::Map
                                  ? type.parts.begin()
                                  : std::ranges::find(type.parts, entry.key(), &VariableType::name);
            if (part != type.parts.end())
                *entry = resolve(*part, value[entry.key()], at.part(entry.key()));
        }
        return Value(entries).withMarks(value.marks());
    }

    QString m_name;
    FieldReader &m_fields;
};

} // namespace

bool NamedValues::handles(const Block &block)
{
    using enum Block::Role;
    return block.role == Local || block.role == Module || block.role == Input || block.role == Validation
           || (block.role == Output && block.module >= 0);
}

void NamedValues::define(const Block &block)
{
    for (const QString &module : m_evaluation.modulesAround(block)) {
        if (block.role == Block::Role::Module)
            instantiate(block, module);
        else if (!block.cyclic)
            settle(block, module);
        // Every further instance would only say so again.
        if (m_evaluation.budget().steps < 0 || m_evaluation.budget().weight < 0)
            break;
    }
}

void NamedValues::refresh()
{
    QSet<QString> &changed = m_evaluation.changedAddresses();
    const auto hasChanged = [&](const QString &address) { return changed.contains(address); };
    for (const OpenValue &open : std::exchange(m_evaluation.openValues(), {})) {
        const bool isRefused = open.block->role == Block::Role::Validation && hasErrors(open.problems);
        const bool mayDiffer = !open.problems.isEmpty() || open.sources.isEmpty()
                               || std::ranges::any_of(open.sources, hasChanged);
        if (mayDiffer && !isRefused) {
            settle(*open.block, open.module);
            continue;
        }
        if (isRefused)
            m_evaluation.define(*open.block, open.module, Value::unknown());
        m_diagnostics += open.problems;
        m_evaluation.openValues() += open;
    }
    // With the answers, the same values get another try.
    if (!m_answers.hasQuestions())
        changed.clear();
}

void NamedValues::settle(const Block &block, const QString &module)
{
    Diagnostics found;
    Value value;
    if (block.role == Block::Role::Validation) {
        value = validate(block, module, found);
    } else {
        value = block.role == Block::Role::Input
                    ? inputValue(block, *m_evaluation.moduleAt(module), found)
                    : m_evaluation.evaluate(*block.body, block, {.module = module}, found)
                          .withMarks({.sensitive = block.sensitive});
        m_evaluation.define(block, module, value);
    }
    if (!value.isKnown())
        m_evaluation.openValues() += OpenValue{&block, module, value.deepMarks().sources, found};
    m_diagnostics += found;
}

void NamedValues::instantiate(const Block &call, const QString &module)
{
    OptionReader options(m_evaluation, m_answers, m_diagnostics);
    Group group = options.group(call, module);
    if (m_evaluation.moduleCount() + group.members.size() > limits::moduleInstances) {
        m_diagnostics += Diagnostic::error(
            "too-many-modules",
            Tr::tr("The stack has more than %1 instances of modules.").arg(limits::moduleInstances),
            Tr::tr("Ask for fewer, or split the stack."), call.location);
        group = {};
    }
    const ModuleInstance *outer = m_evaluation.moduleAt(module);
    const QString stem = (outer ? outer->name + '-' : QString()) + call.key;
    for (const Member &member : std::as_const(group.members)) {
        // Checked here too, for a module that has no resources to take them over.
        options.lifecycle(call, member);
        m_evaluation.addModule({.call = &call,
                                .member = member,
                                .name = member.suffix.isEmpty() ? stem : stem + '-' + member.suffix,
                                .awaited = options.dependsOn(call, member)});
    }
    m_evaluation.defineGroup(qualified(module, call.key), group);
}

Value NamedValues::inputValue(const Block &block, const ModuleInstance &instance, Diagnostics &problems)
{
    const Variable &variable = *block.variable;
    const QString &module = instance.member.address;
    Diagnostics reportedWithTheCall;
    OptionReader options(m_evaluation, m_answers, reportedWithTheCall);
    const Member caller = options.current(*instance.call, instance.member);
    TemplatePtr written = block.body;
    Value value = written ? m_evaluation.evaluate(*written, block, caller, problems) : Value::unknown();
    if (variable.fallback && (!written || value.isNull())) {
        written = variable.fallback;
        value = m_evaluation.evaluate(*written, block, {.module = module}, problems);
    }
    const Marks marks{.sensitive = variable.sensitive};
    if (!written)
        return value.withMarks(marks);
    value = value.withMarks(marks);
    if (variable.type.takesResources()) {
        FieldReader fields(m_evaluation, m_answers, problems);
        fields.setRegion(options.lifecycle(*instance.call, caller).region);
        value = InputResolver(variable.name, fields).resolve(variable.type, value, *written);
    }
    const QString origin =
        written == block.body ? Tr::tr("the inputs of %1").arg(module) : Tr::tr("its default");
    return checkedValue(variable, {value, origin, written->location}, problems).withMarks(marks);
}

/// Gives the verdicts. An input that fails becomes unknown, so that nothing is built from it.
Value NamedValues::validate(const Block &block, const QString &module, Diagnostics &problems)
{
    Value::List verdicts;
    for (const VariableRule &rule : block.variable->rules) {
        verdicts += m_evaluation.evaluate(*rule.condition, block, {.module = module}, problems);
        for (Diagnostic problem : judgeRule(*block.variable, rule, verdicts.last())) {
            problem.message = Tr::tr("The input \"%1\" of %2 does not meet its condition, at %3.")
                                  .arg(block.key, module, problem.location.toString());
            problem.location = block.location;
            problems += problem;
        }
    }
    if (!hasErrors(problems))
        return verdicts;
    m_evaluation.define(block, module, Value::unknown());
    return Value::unknown();
}

} // namespace sw
