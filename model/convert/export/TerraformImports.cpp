#include "model/Translation.h"
#include "model/convert/Node.h"
#include "model/convert/export/TerraformExporter.h"

#include <algorithm>

namespace sw::convert {

QString TerraformExporter::liveId(const Instance &instance) const
{
    if (instance.owner.isEmpty() || m_live.contains(instance.address))
        return m_live.value(instance.address, {{"id", instance.lifecycle.adopt}}).value("id").asString();
    // The state shows a part within its owner.
    const Value owner = m_live.value(instance.owner);
    if (instance.kind->name == u"volume")
        return owner["boot_volume"]["id"].asString();
    const auto server = std::ranges::find_if(m_flat.objects, [&](const FlatObject &other) {
        return other.instance.address == instance.owner;
    });
    const Value ports = server == m_flat.objects.end() ? Value() : server->instance.fields.value("ports");
    for (qsizetype index = 0; index < ports.asList().size(); ++index) {
        const Placeholder *port = m_flat.placeholder(ports.asList()[index]);
        if (port && port->object >= 0 && &m_flat.objects[port->object].instance == &instance)
            return owner["networks"].asList().value(index)["port"].asString();
    }
    return {};
}

QString TerraformExporter::importId(const FlatObject &object)
{
    const QString id = liveId(object.instance);
    const QString &kind = object.instance.kind->name;
    const Value live = m_live.value(object.instance.address);
    if (id.isEmpty() || kind == u"local_file")
        return {};
    if (kind == u"random") {
        leaveOut(object, "value", Tr::tr("No secret is written out, so Terraform draws a new value."));
        return {};
    }
    if (kind == u"floating_ip_association")
        return quotedCode(id.section('/', 0, 0));
    if (kind == u"router_route") {
        return quotedCode(id.section('/', 0, 0) + "-route-" + live["destination"].asString() + '-'
                          + live["nexthop"].asString());
    }
    if (kind != u"router_interface")
        return quotedCode(id);
    // Ours is "ROUTER/subnet_id/SUBNET" or "ROUTER/port_id/PORT". The provider's is that of the port.
    const QStringList parts = id.split('/');
    if (parts.value(1) == u"port_id")
        return quotedCode(parts.value(2));
    HclBlock &subnet = m_data.emplace_back(HclBlock{R"(data "openstack_networking_subnet_v2" ")" + object.key + "_live\""});
    subnet.set("subnet_id", quotedCode(parts.value(2)));
    HclBlock &port = m_data.emplace_back(HclBlock{R"(data "openstack_networking_port_v2" ")" + object.key + "_live\""});
    port.set("device_id", quotedCode(parts.value(0)));
    port.set("fixed_ip", "data.openstack_networking_subnet_v2." + object.key + "_live.gateway_ip");
    if (const QString &region = object.instance.lifecycle.region; !region.isEmpty()) {
        subnet.set("region", quotedCode(region));
        port.set("region", quotedCode(region));
    }
    return "data.openstack_networking_port_v2." + object.key + "_live.id";
}

} // namespace sw::convert
