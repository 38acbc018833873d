#include "services/sandbox/Furnishing.h"

#include "services/sandbox/compute/Server.h"
#include "services/sandbox/compute/VolumeAttachments.h"
#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Neutron.h"
#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

namespace sw::simulation {
namespace {

class Furnisher {
public:
    Furnisher(Cloud &cloud, const ProjectCopy &copy) : m_cloud(cloud), m_copy(copy) {}

    void furnish()
    {
        m_cloud.markAsCopy();
        putAll(Kind::Image, "images");
        putAll(Kind::Flavor, "flavors");
        putAll(Kind::VolumeType, "volume_types");
        putAll(Kind::Snapshot, "snapshots");
        putAll(Kind::Network, "networks");
        putAll(Kind::Subnet, "subnets");
        putAll(Kind::SecurityGroup, "security_groups");
        putAll(Kind::FirewallGroup, "firewall_groups");
        putAll(Kind::FirewallPolicy, "firewall_policies");
        putAll(Kind::FirewallRule, "firewall_rules");
        putAll(Kind::ServerGroup, "server_groups");
        for (const QJsonObject &rule : listed("security_group_rules"))
            m_cloud.put(Kind::Rule, merged(rule, {{"_identity", identityOf(rule)}}));
        for (const QJsonObject &entry : listed("keypairs")) {
            const QJsonObject keypair = entry["keypair"].toObject();
            m_cloud.put(Kind::Keypair,
                        merged(keypair, {{"id", keypair["name"]}, {"_number", m_cloud.nextSerial()}}));
        }
        putPorts();
        putWaysOut();
        putServers();
        putVolumes();
    }

private:
    QList<QJsonObject> listed(const QString &collection) const
    {
        QList<QJsonObject> all = objects(m_copy.collections.value(collection));
        for (QJsonObject &object : all) {
            for (const char *key : {"project_id", "tenant_id", "owner"}) {
                if (object.value(key) == m_copy.project)
                    object[key] = projectId;
            }
        }
        return all;
    }

    void putAll(Kind kind, const QString &collection)
    {
        for (const QJsonObject &object : listed(collection))
            m_cloud.put(kind, object);
    }

    QString identityOf(QJsonObject rule)
    {
        try {
            return normaliseRule(m_cloud, rule);
        } catch (const Refusal &) {
            return idOf(rule); // The sandbox would not take such a rule, so no new one can equal it.
        }
    }

    void putPorts()
    {
        static const QStringList routerOwners{"network:ha_router_replicated_interface",
                                              "network:router_interface_distributed"};
        for (QJsonObject port : listed("ports")) {
            const QString owner = text(port, u"device_owner");
            const bool isRouters = owner == routerInterfaceOwner || routerOwners.contains(owner);
            // Neutron's other ports come and go by themselves.
            if ((owner.startsWith("network:") && !isRouters)
                || !m_cloud.find(Kind::Network, text(port, u"network_id")))
                continue;
            if (isRouters)
                port["device_owner"] = routerInterfaceOwner;
            QStringList groups = texts(port.value("security_groups"));
            groups.removeIf([this](const QString &id) { return !m_cloud.find(Kind::SecurityGroup, id); });
            port["security_groups"] = QJsonArray::fromStringList(groups);
            holdAddresses(port, port.value("fixed_ips").toArray());
            m_cloud.put(Kind::Port, port);
        }
    }

    void putWaysOut()
    {
        for (const QJsonObject &network : listed("networks")) {
            // A member is often not shown an external network's subnets. This range is for benchmarks.
            if (network["router:external"].toBool()
                && m_cloud.count(Kind::Subnet, "network_id", idOf(network)) == 0) {
                m_cloud.put(Kind::Subnet,
                            {{"id", m_cloud.newId()},
                             {"network_id", idOf(network)},
                             {"project_id", operatorProjectId},
                             {"ip_version", 4},
                             {"cidr", "198.18.0.0/16"},
                             {"allocation_pools",
                              listOf(QJsonObject{{"start", "198.18.0.2"}, {"end", "198.18.255.254"}})}});
            }
        }
        for (QJsonObject router : listed("routers")) {
            holdAddresses(router, router.value("external_gateway_info")["external_fixed_ips"].toArray());
            m_cloud.put(Kind::Router, router);
        }
        for (QJsonObject address : listed("floatingips")) {
            QJsonArray held;
            for (const QJsonObject &subnet :
                 m_cloud.where(Kind::Subnet, "network_id", text(address, u"floating_network_id")))
                held += QJsonObject{{"subnet_id", idOf(subnet)},
                                    {"ip_address", address.value("floating_ip_address")}};
            holdAddresses(address, held);
            m_cloud.put(Kind::FloatingIp, address);
        }
    }

    void putServers()
    {
        for (const QJsonObject &server : listed("servers")) {
            m_cloud.put(Kind::Server, merged(server, {{"OS-SRV-USG:launched_at", m_cloud.timestamp()}}));
            const QString state = text(server, vmStateKey);
            setServerState(m_cloud, idOf(server), state.isEmpty() || state == "building" ? "active" : state);
        }
        for (const QJsonObject &group : listed("server_groups")) {
            for (const QString &member : texts(group["members"]))
                m_cloud.patch(Kind::Server, member, {{"server_groups", listOf(idOf(group))}});
        }
    }

    void putVolumes()
    {
        for (QJsonObject volume : listed("volumes")) {
            const QString id = idOf(volume);
            const QList<QJsonObject> holders = objects(volume.value("attachments"));
            volume["_size"] = volume.value("size");
            if (!text(volume, u"status").startsWith("error"))
                volume["status"] = holders.isEmpty() ? "available" : "in-use";
            m_cloud.put(Kind::Volume, volume);
            for (const QJsonObject &holder : holders) {
                m_cloud.put(Kind::Attachment, {{"id", attachmentKey(volume, text(holder, u"server_id"))},
                                               {"volumeId", id},
                                               {"serverId", holder["server_id"]},
                                               {"device", holder["device"]},
                                               {"delete_on_termination", false}});
            }
        }
    }

    Cloud &m_cloud;
    const ProjectCopy &m_copy;
};

} // namespace

void furnishFrom(Cloud &cloud, const ProjectCopy &copy)
{
    Furnisher(cloud, copy).furnish();
}

} // namespace sw::simulation
