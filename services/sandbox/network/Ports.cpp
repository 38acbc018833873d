#include "services/sandbox/network/Ports.h"

#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Neutron.h"
#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::simulation {
namespace {

QString macFor(Cloud &cloud, const QString &network, const QJsonValue &wanted)
{
    if (wanted.isUndefined()) {
        const QByteArray serial = QByteArray::number(cloud.nextSerial(), 16).rightJustified(6, '0').right(6);
        return "fa:16:3e:" + QString::fromLatin1(QByteArray::fromHex(serial).toHex(':'));
    }
    static const QRegularExpression form("^[0-9a-f]{2}(:[0-9a-f]{2}){5}$");
    const QString mac = wanted.toString().toLower();
    if (!form.match(mac).hasMatch())
        refuseAttribute("mac_address", QString("'%1' is not a valid MAC address").arg(mac));
    if (column(cloud.where(Kind::Port, "mac_address", mac), u"network_id").contains(network)) {
        refuse(409,
               QString("Unable to complete operation for network %1. The mac address %2 is in use.")
                   .arg(network, mac),
               "MacAddressInUse");
    }
    return mac;
}

void furnishPort(Cloud &cloud, QJsonObject &port, const QJsonObject &given)
{
    const QJsonObject network = parentNetwork(cloud, port);
    port["mac_address"] = macFor(cloud, idOf(network), given["mac_address"]);
    const bool isSecured = given["port_security_enabled"].toBool(network["port_security_enabled"].toBool());
    port["port_security_enabled"] = isSecured;
    if (isSecured && !given.contains("security_groups"))
        port["security_groups"] = listOf(defaultGroupId(cloud));
    const bool isRouted =
        std::ranges::any_of(cloud.where(Kind::Subnet, "network_id", idOf(network)),
                            [](const QJsonObject &subnet) { return subnet["segment_id"].isString(); });
    if (!given.contains("fixed_ips") && isRouted)
        port["ip_allocation"] = "deferred";
    else if (!given.contains("fixed_ips"))
        port["fixed_ips"] = assignAddresses(cloud, port, idOf(network), usualWishes(cloud, idOf(network)));
    // Neutron accepts tags in a new port, and drops them.
    port["tags"] = QJsonArray();
}

void prepareSecurity(Cloud &cloud, QJsonObject &port, bool isNew)
{
    QStringList groups = texts(port.value("security_groups"));
    groups.sort();
    groups.removeDuplicates();
    for (const QString &group : std::as_const(groups))
        cloud.require(Kind::SecurityGroup, group);
    port["security_groups"] = QJsonArray::fromStringList(groups);

    QJsonArray pairs;
    for (const QJsonObject &pair : objects(port.value("allowed_address_pairs"))) {
        rangeIn(pair["ip_address"], "allowed_address_pairs");
        pairs.append(merged(picked(port, {"mac_address"}), pair));
    }
    port["allowed_address_pairs"] = pairs;

    if (port.value("port_security_enabled").toBool())
        return;
    if (!pairs.isEmpty())
        refuse(409, "Port Security must be enabled in order to have allowed address pairs on a port.",
               "AddressPairAndPortSecurityRequired");
    if (!groups.isEmpty() && isNew)
        refuse(
            400,
            "Port security must be enabled and port must have an IP address in order to use security groups.",
            "PortSecurityAndIPRequiredForSecurityGroups");
    if (!groups.isEmpty())
        refuse(
            409,
            "Port has security group associated. Cannot disable port security or IP address until security group is removed.",
            "PortSecurityPortHasSecurityGroup");
}

void preparePort(Cloud &cloud, QJsonObject &port, const QJsonObject &given, const QJsonObject &old)
{
    if (old.isEmpty())
        furnishPort(cloud, port, given);
    else if (given.contains("mac_address"))
        refuseByPolicy("update_port:mac_address");
    if (given.contains("fixed_ips"))
        port["fixed_ips"] =
            assignAddresses(cloud, port, text(port, u"network_id"), given["fixed_ips"].toArray());
    for (const QJsonObject &floating : cloud.where(Kind::FloatingIp, "port_id", idOf(port))) {
        if (!column(objects(port.value("fixed_ips")), u"ip_address").contains(floating["fixed_ip_address"])) {
            refuseRequest(
                "port",
                QString(
                    "Cannot update the fixed_ips of the port %1, because its original fixed_ip has been associated to a floating ip")
                    .arg(idOf(port)));
        }
    }
    prepareSecurity(cloud, port, old.isEmpty());
}

void releasePort(Cloud &cloud, const QJsonObject &port)
{
    if (port["device_owner"] == routerInterfaceOwner) {
        refuse(409,
               QString("Port %1 cannot be deleted directly via the port API: has device owner %2.")
                   .arg(idOf(port), routerInterfaceOwner),
               "ServicePortInUse");
    }
    for (const QJsonObject &address : cloud.where(Kind::FloatingIp, "port_id", idOf(port)))
        floatingIps().update(cloud, idOf(address), {{"port_id", QJsonValue()}});
}

} // namespace

const Resource &ports()
{
    static const Resource resource{
        .kind = Kind::Port,
        .singular = "port",
        .settable = {{"name", ""},
                     {"network_id", ""},
                     {"admin_state_up", true},
                     {"mac_address", ""},
                     {"fixed_ips", QJsonArray()},
                     {"device_id", ""},
                     {"device_owner", ""},
                     {"security_groups", QJsonArray()},
                     {"port_security_enabled", true},
                     {"allowed_address_pairs", QJsonArray()},
                     {"extra_dhcp_opts", QJsonArray()},
                     {"binding:vnic_type", "normal"},
                     {"tags", QJsonArray()}},
        .required = {"network_id"},
        .fixed = {"network_id", "tags"},
        .computed = {{"status", "DOWN"}},
        .prepare = preparePort,
        .release = releasePort,
    };
    return resource;
}

void bindPort(Cloud &cloud, const QString &port, const QString &device, const QString &owner)
{
    if (QJsonObject bound = cloud.find(Kind::Port, port).value_or(QJsonObject());
        !device.isEmpty() && bound.value("ip_allocation") == "deferred"
        && bound.value("fixed_ips").toArray().isEmpty()) {
        const QString network = text(bound, u"network_id");
        const QJsonArray addresses = assignAddresses(cloud, bound, network, usualWishes(cloud, network));
        cloud.put(Kind::Port, merged(bound, {{"fixed_ips", addresses}}));
    }
    cloud.patch(Kind::Port, port,
                {{"device_id", device},
                 {"device_owner", owner},
                 {"status", device.isEmpty() ? "DOWN" : "ACTIVE"},
                 {"updated_at", cloud.timestamp()}});
}

QList<QJsonObject> portsOfDevice(Cloud &cloud, const QString &device)
{
    return cloud.where(Kind::Port, "device_id", device);
}

} // namespace sw::simulation
