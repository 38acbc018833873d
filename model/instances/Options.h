#pragma once

#include "model/instances/FieldReader.h"
#include "model/instances/Instance.h"

namespace sw {

/// Evaluates the keys that every resource may have.
class OptionReader {
public:
    OptionReader(Evaluation &evaluation, Answers &answers, Diagnostics &diagnostics)
        : m_evaluation(evaluation), m_fields(evaluation, answers, diagnostics), m_diagnostics(diagnostics),
          m_offline(answers.isOffline()), m_ownRegion(answers.ownRegion())
    {
    }

    /// From `count`, `for_each` and `enabled`.
    Group group(const Block &block, const QString &module);
    /// The member as it is now: the values of `for_each` may rest on what has been built since the plan.
    Member current(const Block &block, const Member &member);
    /// With what the modules around it pass down.
    Lifecycle lifecycle(const Block &block, const Member &member);
    /// Reports each of `preconditions` that is false.
    void checkPreconditions(const Block &block, const Member &member);
    /// The addresses that `depends_on` names, here and on the modules around it.
    QStringList dependsOn(const Block &block, const Member &member);
    /// Reports a value that only an apply could tell, where the plan needs it.
    void requireKnown(const QString &key, const Value &value, const SourceLocation &location);

private:
    Value option(const Field &field, const Block &block, const Member &member);
    Group ownGroup(const Block &block, const Member &outside);
    Group counted(const Block &block, const Member &outside);
    Group keyed(const Block &block, const Member &outside);
    Group unknownGroup(const Block &block) const;
    QStringList ignoredFields(const Block &block, const Member &member);
    Timeouts timeouts(const Block &block, const Member &member, Timeouts result);

    Evaluation &m_evaluation;
    FieldReader m_fields;
    Diagnostics &m_diagnostics;
    bool m_offline;
    QString m_ownRegion;
};

} // namespace sw
