#include "services/sandbox/core/Kind.h"

#include <map>

namespace sw::simulation {
namespace {

const std::map<Kind, KindInfo> &kindTable()
{
    static const std::map<Kind, KindInfo> table{
        {Kind::Network, {"networks", "Network %1 could not be found.", "NetworkNotFound"}},
        {Kind::Subnet, {"subnets", "Subnet %1 could not be found.", "SubnetNotFound"}},
        {Kind::Port, {"ports", "Port %1 could not be found.", "PortNotFound"}},
        {Kind::Router, {"routers", "Router %1 could not be found", "RouterNotFound"}},
        {Kind::FloatingIp, {"floating_ips", "Floating IP %1 could not be found", "FloatingIPNotFound"}},
        {Kind::SecurityGroup,
         {"security_groups", "Security group %1 does not exist", "SecurityGroupNotFound"}},
        {Kind::Rule,
         {"security_group_rules", "Security group rule %1 does not exist", "SecurityGroupRuleNotFound"}},
        {Kind::FirewallGroup,
         {"firewall_groups", "Firewall group %1 could not be found.", "FirewallGroupNotFound"}},
        {Kind::FirewallPolicy,
         {"firewall_policies", "Firewall policy %1 could not be found.", "FirewallPolicyNotFound"}},
        {Kind::FirewallRule,
         {"firewall_rules", "Firewall rule %1 could not be found.", "FirewallRuleNotFound"}},
        {Kind::Flavor, {"flavors", "Flavor %1 could not be found."}},
        {Kind::Keypair, {"keypairs", "Keypair %1 not found"}},
        {Kind::ServerGroup, {"server_groups", "Instance group %1 could not be found."}},
        {Kind::Server, {"servers", "Instance %1 could not be found."}},
        {Kind::Attachment, {"volume_attachments", "Volume %1 is not attached."}},
        {Kind::Volume, {"volumes", "Volume %1 could not be found."}},
        {Kind::VolumeType, {"volume_types", "Volume type %1 could not be found."}},
        {Kind::Snapshot, {"volume_snapshots", "Snapshot %1 could not be found."}},
        {Kind::Image, {"images", "No image found with ID %1"}},
        {Kind::Credential, {"application_credentials", "Could not find Application Credential: %1."}},
        {Kind::LoadBalancer, {"load_balancers", "Load Balancer %1 not found."}},
        {Kind::Listener, {"lb_listeners", "Listener %1 not found."}},
        {Kind::Pool, {"lb_pools", "Pool %1 not found."}},
        {Kind::Member, {"lb_members", "Member %1 not found."}},
        {Kind::Monitor, {"lb_monitors", "Health Monitor %1 not found."}},
        {Kind::L7Policy, {"lb_l7policies", "L7Policy %1 not found."}},
        {Kind::L7Rule, {"lb_l7rules", "L7Rule %1 not found."}},
        {Kind::Zone, {"dns_zones", "Could not find Zone %1", "zone_not_found"}},
        {Kind::Recordset, {"dns_recordsets", "Could not find RecordSet %1", "recordset_not_found"}},
        {Kind::Event, {"events"}},
        {Kind::Counter, {"counters"}},
    };
    return table;
}

} // namespace

const KindInfo &infoOf(Kind kind)
{
    return kindTable().at(kind);
}

std::optional<Kind> kindNamed(const QString &name)
{
    for (const auto &[kind, info] : kindTable()) {
        if (info.name == name)
            return kind;
    }
    return std::nullopt;
}

} // namespace sw::simulation
