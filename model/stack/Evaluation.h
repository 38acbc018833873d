#pragma once

#include "model/stack/Address.h"
#include "model/stack/Variables.h"

#include <QSet>

#include <set>

namespace sw {

/// One of a resource's or a module's instances.
struct Member {
    QString address;
    QString suffix;                ///< Its index or key; empty without `count` and `for_each`.
    Value iteration;               ///< What `count` or `each` gives.
    Value self = Value::unknown(); ///< In a provisioning step, the host.
    QString module;                ///< The instance of a module that it is in; empty for the stack itself.
};

struct Group {
    enum class Shape { Single, List, Map, Unknown };

    Shape shape = Shape::Unknown;
    const Kind *kind = nullptr; ///< Null for a module.
    QList<Member> members;      ///< While the shape is unknown, one that stands for all.
};

struct ModuleInstance {
    const Block *call = nullptr; ///< The block that brings it in.
    Member member;               ///< As that block sees it.
    QString name;                ///< Its share of default names: "pool-eu".
    QStringList awaited;         ///< From its `depends_on`, and that of the modules around it.
    QStringList groups;          ///< The addresses of its resources and modules, without their subscripts.
};

/// A local, or a module's input, validation or output, that planning could not finish.
struct OpenValue {
    const Block *block = nullptr;
    QString module;
    QStringList sources;  ///< It stays as it is until one of these changes.
    Diagnostics problems; ///< From the last try.
};

/// The values that expressions see. Planning fills it in, and an apply replaces unknowns as it learns them.
class Evaluation {
public:
    explicit Evaluation(Inputs inputs);

    const Inputs &inputs() const { return m_inputs; }
    EvaluationBudget &budget() { return m_budget; }
    Value evaluate(const Template &what, const Block &block, const Member &member, Diagnostics &diagnostics);

    /// The secrets that have become part of a longer text so far.
    const std::set<QString> &embeddedSecrets() const { return m_embeddedSecrets; }

    QString stackName() const { return m_stackName.asString(); }
    void setStackName(const Value &name) { m_stackName = name; }
    /// What `uuid()` is derived from. Until it is set, that function gives an unknown.
    void setLineage(const QString &lineage) { m_lineage = lineage; }

    /// Of a block whose role is Local, Input, or Output within a module.
    void define(const Block &block, const QString &module, const Value &value);
    /// In order of dependency.
    QList<OpenValue> &openValues() { return m_openValues; }
    /// The addresses that have been given a value since this was last cleared.
    QSet<QString> &changedAddresses() { return m_changed; }

    void addModule(const ModuleInstance &instance);
    /// Null for any other address.
    const ModuleInstance *moduleAt(const QString &address) const;
    qsizetype moduleCount() const { return m_modules.size(); }
    /// The instances of the module that a block is in. The stack itself has one, with an empty address.
    QStringList modulesAround(const Block &block) const;
    /// The members of all resources in a module's instance, at any depth.
    QStringList membersWithin(const QString &module) const;
    /// A path as a file of the stack has it, made relative to the stack's folder.
    QString rebased(const QString &path, const SourceLocation &writtenAt) const;

    /// `address` is a key, qualified by its module's instance.
    void defineGroup(const QString &address, Group group);
    Group group(const QString &address) const { return m_groups.value(address); }
    /// Null for a shorthand, a part, or anything else that is no group's member.
    const Kind *kindOf(const QString &address) const { return m_kinds.value(address); }
    Value value(const QString &address) const { return m_values.value(address, Value::unknown()); }
    void setValue(const QString &address, Value::Map attributes);

private:
    Value lookup(const QString &root, const Block &block, const Member &member);
    Value namedValues(const QString &module, const QString &root, const QStringList &names) const;
    Value groupValue(const QString &address);

    Inputs m_inputs;
    EvaluationBudget m_budget;
    Value m_variables;
    std::set<QString> m_embeddedSecrets;
    Value m_stackName = Value::unknown();
    QString m_lineage;
    QHash<QString, Value> m_named; ///< Locals and inputs, as "local.x" and `pool["eu"].var.y`.
    QList<OpenValue> m_openValues;
    QSet<QString> m_changed;
    QHash<QString, ModuleInstance> m_modules;
    QHash<int, QStringList> m_moduleAddresses; ///< By the index among the stack's modules.
    QHash<QString, QString> m_folders;         ///< By a module's file.
    QHash<QString, Group> m_groups;
    QHash<QString, const Kind *> m_kinds;
    QHash<QString, Value> m_groupValues;
    QHash<QString, Value> m_values;
};

} // namespace sw
