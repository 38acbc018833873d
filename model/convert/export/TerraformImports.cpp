#include "model/Translation.h"
#include "model/convert/Node.h"
#include "model/convert/export/TerraformExporter.h"

namespace sw::convert {

QString TerraformExporter::importId(const FlatObject &object)
{
    const QString id = m_live.value(object.instance.address, object.instance.lifecycle.adopt);
    const QString &kind = object.instance.kind->name;
    if (id.isEmpty() || kind == u"local_file")
        return {};
    if (kind == u"random") {
        leaveOut(object, "value", Tr::tr("No secret is written out, so Terraform draws a new value."));
        return {};
    }
    if (kind == u"floating_ip_association")
        return quotedCode(id.section('/', 0, 0));
    if (kind == u"router_route") {
        const Value::Map &route = object.instance.fields;
        return code(id.section('/', 0, 0) + "-route-" + route["destination"].asString() + '-'
                    + route["nexthop"].asString());
    }
    if (kind != u"router_interface")
        return quotedCode(id);
    // Ours is "ROUTER/subnet_id/SUBNET" or "ROUTER/port_id/PORT". The provider's is that of the port.
    const QStringList parts = id.split('/');
    if (parts.value(1) == u"port_id")
        return quotedCode(parts.value(2));
    HclBlock &subnet =
        m_data.emplace_back(HclBlock{R"(data "openstack_networking_subnet_v2" ")" + object.key + "_live\""});
    subnet.set("subnet_id", quotedCode(parts.value(2)));
    HclBlock &port =
        m_data.emplace_back(HclBlock{R"(data "openstack_networking_port_v2" ")" + object.key + "_live\""});
    port.set("device_id", quotedCode(parts.value(0)));
    port.set("fixed_ip", "data.openstack_networking_subnet_v2." + object.key + "_live.gateway_ip");
    if (const QString &region = object.instance.lifecycle.region; !region.isEmpty()) {
        subnet.set("region", quotedCode(region));
        port.set("region", quotedCode(region));
    }
    return "data.openstack_networking_port_v2." + object.key + "_live.id";
}

} // namespace sw::convert
