#include "model/Translation.h"
#include "model/kinds/BalancerTables.h"
#include "model/values/ValueText.h"

namespace sw::tables {
namespace {

void normalizeMonitor(Value::Map &settings, const Complain &complain)
{
    for (const auto &[key, fallback] : {std::pair{"delay", 5}, std::pair{"max_retries", 3}}) {
        if (!settings.contains(key))
            settings[key] = fallback;
    }
    const Value delay = settings["delay"];
    if (!settings.contains("timeout"))
        settings["timeout"] = delay.isNumber() && delay.asNumber() > 3 ? Value(3) : delay;
    const Value type = settings.value("type");
    for (const char *key : {"url_path", "expected_codes", "http_method", "http_version", "domain_name"}) {
        if (settings.contains(key) && type.isString() && !type.asString().startsWith("HTTP")) {
            complain(key, Diagnostic::error(
                              "conflicting-fields",
                              Tr::tr("A monitor of the type %1 has no \"%2\".").arg(displayText(type), key),
                              Tr::tr("Remove it, or set \"type\" to HTTP or HTTPS.")));
        }
    }
    if (const Value path = settings.value("url_path"); path.isString() && !path.asString().startsWith('/')) {
        complain("url_path", Diagnostic::error("invalid-value", Tr::tr("\"url_path\" must start with \"/\"."),
                                               Tr::tr("Write one such as /health.")));
    }
    if (settings.contains("domain_name") && !settings.contains("http_version"))
        settings["http_version"] = "1.1"; // HTTP 1.0 has no Host header.
}

void normalizeMember(Value::Map &settings, const Complain &complain)
{
    if (!requireOneOf(settings, {"server", "address"}, complain) || !settings.contains("server"))
        return;
    const Value server = settings["server"];
    settings["address"] = server.isUnknown() ? server : server["ip"];
    if (settings["address"].isNull()) {
        complain("server", Diagnostic::error(
                               "server-without-network",
                               Tr::tr("%1 has no address to send traffic to.").arg(referenceLabel(server)),
                               Tr::tr("Give the server a network.")));
    }
}

void normalizePool(Value::Map &settings, const Complain &complain)
{
    requireOneOf(settings, {"listener", "load_balancer"}, complain);
    if (!settings.contains("lb_algorithm"))
        settings["lb_algorithm"] = "ROUND_ROBIN";
}

} // namespace

Kind monitorKind()
{
    Field method = byDefault(
        "GET", resettable("http_method", FieldType::Text, QT_TRANSLATE_NOOP("Kinds", "By default GET.")));
    method.anyCase = true;
    method.choices =
        QStringList{"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "CONNECT", "TRACE"};
    Field version =
        resettable("http_version", FieldType::Text, QT_TRANSLATE_NOOP("Kinds", "By default 1.0."));
    version.choices = QStringList{"1.0", "1.1"};
    return balancing(
        "max_retries_down",
        {
            .name = "lb_monitor",
            .help = QT_TRANSLATE_NOOP("Kinds", "Checks a pool's members, and takes out those that fail."),
            .envelope = "healthmonitor",
            .collection = "healthmonitors",
            .identity = Identity::OneTag,
            .replaceWhenFailed = true,
            .parentField = "pool",
            .exclusiveField = "pool",
            .facts = {"type", "url_path"},
            .fields =
                {
                    balancerLink("pool", "pool_id", "lb_pool", true, QT_TRANSLATE_NOOP("Kinds", "The pool.")),
                    fixedChoice("type", {"HTTP", "HTTPS", "TCP", "PING", "TLS-HELLO", "UDP-CONNECT", "SCTP"},
                                QT_TRANSLATE_NOOP("Kinds", "How it checks.")),
                    byDefault("/", resettable("url_path", FieldType::Text,
                                              QT_TRANSLATE_NOOP("Kinds", "By default /."))),
                    byDefault("200",
                              resettable("expected_codes", FieldType::Text,
                                         QT_TRANSLATE_NOOP("Kinds", "Such as 200, \"200,202\" or 200-204."))),
                    {.key = "delay",
                     .type = FieldType::Integer,
                     .help = QT_TRANSLATE_NOOP("Kinds", "Seconds between checks; by default 5.")},
                    {.key = "timeout",
                     .type = FieldType::Integer,
                     .help = QT_TRANSLATE_NOOP("Kinds", "Seconds that a check may take; by default 3.")},
                    {.key = "max_retries",
                     .type = FieldType::Integer,
                     .minimum = 1,
                     .maximum = 10,
                     .help = QT_TRANSLATE_NOOP("Kinds", "Good checks that bring a member in; by default 3.")},
                    byDefault(3, resettable("max_retries_down", FieldType::Integer,
                                            QT_TRANSLATE_NOOP(
                                                "Kinds", "Bad checks that take a member out; by default 3."),
                                            1, 10)),
                    method,
                    version,
                    resettable("domain_name", FieldType::Text,
                               QT_TRANSLATE_NOOP("Kinds", "For the Host header.")),
                },
            .hooks = {.normalize = normalizeMonitor,
                      .claims = [](const Value::Map &fields) { return claimOn(fields, {"pool"}); }},
        });
}

Kind memberKind()
{
    Field subnet =
        balancerLink("subnet", "subnet_id", "subnet", false,
                     QT_TRANSLATE_NOOP("Kinds", "Where the balancer reaches it; by default from its own."));
    subnet.cloudDefault = false;
    return balancing(
        "backup",
        {
            .name = "lb_member",
            .help = QT_TRANSLATE_NOOP("Kinds", "A server or address that a pool sends traffic to."),
            .envelope = "member",
            .collection = "members",
            .identity = Identity::OneTag,
            .replaceWhenFailed = true,
            .parentField = "pool",
            .holderField = "pool",
            .facts = {"address", "port"},
            .fields =
                {
                    balancerLink("pool", "pool_id", "lb_pool", true, QT_TRANSLATE_NOOP("Kinds", "The pool.")),
                    {.key = "server",
                     .type = FieldType::Reference,
                     .target = "server",
                     .role = FieldRole::Local,
                     .help = QT_TRANSLATE_NOOP("Kinds", "The server, at its first fixed address.")},
                    {.key = "address",
                     .type = FieldType::Address,
                     .onChange = OnChange::Replace,
                     .help = QT_TRANSLATE_NOOP("Kinds", "In place of a server.")},
                    protocolPortField(QT_TRANSLATE_NOOP("Kinds", "The port that it serves on.")),
                    subnet,
                    byDefault(1,
                              resettable("weight", FieldType::Integer,
                                         QT_TRANSLATE_NOOP(
                                             "Kinds", "Its share; by default 1. With 0 it gets nothing new."),
                                         0, 256)),
                    byDefault(false,
                              resettable("backup", FieldType::Bool,
                                         QT_TRANSLATE_NOOP("Kinds", "Used only when all others are down."))),
                    resettable("monitor_address", FieldType::Address,
                               QT_TRANSLATE_NOOP("Kinds", "Where it is checked, if elsewhere.")),
                    resettable("monitor_port", FieldType::Integer,
                               QT_TRANSLATE_NOOP("Kinds", "The port that is checked, if another."), 1, 65535),
                },
            .hooks = {.normalize = normalizeMember,
                      .claims =
                          [](const Value::Map &fields) {
                              return claimOn(fields, {"pool", "address", "port"});
                          }},
        });
}

Kind poolKind()
{
    return balancing(
        "tls_enabled",
        {
            .name = "lb_pool",
            .help = QT_TRANSLATE_NOOP("Kinds", "The members among which a listener spreads its traffic."),
            .envelope = "pool",
            .collection = "pools",
            .replaceWhenFailed = true,
            .parentField = "listener",
            .exclusiveField = "listener",
            .facts = {"protocol", "lb_algorithm"},
            .fields = withTlsFields({
                balancerLink("listener", "listener_id", "lb_listener", false,
                             QT_TRANSLATE_NOOP("Kinds", "The listener whose default pool it becomes.")),
                balancerLink(
                    "load_balancer", "loadbalancer_id", "load_balancer", false,
                    QT_TRANSLATE_NOOP("Kinds", "In place of a listener, for a pool that several share.")),
                fixedChoice("protocol", {"HTTP", "HTTPS", "TCP", "UDP", "SCTP", "PROXY", "PROXYV2"},
                            QT_TRANSLATE_NOOP("Kinds", "What the members speak.")),
                {.key = "lb_algorithm",
                 .anyCase = true,
                 .choices = {"ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP", "SOURCE_IP_PORT"},
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default ROUND_ROBIN.")},
                {.key = "session_persistence",
                 .type = FieldType::Record,
                 .cleared = Value(),
                 .fields = {{.key = "type",
                             .required = true,
                             .anyCase = true,
                             .choices = {"SOURCE_IP", "HTTP_COOKIE", "APP_COOKIE"}},
                            {.key = "cookie_name"},
                            {.key = "persistence_timeout", .type = FieldType::Integer},
                            {.key = "persistence_granularity", .type = FieldType::Address}},
                 .bareKey = "type",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Keeps a client with one member.")},
                byDefault(false,
                          resettable("tls_enabled", FieldType::Bool,
                                     QT_TRANSLATE_NOOP("Kinds", "Whether it speaks TLS to the members."))),
                resettable(
                    "tls_container_ref", FieldType::Text,
                    QT_TRANSLATE_NOOP("Kinds", "The URL of the certificate that it shows to members.")),
                resettable("ca_tls_container_ref", FieldType::Text,
                           QT_TRANSLATE_NOOP("Kinds", "The URL of the authority that vouches for members.")),
                resettable("crl_container_ref", FieldType::Text,
                           QT_TRANSLATE_NOOP("Kinds", "The URL of that authority's revocation list.")),
            }),
            .hooks = {.normalize = normalizePool,
                      .claims = [](const Value::Map &fields) { return claimOn(fields, {"listener"}); }},
        });
}

} // namespace sw::tables
