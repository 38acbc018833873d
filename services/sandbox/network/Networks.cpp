#include "services/sandbox/network/Resource.h"

namespace sw::simulation {
namespace {

constexpr int tenantMtu = 1450;

void prepareNetwork(Cloud &cloud, QJsonObject &, const QJsonObject &given, const QJsonObject &)
{
    for (const QString key : {"shared", "router:external"}) {
        if (given[key].toBool() && !cloud.isCopy())
            refuseByPolicy("create_network:" + key);
    }
    const int mtu = given["mtu"].toInt(tenantMtu);
    if (mtu > tenantMtu && !cloud.isCopy())
        refuseInput(QString("Requested MTU is too big, maximum is %1").arg(tenantMtu));
    if (mtu < 68)
        refuseAttribute("mtu", "It must be at least 68");
}

void releaseNetwork(Cloud &cloud, const QJsonObject &network)
{
    const QStringList users = texts(column(cloud.where(Kind::Port, "network_id", idOf(network)), u"id"));
    if (!users.isEmpty()) {
        refuse(409,
               QString("Unable to complete operation on network %1. There are one or more ports still in use "
                       "on the network, id for these ports is: %2.")
                   .arg(idOf(network), users.join(',')),
               "NetworkInUse");
    }
    for (const QJsonObject &subnet : cloud.where(Kind::Subnet, "network_id", idOf(network)))
        cloud.remove(Kind::Subnet, idOf(subnet));
}

QJsonObject subnetsOfNetwork(Cloud &cloud, const QJsonObject &network)
{
    return {{"subnets", column(cloud.where(Kind::Subnet, "network_id", idOf(network)), u"id")}};
}

} // namespace

const Resource &networks()
{
    static const Resource resource{
        .kind = Kind::Network,
        .singular = "network",
        .settable = {{"name", ""},
                     {"admin_state_up", true},
                     {"mtu", tenantMtu},
                     {"shared", false},
                     {"router:external", false},
                     {"port_security_enabled", true},
                     {"availability_zone_hints", QJsonArray()}},
        .fixed = {"availability_zone_hints"},
        .computed = {{"status", "ACTIVE"}, {"is_default", false}, {"availability_zones", QJsonArray()}},
        .prepare = prepareNetwork,
        .release = releaseNetwork,
        .related = subnetsOfNetwork,
    };
    return resource;
}

} // namespace sw::simulation
