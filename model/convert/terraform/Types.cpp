#include "model/convert/terraform/Types.h"

#include "model/kinds/Kind.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

std::vector<Type> networkTypes()
{
    return {
        {.names = {"openstack_networking_network_v2"}, .kind = "network"},
        {.names = {"openstack_networking_subnet_v2"},
         .kind = "subnet",
         .renamed = {{"network_id", "network"},
                     {"gateway_ip", "gateway"},
                     {"dns_nameservers", "dns"},
                     {"allocation_pool", "allocation_pools"},
                     {"destination_cidr", "destination"},
                     {"next_hop", "nexthop"}},
         .needless = {"ip_version"},
         .write = writeSubnet},
        {.names = {"openstack_networking_port_v2"},
         .kind = "port",
         .renamed = {{"network_id", "network"},
                     {"fixed_ip", "fixed_ips"},
                     {"subnet_id", "subnet"},
                     {"security_group_ids", "security_groups"}},
         .attributes = {{"all_fixed_ips.0", "@.ip"},
                        {"fixed_ip.0.ip_address", "@.ip"},
                        {"all_fixed_ips", "compact([@.ipv4, @.ipv6])"},
                        {"all_security_group_ids", "@.security_groups"},
                        {"mac_address", "@.mac"}},
         .write = writePort},
        {.names = {"openstack_networking_router_v2"},
         .kind = "router",
         .renamed = {{"external_network_id", "external_network"}, {"external_gateway", "external_network"}},
         .needless = {"vendor_options"},
         .attributes = {{"external_fixed_ip.0.ip_address", "@.external_ip"}}},
        {.names = {"openstack_networking_router_interface_v2"},
         .kind = "router_interface",
         .renamed = {{"router_id", "router"}, {"subnet_id", "subnet"}, {"port_id", "port"}},
         .needless = {"force_destroy"},
         .attributes = {{"id", "@.port"}}},
        {.names = {"openstack_networking_router_route_v2"},
         .kind = "router_route",
         .renamed = {{"router_id", "router"}, {"destination_cidr", "destination"}, {"next_hop", "nexthop"}}},
        {.names = {"openstack_networking_floatingip_v2", "openstack_compute_floatingip_v2"},
         .kind = "floating_ip",
         .renamed = {{"subnet_id", "subnet"}},
         .write = writeFloatingIp},
        {.names = {"openstack_networking_floatingip_associate_v2",
                   "openstack_compute_floatingip_associate_v2"},
         .kind = "floating_ip_association",
         .renamed = {{"instance_id", "server"}, {"port_id", "port"}, {"fixed_ip", "fixed_ip_address"}},
         .needless = {"wait_until_associated"},
         .attributes = {{"floating_ip", "@.address"}},
         .write = writeAssociation},
        {.names = {"openstack_networking_secgroup_v2"}, .kind = "security_group"},
        {.names = {"openstack_compute_secgroup_v2"}, .kind = "security_group", .write = writeGroupWithRules},
        {.names = {"openstack_networking_secgroup_rule_v2"},
         .kind = "security_group_rule",
         .renamed = {{"security_group_id", "security_group"}},
         .write = writeRule},
        {.names = {"openstack_fw_rule_v2"},
         .kind = "firewall_rule",
         .renamed = {{"enabled", "admin_state_up"}}},
        {.names = {"openstack_fw_policy_v2"},
         .kind = "firewall_policy",
         .renamed = {{"rules", "firewall_rules"}}},
        {.names = {"openstack_fw_group_v2"},
         .kind = "firewall_group",
         .renamed = {{"ingress_firewall_policy_id", "ingress_policy"},
                     {"egress_firewall_policy_id", "egress_policy"},
                     {"ports", "firewall_ports"}}},
    };
}

std::vector<Type> computeTypes()
{
    return {
        {.names = {"openstack_compute_instance_v2"},
         .kind = "server",
         .renamed = {{"key_pair", "keypair"},
                     {"image_id", "image"},
                     {"image_name", "image"},
                     {"block_device", "image"},
                     {"flavor_id", "flavor"},
                     {"flavor_name", "flavor"},
                     {"network", "networks"},
                     {"availability_zone_hints", "availability_zone"}},
         .needless = {"stop_before_destroy", "force_delete", "vendor_options"},
         .attributes = {{"access_ip_v4", "@.ip"},
                        {"access_ip_v6", "@.networks[0].ipv6"},
                        {"all_metadata", "@.metadata"}},
         .write = writeServer},
        {.names = {"openstack_compute_keypair_v2"}, .kind = "keypair", .write = writeKeypair},
        {.names = {"openstack_compute_servergroup_v2"},
         .kind = "server_group",
         .attributes = {{"policies", "[@.policy]"}},
         .write = writeServerGroup},
        {.names = {"openstack_compute_flavor_v2"}, .kind = "flavor"},
        {.names = {"openstack_compute_volume_attach_v2"},
         .kind = "volume_attachment",
         .renamed = {{"instance_id", "server"}, {"volume_id", "volume"}},
         .needless = {"multiattach", "vendor_options"}},
        {.names = {"openstack_blockstorage_volume_v3", "openstack_blockstorage_volume_v2",
                   "openstack_blockstorage_volume_v1"},
         .kind = "volume",
         .renamed = {{"image_id", "image"}, {"snapshot_id", "snapshot"}, {"source_vol_id", "source_volume"}},
         .needless = {"enable_online_resize"}},
        {.names = {"openstack_blockstorage_snapshot_v3", "openstack_blockstorage_snapshot_v2"},
         .kind = "volume_snapshot",
         .renamed = {{"volume_id", "volume"}}},
        {.names = {"openstack_images_image_v2"},
         .kind = "image",
         .renamed = {{"local_file_path", "file"}, {"min_disk_gb", "min_disk"}, {"min_ram_mb", "min_ram"}},
         .needless = {"verify_checksum", "image_cache_path"},
         .attributes = {{"size_bytes", "@.bytes"}},
         .write = writeImage},
        {.names = {"openstack_identity_application_credential_v3"}, .kind = "application_credential"},
    };
}

std::vector<Type> serviceTypes()
{
    return {
        {.names = {"openstack_lb_loadbalancer_v2"},
         .kind = "load_balancer",
         .renamed = {{"vip_subnet_id", "subnet"},
                     {"vip_network_id", "network"},
                     {"vip_port_id", "port"},
                     {"loadbalancer_provider", "provider"},
                     {"security_group_ids", "security_groups"}},
         .attributes = {{"vip_address", "@.ip"}, {"vip_port_id", "@.vip_port"}}},
        {.names = {"openstack_lb_listener_v2"},
         .kind = "lb_listener",
         .renamed = {{"loadbalancer_id", "load_balancer"},
                     {"protocol_port", "port"},
                     {"default_pool_id", "default_pool"}}},
        {.names = {"openstack_lb_pool_v2"},
         .kind = "lb_pool",
         .renamed = {{"loadbalancer_id", "load_balancer"},
                     {"listener_id", "listener"},
                     {"lb_method", "lb_algorithm"},
                     {"persistence", "session_persistence"}}},
        {.names = {"openstack_lb_member_v2"},
         .kind = "lb_member",
         .renamed = {{"pool_id", "pool"}, {"subnet_id", "subnet"}, {"protocol_port", "port"}}},
        {.names = {"openstack_lb_monitor_v2"}, .kind = "lb_monitor", .renamed = {{"pool_id", "pool"}}},
        {.names = {"openstack_lb_l7policy_v2"},
         .kind = "lb_l7policy",
         .renamed = {{"listener_id", "listener"}, {"redirect_pool_id", "redirect_pool"}}},
        {.names = {"openstack_lb_l7rule_v2"}, .kind = "lb_l7rule", .renamed = {{"l7policy_id", "l7policy"}}},
        {.names = {"openstack_dns_zone_v2"}, .kind = "dns_zone", .needless = {"disable_status_check"}},
        {.names = {"openstack_dns_recordset_v2"},
         .kind = "dns_recordset",
         .renamed = {{"zone_id", "zone"}},
         .needless = {"disable_status_check"}},
    };
}

std::vector<Type> helperTypes()
{
    return {
        {.names = {"null_resource", "terraform_data"}, .kind = "random", .write = writeTrigger},
        {.names = {"random_password", "random_string", "random_id", "random_integer", "random_uuid",
                   "random_pet"},
         .kind = "random",
         .attributes = {{"result", "@.value"}, {"id", "@.value"}, {"hex", "@.value"}},
         .write = writeRandom},
        {.names = {"local_file", "local_sensitive_file"},
         .kind = "local_file",
         .renamed = {{"filename", "path"}, {"file_permission", "mode"}},
         .write = writeLocalFile},
        {.names = {"tls_private_key"},
         .kind = "keypair",
         .attributes = {{"public_key_openssh", "@.public_key"},
                        {"private_key_pem", "@.private_key"},
                        {"private_key_openssh", "@.private_key"},
                        {"public_key_fingerprint_md5", "@.fingerprint"}},
         .write = writePrivateKey},
        {.names = {"dockermachine_generic"},
         .kind = "docker_host",
         .renamed = {{"engine_storage_driver", "storage_driver"},
                     {"engine_install_url", "install_url"},
                     {"engine_registry_mirror", "registry_mirrors"},
                     {"tls_san", "tls_names"}},
         .needless = {"name"},
         .attributes = {{"docker_url", "@.url"}, {"docker_version", "@.version"}},
         .write = writeDockerHost},
        {.names = {"rke_cluster"},
         .kind = "kubernetes_cluster",
         .needless = {"cluster_name", "ssh_agent_auth", "ignore_docker_version", "delay_on_creation",
                      "disable_port_check", "addon_job_timeout"},
         .attributes = {{"kube_config_yaml", "@.kubeconfig"}, {"api_server_url", "@.endpoint"}},
         .write = writeCluster},
        {.names = {"template_file"}, .attributes = {{"rendered", "@"}}, .write = writeTemplate},
        {.names = {"template_cloudinit_config", "cloudinit_config"},
         .attributes = {{"rendered", "@"}},
         .write = writeCloudInit},
        {.names = {"data.null_data_source"},
         .attributes = {{"outputs", "@"}, {"inputs", "@"}},
         .write = writeInputs},
        {.names = {"data.local_file", "data.local_sensitive_file"},
         .attributes = {{"content", "@"}, {"content_base64", "base64encode(@)"}},
         .write = writeFileContent},
        // A port that is looked up by its server. The server stands for it.
        {.names = {"data.port_of_server"},
         .attributes = {{"id", "@.networks[0].port"},
                        {"port_id", "@.networks[0].port"},
                        {"device_id", "@.id"},
                        {"network_id", "@.networks[0].id"},
                        {"mac_address", "@.networks[0].mac"},
                        {"all_fixed_ips.0", "@.ip"},
                        {"all_fixed_ips", "compact([@.networks[0].ipv4, @.networks[0].ipv6])"}},
         .write = writeServerPort},
    };
}

} // namespace

const Type *findType(const QString &name, bool isData)
{
    static const std::vector<Type> all = [] {
        std::vector<Type> types;
        for (const std::vector<Type> &some : {networkTypes(), computeTypes(), serviceTypes(), helperTypes()})
            types.insert(types.end(), some.begin(), some.end());
        return types;
    }();
    const auto found = std::ranges::find_if(all, [&](const Type &type) {
        const Kind *kind = findResourceKind(type.kind);
        if (type.kind.isEmpty())
            return type.names.contains(name) || (isData && type.names.contains("data." + name));
        return kind && type.names.contains(name)
               && (isData ? name.startsWith(u"openstack_") && !kind->stateless : !kind->lookupOnly);
    });
    return found == all.end() ? nullptr : &*found;
}

const Type &serverNetworkType()
{
    static const Type type{.names = {"network"},
                           .attributes = {{"fixed_ip_v4", "@.ipv4"},
                                          {"fixed_ip_v6", "@.ipv6"},
                                          {"uuid", "@.id"},
                                          {"name", "@.name"},
                                          {"port", "@.port"},
                                          {"mac", "@.mac"}}};
    return type;
}

const Type &keptValueType()
{
    static const Type type{.names = {"random"},
                           .attributes = {{"result", "@"}, {"id", "@"}, {"hex", "@"}},
                           .write = writeKeptValue};
    return type;
}

} // namespace sw::convert::terraform
