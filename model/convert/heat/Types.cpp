#include "model/convert/heat/Types.h"

#include <algorithm>

namespace sw::convert::heat {
namespace {

const QList<HeatType> &heatTypes()
{
    static const QList<HeatType> types{
        {"OS::Neutron::Net", "network",
         "name tags admin_state_up port_security_enabled dns_domain availability_zone_hints shared", "",
         "mtu"},
        {"OS::Neutron::Subnet", "subnet",
         "name network network_id:network cidr gateway_ip:gateway dns_nameservers:dns enable_dhcp "
         "allocation_pools host_routes ipv6_address_mode ipv6_ra_mode tags",
         "ip_version", "ip_version"},
        {"OS::Neutron::Port", "port",
         "name network network_id:network fixed_ips security_groups admin_state_up port_security_enabled "
         "allowed_address_pairs mac_address dns_name tags",
         "replacement_policy binding:vnic_type=normal no_fixed_ips=false", "mac_address:mac"},
        {"OS::Neutron::Router", "router", "name admin_state_up availability_zone_hints tags",
         "distributed=false ha=false"},
        {"OS::Neutron::RouterInterface", "router_interface",
         "router router_id:router subnet subnet_id:subnet port port_id:port"},
        {"OS::Neutron::ExtraRoute", "router_route", "router_id:router destination nexthop"},
        {"OS::Neutron::FloatingIP", "floating_ip",
         "floating_network:pool floating_network_id:pool floating_subnet:subnet port_id:port dns_name "
         "dns_domain",
         "", "floating_ip_address:address"},
        {"OS::Nova::FloatingIP", "floating_ip", "pool", "", "ip:address"},
        {"OS::Neutron::FloatingIPAssociation", "floating_ip_association",
         "floatingip_id:floating_ip port_id:port fixed_ip_address"},
        {"OS::Nova::FloatingIPAssociation", "floating_ip_association", "floating_ip server_id:server"},
        {"OS::Neutron::SecurityGroup", "security_group", "name description"},
        {"OS::Neutron::SecurityGroupRule", "security_group_rule", "security_group description"},
        {"OS::Nova::KeyPair", "keypair", "name public_key", "save_private_key type=ssh", "private_key"},
        {"OS::Nova::ServerGroup", "server_group", "name rules"},
        {"OS::Nova::Server", "server",
         "name image flavor key_name:keypair security_groups availability_zone config_drive metadata tags",
         "user_data_format software_config_transport flavor_update_policy=RESIZE image_update_policy=REBUILD "
         "user_data_update_policy=REPLACE diskConfig=MANUAL",
         "first_address:ip"},
        {"OS::Cinder::Volume", "volume",
         "name description size volume_type image imageRef:image snapshot_id:snapshot "
         "source_volid:source_volume availability_zone metadata multiattach",
         "read_only=false", "status display_name:name display_description:description"},
        {"OS::Cinder::VolumeAttachment", "volume_attachment",
         "instance_uuid:server volume_id:volume mountpoint:device"},
        {"OS::Octavia::LoadBalancer", "load_balancer",
         "name description vip_subnet:subnet vip_address provider flavor:flavor_id availability_zone "
         "admin_state_up",
         "", "vip_address:ip vip_port_id:vip_port vip_subnet_id:subnet"},
        {"OS::Octavia::Listener", "lb_listener",
         "name description loadbalancer:load_balancer protocol protocol_port:port default_pool allowed_cidrs "
         "connection_limit default_tls_container_ref sni_container_refs admin_state_up"},
        {"OS::Octavia::Pool", "lb_pool",
         "name description listener loadbalancer:load_balancer protocol lb_algorithm session_persistence "
         "tls_enabled admin_state_up"},
        {"OS::Octavia::PoolMember", "lb_member",
         "pool address protocol_port:port subnet weight monitor_address monitor_port admin_state_up"},
        {"OS::Octavia::HealthMonitor", "lb_monitor",
         "pool type delay timeout max_retries max_retries_down url_path expected_codes http_method "
         "admin_state_up"},
        {"OS::Octavia::L7Policy", "lb_l7policy",
         "name description listener action position redirect_pool redirect_url admin_state_up"},
        {"OS::Octavia::L7Rule", "lb_l7rule", "l7policy type compare_type value key invert admin_state_up"},
        {"OS::Designate::Zone", "dns_zone", "name email ttl description type primaries:masters masters"},
        {"OS::Designate::RecordSet", "dns_recordset", "zone name type records ttl description"},
        {"OS::Heat::RandomString", "random", "length salt:keepers", "", "value"},
    };
    return types;
}

/// In a list of pairs, the other half of the first whose half `from` is `wanted`.
QString otherHalf(const QString &pairs, int from, const QString &wanted)
{
    for (const QString &pair : pairs.split(' ', Qt::SkipEmptyParts)) {
        const QStringList halves = pair.split(':');
        if ((from == 0 ? halves.first() : halves.last()) == wanted)
            return from == 0 ? halves.last() : halves.first();
    }
    return {};
}

} // namespace

QString HeatType::fieldFor(const QString &property) const
{
    return otherHalf(properties, 0, property);
}

QString HeatType::propertyFor(const QString &field) const
{
    return otherHalf(properties, 1, field);
}

QString HeatType::ourAttribute(const QString &attribute) const
{
    return otherHalf(attributes + ' ' + properties + " id", 0, attribute);
}

QString HeatType::heatAttribute(const QString &ours) const
{
    return otherHalf(attributes, 1, ours);
}

const HeatType *findHeatType(QString name)
{
    name.replace("OS::Neutron::LBaaS::", "OS::Octavia::").replace("OS::Quantum::", "OS::Neutron::");
    const auto found = std::ranges::find(heatTypes(), name, &HeatType::name);
    return found == heatTypes().end() ? nullptr : &*found;
}

const HeatType *heatTypeOfKind(const QString &kind)
{
    const auto found = std::ranges::find(heatTypes(), kind, &HeatType::kind);
    return found == heatTypes().end() ? nullptr : &*found;
}

} // namespace sw::convert::heat
