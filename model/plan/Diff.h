#pragma once

#include "model/plan/Plan.h"

namespace sw {

struct Difference {
    QList<FieldChange> changes;
    QList<FieldChange> tolerated; ///< Drift that is safer left alone.
    bool replaces = false;
    Effect effect = Effect::None; ///< Of updating in place.
};

/// What separates the object that the cloud holds from what the file asks for.
Difference diff(const Instance &instance, const Value::Map &pins, const Record &record,
                const RemoteObject &live);

/// Whether what the cloud holds is what was asked for. The cloud may complete a record with more keys.
bool satisfies(const Field &field, const Value &held, const Value &asked);

/// For a kind that takes no mark: whether the object is what was asked for in all that cannot change.
bool matchesFixedFields(const Record &record, const RemoteObject &live);

/// Those entries of a shared field that the file asks for, or did.
Value ourEntries(const Field &field, const Value &held, const Value &applied, const Value &asked);
/// A shared field as it should be sent: what others added, and what is asked for now.
Value withOthersEntries(const Field &field, const Value &held, const Value &applied, const Value &asked);

} // namespace sw
