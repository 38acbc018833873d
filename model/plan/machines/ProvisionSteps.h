#pragma once

#include "model/plan/State.h"

namespace sw {

/// The step's name, or a few words on what it does; never a secret.
QString stepTitle(const Value &step);
/// A command whose value cannot be shown, with its expressions in place; otherwise empty.
QString commandAsWritten(const Value &step);
/// What a `wait_for` waits for: "port 80".
QString conditionText(const Value &waitFor);
/// "step 2 of 5 (upload /etc/motd)".
QString stepLabel(const Value::List &steps, qsizetype index);
/// The name under which a step's output is kept; empty if it is not.
QString captureName(const Value::List &steps, qsizetype index);
/// Where unfinished work goes on in `steps`, which may have been edited since.
qsizetype stepToResumeAt(const Record &run, const Value::List &steps,
                         const QString &key = QStringLiteral("steps"));
/// The places of its local commands, such as "steps 2".
QStringList localStepsOf(const Instance &instance);

/// Gives a run that is to be taken down the file's `on_destroy`, unless that has expressions, which may now
/// mean something else. This is the way past stored steps that cannot succeed. False if the stored ones stay.
bool takeOverOnDestroy(Record &run, const Instance &instance);

} // namespace sw
