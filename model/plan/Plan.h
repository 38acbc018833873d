#pragma once

#include "model/plan/Change.h"
#include "model/plan/State.h"

#include <QSet>

namespace sw {

/// An instance, and what is to be done about it.
struct PlannedObject {
    Instance instance;
    Value::Map pins;
    Action action = Action::None;
    Effect effect = Effect::None;
    QString reason;
    QList<FieldChange> changes;   ///< Each path is a field's key.
    std::optional<Record> record; ///< Of the object that is there now.
    std::optional<RemoteObject> live;
    /// Its work on machines is done again whatever its fields say: it was asked for, or one is rebuilt.
    bool startsOver = false;
    bool createsFirst = false; ///< It is replaced, and the old one goes only when the new one works.

    bool keepsObject() const { return action == Action::None || action == Action::Update; }
};

/// An object to delete.
struct Removal {
    Record record;
    QString reason;
    bool replaced = false;
    bool twin = false; ///< It has no record in the state.
    QString goesWith;  ///< The address of a removal that takes this one along, so that it needs no request.
};

struct PlannedOutput {
    const Block *block = nullptr;
    Value value;
};

/// Steps that take room under a quota only once others have made it, by their numbers in stepsOf().
struct RoomOrder {
    QList<int> freeing;
    QList<int> taking;
};

struct Plan {
    PlanMode mode = PlanMode::Apply;
    std::shared_ptr<Evaluation> evaluation;
    Value cloud; ///< The file's top-level choice.
    /// The state with what planning found: objects recovered or gone, addresses moved, objects let go of.
    State state;
    QList<PlannedObject> objects; ///< In order of the references between them.
    QList<Removal> removals;
    QStringList forgotten; ///< Addresses of what is left in the cloud and dropped from the state.
    QList<PlannedOutput> outputs;
    QHash<QString, QString> labels; ///< What people call each ID.
    Diagnostics diagnostics;
    QList<RoomOrder> roomOrders;
    bool rehearsed = false; ///< It is only played, so no file is written.
};

/// Whether it is a key pair whose key we make.
bool generatesKey(const Instance &instance);
/// Whether the plan may put another system behind a machine's ID: a new root disk, or a host's new address.
bool rebuilds(const PlannedObject &object);
/// Whether it is a volume, or a server with a root disk of its own, that has ever worked.
bool hasDisk(const Record &record);

using KindsByRegion = QMap<QString, QSet<QString>>;
/// The kinds of all but its lookups.
KindsByRegion kindsMadeBy(const Plan &plan);

/// What the file says about an instance, as a record with no object yet.
Record recordFor(const Instance &instance);
/// The record of a planned object once the cloud holds it as `live`.
Record recordFor(const PlannedObject &object, const RemoteObject &live, const Value::Map &memo = {});
/// What the cloud tells, with whatever echoes one of these fields' secrets marked as sensitive.
Value::Map guardedAttributes(const RemoteObject &live, const Value::Map &fields, const Value::Map &applied);
/// What expressions see of a planned object: with `live`, when its action is done; without, before.
Value::Map attributesOf(const PlannedObject &object, const RemoteObject *live = nullptr);

} // namespace sw
