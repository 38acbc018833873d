#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

#include <QJsonArray>

namespace sw::tables {
namespace {

constexpr int novaWithNoNetwork = 37;
constexpr qsizetype longestEncodedUserData = 65535;

QByteArray encodedUserData(const Value &text)
{
    return text.asString().toUtf8().toBase64();
}

void checkNetworks(const Value::Map &settings, const Complain &complain)
{
    if (!settings.contains("networks")) {
        complain(
            {}, Diagnostic::warning("server-without-network", Tr::tr("This server will have no network."),
                                    Tr::tr("Add \"networks\", or write \"networks: []\" if that is meant.")));
    }
    const Value networks = settings.value("networks");
    bool makesPorts = networks.isUnknown();
    for (const Value &item : networks.asList()) {
        const Value::Map &entry = item.asMap();
        requireOneOf(entry, {"network", "port"},
                     [&](const QString &, const Diagnostic &problem) { complain("networks", problem); });
        makesPorts = makesPorts || entry.contains("network");
        if (entry.contains("port") && entry.contains("fixed_ip")) {
            complain("networks",
                     Diagnostic::error("conflicting-fields", Tr::tr("A port brings its own address."),
                                       Tr::tr("Move \"fixed_ip\" to the port's \"fixed_ips\".")));
        }
    }
    if (!makesPorts && !settings.value("security_groups").asList().isEmpty()) {
        complain(
            "security_groups",
            Diagnostic::error(
                "conflicting-fields",
                Tr::tr(
                    "These groups would protect nothing: they apply only to the networks that a server joins itself."),
                Tr::tr("Set \"security_groups\" on the server's ports.")));
    }
}

void normalizeServer(Value::Map &settings, const Complain &complain)
{
    checkNetworks(settings, complain);
    normalizeSsh(settings, complain);
    if (encodedUserData(settings.value("user_data")).size() > longestEncodedUserData) {
        complain("user_data",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("The user data is larger than the 48 KiB that Nova takes."),
                                   Tr::tr("Have the server download the larger parts.")));
    }
}

/// Ports that Nova makes carry no mark, and go with the server. Ours can be found, and keep its addresses.
QList<Part> serverPorts(const Value::Map &settings)
{
    QList<Part> ports;
    const Value networks = settings.value("networks");
    for (const Value &item : networks.asList()) {
        if (item["network"].isNull())
            continue;
        Value::Map port{{"network", item["network"]}};
        if (!item["fixed_ip"].isNull())
            port["fixed_ips"] = Value::List{Value::Map{{"ip_address", item["fixed_ip"]}}};
        if (settings.contains("security_groups"))
            port["security_groups"] = settings["security_groups"];
        ports += {"port", "networks", referenceLabel(item["network"]), port};
    }
    return ports;
}

Value::Map assembleServer(Value::Map &settings, const Value::List &parts)
{
    const Value given = settings.value("networks");
    if (given.isUnknown()) {
        settings["ports"] = given;
        return {{"networks", given}, {"ip", given}};
    }
    Value::List ports;
    Value::List networks;
    qsizetype nextPart = 0;
    for (const Value &item : given.asList()) {
        const bool own = !item["network"].isNull();
        const Value port = own ? parts.value(nextPart++) : item["port"];
        ports += port;
        networks += networkAttribute(own ? item["network"]["name"] : port["name"], port);
    }
    settings["ports"] = ports;
    return {{"networks", networks}, {"ip", ports.value(0)["ip"]}};
}

QStringList serverClaims(const Value::Map &fields)
{
    QStringList claims;
    const Value ports = fields.value("ports");
    for (const Value &port : ports.asList())
        claims += claimOn({{"port", port}}, {"port"});
    return claims;
}

void encodeServer(const Value::Map &fields, int microversion, QJsonObject &body)
{
    if (fields.contains("user_data"))
        body["user_data"] = QString::fromLatin1(encodedUserData(fields["user_data"]));
    if (fields.contains("tags"))
        body["tags"] = toJson(fields["tags"]);
    if (!fields.contains("ports"))
        return;
    QJsonArray networks;
    const Value ports = fields["ports"];
    for (const Value &port : ports.asList())
        networks += QJsonObject{{"port", port.asString()}};
    if (!networks.isEmpty())
        body["networks"] = networks;
    else if (microversion >= novaWithNoNetwork)
        body["networks"] = "none";
}

Health serverHealth(const QString &status, const QString &task)
{
    static const QStringList moving{"BUILD",  "REBUILD",     "RESIZE",    "VERIFY_RESIZE", "REVERT_RESIZE",
                                    "REBOOT", "HARD_REBOOT", "MIGRATING", "PASSWORD",      "UNKNOWN"};
    if (status == "SOFT_DELETED")
        return Health::Gone;
    if (status == "DELETED" || task.endsWith("deleting"))
        return Health::Leaving;
    if (status == "ERROR")
        return Health::Failed;
    return task.isEmpty() && !moving.contains(status) ? Health::Ready : Health::Busy;
}

void decodeServer(const QJsonObject &json, RemoteObject &object)
{
    const QString task = json["OS-EXT-STS:task_state"].toString();
    object.health = serverHealth(object.status, task);
    if (!task.isEmpty())
        object.status += " (" + task + ')';
    object.fault = json["fault"]["message"].toString();
    object.mayHoldData = !json["os-extended-volumes:volumes_attached"].toArray().isEmpty()
                         || (object.health == Health::Ready && !json["addresses"].toObject().isEmpty());

    // From 2.47 a server tells its flavor's name in place of the ID.
    const QJsonObject flavor = json["flavor"].toObject();
    object.attributes["flavor"] = fromJson(flavor[flavor.contains("id") ? "id" : "original_name"]);
    object.attributes["image"] = fromJson(json["image"]["id"]);
    object.attributes["config_drive"] = json["config_drive"].toString().toLower() == "true";
    object.attributes["availability_zone"] = fromJson(json["OS-EXT-AZ:availability_zone"]);
}

Impact judgePorts(const Value &, const Value &after, const Value &applied)
{
    const Value first = applied.asList().value(0);
    return {.effect = first.isNull() || after.asList().contains(first) ? Effect::None : Effect::Outage};
}

} // namespace

Kind serverKind()
{
    return {
        .name = "server",
        .help = QT_TRANSLATE_NOOP("Kinds",
                                  "A virtual machine. A replacement keeps its addresses and data volumes."),
        .service = Service::Compute,
        .path = {"servers"},
        .envelope = "server",
        .collection = "servers",
        .detailedList = true,
        .identity = Identity::Tags,
        .lossEffect = Effect::DataLoss,
        .hasStatus = true,
        .replaceWhenFailed = true,
        .after = "router_interface",
        .facts = {"ip", "flavor", "image"},
        .laterKeys = {"boot_volume"},
        .fields =
            {
                {.key = "image",
                 .wire = "imageRef",
                 .type = FieldType::Catalog,
                 .target = "image",
                 .required = true,
                 .effect = Effect::DataLoss,
                 .help =
                     QT_TRANSLATE_NOOP("Kinds", "A change rebuilds the server, which wipes its root disk.")},
                {.key = "flavor",
                 .wire = "flavorRef",
                 .type = FieldType::Catalog,
                 .target = "flavor",
                 .required = true,
                 .effect = Effect::Outage,
                 .help = QT_TRANSLATE_NOOP("Kinds", "A change resizes the server.")},
                {.key = "keypair",
                 .wire = "key_name",
                 .type = FieldType::Reference,
                 .target = "keypair",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "The key that may log in.")},
                {.key = "networks",
                 .type = FieldType::Record,
                 .plurality = Plurality::List,
                 .role = FieldRole::Local,
                 .fields = {{.key = "network", .type = FieldType::Reference, .target = "network"},
                            {.key = "fixed_ip", .type = FieldType::Address},
                            {.key = "port", .type = FieldType::Reference, .target = "port"}},
                 .bareKey = "network",
                 .help = QT_TRANSLATE_NOOP("Kinds", "The networks that it joins, or ports that it takes.")},
                {.key = "security_groups",
                 .type = FieldType::Reference,
                 .plurality = Plurality::Set,
                 .target = "security_group",
                 .role = FieldRole::Local,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "For the networks that it joins. By default the project's default group.")},
                {.key = "server_group",
                 .wire = noWire,
                 .type = FieldType::Reference,
                 .target = "server_group",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "Where it may be placed.")},
                {.key = "user_data",
                 .wire = noWire,
                 .type = FieldType::UserData,
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds", "Text, or a map that becomes cloud-config.")},
                {.key = "volumes",
                 .type = FieldType::Reference,
                 .plurality = Plurality::Set,
                 .target = "volume",
                 .role = FieldRole::Shorthand,
                 .bareKey = "volume",
                 .shorthand = "volume_attachment",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Data volumes.")},
                sshField(),
                nameField(),
                descriptionField(),
                metadataField(),
                tagsField(),
                {.key = "availability_zone",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
                {.key = "config_drive",
                 .type = FieldType::Bool,
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = false,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Gives it metadata and user data on a disk.")},
                {.key = "ports",
                 .wire = noWire,
                 .type = FieldType::Reference,
                 .plurality = Plurality::Set,
                 .target = "port",
                 .judge = judgePorts,
                 .shared = true,
                 .internal = true},
            },
        .attributes =
            {
                {.key = "ip", .help = QT_TRANSLATE_NOOP("Kinds", "Its first fixed address.")},
                {.key = "status", .help = QT_TRANSLATE_NOOP("Kinds", "As Nova tells it.")},
                {.key = "networks",
                 .help = QT_TRANSLATE_NOOP("Kinds", "For each: name, id, port, mac, ipv4 and ipv6.")},
            },
        .hooks = {.normalize = normalizeServer,
                  .parts = serverPorts,
                  .assemble = assembleServer,
                  .claims = serverClaims,
                  .encode = encodeServer,
                  .decode = decodeServer},
    };
}

} // namespace sw::tables
