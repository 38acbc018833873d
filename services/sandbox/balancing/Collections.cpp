#include "services/sandbox/balancing/Collections.h"

#include "services/sandbox/network/Addresses.h"
#include "services/sandbox/network/Resource.h"

#include <climits>

namespace sw::simulation {
namespace {

QJsonArray idStubs(const QList<QJsonObject> &objects)
{
    QJsonArray stubs;
    for (const QJsonObject &object : objects)
        stubs += picked(object, {"id"});
    return stubs;
}

QJsonArray idStub(const QJsonValue &id)
{
    return listOf(QJsonObject{{"id", id}});
}

[[noreturn]] void refuseValidation(const QString &reason)
{
    refuse(400, "Validation failure: " + reason);
}

QJsonObject subnetForVip(Cloud &cloud, const QString &id)
{
    const auto subnet = cloud.find(Kind::Subnet, id);
    if (!subnet)
        refuse(400, QString("Subnet %1 not found.").arg(id));
    return *subnet;
}

QJsonObject makeVipPort(Cloud &cloud, const QJsonObject &balancer)
{
    QString subnet = text(balancer, u"vip_subnet_id");
    if (subnet.isEmpty()) {
        const QJsonObject network = cloud.require(Kind::Network, text(balancer, u"vip_network_id"), 400);
        subnet = idOf(cloud.where(Kind::Subnet, "network_id", idOf(network)).value(0));
        if (subnet.isEmpty())
            refuseValidation("Supplied network does not contain a subnet.");
    }
    QJsonObject wish{{"subnet_id", subnet}};
    if (balancer["vip_address"].isString())
        wish["ip_address"] = balancer["vip_address"];
    QJsonArray wishes = listOf(wish);
    for (const QJsonObject &further : objects(balancer["additional_vips"]))
        wishes += further;
    return ports().create(cloud, {{"name", "octavia-lb-" + idOf(balancer)},
                                  {"network_id", subnetForVip(cloud, subnet).value("network_id")},
                                  {"fixed_ips", wishes},
                                  {"admin_state_up", false},
                                  {"device_id", "lb-" + idOf(balancer)},
                                  {"device_owner", "Octavia"}});
}

void prepareBalancer(Cloud &cloud, QJsonObject &balancer, bool isNew)
{
    if (!isNew)
        return;
    const auto isGiven = [&](const char *key) { return balancer.value(key).isString(); };
    if (!isGiven("vip_subnet_id") && !isGiven("vip_network_id") && !isGiven("vip_port_id"))
        refuseValidation("VIP must contain one of: vip_port_id, vip_network_id, vip_subnet_id.");
    for (const char *key : {"flavor_id", "availability_zone", "vip_qos_policy_id"}) {
        if (isGiven(key) && !cloud.isCopy())
            refuseValidation(QString("Invalid %1.").arg(key));
    }
    const QJsonObject port = isGiven("vip_port_id")
                                 ? cloud.require(Kind::Port, text(balancer, u"vip_port_id"), 400)
                                 : makeVipPort(cloud, balancer);
    QList<QJsonObject> addresses = objects(port["fixed_ips"]);
    if (addresses.isEmpty())
        refuseValidation("VIP port has no fixed IPs.");
    const auto isMain = [&](const QJsonObject &fixed) {
        return fixed["subnet_id"] == balancer.value("vip_subnet_id");
    };
    std::ranges::stable_partition(addresses, isMain);
    const QJsonObject main = addresses.takeFirst();
    QJsonArray further;
    for (const QJsonObject &fixed : isGiven("vip_port_id") ? QList<QJsonObject>() : addresses)
        further += merged(fixed, {{"port_id", idOf(port)}});
    balancer = merged(balancer, {{"vip_subnet_id", main["subnet_id"]},
                                 {"vip_address", main["ip_address"]},
                                 {"vip_network_id", port["network_id"]},
                                 {"vip_port_id", idOf(port)},
                                 {"additional_vips", further},
                                 {"provider", balancer.value("provider").toString("amphora")}});
}

QString transportOf(const QJsonObject &listener)
{
    const QString protocol = text(listener, u"protocol");
    return protocol == "UDP" || protocol == "SCTP" ? protocol : "TCP";
}

void checkPoolSuits(const QJsonObject &pool, const QJsonObject &listener)
{
    static const QMap<QString, QStringList> suitable{{"HTTP", {"HTTP", "PROXY", "PROXYV2"}},
                                                     {"TERMINATED_HTTPS", {"HTTP", "PROXY", "PROXYV2"}},
                                                     {"HTTPS", {"HTTPS", "TCP", "PROXY", "PROXYV2"}},
                                                     {"TCP", {"HTTP", "HTTPS", "TCP", "PROXY", "PROXYV2"}},
                                                     {"UDP", {"UDP"}},
                                                     {"SCTP", {"SCTP"}}};
    if (!suitable.value(text(listener, u"protocol")).contains(text(pool, u"protocol"))) {
        refuseValidation(QString("The pool protocol '%1' is invalid while the listener protocol is '%2'.")
                             .arg(text(pool, u"protocol"), text(listener, u"protocol")));
    }
}

void prepareListener(Cloud &cloud, QJsonObject &listener, bool)
{
    for (const QJsonObject &other : cloud.where(Kind::Listener, balancerKey, text(listener, balancerKey))) {
        if (idOf(other) != idOf(listener) && other["protocol_port"] == listener.value("protocol_port")
            && transportOf(other) == transportOf(listener)) {
            refuse(
                409,
                QString(
                    "Another Listener on this Load Balancer is already using protocol %1 and protocol_port %2")
                    .arg(text(other, u"protocol"))
                    .arg(other["protocol_port"].toInt()));
        }
    }
    if (const QString pool = text(listener, u"default_pool_id"); !pool.isEmpty())
        checkPoolSuits(cloud.require(Kind::Pool, pool), listener);
    if (listener.value("protocol") == "TERMINATED_HTTPS"
        && !listener.value("default_tls_container_ref").isString()
        && listener.value("sni_container_refs").toArray().isEmpty())
        refuseValidation(
            "An SNI or default certificate container reference must be provided for TERMINATED_HTTPS protocol listeners.");
    listener.remove("loadbalancer_id");
}

void preparePool(Cloud &cloud, QJsonObject &pool, bool)
{
    if (const QString id = pool.take("listener_id").toString(); !id.isEmpty()) {
        const QJsonObject listener = cloud.require(Kind::Listener, id);
        checkPoolSuits(pool, listener);
        if (listener["default_pool_id"].isString())
            refuse(409, "This listener already has a default pool");
        cloud.patch(Kind::Listener, id, {{"default_pool_id", idOf(pool)}});
    }
    pool.remove("loadbalancer_id");
    const QJsonValue persistence = pool.value("session_persistence");
    if (persistence.isArray())
        refuse(500, "'list' object has no attribute 'keys'");
    if (persistence.isObject()
        && (persistence["type"] == "APP_COOKIE") != persistence["cookie_name"].isString())
        refuseValidation(
            "Field \"cookie_name\" is for the \"APP_COOKIE\" session persistence type, which requires it.");
}

void prepareMember(Cloud &cloud, QJsonObject &member, bool)
{
    member["address"] = addressIn(member.value("address"), "address").toString();
    if (member.value("subnet_id").isString())
        subnetForVip(cloud, text(member, u"subnet_id"));
    for (const QJsonObject &other : cloud.where(Kind::Member, "pool_id", text(member, u"pool_id"))) {
        const QStringList identity{"address", "protocol_port"};
        if (idOf(other) != idOf(member) && picked(other, identity) == picked(member, identity)) {
            refuse(409, QString("Another member on this pool is already using ip %1 on protocol_port %2")
                            .arg(text(member, u"address"))
                            .arg(other["protocol_port"].toInt()));
        }
    }
}

void prepareMonitor(Cloud &cloud, QJsonObject &monitor, bool isNew)
{
    if (isNew && cloud.count(Kind::Monitor, "pool_id", text(monitor, u"pool_id")) > 0)
        refuse(409, "This pool already has a health monitor");
    const bool speaksHttp = text(monitor, u"type").startsWith("HTTP");
    const QJsonObject defaults{{"http_method", "GET"}, {"url_path", "/"}, {"expected_codes", "200"}};
    for (const QString &key : defaults.keys()) {
        if (speaksHttp && monitor.value(key).isNull())
            monitor[key] = defaults[key];
        if (!speaksHttp && !monitor.value(key).isNull())
            refuse(400, QString("%1 is not a valid option for health monitors of type %2")
                            .arg(key, text(monitor, u"type")));
    }
}

/// Numbers a listener's other policies from 1, around a place that is to stay free. Gives that place.
int renumberL7Policies(Cloud &cloud, const QJsonObject &policy, int wanted)
{
    QList<QJsonObject> others = cloud.where(Kind::L7Policy, "listener_id", text(policy, u"listener_id"));
    others.removeIf([&](const QJsonObject &other) { return idOf(other) == idOf(policy); });
    std::ranges::sort(others, {}, [](const QJsonObject &other) { return other["position"].toInt(); });
    const int place = std::min(wanted, int(others.size()) + 1);
    for (int index = 1; index <= others.size(); ++index)
        cloud.patch(Kind::L7Policy, idOf(others[index - 1]),
                    {{"position", index < place ? index : index + 1}});
    return place;
}

void prepareL7Policy(Cloud &cloud, QJsonObject &policy, bool)
{
    static const QMap<QString, QString> targets{{"REDIRECT_TO_POOL", "redirect_pool_id"},
                                                {"REDIRECT_TO_URL", "redirect_url"},
                                                {"REDIRECT_PREFIX", "redirect_prefix"}};
    const QJsonObject listener = cloud.require(Kind::Listener, text(policy, u"listener_id"));
    if (listener["protocol"] != "HTTP" && listener["protocol"] != "TERMINATED_HTTPS")
        refuseValidation(
            QString("%1 protocol listeners do not support L7 policies").arg(text(listener, u"protocol")));
    const QString target = targets.value(text(policy, u"action"));
    for (const QString &key : targets) {
        if (key != target)
            policy[key] = QJsonValue();
        else if (!policy.value(key).isString())
            refuse(400, QString("Invalid L7 Policy arguments: %1 must not be None").arg(key));
    }
    if (target == "redirect_pool_id") {
        const QJsonObject pool = cloud.require(Kind::Pool, text(policy, target));
        if (pool[balancerKey] != policy.value(balancerKey))
            refuse(404, QString("Pool %1 not found.").arg(idOf(pool)));
        checkPoolSuits(pool, listener);
    }
    const bool answersItself = target == "redirect_url" || target == "redirect_prefix";
    policy["redirect_http_code"] =
        answersItself ? QJsonValue(policy.value("redirect_http_code").toInt(302)) : QJsonValue();
    policy["position"] = renumberL7Policies(cloud, policy, policy.value("position").toInt(INT_MAX));
}

void prepareL7Rule(Cloud &, QJsonObject &rule, bool)
{
    const QString type = text(rule, u"type");
    if (type == "HEADER" || type == "COOKIE" || type == "SSL_DN_FIELD") {
        if (!rule.value("key").isString())
            refuse(400, "Error parsing L7Rule: Invalid L7 Rule: L7 rule type requires a key");
    } else {
        rule["key"] = QJsonValue();
    }
    rule.remove("name");
}

QString balancerOfPoolIn(Cloud &cloud, const QJsonObject &given)
{
    return text(cloud.require(Kind::Pool, text(given, u"pool_id")), balancerKey);
}

QString balancerNamedIn(Cloud &cloud, const QJsonObject &given)
{
    if (given["listener_id"].isString())
        return text(cloud.require(Kind::Listener, text(given, u"listener_id")), balancerKey);
    if (!given["loadbalancer_id"].isString())
        refuseValidation("Must provide at least one of: loadbalancer_id, listener_id");
    return idOf(cloud.require(Kind::LoadBalancer, text(given, u"loadbalancer_id")));
}

} // namespace

const QList<Collection> &balancingCollections()
{
    static const QJsonValue none;
    static const QList<Collection> collections{
        {.kind = Kind::LoadBalancer,
         .singular = "loadbalancer",
         .settable = {{"description", ""}, {"vip_qos_policy_id", none}, {"vip_sg_ids", QJsonArray()}},
         .fixed = {"vip_subnet_id", "vip_network_id", "vip_port_id", "vip_address", "additional_vips",
                   "provider", "flavor_id", "availability_zone"},
         .prepare = prepareBalancer,
         .related =
             [](Cloud &cloud, const QJsonObject &balancer) {
                 return QJsonObject{
                     {"listeners", idStubs(cloud.where(Kind::Listener, balancerKey, idOf(balancer)))},
                     {"pools", idStubs(cloud.where(Kind::Pool, balancerKey, idOf(balancer)))}};
             }},
        {.kind = Kind::Listener,
         .singular = "listener",
         .settable = {{"description", ""},
                      {"default_pool_id", none},
                      {"allowed_cidrs", none},
                      {"connection_limit", -1},
                      {"insert_headers", QJsonObject()},
                      {"timeout_client_data", 50000},
                      {"timeout_member_data", 50000},
                      {"timeout_member_connect", 5000},
                      {"timeout_tcp_inspect", 0},
                      {"default_tls_container_ref", none},
                      {"sni_container_refs", QJsonArray()},
                      {"client_authentication", "NONE"},
                      {"client_ca_tls_container_ref", none},
                      {"client_crl_container_ref", none},
                      {"tls_ciphers", none},
                      {"tls_versions", none},
                      {"alpn_protocols", none},
                      {"hsts_max_age", none},
                      {"hsts_include_subdomains", false},
                      {"hsts_preload", false}},
         .fixed = {"loadbalancer_id", "protocol", "protocol_port"},
         .required = {"loadbalancer_id", "protocol", "protocol_port"},
         .balancerOf = balancerNamedIn,
         .prepare = prepareListener,
         .related =
             [](Cloud &, const QJsonObject &listener) {
                 return QJsonObject{{"loadbalancers", idStub(listener[balancerKey])}};
             }},
        {.kind = Kind::Pool,
         .singular = "pool",
         .settable = {{"description", ""},
                      {"lb_algorithm", none},
                      {"session_persistence", none},
                      {"tls_enabled", false},
                      {"tls_container_ref", none},
                      {"ca_tls_container_ref", none},
                      {"crl_container_ref", none},
                      {"tls_ciphers", none},
                      {"tls_versions", none},
                      {"alpn_protocols", none}},
         .fixed = {"listener_id", "loadbalancer_id", "protocol"},
         .required = {"protocol", "lb_algorithm"},
         .balancerOf = balancerNamedIn,
         .prepare = preparePool,
         .related =
             [](Cloud &cloud, const QJsonObject &pool) {
                 const QJsonArray monitors = column(cloud.where(Kind::Monitor, "pool_id", idOf(pool)), u"id");
                 return QJsonObject{
                     {"loadbalancers", idStub(pool[balancerKey])},
                     {"listeners", idStubs(cloud.where(Kind::Listener, "default_pool_id", idOf(pool)))},
                     {"members", idStubs(cloud.where(Kind::Member, "pool_id", idOf(pool)))},
                     {"healthmonitor_id", monitors.isEmpty() ? QJsonValue() : monitors.first()}};
             }},
        {.kind = Kind::Member,
         .singular = "member",
         .settable = {{"weight", 1}, {"backup", false}, {"monitor_address", none}, {"monitor_port", none}},
         .fixed = {"pool_id", "address", "protocol_port", "subnet_id"},
         .required = {"address", "protocol_port"},
         .balancerOf = balancerOfPoolIn,
         .prepare = prepareMember,
         .holder = Kind::Pool,
         .holderKey = "pool_id"},
        {.kind = Kind::Monitor,
         .singular = "healthmonitor",
         .settable = {{"delay", none},
                      {"timeout", none},
                      {"max_retries", none},
                      {"max_retries_down", 3},
                      {"http_method", none},
                      {"http_version", none},
                      {"url_path", none},
                      {"expected_codes", none},
                      {"domain_name", none}},
         .fixed = {"pool_id", "type"},
         .required = {"pool_id", "type", "delay", "timeout", "max_retries"},
         .balancerOf = balancerOfPoolIn,
         .prepare = prepareMonitor,
         .related =
             [](Cloud &, const QJsonObject &monitor) {
                 return QJsonObject{{"pools", idStub(monitor["pool_id"])}};
             }},
        {.kind = Kind::L7Policy,
         .singular = "l7policy",
         .settable = {{"description", ""},
                      {"action", none},
                      {"position", none},
                      {"redirect_pool_id", none},
                      {"redirect_url", none},
                      {"redirect_prefix", none},
                      {"redirect_http_code", none}},
         .fixed = {"listener_id"},
         .required = {"listener_id", "action"},
         .balancerOf = balancerNamedIn,
         .prepare = prepareL7Policy,
         .related =
             [](Cloud &cloud, const QJsonObject &policy) {
                 return QJsonObject{
                     {"rules", idStubs(cloud.where(Kind::L7Rule, "l7policy_id", idOf(policy)))}};
             }},
        {.kind = Kind::L7Rule,
         .singular = "rule",
         .settable =
             {{"type", none}, {"compare_type", none}, {"value", none}, {"key", none}, {"invert", false}},
         .fixed = {"l7policy_id"},
         .required = {"type", "compare_type", "value"},
         .balancerOf =
             [](Cloud &cloud, const QJsonObject &given) {
                 return text(cloud.require(Kind::L7Policy, text(given, u"l7policy_id")), balancerKey);
             },
         .prepare = prepareL7Rule,
         .holder = Kind::L7Policy,
         .holderKey = "l7policy_id"},
    };
    return collections;
}

const QMap<Kind, QString> &balancingParents()
{
    static const QMap<Kind, QString> parents{
        {Kind::Listener, "listener_id"}, {Kind::Pool, "pool_id"}, {Kind::L7Policy, "l7policy_id"}};
    return parents;
}

void discardBalancing(Cloud &cloud, Kind kind, const QJsonObject &object)
{
    const QString id = idOf(object);
    cloud.remove(kind, id);
    if (kind == Kind::Pool) {
        for (const QJsonObject &listener : cloud.where(Kind::Listener, "default_pool_id", id))
            cloud.patch(Kind::Listener, idOf(listener), {{"default_pool_id", QJsonValue()}});
    }
    if (kind == Kind::L7Policy)
        renumberL7Policies(cloud, object, INT_MAX);
    for (const Collection &collection : balancingCollections()) {
        for (const QJsonObject &below :
             cloud.where(collection.kind, balancingParents().value(kind, balancerKey), id))
            discardBalancing(cloud, collection.kind, below);
    }
    for (const QJsonObject &port : cloud.where(Kind::Port, "device_id", "lb-" + id))
        ports().destroy(cloud, idOf(port));
}

} // namespace sw::simulation
