#pragma once

#include "model/kinds/Kind.h"

namespace sw {

/// Neutron's firewall extension, which many clouds lack.
std::vector<Kind> firewallKinds();
bool isFirewallKind(const Kind &kind);

} // namespace sw
