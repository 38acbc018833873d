#pragma once

#include "model/instances/Lookup.h"
#include "model/stack/Evaluation.h"

namespace sw {

/// Checks evaluated values against field tables and resolves references. What is wrong is reported at its
/// place in the file and comes back unknown, so that one mistake gives one error.
class FieldReader {
public:
    FieldReader(Evaluation &evaluation, Answers &answers, Diagnostics &diagnostics)
        : m_evaluation(evaluation), m_answers(answers), m_diagnostics(diagnostics)
    {
    }

    /// Where the names that it meets from now on are looked up.
    void setRegion(const QString &region) { m_region = region; }

    /// Null entries count as absent. `what` names the map in messages.
    Value::Map record(const std::vector<Field> &fields, const Value &map, const Template &at,
                      const QString &what);
    Value field(const Field &field, const Value &value, const Template &at);
    /// The items of a list field, each with its place. Groups are spread and nulls dropped.
    static QList<std::pair<Value, const Template *>> spread(const Value &value, const Template &at);
    Value item(const Field &field, const Value &value, const Template &at);

    /// What `existing` says, checked.
    Lookup lookup(const Kind &kind, const Value &query, const Template &at);
    /// The attributes of what a lookup finds; unknown until the cloud has answered.
    Value::Map find(const Lookup &lookup, const SourceLocation &location);

private:
    Value text(const Field &field, const Value &value, const Template &at);
    Value integer(const Field &field, const Value &value, const Template &at);
    Value address(const Field &field, const Value &value, const Template &at);
    Value textMap(const Field &field, const Value &value, const Template &at);
    Value reference(const Field &field, const Value &value, const Template &at);
    Value catalogEntry(const Field &field, const Value &value, const Template &at);
    Value recordItem(const Field &field, const Value &value, const Template &at);
    Value wrongType(const Field &field, const Value &value, const Template &at, const QString &expected);
    Value refuse(const QString &code, const QString &message, const QString &hint, const Template &at);

    Evaluation &m_evaluation;
    Answers &m_answers;
    Diagnostics &m_diagnostics;
    QString m_region;
};

/// A setting with IDs in place of its references.
Value withIds(const Field &field, const Value &setting);

} // namespace sw
