#include "model/kinds/BalancerTables.h"
#include "model/kinds/ListenerShorthand.h"

namespace sw::tables {
namespace {

/// One port number serves once for each transport.
QStringList listenerClaims(const Value::Map &fields)
{
    Value::Map onTransport = fields;
    if (const Value protocol = fields.value("protocol");
        protocol.isString() && protocol != "UDP" && protocol != "SCTP")
        onTransport["protocol"] = "TCP";
    return claimOn(onTransport, {"load_balancer", "protocol", "port"});
}

Kind listenerKind()
{
    const auto timeout = [](const QString &key, const char *help) {
        return resettable(key, FieldType::Integer, help);
    };
    Field authentication =
        byDefault("NONE", resettable("client_authentication", FieldType::Text,
                                     QT_TRANSLATE_NOOP("Kinds", "Whether clients must show a certificate.")));
    authentication.anyCase = true;
    authentication.choices = QStringList{"NONE", "OPTIONAL", "MANDATORY"};
    return balancing(
        "connection_limit",
        {
            .name = "lb_listener",
            .help = QT_TRANSLATE_NOOP("Kinds", "A port on which a load balancer takes traffic."),
            .envelope = "listener",
            .collection = "listeners",
            .replaceWhenFailed = true,
            .parentField = "load_balancer",
            .facts = {"protocol", "port"},
            .fields = withTlsFields({
                balancerLink("load_balancer", "loadbalancer_id", "load_balancer", true,
                             QT_TRANSLATE_NOOP("Kinds", "The load balancer.")),
                fixedChoice(
                    "protocol", {"HTTP", "HTTPS", "TCP", "UDP", "SCTP", "TERMINATED_HTTPS", "PROMETHEUS"},
                    QT_TRANSLATE_NOOP("Kinds", "HTTPS is passed through; TERMINATED_HTTPS ends here.")),
                protocolPortField(QT_TRANSLATE_NOOP("Kinds", "The port that clients use.")),
                {.key = "default_pool",
                 .wire = "default_pool_id",
                 .type = FieldType::Reference,
                 .target = "lb_pool",
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "A pool that it shares with other listeners.")},
                resettableList("allowed_cidrs", FieldType::Cidr, Plurality::Set,
                               QT_TRANSLATE_NOOP("Kinds", "Who may connect; by default anyone.")),
                byDefault(-1, resettable("connection_limit", FieldType::Integer,
                                         QT_TRANSLATE_NOOP("Kinds", "By default -1, for the provider's own."),
                                         -1)),
                resettable("insert_headers", FieldType::TextMap,
                           QT_TRANSLATE_NOOP("Kinds", "Such as X-Forwarded-For: true.")),
                timeout("timeout_client_data",
                        QT_TRANSLATE_NOOP("Kinds", "Milliseconds that a client may be idle.")),
                timeout("timeout_member_data",
                        QT_TRANSLATE_NOOP("Kinds", "Milliseconds that a member may be idle.")),
                timeout("timeout_member_connect",
                        QT_TRANSLATE_NOOP("Kinds", "Milliseconds to reach a member.")),
                timeout("timeout_tcp_inspect",
                        QT_TRANSLATE_NOOP("Kinds", "Milliseconds to wait for more packets.")),
                resettable("default_tls_container_ref", FieldType::Text,
                           QT_TRANSLATE_NOOP("Kinds", "The URL of its certificate in the key manager.")),
                resettableList("sni_container_refs", FieldType::Text, Plurality::Set,
                               QT_TRANSLATE_NOOP("Kinds", "The URLs of further certificates.")),
                authentication,
                resettable("client_ca_tls_container_ref", FieldType::Text,
                           QT_TRANSLATE_NOOP("Kinds", "The URL of the authority that vouches for clients.")),
                resettable("client_crl_container_ref", FieldType::Text,
                           QT_TRANSLATE_NOOP("Kinds", "The URL of that authority's revocation list.")),
                resettable("hsts_max_age", FieldType::Integer,
                           QT_TRANSLATE_NOOP("Kinds", "Seconds for Strict-Transport-Security.")),
                byDefault(false, resettable("hsts_include_subdomains", FieldType::Bool,
                                            QT_TRANSLATE_NOOP("Kinds", "For Strict-Transport-Security."))),
                byDefault(false, resettable("hsts_preload", FieldType::Bool,
                                            QT_TRANSLATE_NOOP("Kinds", "For Strict-Transport-Security."))),
            }),
            .hooks = {.content = listenerContent, .offshoots = listenerOffshoots, .claims = listenerClaims},
        });
}

Kind loadBalancerKind(const Field &listeners)
{
    const auto fixedText = [](const QString &key, const char *help) {
        return Field{.key = key, .onChange = OnChange::Replace, .cloudDefault = true, .help = help};
    };
    return balancing(
        "network",
        {
            .name = "load_balancer",
            .help = QT_TRANSLATE_NOOP("Kinds", "One address that spreads traffic over servers."),
            .envelope = "loadbalancer",
            .collection = "loadbalancers",
            .after = "router_interface",
            .facts = {"ip", "provider"},
            .fields =
                {
                    balancerLink("subnet", "vip_subnet_id", "subnet", false,
                                 QT_TRANSLATE_NOOP("Kinds", "Where its address comes from.")),
                    listeners,
                    balancerLink("network", "vip_network_id", "network", false,
                                 QT_TRANSLATE_NOOP("Kinds", "In place of a subnet: the cloud picks one.")),
                    balancerLink(
                        "port", "vip_port_id", "port", false,
                        QT_TRANSLATE_NOOP("Kinds", "In place of a subnet: a port that holds its address.")),
                    {.key = "vip_address",
                     .type = FieldType::Address,
                     .onChange = OnChange::Replace,
                     .cloudDefault = true,
                     .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
                    {.key = "additional_vips",
                     .type = FieldType::Record,
                     .plurality = Plurality::Set,
                     .onChange = OnChange::Replace,
                     .cleared = Value::List(),
                     .fields = {fixedReference("subnet", "subnet", true, ""),
                                {.key = "ip_address", .type = FieldType::Address}},
                     .bareKey = "subnet",
                     .help = QT_TRANSLATE_NOOP("Kinds", "Addresses on other subnets of the same network.")},
                    {.key = "security_groups",
                     .wire = "vip_sg_ids",
                     .type = FieldType::Reference,
                     .plurality = Plurality::Set,
                     .target = "security_group",
                     .cleared = Value::List(),
                     .help = QT_TRANSLATE_NOOP("Kinds",
                                               "In place of the group that Octavia keeps. From 2025.1.")},
                    fixedText("provider", QT_TRANSLATE_NOOP("Kinds", "Such as amphora or ovn.")),
                    fixedText("flavor_id", QT_TRANSLATE_NOOP("Kinds", "The ID of one of Octavia's flavors.")),
                    fixedText("availability_zone", QT_TRANSLATE_NOOP("Kinds", "One of Octavia's zones.")),
                    resettable("vip_qos_policy_id", FieldType::Text,
                               QT_TRANSLATE_NOOP("Kinds", "Needs the cloud's QoS extension.")),
                },
            .attributes = {{.key = "ip",
                            .wire = "vip_address",
                            .help = QT_TRANSLATE_NOOP("Kinds", "Its fixed address.")},
                           {.key = "vip_port",
                            .wire = "vip_port_id",
                            .help =
                                QT_TRANSLATE_NOOP("Kinds", "The port that a floating address can lead to.")}},
            .hooks = {.normalize =
                          [](Value::Map &settings, const Complain &complain) {
                              if (!settings.contains("port"))
                                  requireOneOf(settings, {"subnet", "network"}, complain);
                          },
                      .claims =
                          [](const Value::Map &fields) {
                              return claimOn(fields, {"subnet", "vip_address"}) + claimOn(fields, {"port"});
                          }},
        });
}

} // namespace

std::vector<Kind> balancerKinds()
{
    const Kind listener = listenerKind();
    const Kind pool = poolKind();
    const Kind member = memberKind();
    const Kind monitor = monitorKind();
    return {loadBalancerKind(listenersField(listener, pool, member, monitor)),
            listener,
            pool,
            member,
            monitor,
            l7PolicyKind(),
            l7RuleKind()};
}

} // namespace sw::tables
