#pragma once

#include "services/drivers/Errand.h"

/// Where Nova has a reclaim_instance_interval, a deleted server stays SOFT_DELETED for that long. It reads as
/// gone, but keeps its ports and volumes.
namespace sw {

/// Ends a server that we have just deleted, if Nova has kept it.
Task<Status> reclaimServer(const Errand *errand, QString id);
/// `problem`, or a better one if it comes from one of these servers being kept. Somebody may mean to restore
/// that, so it is left alone.
Task<Diagnostic> blamingKeptServer(const Errand *errand, QStringList holders, Diagnostic problem);

} // namespace sw
