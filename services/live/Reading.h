#pragma once

#include "model/plan/reconcile/Reconcile.h"
#include "services/engine/Inspection.h"
#include "services/live/LiveStack.h"

namespace sw {

/// One look at the state, and perhaps at the cloud. It can be set beside any later version of the file.
struct Reading {
    Target target;
    Reconciled known;
    QList<Record> gone;
    Answers answers{Answers::Cloud::Online};
    QList<Output> outputs;
    bool secretsWithheld = true;
    QDateTime refreshedAt;
};

/// A pure function. What it would like to know of the cloud's names is left in `answers`.
LiveStack describe(const StackOptions &options, const Inspection &inspection, const Reading &reading,
                   Answers &answers);

} // namespace sw
