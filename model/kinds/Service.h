#pragma once

namespace sw {

enum class Service { Identity, Compute, Network, Volume, Image, LoadBalancer, Dns };

} // namespace sw
