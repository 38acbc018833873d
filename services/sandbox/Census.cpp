#include "services/sandbox/Census.h"

#include "services/sandbox/dns/Designate.h"
#include "services/sandbox/network/Neutron.h"

namespace sw::simulation {

QJsonObject takeCensus(Cloud &cloud)
{
    QJsonObject counts{{"images", cloud.count(Kind::Image, "owner", projectId)}, {"stacks", 0}};
    for (const Kind kind : {Kind::Server, Kind::ServerGroup, Kind::Keypair, Kind::Volume, Kind::Snapshot})
        counts[infoOf(kind).name] = qint64(cloud.all(kind).size());

    for (const Kind kind : {Kind::LoadBalancer, Kind::Listener, Kind::Pool, Kind::Member, Kind::Monitor,
                            Kind::L7Policy, Kind::L7Rule, Kind::Zone})
        counts[infoOf(kind).name] = qint64(cloud.all(kind).size());
    counts[infoOf(Kind::Recordset).name] = countRecordsets(cloud);

    const auto countOwned = [&](Kind kind, qsizetype given = 0) {
        counts[infoOf(kind).name] = cloud.count(kind, "project_id", projectId) - given;
    };
    for (const Kind kind : {Kind::Network, Kind::Subnet, Kind::Port, Kind::Router, Kind::FloatingIp,
                            Kind::FirewallGroup, Kind::FirewallPolicy, Kind::FirewallRule})
        countOwned(kind);
    countOwned(Kind::SecurityGroup, 1);
    countOwned(Kind::Rule, cloud.count(Kind::Rule, "security_group_id", defaultGroupId(cloud)));
    return counts;
}

} // namespace sw::simulation
