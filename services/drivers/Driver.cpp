#include "services/drivers/Driver.h"

#include "model/kinds/FirewallKinds.h"
#include "services/drivers/AttachmentDriver.h"
#include "services/drivers/BalancerDriver.h"
#include "services/drivers/CredentialDriver.h"
#include "services/drivers/DnsDriver.h"
#include "services/drivers/FirewallDriver.h"
#include "services/drivers/ImageDriver.h"
#include "services/drivers/NetworkDrivers.h"
#include "services/drivers/RouteDriver.h"
#include "services/drivers/ServerDriver.h"
#include "services/drivers/SnapshotDriver.h"
#include "services/drivers/VolumeDriver.h"

#include <map>

namespace sw {
namespace {

std::unique_ptr<Driver> makeDriver(const Kind &kind)
{
    if (kind.name == "server")
        return std::make_unique<ServerDriver>(kind);
    if (kind.name == "volume")
        return std::make_unique<VolumeDriver>(kind);
    if (kind.name == "volume_attachment")
        return std::make_unique<AttachmentDriver>(kind);
    if (kind.name == "volume_snapshot")
        return std::make_unique<SnapshotDriver>(kind);
    if (kind.name == "image")
        return std::make_unique<ImageDriver>(kind);
    if (kind.name == "application_credential")
        return std::make_unique<CredentialDriver>(kind);
    if (kind.name == "router_route")
        return std::make_unique<RouteDriver>(kind);
    if (kind.name == "router_interface")
        return std::make_unique<RouterInterfaceDriver>(kind);
    if (kind.name == "floating_ip_association")
        return std::make_unique<AssociationDriver>(kind);
    if (isFirewallKind(kind))
        return std::make_unique<FirewallDriver>(kind);
    if (kind.service == Service::Network)
        return std::make_unique<NeutronDriver>(kind);
    if (kind.service == Service::LoadBalancer)
        return std::make_unique<BalancerDriver>(kind);
    if (kind.service == Service::Dns)
        return std::make_unique<DnsDriver>(kind);
    return std::make_unique<RestDriver>(kind);
}

} // namespace

Task<Objects> Driver::list(const Errand *) const
{
    co_return QList<RemoteObject>();
}

Task<Status> Driver::prepare(const Errand *, Record) const
{
    co_return Done{};
}

Task<Result<RemoteObject>> Driver::finish(const Errand *, RemoteObject object, Record) const
{
    co_return object;
}

Task<Result<RemoteObject>> Driver::update(const Errand *, RemoteObject object, Revision) const
{
    co_return object;
}

Task<Objects> Driver::findById(const Errand *errand, QString id) const
{
    const Found found = co_await read(errand, id);
    if (!found)
        co_return found.diagnostics();
    co_return *found ? QList{**found} : QList<RemoteObject>();
}

const Driver &driverFor(const QString &kind)
{
    static const auto drivers = [] {
        std::map<QString, std::unique_ptr<Driver>> all;
        for (const Kind &each : resourceKinds())
            all[each.name] = makeDriver(each);
        return all;
    }();
    return *drivers.at(kind);
}

} // namespace sw
