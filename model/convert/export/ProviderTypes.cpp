#include "model/convert/export/ProviderTypes.h"

#include <QStringList>

#include <algorithm>

namespace sw::convert {
namespace {

QString theirName(const QString &pairs, const QString &ours)
{
    for (const QString &pair : pairs.split(' ')) {
        if (pair.section(':', 0, 0) == ours)
            return pair.section(':', -1);
    }
    return {};
}

} // namespace

QString ProviderType::argument(const QString &field) const
{
    return theirName(arguments, field);
}

QString ProviderType::attribute(const QString &ours) const
{
    return theirName(attributes + ' ' + arguments + " id", ours);
}

QString ProviderType::filter(const QString &ours) const
{
    return theirName(filters, ours);
}

const ProviderType *providerTypeOf(const QString &kind)
{
    static const QString both = "create delete";
    static const QString all = "create update delete";
    static const QList<ProviderType> types{
        {"network", "openstack_networking_network_v2",
         "name description tags admin_state_up mtu port_security_enabled dns_domain availability_zone_hints shared",
         "external", "id:network_id name description tags mtu external", both},
        {"subnet", "openstack_networking_subnet_v2",
         "name description tags network:network_id cidr gateway:gateway_ip dns:dns_nameservers enable_dhcp "
         "allocation_pools:allocation_pool ipv6_address_mode ipv6_ra_mode",
         "ip_version",
         "id:subnet_id name description tags network:network_id cidr gateway:gateway_ip ip_version", both},
        {"port", "openstack_networking_port_v2",
         "name description tags network:network_id fixed_ips:fixed_ip security_groups:security_group_ids "
         "admin_state_up port_security_enabled allowed_address_pairs mac_address dns_name",
         "ip:all_fixed_ips[0] ipv4:all_fixed_ips[0] mac:mac_address",
         "id:port_id name description tags network:network_id ip:fixed_ip mac:mac_address dns_name", both},
        {"router", "openstack_networking_router_v2",
         "name description tags admin_state_up external_network:external_network_id availability_zone_hints",
         "external_ip:external_fixed_ip[0].ip_address", "id:router_id name description tags", both},
        {"router_interface", "openstack_networking_router_interface_v2",
         "router:router_id subnet:subnet_id port:port_id", "", "", both},
        {"router_route", "openstack_networking_router_route_v2",
         "router:router_id destination:destination_cidr nexthop:next_hop"},
        {"floating_ip", "openstack_networking_floatingip_v2",
         "pool description tags subnet:subnet_id dns_name dns_domain", "address",
         "name:address address description tags", both},
        {"floating_ip_association", "openstack_networking_floatingip_associate_v2",
         "floating_ip port:port_id fixed_ip_address:fixed_ip", "address:floating_ip"},
        {"security_group", "openstack_networking_secgroup_v2",
         "name description tags stateful delete_default_rules", "", "id:secgroup_id name description tags",
         "delete"},
        {"security_group_rule", "openstack_networking_secgroup_rule_v2",
         "security_group:security_group_id description direction ethertype protocol from:remote_ip_prefix "
         "to:remote_ip_prefix from_group:remote_group_id to_group:remote_group_id icmp_type:port_range_min "
         "icmp_code:port_range_max",
         "", "", "delete"},
        {"firewall_rule", "openstack_fw_rule_v2",
         "name description action protocol source_ip_address source_port destination_ip_address destination_port "
         "ip_version admin_state_up:enabled",
         "", "id:rule_id name description"},
        {"firewall_policy", "openstack_fw_policy_v2", "name description firewall_rules:rules audited", "",
         "id:policy_id name", "create"},
        {"firewall_group", "openstack_fw_group_v2",
         "name description admin_state_up ingress_policy:ingress_firewall_policy_id "
         "egress_policy:egress_firewall_policy_id firewall_ports:ports",
         "status", "id:group_id name description", all},
        {"keypair", "openstack_compute_keypair_v2", "name public_key", "id:name fingerprint private_key",
         "id:name name"},
        {"server_group", "openstack_compute_servergroup_v2", "name policy:policies rules", "", "name"},
        {"server", "openstack_compute_instance_v2",
         "name image:image_name flavor:flavor_name keypair:key_pair user_data metadata tags availability_zone "
         "config_drive power_state ports:network server_group:scheduler_hints root_volume:block_device",
         "ip:access_ip_v4", "id", all},
        {"volume", "openstack_blockstorage_volume_v3",
         "name description size volume_type metadata availability_zone image:image_id snapshot:snapshot_id "
         "source_volume:source_vol_id",
         "", "name metadata status", both},
        {"volume_attachment", "openstack_compute_volume_attach_v2",
         "server:instance_id volume:volume_id device", "", "", both},
        {"image", "openstack_images_image_v2",
         "name file:local_file_path disk_format container_format visibility tags properties min_disk:min_disk_gb "
         "min_ram:min_ram_mb",
         "bytes:size_bytes checksum owner status", "name tags visibility owner properties newest:most_recent",
         "create"},
        {"flavor", "openstack_compute_flavor_v2", "", "name vcpus ram disk",
         "id:flavor_id name vcpus ram disk"},
        {"load_balancer", "openstack_lb_loadbalancer_v2",
         "name description tags admin_state_up subnet:vip_subnet_id network:vip_network_id port:vip_port_id "
         "vip_address provider:loadbalancer_provider flavor_id availability_zone vip_qos_policy_id "
         "security_groups:security_group_ids",
         "ip:vip_address vip_port:vip_port_id", "id:loadbalancer_id name description tags", all},
        {"lb_listener", "openstack_lb_listener_v2",
         "name description tags admin_state_up load_balancer:loadbalancer_id protocol port:protocol_port "
         "default_pool:default_pool_id allowed_cidrs connection_limit insert_headers timeout_client_data "
         "timeout_member_data timeout_member_connect timeout_tcp_inspect default_tls_container_ref "
         "sni_container_refs client_authentication client_ca_tls_container_ref client_crl_container_ref "
         "hsts_max_age hsts_include_subdomains hsts_preload tls_ciphers tls_versions alpn_protocols",
         "", "id:listener_id name tags protocol port:protocol_port", all},
        {"lb_pool", "openstack_lb_pool_v2",
         "name description admin_state_up listener:listener_id load_balancer:loadbalancer_id protocol "
         "lb_algorithm:lb_method session_persistence:persistence tls_enabled tls_container_ref "
         "ca_tls_container_ref crl_container_ref tls_ciphers tls_versions alpn_protocols",
         "", "id:pool_id name tags protocol", all},
        {"lb_member", "openstack_lb_member_v2",
         "name tags admin_state_up pool:pool_id address port:protocol_port subnet:subnet_id weight backup "
         "monitor_address monitor_port",
         "", "", all},
        {"lb_monitor", "openstack_lb_monitor_v2",
         "name admin_state_up pool:pool_id type url_path expected_codes delay timeout max_retries max_retries_down "
         "http_method http_version domain_name",
         "", "", all},
        {"lb_l7policy", "openstack_lb_l7policy_v2",
         "name description admin_state_up listener:listener_id action position redirect_pool:redirect_pool_id "
         "redirect_url redirect_prefix redirect_http_code",
         "", "", all},
        {"lb_l7rule", "openstack_lb_l7rule_v2",
         "admin_state_up l7policy:l7policy_id type compare_type value key invert", "", "", all},
        {"dns_zone", "openstack_dns_zone_v2", "name email ttl description type masters attributes", "",
         "name email description", all},
        {"dns_recordset", "openstack_dns_recordset_v2", "zone:zone_id name type records ttl description", "",
         "", all},
        {"local_file", "local_file", "path:filename content mode:file_permission"},
        {"random", "random_password", "length special min max keepers", "value:result"},
    };
    const auto found = std::ranges::find(types, kind, &ProviderType::kind);
    return found == types.end() ? nullptr : &*found;
}

} // namespace sw::convert
