#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

namespace sw::tables {
namespace {

void encodeRouter(const Value::Map &fields, int, QJsonObject &body)
{
    if (!fields.contains("external_network"))
        return;
    const Value network = fields["external_network"];
    body["external_gateway_info"] =
        network.isNull() ? QJsonObject() : QJsonObject{{"network_id", network.asString()}};
}

void decodeRouter(const QJsonObject &json, RemoteObject &object)
{
    const QJsonValue gateway = json["external_gateway_info"];
    object.attributes["external_network"] = fromJson(gateway["network_id"]);
    object.attributes["external_ip"] = fromJson(gateway["external_fixed_ips"][0]["ip_address"]);
}

Kind routerKind()
{
    std::vector<Field> route = routeKind().fields;
    std::erase_if(route, [](const Field &field) { return field.key == "router"; });
    return {
        .name = "router",
        .help = QT_TRANSLATE_NOOP("Kinds", "Joins subnets to each other and to an external network."),
        .path = {"routers"},
        .envelope = "router",
        .collection = "routers",
        .lossEffect = Effect::Outage,
        .facts = {"external_network", "external_ip"},
        .fields =
            {
                {.key = "external_network",
                 .wire = noWire,
                 .type = FieldType::Catalog,
                 .target = "external_network",
                 .judge =
                     [](const Value &before, const Value &, const Value &) {
                         return Impact{.effect = before.isNull() ? Effect::None : Effect::Outage};
                     },
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "Its way out.")},
                {.key = "subnets",
                 .type = FieldType::Reference,
                 .plurality = Plurality::Set,
                 .target = "subnet",
                 .role = FieldRole::Shorthand,
                 .bareKey = "subnet",
                 .shorthand = "router_interface",
                 .help = QT_TRANSLATE_NOOP("Kinds", "The subnets that it routes.")},
                {.key = "routes",
                 .type = FieldType::Record,
                 .plurality = Plurality::Set,
                 .role = FieldRole::Shorthand,
                 .fields = route,
                 .shorthand = "router_route",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Static routes.")},
                nameField(),
                descriptionField(),
                tagsField(),
                adminStateField(),
                {.key = "availability_zone_hints",
                 .plurality = Plurality::Set,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Zones for its agents.")},
            },
        .attributes = {{.key = "external_ip",
                        .follows = "external_network",
                        .help = QT_TRANSLATE_NOOP("Kinds", "Its address on the external network.")}},
        .hooks = {.encode = encodeRouter, .decode = decodeRouter},
    };
}

Kind routerInterfaceKind()
{
    Field port = fixedReference(
        "port", "port", false,
        QT_TRANSLATE_NOOP("Kinds", "In place of a subnet. Removing the interface deletes the port."));
    port.cloudDefault = true;
    return {
        .name = "router_interface",
        .help = QT_TRANSLATE_NOOP("Kinds", "Puts a router on a subnet."),
        .identity = Identity::Natural,
        .lossEffect = Effect::Outage,
        .immutable = true,
        .stateless = true,
        .parentField = "router",
        .fields =
            {
                fixedReference("router", "router", true, QT_TRANSLATE_NOOP("Kinds", "The router.")),
                fixedReference("subnet", "subnet", false,
                               QT_TRANSLATE_NOOP("Kinds", "The router takes its gateway address.")),
                port,
            },
        .hooks = {.normalize =
                      [](Value::Map &settings, const Complain &complain) {
                          requireOneOf(settings, {"subnet", "port"}, complain);
                      },
                  .claims =
                      [](const Value::Map &fields) {
                          return claimOn(fields, {"subnet"}) + claimOn(fields, {"port"});
                      }},
    };
}

Kind floatingIpKind()
{
    const auto association = [](const QString &key, const char *help) {
        return Field{.key = key,
                     .type = FieldType::Reference,
                     .target = key,
                     .role = FieldRole::Shorthand,
                     .bareKey = key,
                     .shorthand = "floating_ip_association",
                     .help = help};
    };
    return {
        .name = "floating_ip",
        .help = QT_TRANSLATE_NOOP("Kinds", "A public address that can move between servers."),
        .path = {"floatingips"},
        .envelope = "floatingip",
        .collection = "floatingips",
        .lossEffect = Effect::Outage,
        .facts = {"address", "pool"},
        .fields =
            {
                {.key = "pool",
                 .wire = "floating_network_id",
                 .type = FieldType::Catalog,
                 .target = "external_network",
                 .required = true,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The external network that it comes from.")},
                association("server", QT_TRANSLATE_NOOP("Kinds", "The server whose first port it leads to.")),
                association("port", QT_TRANSLATE_NOOP("Kinds", "In place of a server.")),
                descriptionField(),
                tagsField(),
                {.key = "subnet",
                 .wire = "subnet_id",
                 .type = FieldType::Reference,
                 .target = "subnet",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The pool's subnet to take it from.")},
                {.key = "dns_name",
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Needs the cloud's DNS integration.")},
                {.key = "dns_domain",
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Needs the cloud's DNS integration.")},
            },
        .attributes = {{.key = "address",
                        .wire = "floating_ip_address",
                        .help = QT_TRANSLATE_NOOP("Kinds", "The public address.")}},
        .hooks = {.normalize = normalizeDnsNames},
    };
}

/// An address is bound to a port, not to a server, so it stays where it is while a server is replaced.
void normalizeAssociation(Value::Map &settings, const Complain &complain)
{
    if (!requireOneOf(settings, {"server", "port"}, complain) || !settings.contains("server"))
        return;
    const Value networks = settings["server"]["networks"];
    Value network = networks.isUnknown() ? networks : networks.asList().value(0);
    if (network.isNull()) {
        complain("server", Diagnostic::error("server-without-network",
                                             Tr::tr("%1 has no network for the address to lead to.")
                                                 .arg(referenceLabel(settings["server"])),
                                             Tr::tr("Give the server a network.")));
        return;
    }
    if (const Value wanted = settings.value("fixed_ip_address"); !wanted.isNull()) {
        for (const Value &candidate : networks.asList()) {
            if (candidate["ipv4"] == wanted)
                network = candidate;
        }
    }
    settings["port"] =
        Value::resource(referenceLabel(settings["server"]), {{"id", network["port"]}}).withoutSources();
}

Kind associationKind()
{
    return {
        .name = "floating_ip_association",
        .help = QT_TRANSLATE_NOOP("Kinds", "Leads a floating address to a server or port."),
        .identity = Identity::Natural,
        .lossEffect = Effect::Outage,
        .immutable = true,
        .stateless = true,
        .parentField = "floating_ip",
        .exclusiveField = "floating_ip",
        .after = "router_interface",
        .fields =
            {
                fixedReference("floating_ip", "floating_ip", true,
                               QT_TRANSLATE_NOOP("Kinds", "The address.")),
                {.key = "server",
                 .type = FieldType::Reference,
                 .target = "server",
                 .role = FieldRole::Local,
                 .help = QT_TRANSLATE_NOOP("Kinds", "The server whose first port it leads to.")},
                fixedReference("port", "port", false, QT_TRANSLATE_NOOP("Kinds", "In place of a server.")),
                {.key = "fixed_ip_address",
                 .type = FieldType::Address,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "Which address it leads to, where there are several.")},
            },
        .attributes = {{.key = "address", .help = QT_TRANSLATE_NOOP("Kinds", "The public address.")}},
        .hooks = {.normalize = normalizeAssociation,
                  .claims =
                      [](const Value::Map &fields) {
                          return claimOn(fields, {"floating_ip"}) + claimOn(fields, {"port"});
                      }},
    };
}

} // namespace

std::vector<Kind> routingKinds()
{
    return {routerKind(), routerInterfaceKind(), routeKind(), floatingIpKind(), associationKind()};
}

} // namespace sw::tables
