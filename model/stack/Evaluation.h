#pragma once

#include "model/stack/Variables.h"

#include <set>

namespace sw {

/// One of a resource's instances.
struct Member {
    QString address;
    QString suffix;                ///< Its index or key; empty without `count` and `for_each`.
    Value iteration;               ///< What `count` or `each` gives.
    Value self = Value::unknown(); ///< In a provisioning step, the host.
};

struct Group {
    enum class Shape { Single, List, Map, Unknown };

    Shape shape = Shape::Unknown;
    const Kind *kind = nullptr;
    QList<Member> members; ///< While the shape is unknown, one that stands for all.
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
    void defineLocal(const Block &block, Diagnostics &diagnostics);
    /// Evaluates again those locals that were not yet known.
    void refreshLocals(Diagnostics &diagnostics);

    void defineGroup(const QString &key, Group group);
    Group group(const QString &key) const { return m_groups.value(key); }
    /// Null for a shorthand, a part, or anything else that is no group's member.
    const Kind *kindOf(const QString &address) const { return m_kinds.value(address); }
    Value value(const QString &address) const { return m_values.value(address, Value::unknown()); }
    void setValue(const QString &address, Value::Map attributes);

private:
    Value lookup(const QString &root, const Block &block, const Member &member);
    Value groupValue(const QString &key);

    Inputs m_inputs;
    EvaluationBudget m_budget;
    Value m_variables;
    std::set<QString> m_embeddedSecrets;
    Value m_stackName = Value::unknown();
    QString m_lineage;
    QHash<QString, Value> m_locals;
    QList<const Block *> m_unknownLocals;
    QHash<QString, Group> m_groups;
    QHash<QString, const Kind *> m_kinds;
    QHash<QString, Value> m_groupValues;
    QHash<QString, Value> m_values;
};

/// "web" for `web[0]` and for `web[0].volumes["data"]`.
QString keyOfAddress(const QString &address);
/// `["eu"]`, as it follows a key in an address.
QString subscript(const QString &text);

} // namespace sw
