#include "services/sandbox/compute/Interfaces.h"

#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/compute/Server.h"
#include "services/sandbox/network/Ports.h"
#include "services/sandbox/network/Resource.h"

namespace sw::simulation {
namespace {

constexpr Duration unplugTime{500};

void unplugPort(Cloud &cloud, const QString &id)
{
    const QJsonObject port = cloud.find(Kind::Port, id).value_or(QJsonObject());
    cloud.cancelTransitions(id);
    bindPort(cloud, id, {}, {});
    if (port["_madeByNova"].toBool())
        ports().destroy(cloud, id);
}

const Transition portUnplugs{"port-unplugs", unplugPort};

QJsonObject viewInterface(const QJsonObject &port)
{
    return {{"port_id", idOf(port)},           {"net_id", port["network_id"]},
            {"mac_addr", port["mac_address"]}, {"port_state", port["status"]},
            {"fixed_ips", port["fixed_ips"]},  {"tag", QJsonValue()}};
}

QJsonObject pluggedPort(Cloud &cloud, const Request &request)
{
    const QString server = idOf(cloud.require(Kind::Server, request.arguments[0]));
    const QJsonObject port = cloud.require(Kind::Port, request.arguments[1]);
    if (port["device_id"] != server)
        refuse(404, QString("Port %1 is not attached").arg(idOf(port)));
    return port;
}

Response listInterfaces(Cloud &cloud, const Request &request)
{
    QJsonArray interfaces;
    for (const QJsonObject &port :
         portsOfDevice(cloud, idOf(cloud.require(Kind::Server, request.arguments[0]))))
        interfaces.append(viewInterface(port));
    return Response::wrapped(200, "interfaceAttachments", interfaces);
}

Response showInterface(Cloud &cloud, const Request &request)
{
    return Response::wrapped(200, "interfaceAttachment", viewInterface(pluggedPort(cloud, request)));
}

Response attachInterface(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("interfaceAttachment");
    allowOnly(given, {"port_id", "net_id", "fixed_ips", "tag"});
    const QJsonObject server = cloud.require(Kind::Server, request.arguments[0]);
    requireIdle(server, "attach_interface", {"active", "stopped", "paused"});
    const QJsonObject wish{{"port", text(given, u"port_id")},
                           {"uuid", text(given, u"net_id")},
                           {"fixed_ip", given["fixed_ips"][0]["ip_address"].toString()}};
    checkInterface(cloud, wish, 404);
    const QJsonObject port = cloud.require(Kind::Port, plugInterface(cloud, server, wish));
    return Response::wrapped(200, "interfaceAttachment", viewInterface(port));
}

Response detachInterface(Cloud &cloud, const Request &request)
{
    requireIdle(cloud.require(Kind::Server, request.arguments[0]), "detach_interface",
                {"active", "stopped", "paused"});
    cloud.schedule(unplugTime, portUnplugs, idOf(pluggedPort(cloud, request)));
    return {202};
}

} // namespace

NovaPart interfaceApi()
{
    return {{{"GET", "servers/*/os-interface", listInterfaces},
             {"POST", "servers/*/os-interface", attachInterface},
             {"GET", "servers/*/os-interface/*", showInterface},
             {"DELETE", "servers/*/os-interface/*", detachInterface}},
            {portUnplugs}};
}

void checkInterface(Cloud &cloud, const QJsonObject &wish, int statusIfMissing)
{
    if (const QString id = text(wish, u"port"); !id.isEmpty()) {
        const QJsonObject port = cloud.require(Kind::Port, id, statusIfMissing);
        if (!text(port, u"device_id").isEmpty())
            refuse(409, QString("Port %1 is still in use.").arg(id));
        if (port["fixed_ips"].toArray().isEmpty() && port["ip_allocation"] != "deferred")
            refuse(400, QString("Port %1 requires a FixedIP in order to be used.").arg(id));
        return;
    }
    const QJsonObject network = cloud.require(Kind::Network, text(wish, u"uuid"), statusIfMissing);
    if (network["router:external"].toBool())
        refuse(403,
               QString("It is not allowed to create an interface on external network %1").arg(idOf(network)));
    if (cloud.count(Kind::Subnet, "network_id", idOf(network)) == 0)
        refuse(400,
               QString("Network %1 requires a subnet in order to boot instances on.").arg(idOf(network)));
}

QString plugInterface(Cloud &cloud, const QJsonObject &server, const QJsonObject &wish)
{
    QString port = text(wish, u"port");
    if (port.isEmpty()) {
        QJsonObject fields{{"network_id", wish["uuid"]}};
        if (const QString address = text(wish, u"fixed_ip"); !address.isEmpty())
            fields["fixed_ips"] = listOf(QJsonObject{{"ip_address", address}});
        if (!server["_groups"].toArray().isEmpty())
            fields["security_groups"] = server["_groups"];
        port = idOf(ports().create(cloud, fields));
        cloud.patch(Kind::Port, port, {{"_madeByNova", true}});
    }
    bindPort(cloud, port, idOf(server), "compute:" + zoneName);
    return port;
}

void unplugAll(Cloud &cloud, const QString &server)
{
    for (const QJsonObject &port : portsOfDevice(cloud, server))
        unplugPort(cloud, idOf(port));
}

} // namespace sw::simulation
