#include "model/Translation.h"
#include "model/kinds/ListenerShorthand.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

#include <QJsonArray>

namespace sw::tables {
namespace {

Field balancerLink(const QString &key, const QString &wire, const QString &target, bool required,
                   const char *help)
{
    Field field = fixedReference(key, target, required, help);
    field.wire = wire;
    field.cloudDefault = !required;
    return field;
}

/// Octavia takes a null as "back to the default".
Field resettable(const QString &key, FieldType type, const char *help, int minimum = 0, int maximum = 0)
{
    return {.key = key,
            .type = type,
            .cleared = Value(),
            .cloudDefault = true,
            .minimum = minimum,
            .maximum = maximum,
            .help = help};
}

Field byDefault(const Value &value, Field field)
{
    field.cleared = value;
    return field;
}

Field resettableList(const QString &key, FieldType type, Plurality plurality, const char *help)
{
    Field field = resettable(key, type, help);
    field.plurality = plurality;
    return field;
}

Field fixedChoice(const QString &key, const QStringList &choices, const char *help)
{
    return {.key = key,
            .required = true,
            .onChange = OnChange::Replace,
            .anyCase = true,
            .choices = choices,
            .help = help};
}

Field protocolPortField(const char *help)
{
    return {.key = "port",
            .wire = "protocol_port",
            .type = FieldType::Integer,
            .required = true,
            .onChange = OnChange::Replace,
            .minimum = 1,
            .maximum = 65535,
            .help = help};
}

std::vector<Field> withTlsFields(std::vector<Field> fields)
{
    fields.insert(
        fields.end(),
        {resettable("tls_ciphers", FieldType::Text, QT_TRANSLATE_NOOP("Kinds", "In OpenSSL's format.")),
         resettableList("tls_versions", FieldType::Text, Plurality::Set,
                        QT_TRANSLATE_NOOP("Kinds", "Such as TLSv1.3.")),
         resettableList("alpn_protocols", FieldType::Text, Plurality::List,
                        QT_TRANSLATE_NOOP("Kinds", "Such as h2, the preferred first."))});
    return fields;
}

void encodeBalancing(const Value::Map &fields, int, QJsonObject &body)
{
    if (fields.contains("tags"))
        body["tags"] = toJson(fields["tags"]);
    if (body.value("http_version").isString())
        body["http_version"] = body.value("http_version").toString().toDouble();
}

void decodeBalancing(const QJsonObject &json, RemoteObject &object)
{
    static const QHash<QString, Health> healths{{"ACTIVE", Health::Ready},
                                                {"ERROR", Health::Failed},
                                                {"PENDING_DELETE", Health::Leaving},
                                                {"DELETED", Health::Gone}};
    object.status = json["provisioning_status"].toString();
    object.health = healths.value(object.status, Health::Busy);
    if (json.contains("loadbalancers"))
        object.attributes["load_balancer"] = fromJson(json["loadbalancers"][0]["id"]);
    // Among the listeners of a shared pool, nothing tells which one it was made for.
    if (object.kind == "lb_pool" && json["listeners"].toArray().size() <= 1)
        object.attributes["listener"] = json["listeners"][0]["id"].toString();
    if (object.kind == "lb_monitor")
        object.attributes["pool"] = json["pools"][0]["id"].toString();
    if (json["http_version"].isDouble())
        object.attributes["http_version"] = QString::number(json["http_version"].toDouble(), 'f', 1);
    if (const QString subnet = json["vip_subnet_id"].toString(json["subnet_id"].toString());
        !subnet.isEmpty())
        object.supports += subnet;
}

/// Adds what all of Octavia's kinds have in common. Those fields go before the first that is seldom set.
Kind balancing(const QString &firstRare, Kind kind)
{
    kind.service = Service::LoadBalancer;
    kind.path =
        kind.holderField.isEmpty() ? QStringList{"lbaas", kind.collection} : QStringList{kind.collection};
    kind.lossEffect = Effect::Outage;
    kind.hasStatus = true;
    std::vector<Field> common{tagsField(), adminStateField()};
    if (kind.name != "lb_l7rule")
        common.insert(common.begin(), nameField());
    if (kind.identity == Identity::Description)
        common.insert(common.begin() + 1, descriptionField());
    kind.fields.insert(std::ranges::find(kind.fields, firstRare, &Field::key), common.begin(), common.end());
    kind.attributes.push_back({.key = "operating_status",
                               .help = QT_TRANSLATE_NOOP("Kinds", "As Octavia told it at the last apply.")});
    kind.hooks.encode = encodeBalancing;
    kind.hooks.decode = decodeBalancing;
    return kind;
}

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

void normalizePool(Value::Map &settings, const Complain &complain)
{
    requireOneOf(settings, {"listener", "load_balancer"}, complain);
    if (!settings.contains("lb_algorithm"))
        settings["lb_algorithm"] = "ROUND_ROBIN";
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

void normalizeL7Policy(Value::Map &settings, const Complain &complain)
{
    static const QMap<QString, QString> targets{{"REDIRECT_TO_POOL", "redirect_pool"},
                                                {"REDIRECT_TO_URL", "redirect_url"},
                                                {"REDIRECT_PREFIX", "redirect_prefix"}};
    const Value action = settings.value("action");
    if (!action.isString())
        return;
    const QString target = targets.value(action.asString());
    if (!target.isEmpty())
        requireOneOf(settings, {target}, complain);
    const bool answersItself = target == "redirect_url" || target == "redirect_prefix";
    for (const QString &key : targets.values() + QStringList{"redirect_http_code"}) {
        const bool fits = key == target || (key == "redirect_http_code" && answersItself);
        if (!fits && settings.contains(key) && !settings[key].isUnknown()) {
            complain(key,
                     Diagnostic::error(
                         "conflicting-fields",
                         Tr::tr("A policy with the action %1 has no \"%2\".").arg(displayText(action), key),
                         Tr::tr("Remove it, or change \"action\".")));
        }
    }
    if (const Value code = settings.value("redirect_http_code");
        code.isNumber() && !QList{301, 302, 303, 307, 308}.contains(int(code.asNumber()))) {
        complain("redirect_http_code",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not the status of a redirect.").arg(displayText(code)),
                                   Tr::tr("Use 301, 302, 303, 307 or 308.")));
    }
}

/// Octavia closes gaps in the numbers. Where the order itself is wrong, some policy stands too late.
Impact judgePosition(const Value &before, const Value &after, const Value &applied)
{
    const bool movedUp = after == applied && before.asNumber() < after.asNumber();
    return {.onChange = movedUp ? OnChange::Ignore : OnChange::Update};
}

Kind l7PolicyKind()
{
    Field action =
        fixedChoice("action", {"REDIRECT_TO_POOL", "REDIRECT_TO_URL", "REDIRECT_PREFIX", "REJECT"},
                    QT_TRANSLATE_NOOP("Kinds", "What becomes of a request that meets all its rules."));
    action.onChange = OnChange::Update;
    // Octavia deletes no pool that a policy leads to, so the policy must go first.
    Field pool =
        balancerLink("redirect_pool", "redirect_pool_id", "lb_pool", false,
                     QT_TRANSLATE_NOOP("Kinds", "For REDIRECT_TO_POOL: a pool of the same balancer."));
    pool.cloudDefault = false;
    return balancing(
        "redirect_http_code",
        {
            .name = "lb_l7policy",
            .help = QT_TRANSLATE_NOOP("Kinds",
                                      "Sends some of a listener's HTTP requests elsewhere, or refuses them."),
            .envelope = "l7policy",
            .collection = "l7policies",
            .replaceWhenFailed = true,
            .parentField = "listener",
            .facts = {"action", "position"},
            .fields =
                {
                    balancerLink("listener", "listener_id", "lb_listener", true,
                                 QT_TRANSLATE_NOOP("Kinds", "The listener.")),
                    action,
                    {.key = "position",
                     .type = FieldType::Integer,
                     .judge = judgePosition,
                     .cloudDefault = true,
                     .minimum = 1,
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "Its place among the listener's policies, from 1; by default the last.")},
                    pool,
                    {.key = "redirect_url",
                     .cleared = Value(),
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP("Kinds", "For REDIRECT_TO_URL.")},
                    {.key = "redirect_prefix",
                     .cleared = Value(),
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "For REDIRECT_PREFIX: a URL to which the request's path is added.")},
                    resettable("redirect_http_code", FieldType::Integer,
                               QT_TRANSLATE_NOOP("Kinds", "The status of a redirect; by default 302.")),
                },
            .hooks = {.normalize = normalizeL7Policy},
        });
}

void normalizeL7Rule(Value::Map &settings, const Complain &complain)
{
    const Value type = settings.value("type");
    if (type == "HEADER" || type == "COOKIE" || type == "SSL_DN_FIELD") {
        requireOneOf(settings, {"key"}, complain);
    } else if (type.isString() && settings.value("key").isString()) {
        complain("key",
                 Diagnostic::error("conflicting-fields",
                                   Tr::tr("A rule of the type %1 has no \"key\".").arg(displayText(type)),
                                   Tr::tr("Remove it, or change \"type\".")));
    }
}

Kind l7RuleKind()
{
    Field type = fixedChoice("type",
                             {"PATH", "HOST_NAME", "HEADER", "COOKIE", "FILE_TYPE", "SSL_CONN_HAS_CERT",
                              "SSL_VERIFY_RESULT", "SSL_DN_FIELD"},
                             QT_TRANSLATE_NOOP("Kinds", "The part of a request that it looks at."));
    Field comparison =
        fixedChoice("compare_type", {"EQUAL_TO", "STARTS_WITH", "ENDS_WITH", "CONTAINS", "REGEX"},
                    QT_TRANSLATE_NOOP("Kinds", "How it compares."));
    type.onChange = comparison.onChange = OnChange::Update;
    return balancing(
        {},
        {
            .name = "lb_l7rule",
            .help = QT_TRANSLATE_NOOP("Kinds", "A condition that a request must meet for a policy to apply."),
            .envelope = "rule",
            .collection = "rules",
            .identity = Identity::OneTag,
            .replaceWhenFailed = true,
            .parentField = "l7policy",
            .holderField = "l7policy",
            .facts = {"type", "value"},
            .fields =
                {
                    balancerLink("l7policy", "l7policy_id", "lb_l7policy", true,
                                 QT_TRANSLATE_NOOP("Kinds", "The policy.")),
                    type,
                    comparison,
                    {.key = "value",
                     .required = true,
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP("Kinds", "What it compares with, such as /api.")},
                    {.key = "key",
                     .cleared = Value(),
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP("Kinds",
                                               "The name of the header, cookie or certificate's field.")},
                    byDefault(false,
                              resettable("invert", FieldType::Bool,
                                         QT_TRANSLATE_NOOP("Kinds", "True is met by what does not match."))),
                },
            .hooks = {.normalize = normalizeL7Rule},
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
