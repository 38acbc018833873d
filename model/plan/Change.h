#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/kinds/Effect.h"
#include "model/values/Value.h"

namespace sw {

enum class PlanMode { Apply, Destroy };
enum class Action { None, Create, Update, Replace, Delete };

/// The name that JSON uses: "create".
QString actionName(Action action);

struct FieldChange {
    QString path;
    Value before;
    Value after;
    bool forcesReplacement = false;
    /// For people, where the values are IDs: the addresses or names behind them. Otherwise empty.
    QString beforeLabel;
    QString afterLabel;

    /// The label if there is one, else the value, with secrets masked.
    QString beforeText() const;
    QString afterText() const;
};

/// What an apply will do to one resource, as it is shown for review.
struct Change {
    QString address;
    QString kind;
    Action action = Action::None;
    Effect effect = Effect::None;
    QString reason; ///< A sentence, such as "It was deleted outside Stackwright."
    QList<FieldChange> fields;
    SourceLocation location;
    bool rolls = false;   ///< It takes its turn in a rollout.
    bool savable = false; ///< It loses data of which a run can save a copy first.
};

struct ChangeSummary {
    int create = 0;
    int update = 0;
    int replace = 0;
    int remove = 0;

    int total() const { return create + update + replace + remove; }
    bool operator==(const ChangeSummary &) const = default;
};

ChangeSummary summarize(const QList<Change> &changes);

} // namespace sw
