#include "model/Translation.h"
#include "model/convert/cloud/Transcript.h"

#include <QJsonArray>

#include <algorithm>

namespace sw::convert::cloud {
namespace {

/// Whether it has no labels of its own: Nova made it, or a stack did as a part of its server.
bool isUnlabelled(const RemoteObject &part, const QString &serverField)
{
    const bool isStacks = part.mark && part.mark->address.contains('.' + serverField + '[');
    return (isStacks || nameOf(part).isEmpty()) && part.attributes.value("description").asString().isEmpty()
           && part.attributes.value("tags").asList().isEmpty();
}

bool fitsAmongNetworks(const Holdings &holdings, const RemoteObject &port, const Found &siblings)
{
    const RemoteObject *network = holdings.find("network", told(port, "network_id"));
    const qsizetype requestable = requestableAddresses(holdings, port).size();
    const qsizetype versions =
        !port.attributes.value("ipv4").isNull() + !port.attributes.value("ipv6").isNull();
    const bool sharesNetwork = std::ranges::any_of(siblings, [&](const RemoteObject *other) {
        return other != &port && told(*other, "network_id") == told(port, "network_id");
    });
    return network && isUnlabelled(port, "networks") && settingsBeyond(port).isEmpty()
           && port.attributes.value("admin_state_up") != false
           && port.attributes.value("port_security_enabled")
                  == network->attributes.value("port_security_enabled")
           && port.supports.size() == versions && requestable <= 1 && (requestable == 1 || !sharesNetwork);
}

QStringList sortedGroupsOf(const RemoteObject &port)
{
    QStringList ids = port.json["security_groups"].toVariant().toStringList();
    ids.sort();
    return ids;
}

/// Cinder keeps these two for itself.
Value::Map usersMetadataOf(const RemoteObject &volume)
{
    Value::Map metadata = volume.attributes.value("metadata").asMap();
    metadata.remove("attached_mode");
    metadata.remove("readonly");
    return metadata;
}

bool isJustARootDisk(const Holdings &holdings, const RemoteObject &volume, const RemoteObject &server)
{
    const QJsonArray attached = server.json["os-extended-volumes:volumes_attached"].toArray();
    const bool goesWithServer = std::any_of(attached.begin(), attached.end(), [&](const QJsonValue &entry) {
        return entry["id"] == volume.id && entry["delete_on_termination"].toBool();
    });
    return (goesWithServer || volume.mark) && isUnlabelled(volume, "boot_volume")
           && usersMetadataOf(volume).isEmpty() && volume.attributes.value("image").isString()
           && told(volume, "snapshot_id").isEmpty() && told(volume, "source_volid").isEmpty()
           && holdings.on("volume_snapshot", volume.id).isEmpty();
}

Node networkItem(Transcript &transcript, const RemoteObject &port)
{
    const Holdings &holdings = transcript.holdings();
    if (transcript.isTaken(&port) || !holdings.find("network", told(port, "network_id")))
        return Node::map({{"port", transcript.reference(port.kind, port.id)}});
    Node item = Node::map({{"network", transcript.reference("network", told(port, "network_id"))}});
    // The port goes with the server, so without this a replacement would get another address.
    if (const QStringList addresses = requestableAddresses(holdings, port); !addresses.isEmpty())
        item.set("fixed_ip", Node::literal(addresses.first()));
    if (const Node pairs = addressPairsOf(port); !pairs.isNull())
        item.set("allowed_address_pairs", pairs);
    return item.members.size() == 1 ? item.take("network") : item;
}

Overrides volumeOverrides(const Transcript &transcript, const RemoteObject &volume)
{
    const Value::Map metadata = usersMetadataOf(volume);
    Overrides overrides{{"metadata", metadata.isEmpty() ? Node() : Node::of(metadata)}};
    // A source is history. A lookup of it would fail once it is gone, so it is named only within the stack.
    for (const auto &[field, kind] :
         {std::pair{"snapshot", "volume_snapshot"}, {"source_volume", "volume"}}) {
        const QString source = volume.attributes.value(field).asString();
        if (!source.isEmpty())
            overrides["image"] = {};
        if (!transcript.isTaken(transcript.holdings().find(kind, source)))
            overrides[field] = {};
    }
    if (transcript.holdings().all("volume_type").size() == 1)
        overrides["volume_type"] = {};
    return overrides;
}

void describeDisks(Transcript &transcript, const RemoteObject &server, Overrides &overrides)
{
    const RemoteObject *root = transcript.holdings().rootVolumeOf(server);
    std::list<Node> volumes;
    for (const RemoteObject *volume : transcript.holdings().on("volume", server.id)) {
        if (volume != root)
            volumes.push_back(transcript.reference(volume->kind, volume->id));
    }
    overrides["volumes"] = listOrNothing(volumes);
    if (!root)
        return;
    Node boot = Node::literal(transcript.keyOf(root));
    if (!transcript.isTaken(root)) {
        boot = transcript.fieldsOf(*root, volumeOverrides(transcript, *root));
        boot.take("name");
    }
    overrides["image"] = boot.take("image");
    overrides["boot_volume"] = boot;
}

} // namespace

void takeServerParts(Transcript &transcript, const RemoteObject &server)
{
    const Holdings &holdings = transcript.holdings();
    const QString key = transcript.keyOf(&server);
    const Found ports = holdings.on("port", server.id);
    // The server's own groups go to each of the networks that it joins.
    std::optional<QStringList> groups;
    for (const RemoteObject *port : ports) {
        if (fitsAmongNetworks(holdings, *port, ports) && (!groups || groups == sortedGroupsOf(*port)))
            groups = sortedGroupsOf(*port);
        else if (holdings.find("network", told(*port, "network_id")))
            transcript.take(*port, key + "_port");
    }
    if (const RemoteObject *root = holdings.rootVolumeOf(server);
        root && !isJustARootDisk(holdings, *root, server))
        transcript.take(*root, key + "_root");
}

void writeServer(Transcript &transcript, const RemoteObject &server)
{
    const Holdings &holdings = transcript.holdings();
    Overrides overrides{{"networks", Node::list()}};
    for (const RemoteObject *port : holdings.on("port", server.id)) {
        const bool isJoined = !overrides["networks"].append(networkItem(transcript, *port)).find("port");
        if (isJoined && !overrides.contains("security_groups"))
            overrides["security_groups"] = securityGroupsOf(transcript, *port);
    }
    for (const RemoteObject *group : holdings.on("server_group", server.id))
        overrides["server_group"] = transcript.reference(group->kind, group->id);
    describeDisks(transcript, server, overrides);
    Node &resource = transcript.write(server, overrides);
    if (!told(server, "OS-EXT-SRV-ATTR:user_data").isEmpty()) {
        transcript.leaveOut(
            server, "user_data",
            Tr::tr("It may hold secrets, so it is not copied. A replacement would start without it."),
            &resource);
    }
}

void writeVolume(Transcript &transcript, const RemoteObject &volume)
{
    transcript.write(volume, volumeOverrides(transcript, volume));
}

} // namespace sw::convert::cloud
