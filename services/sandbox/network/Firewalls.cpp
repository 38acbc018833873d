#include "services/sandbox/network/Resource.h"
#include "services/sandbox/network/RouterInterfaces.h"

namespace sw::simulation {
namespace {

const QStringList firewallPolicyKeys{"ingress_firewall_policy_id", "egress_firewall_policy_id"};

void prepareFirewallRule(Cloud &cloud, QJsonObject &rule, const QJsonObject &, const QJsonObject &)
{
    const QString protocol = text(rule, u"protocol");
    for (const QString side : {"source", "destination"}) {
        if (rule.value(side + "_port").isString() && protocol != "tcp" && protocol != "udp")
            refuse(400, "Source/destination port requires a protocol that has ports.",
                   "FirewallRuleWithPortWithoutProtocolInvalid");
        const QString address = rule.value(side + "_ip_address").toString();
        if (!address.isEmpty() && address.contains(':') != (rule.value("ip_version") == 6))
            refuse(400, "Invalid input - IP addresses do not agree with IP Version.",
                   "FirewallIpAddressConflict");
    }
    for (const QJsonObject &policy : cloud.where(Kind::FirewallPolicy, "firewall_rules", idOf(rule)))
        cloud.patch(Kind::FirewallPolicy, idOf(policy), {{"audited", false}});
}

void releaseFirewallRule(Cloud &cloud, const QJsonObject &rule)
{
    if (cloud.count(Kind::FirewallPolicy, "firewall_rules", idOf(rule)) > 0)
        refuse(409, QString("Firewall rule %1 is being used.").arg(idOf(rule)), "FirewallRuleInUse");
}

void prepareFirewallPolicy(Cloud &cloud, QJsonObject &policy, const QJsonObject &given, const QJsonObject &)
{
    for (const QString &rule : texts(given["firewall_rules"]))
        cloud.require(Kind::FirewallRule, rule);
    policy["audited"] = given["audited"].toBool();
}

void releaseFirewallPolicy(Cloud &cloud, const QJsonObject &policy)
{
    for (const QString &key : firewallPolicyKeys) {
        if (cloud.count(Kind::FirewallGroup, key, idOf(policy)) > 0)
            refuse(409, QString("Firewall policy %1 is being used.").arg(idOf(policy)),
                   "FirewallPolicyInUse");
    }
}

void prepareFirewallGroup(Cloud &cloud, QJsonObject &group, const QJsonObject &given, const QJsonObject &)
{
    for (const QString &key : firewallPolicyKeys) {
        if (given[key].isString())
            cloud.require(Kind::FirewallPolicy, text(given, key));
    }
    for (const QString &port : texts(given["ports"])) {
        const QString owner = text(cloud.require(Kind::Port, port), u"device_owner");
        if (owner != routerInterfaceOwner && !owner.startsWith("compute:"))
            refuse(409, QString("Port %1 of firewall group is invalid.").arg(port),
                   "FirewallGroupPortInvalid");
        for (const QJsonObject &other : cloud.where(Kind::FirewallGroup, "ports", port)) {
            if (idOf(other) != idOf(group))
                refuse(
                    409,
                    QString("Port(s) %1 provided already associated with other firewall group(s).").arg(port),
                    "FirewallGroupPortInUse");
        }
    }
    group["status"] = texts(group.value("ports")).isEmpty() ? "INACTIVE" : "ACTIVE";
}

/// A port that is deleted leaves its group.
QJsonObject portsOfFirewallGroup(Cloud &cloud, const QJsonObject &group)
{
    QStringList left = texts(group["ports"]);
    left.removeIf([&](const QString &port) { return !cloud.find(Kind::Port, port); });
    return {{"ports", QJsonArray::fromStringList(left)}};
}

void releaseFirewallGroup(Cloud &cloud, const QJsonObject &group)
{
    if (!texts(portsOfFirewallGroup(cloud, group).value("ports")).isEmpty())
        refuse(409, QString("Firewall group %1 is still active.").arg(idOf(group)), "FirewallGroupInUse");
}

} // namespace

const Resource &firewallRules()
{
    static const QJsonValue any;
    static const Resource resource{
        .kind = Kind::FirewallRule,
        .singular = "firewall_rule",
        .settable = {{"name", ""},
                     {"action", "deny"},
                     {"protocol", any},
                     {"ip_version", 4},
                     {"source_ip_address", any},
                     {"source_port", any},
                     {"destination_ip_address", any},
                     {"destination_port", any},
                     {"enabled", true}},
        .prepare = prepareFirewallRule,
        .release = releaseFirewallRule,
    };
    return resource;
}

const Resource &firewallPolicies()
{
    static const Resource resource{
        .kind = Kind::FirewallPolicy,
        .singular = "firewall_policy",
        .settable = {{"name", ""}, {"firewall_rules", QJsonArray()}, {"audited", false}},
        .prepare = prepareFirewallPolicy,
        .release = releaseFirewallPolicy,
    };
    return resource;
}

const Resource &firewallGroups()
{
    static const Resource resource{
        .kind = Kind::FirewallGroup,
        .singular = "firewall_group",
        .settable = {{"name", ""},
                     {"admin_state_up", true},
                     {"ingress_firewall_policy_id", QJsonValue()},
                     {"egress_firewall_policy_id", QJsonValue()},
                     {"ports", QJsonArray()}},
        .computed = {{"status", "INACTIVE"}},
        .prepare = prepareFirewallGroup,
        .release = releaseFirewallGroup,
        .related = portsOfFirewallGroup,
    };
    return resource;
}

} // namespace sw::simulation
