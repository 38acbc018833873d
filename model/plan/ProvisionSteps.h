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
/// Where unfinished work goes on in `steps`, which may have been edited since.
qsizetype stepToResumeAt(const Record &run, const Value::List &steps);
/// Taking `on_destroy` out of the file is the way past stored steps that cannot succeed.
void dropWithdrawnSteps(Record &run, const Instance &instance);

} // namespace sw
