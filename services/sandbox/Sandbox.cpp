#include "services/sandbox/Sandbox.h"

#include "services/sandbox/Census.h"
#include "services/sandbox/Furnishing.h"
#include "services/sandbox/balancing/Octavia.h"
#include "services/sandbox/dns/Designate.h"
#include "services/sandbox/image/Glance.h"
#include "services/sandbox/network/Neutron.h"
#include "services/sandbox/transport/AccessManager.h"
#include "services/sandbox/transport/Balancer.h"

#include <tuple>

namespace sw {

struct Sandbox::Parts {
    explicit Parts(Clock *clock) : region(clock), balancer(&region, clock) {}

    simulation::Region region;
    simulation::Balancer balancer;
};

Sandbox::Sandbox(Clock *clock) : m_parts(std::make_shared<Parts>(clock)) {}

Result<std::shared_ptr<Sandbox>> Sandbox::open(const QString &file, Clock *clock, const DataKey *key)
{
    std::shared_ptr<Sandbox> sandbox(new Sandbox(clock));
    if (const Status opened = sandbox->m_parts->region.open(file, key ? std::optional(*key) : std::nullopt);
        !opened)
        return opened.diagnostics();
    return sandbox;
}

std::shared_ptr<Sandbox> Sandbox::furnishedFrom(const ProjectCopy &copy, Clock *clock)
{
    std::shared_ptr<Sandbox> sandbox(new Sandbox(clock));
    // Only saving can fail.
    std::ignore = sandbox->m_parts->region.transact([&](simulation::Cloud &cloud) {
        furnishFrom(cloud, copy);
        furnishBalancers(cloud, copy);
        furnishZones(cloud, copy);
    });
    sandbox->setQuotas(copy.room);
    return sandbox;
}

void Sandbox::setQuotas(const QuotaRoom &room)
{
    simulation::Region &region = m_parts->region;
    std::ignore = region.transact([&](simulation::Cloud &cloud) { region.quotas().allow(cloud, room); });
}

CloudConfig Sandbox::config()
{
    CloudConfig config;
    config.name = sandboxCloudName;
    config.authUrl = QUrl(simulation::endpointOf("identity") + "/v3");
    config.username = config.password = config.projectName = simulation::accountName;
    config.userDomainName = config.projectDomainName = "Default";
    config.region = simulation::regionName;
    return config;
}

NetworkFactory Sandbox::network()
{
    const std::shared_ptr<simulation::Balancer> balancer(m_parts, &m_parts->balancer);
    return [balancer] { return std::make_unique<simulation::AccessManager>(balancer); };
}

Status Sandbox::setFaults(const QJsonArray &rules)
{
    return m_parts->balancer.setFaults(rules);
}

QJsonArray Sandbox::requestLog() const
{
    return m_parts->balancer.log();
}

void Sandbox::clearRequestLog()
{
    m_parts->balancer.clearLog();
}

QJsonObject Sandbox::census()
{
    QJsonObject counts;
    // The count is right even if the passing of time could not be saved.
    std::ignore = m_parts->region.transact([&](simulation::Cloud &cloud) { counts = takeCensus(cloud); });
    return counts;
}

Result<QString> Sandbox::addImage(const QString &name)
{
    QString id;
    const Status saved =
        m_parts->region.transact([&](simulation::Cloud &cloud) { id = publishImage(cloud, name); });
    if (!saved)
        return saved.diagnostics();
    return id;
}

Status Sandbox::widen(const QString &volumeType)
{
    return m_parts->region.transact([&](simulation::Cloud &cloud) {
        cloud.markAsCopy();
        cloud.put(simulation::Kind::VolumeType, {{"id", cloud.newId()}, {"name", volumeType}});
        addPool(cloud, "other-pool", "198.51.100.0/24");
    });
}

Status Sandbox::removeImage(const QString &id)
{
    return m_parts->region.transact(
        [&](simulation::Cloud &cloud) { cloud.remove(simulation::Kind::Image, id); });
}

} // namespace sw
