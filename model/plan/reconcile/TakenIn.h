#pragma once

#include "model/plan/Plan.h"

namespace sw {

struct TakenIn {
    Record record;
    /// Catalog fields whose value in the file means something else today, and is taken to have meant what is
    /// there.
    QStringList assumedPins;
};

/// The record for an object that the cloud holds already, as if the planned object had been applied to it.
TakenIn takeIn(const PlannedObject &object, const RemoteObject &live);

/// As Neutron compares rules.
bool isSameRule(const QJsonObject &asked, const QJsonObject &held);

} // namespace sw
