#include "services/openstack/Api.h"

#include "model/Translation.h"

namespace sw {

QString serviceTitle(Service service)
{
    switch (service) {
    case Service::Identity:
        return Tr::tr("Identity");
    case Service::Compute:
        return Tr::tr("Compute");
    case Service::Network:
        return Tr::tr("Networking");
    case Service::Volume:
        return Tr::tr("Block Storage");
    case Service::Image:
        return Tr::tr("Image");
    case Service::LoadBalancer:
        return Tr::tr("Load Balancing");
    case Service::Dns:
        return Tr::tr("DNS");
    }
    return {};
}

} // namespace sw
