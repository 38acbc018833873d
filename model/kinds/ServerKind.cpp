#include "model/Translation.h"
#include "model/kinds/BootVolume.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

#include <QJsonArray>

namespace sw::tables {
namespace {

constexpr int novaWithNoNetwork = 37;
constexpr qsizetype longestEncodedUserData = 65535;

/// What base64gzip() or base64encode() has made of a script would mean nothing to cloud-init if encoded
/// again.
QByteArray encodedUserData(const Value &text)
{
    const QByteArray bytes = text.asString().toUtf8();
    const auto decoded = QByteArray::fromBase64Encoding(bytes, QByteArray::AbortOnBase64DecodingErrors);
    const auto startsWith = [&](const char *start) {
        return decoded && bytes.size() % 4 == 0 && (*decoded).startsWith(start);
    };
    const bool isEncoded =
        startsWith("\x1f\x8b") || startsWith("#!") || startsWith("#cloud-") || startsWith("Content-Type:");
    return isEncoded ? bytes : bytes.toBase64();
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
        if (entry.contains("port") && entry.contains("allowed_address_pairs")) {
            complain("networks",
                     Diagnostic::error("conflicting-fields", Tr::tr("A port brings its own address pairs."),
                                       Tr::tr("Move \"allowed_address_pairs\" to the port.")));
        }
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

void normalizeOwnPorts(Value::Map &settings, const Complain &complain)
{
    const Value given = settings.value("networks");
    if (!given.isList())
        return;
    Value::List networks;
    for (const Value &item : given.asList()) {
        Value::Map entry = item.asMap();
        normalizeAddressPairs(entry, [&](const QString &place, const Diagnostic &problem) {
            complain(QStringLiteral("networks/%1/%2").arg(networks.size()).arg(place), problem);
        });
        networks += item.isMap() ? Value(entry).withMarks(item.marks()) : item;
    }
    settings["networks"] = Value(networks).withMarks(given.marks());
}

void checkSchedulerHints(const Value::Map &settings, const Complain &complain)
{
    const Value hints = settings.value("scheduler_hints");
    if (!hints.isNull() && !hints.isUnknown() && (!hints.isMap() || !hints.resourceAddress().isEmpty())) {
        complain("scheduler_hints",
                 Diagnostic::error("wrong-type", Tr::tr("\"scheduler_hints\" must be a map."),
                                   Tr::tr("Write one such as {different_host: [\"${db.id}\"]}.")));
    } else if (hints.asMap().contains("group")) {
        complain("scheduler_hints/group",
                 Diagnostic::error("invalid-value", Tr::tr("The group has a field of its own."),
                                   Tr::tr("Name it in \"server_group\".")));
    }
}

void normalizeServer(Value::Map &settings, const Complain &complain)
{
    checkRootDisk(settings, complain);
    checkNetworks(settings, complain);
    normalizeOwnPorts(settings, complain);
    checkSchedulerHints(settings, complain);
    normalizeSsh(settings, complain);
    if (encodedUserData(settings.value("user_data")).size() > longestEncodedUserData) {
        complain("user_data",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("The user data is larger than the 48 KiB that Nova takes."),
                                   Tr::tr("Have the server download the larger parts.")));
    }
}

/// Ports that Nova makes carry no mark, and go with the server. Ours can be found, and keep its addresses.
QList<Part> serverParts(const Value::Map &settings)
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
        if (!item["allowed_address_pairs"].isNull())
            port["allowed_address_pairs"] = item["allowed_address_pairs"];
        ports += {"port",
                  "networks",
                  referenceLabel(item["network"]),
                  port,
                  {{"networks", {"fixed_ips", "allowed_address_pairs"}}}};
    }
    return ports + ownBootVolume(settings);
}

Value::Map assemblePorts(Value::Map &settings, const Value::List &parts)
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

Value::Map assembleServer(Value::Map &settings, const Value::List &parts)
{
    Value::Map attributes = assemblePorts(settings, parts);
    attributes.insert(assembleBootVolume(settings, parts.value(parts.size() - 1)));
    return attributes;
}

QStringList serverClaims(const Value::Map &fields)
{
    QStringList claims = claimOn(fields, {"root_volume"});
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
    if (fields.contains("root_volume")) {
        body["block_device_mapping_v2"] = QJsonArray()
                                          << QJsonObject{{"boot_index", 0},
                                                         {"source_type", "volume"},
                                                         {"destination_type", "volume"},
                                                         {"uuid", fields["root_volume"].asString()},
                                                         {"delete_on_termination", false}};
    }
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
    if (status == "DELETED" || task.endsWith("deleting"))
        return Health::Leaving;
    if (status == "SOFT_DELETED")
        return Health::Gone;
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
                         || (object.health == Health::Ready && !json["addresses"].toObject().isEmpty())
                         // A failed migration or reboot leaves a whole disk under a server in ERROR.
                         || (object.health == Health::Failed && json["OS-SRV-USG:launched_at"].isString());

    // From 2.47 a server tells its flavor's name in place of the ID.
    const QJsonObject flavor = json["flavor"].toObject();
    // Until a resize is confirmed it may be reverted, so the new flavor is no drift yet.
    if (json["status"] != "VERIFY_RESIZE")
        object.attributes["flavor"] = fromJson(flavor[flavor.contains("id") ? "id" : "original_name"]);
    static const QMap<QString, QString> powerStates{{"ACTIVE", "active"},   {"SHUTOFF", "shutoff"},
                                                    {"PAUSED", "paused"},   {"SUSPENDED", "suspended"},
                                                    {"SHELVED", "shelved"}, {"SHELVED_OFFLOADED", "shelved"}};
    if (const QString status = json["status"].toString(); powerStates.contains(status))
        object.attributes["power_state"] = powerStates[status];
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
        .fields =
            {
                {.key = "image",
                 .wire = "imageRef",
                 .type = FieldType::Catalog,
                 .target = "image",
                 .effect = Effect::DataLoss,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds",
                     "Required, unless the boot volume has a system already. A change rebuilds the server, which wipes its root disk.")},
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
                            {.key = "port", .type = FieldType::Reference, .target = "port"},
                            addressPairsField()},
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
                bootVolumeField(),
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
                {.key = "power_state",
                 .wire = noWire,
                 .effect = Effect::Outage,
                 .judge =
                     [](const Value &, const Value &after, const Value &) {
                         return Impact{.effect = after == "active" ? Effect::None : Effect::Outage};
                     },
                 .cloudDefault = true,
                 .choices = {"active", "shutoff", "paused", "suspended", "shelved"},
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "Without it the server starts, and may then be stopped by hand.")},
                {.key = "scheduler_hints",
                 .wire = noWire,
                 .type = FieldType::Any,
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "A map for Nova's scheduler, with keys such as different_host.")},
                {.key = "root_volume",
                 .wire = noWire,
                 .type = FieldType::Reference,
                 .target = "volume",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cleared = Value(),
                 .internal = true},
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
                {.key = "status",
                 .follows = "power_state",
                 .help = QT_TRANSLATE_NOOP("Kinds", "As Nova tells it.")},
                {.key = "networks",
                 .help = QT_TRANSLATE_NOOP("Kinds", "For each: name, id, port, mac, ipv4 and ipv6.")},
            },
        .hooks = {.normalize = normalizeServer,
                  .parts = serverParts,
                  .assemble = assembleServer,
                  .claims = serverClaims,
                  .encode = encodeServer,
                  .decode = decodeServer},
    };
}

} // namespace sw::tables
