#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// One of a project's limits.
struct Quota {
    QString name; ///< As its service calls it.
    Service service = Service::Compute;
    QString title;
    QString kind; ///< Where it counts objects: their kind.
};

const QList<Quota> &allQuotas();

/// What a plan asks of one quota.
struct Demand {
    const Quota *quota = nullptr;
    qint64 taken = 0;
    qint64 freed = 0; ///< By the steps that can come before all that take.
    RoomOrder order;
};

/// For each quota of the stack's own region that some step takes from. A plan is stopped on the strength of
/// these, so what cannot be told yet is not counted.
QList<Demand> demandsOf(const Plan &plan, const CloudView &cloud, const Answers &answers);

} // namespace sw
