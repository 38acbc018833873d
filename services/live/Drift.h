#pragma once

#include "model/edit/YamlEditor.h"
#include "model/plan/Plan.h"
#include "services/live/LiveStack.h"

#include <QSet>

namespace sw {

/// The fields in which the cloud no longer holds what was last applied.
QStringList departedFields(const Record &record, const RemoteObject &live);

/// By address: what the cloud has departed in and the plan would put back. What the user has only edited
/// in the file is no drift.
QMap<QString, QList<Drift>> driftIn(const Plan &plan, const QSet<QString> &vanished,
                                    const StackOptions &options, Answers &answers);

/// Writes those that have no obstacle into the text that they were found in.
Status acceptDrift(YamlEditor &editor, const QList<Drift> &drift);

} // namespace sw
