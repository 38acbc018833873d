#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// Reports listeners, members and record sets that the cloud would refuse as duplicates of others in the
/// file.
Diagnostics checkDuplicates(const Plan &plan);
/// The filters that find the one listener, pool, member or monitor that stands where this would.
Value::Map placeOnBalancer(const Instance &instance);
/// Nothing on a balancer in ERROR can be deleted singly, so it goes with the balancer.
void takeAlongWithBrokenBalancers(QList<Removal> &removals, const CloudView &cloud);

} // namespace sw
