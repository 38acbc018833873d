#pragma once

#include "model/plan/Plan.h"

/// What a plan means for Docker hosts and clusters, beyond their own fields.
namespace sw {

/// Has those run again whose floating addresses change, or whose swarm is founded anew.
void followSurroundings(Plan &plan);

/// Refuses a plan that takes away the majority of a control plane or of a swarm's managers, and warns of
/// outages that no change shows.
Diagnostics checkInstallations(const Plan &plan);

/// The floating addresses on the way to its machines, as far as the evaluation knows them.
Value floatingAddressesOf(const Instance &instance, const Evaluation &evaluation);

/// Of deleting or replacing the object.
Effect effectOfLosing(const Record &record);

} // namespace sw
