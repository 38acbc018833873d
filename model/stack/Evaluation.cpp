#include "model/stack/Evaluation.h"

#include <QDir>

namespace sw {

Evaluation::Evaluation(Inputs inputs) : m_inputs(std::move(inputs)), m_variables(m_inputs.variables)
{
    for (const Module &module : m_inputs.stack ? m_inputs.stack->modules : QList<Module>())
        m_folders[module.file] = module.folder;
}

Value Evaluation::evaluate(const Template &what, const Block &block, const Member &member,
                           Diagnostics &diagnostics)
{
    int seeds = 0;
    const auto nextSeed = [&] {
        const QStringList parts{m_lineage, qualified(member.module, block.title()),
                                QString::number(int(block.role)), member.address, QString::number(seeds++)};
        return m_lineage.isEmpty() ? Value::unknown() : Value(parts.join('\n'));
    };
    const Scope scope{
        .lookup = [&](const QString &root) { return std::optional(lookup(root, block, member)); },
        .readFile = [&](const QString &path) { return m_inputs.files->read(rebased(path, what.location)); },
        .budget = &m_budget,
        .onSecret = [this](const QString &secret) { m_embeddedSecrets.insert(secret); },
        .absolutePath =
            [&](const QString &path) { return m_inputs.files->absolute(rebased(path, what.location)); },
        .files = m_inputs.files->queries(),
        .nextSeed = std::cref(nextSeed)};
    return sw::evaluate(what, scope, diagnostics);
}

void Evaluation::define(const Block &block, const QString &module, const Value &value)
{
    if (block.role != Block::Role::Output) {
        m_named[qualified(module, (block.role == Block::Role::Local ? "local." : "var.") + block.key)] =
            value;
        return;
    }
    Value::Map outputs = m_values.value(module).asMap();
    outputs[block.key] = value;
    m_values[module] = Value::outputsOf(module, std::move(outputs));
    m_groupValues.remove(groupOfMember(module));
}

void Evaluation::addModule(const ModuleInstance &instance)
{
    const QString &address = instance.member.address;
    m_modules[address] = instance;
    m_moduleAddresses[instance.call->callee] += address;
    Value::Map outputs;
    for (const QString &name : m_inputs.stack->modules[instance.call->callee].outputs)
        outputs[name] = Value::unknown();
    m_values[address] = Value::outputsOf(address, std::move(outputs));
}

const ModuleInstance *Evaluation::moduleAt(const QString &address) const
{
    const auto found = m_modules.constFind(address);
    return found == m_modules.cend() ? nullptr : &*found;
}

QStringList Evaluation::modulesAround(const Block &block) const
{
    return block.module < 0 ? QStringList{QString()} : m_moduleAddresses.value(block.module);
}

QStringList Evaluation::membersWithin(const QString &module) const
{
    QStringList members;
    const ModuleInstance *instance = moduleAt(module);
    for (const QString &address : instance ? instance->groups : QStringList()) {
        const Group inner = group(address);
        for (const Member &member : inner.members)
            members += inner.kind ? QStringList{member.address} : membersWithin(member.address);
    }
    return members;
}

QString Evaluation::rebased(const QString &path, const SourceLocation &writtenAt) const
{
    const QString folder = m_folders.value(writtenAt.file);
    if (folder.isEmpty() || path.isEmpty() || path == "~" || path.startsWith("~/")
        || QDir::isAbsolutePath(path))
        return path;
    // A slash at the end says that a folder is meant.
    return QDir::cleanPath(folder + '/' + path) + (path.endsWith('/') ? "/" : "");
}

void Evaluation::defineGroup(const QString &address, Group group)
{
    for (const Member &member : std::as_const(group.members))
        m_kinds[member.address] = group.kind;
    if (const auto around = m_modules.find(moduleOfMember(address)); around != m_modules.end())
        around->groups += address;
    m_groups[address] = std::move(group);
    m_groupValues.remove(address);
}

void Evaluation::setValue(const QString &address, Value::Map attributes)
{
    m_values[address] = Value::resource(address, std::move(attributes));
    m_changed.insert(address);
    if (kindOf(address))
        m_groupValues.remove(groupOfMember(address));
}

Value Evaluation::namedValues(const QString &module, const QString &root, const QStringList &names) const
{
    Value::Map used;
    for (const QString &name : names)
        used[name] = m_named.value(qualified(module, root + '.' + name), Value::unknown());
    return used.isEmpty() ? Value::unknown() : used;
}

/// A name that does not exist was reported when the file was read, so here it is only unknown.
Value Evaluation::lookup(const QString &root, const Block &block, const Member &member)
{
    if (root == "var" && block.usesUndeclaredVariable)
        return Value::unknown();
    if (root == "var")
        return member.module.isEmpty() ? m_variables : namedValues(member.module, root, block.inputsUsed);
    if (root == "local")
        return namedValues(member.module, root, block.localsUsed);
    if (root == "count" || root == "each")
        return member.iteration.asMap().contains(root == "count" ? "index" : "key") ? member.iteration
                                                                                    : Value::unknown();
    if (root == "self")
        return member.self;
    if (root == "path") {
        const ModuleInstance *around = moduleAt(member.module);
        const QString folder = around ? m_inputs.stack->modules[around->call->callee].folder : QString();
        return Value::Map{{"root", m_inputs.files->directory()},
                          {"module", m_inputs.files->absolute("./" + folder)}};
    }
    if (root == "stack") {
        const QString &environment = m_inputs.environment.name;
        return Value::Map{{"name", m_stackName},
                          {"environment", environment.isEmpty() ? Value() : environment}};
    }
    const QString address = qualified(member.module, root);
    if (!m_groupValues.contains(address))
        m_groupValues[address] = groupValue(address);
    return m_groupValues[address];
}

Value Evaluation::groupValue(const QString &address)
{
    const Group group = m_groups.value(address);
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

} // namespace sw
