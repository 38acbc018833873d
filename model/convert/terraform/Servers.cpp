#include "model/Translation.h"
#include "model/convert/terraform/BlockWriter.h"
#include "model/kinds/Kind.h"

#include <algorithm>

namespace sw::convert::terraform {
namespace {

const Field &serverField(const QString &key, const QString &inner = {})
{
    const Field &field = *kindNamed("server").field(key);
    return inner.isEmpty() ? field : *findField(field.fields, inner);
}

/// Before provider 1.0, a server named its floating address itself.
void associate(BlockWriter &writer, const Code &address)
{
    if (address.isNull())
        return;
    const auto [association, reference] = writer.addCompanion("address", "floating_ip_association");
    writer.set(*association, "floating_ip", address);
    association->set("server", Code::reference(writer.self().text).node());
    noteLink(address, writer.self());
}

void writeNetworks(BlockWriter &writer)
{
    std::vector<Code> networks;
    bool makesPorts = false;
    for (Arguments &given : writer.arguments.takeBlocks("network")) {
        const Code port = given.take("port");
        const Code id = given.take("uuid");
        const Code network =
            forField(writer.module, serverField("networks", "network"), firstGiven(id, given.take("name")));
        const Code fixed = given.take("fixed_ip_v4");
        const Code address = unlessBlank(firstGiven(fixed, given.take("fixed_ip_v6")));
        given.skip({"access_network"});
        if (!given.isDynamic())
            associate(writer, given.take("floating_ip"));
        given.finish();
        const Code ownPort = forField(writer.module, serverField("networks", "port"), port);
        const Code joins =
            port.isNull() || port.shape.mayBeBlank ? equality(ownPort, Value()) : Code::of(false);
        noteLink(port, writer.self());
        makesPorts = makesPorts || (!joins.is(false) && !network.isNull());
        const bool isBare = joins.is(true) && address.isNull();
        if (!isBare || !network.isNull()) {
            networks.push_back(
                given.forEachTurn(isBare ? network
                                         : Code::record({{"network", choice(joins, network, Code::null())},
                                                         {"fixed_ip", choice(joins, address, Code::null())},
                                                         {"port", ownPort}})));
        }
    }
    const Item *mode = writer.arguments.block().find("network_mode");
    if (mode && wordOf(mode->value) == u"none")
        writer.arguments.skip({"network_mode"});
    else if (!writer.arguments.has("network"))
        writer.arguments.leaveOut(
            "network",
            Tr::tr("Nova chose its network. Here it has none until you name one in \"networks\"."));
    writer.project.put(writer.resource, "networks", Code::list(networks));
    const Code groups = writer.arguments.take("security_groups");
    if (makesPorts) {
        writer.set("security_groups", groups);
    } else if (!groups.isNull()) {
        writer.warn(
            "groups-on-ports", Tr::tr("%1 is given ports, so its own security groups are not carried over."),
            Tr::tr("Nova does not put them on such ports either. Check the ports' \"security_groups\"."));
    }
}

struct Disks {
    Code image;
    Code boot = Code::null();
    std::vector<Code> volumes;
};

/// A volume that Nova made for a server, as a resource of its own.
Code addVolume(BlockWriter &writer, const QString &suffix, const QString &source, const Code &origin,
               Arguments &given)
{
    const auto [volume, reference] = writer.addCompanion(suffix, "volume");
    writer.set(*volume, "size", given.take("volume_size"));
    writer.set(*volume, "volume_type", given.take("volume_type"));
    if (source != u"blank")
        writer.set(*volume, source, origin);
    if (const Code deleted = given.take("delete_on_termination"); !deleted.is(true) && !deleted.is("true"))
        writer.set(*volume, "keep", negation(deleted));
    return reference;
}

void addDisk(BlockWriter &writer, Arguments &given, Disks &disks)
{
    const QString source = wordOf(given.takeSyntax("source_type"));
    const QString destination = wordOf(given.takeSyntax("destination_type"));
    const Code position = given.take("boot_index");
    const Code origin = given.take("uuid");
    const bool boots = disks.boot.isNull() && source != u"blank"
                       && (position.is(0) || position.is("0")
                           || (position.isNull() && (source == u"image" || disks.image.isNull())));
    const bool isNew = source == u"image" || source == u"snapshot" || source == u"blank";
    const Code deleted = given.take("delete_on_termination");
    const bool goesAlong = deleted.is(true) || deleted.is("true");
    const bool canStandAlone = !given.isDynamic() && writer.block.held.isEmpty();
    if (boots && source == u"image" && destination != u"volume") {
        given.skip({"volume_size"});
        disks.image = firstGiven(given.ifPresent(origin), disks.image);
    } else if (source == u"volume") {
        given.skip({"volume_size", "multiattach"});
        const Code volume = forField(writer.module, serverField("boot_volume", "volume"), origin);
        if (boots) {
            disks.boot = given.ifPresent(Code::record({{"volume", volume}}));
            disks.image = given.isDynamic() ? choice(equality(disks.boot, Value()), disks.image, Code::null())
                                            : Code::null();
        } else {
            disks.volumes.push_back(given.forEachTurn(volume));
        }
    } else if (boots && isNew && (goesAlong || !canStandAlone)) {
        const Code snapshot = source == u"snapshot"
                                  ? forField(writer.module, serverField("boot_volume", "snapshot"), origin)
                                  : Code::null();
        disks.boot = given.ifPresent(Code::record({{"size", given.take("volume_size")},
                                                   {"volume_type", unlessBlank(given.take("volume_type"))},
                                                   {"snapshot", snapshot}}));
        disks.image = source == u"image" ? firstGiven(given.ifPresent(origin), disks.image) : Code::null();
        if (!goesAlong)
            given.leaveOut(
                "delete_on_termination",
                Tr::tr(
                    "Here the boot volume goes with its server. To keep it, make it a volume of its own."));
    } else if (isNew && destination == u"volume" && canStandAlone) {
        const Code volume = addVolume(writer, boots ? "root" : "disk", source, origin, given);
        if (boots) {
            disks.boot = Code::record({{"volume", volume}});
            disks.image = Code::null();
        } else {
            disks.volumes.push_back(volume);
        }
    } else {
        given.leaveOut(
            "source_type",
            Tr::tr(
                "This disk is left out: it is a local one, or its sort is computed or made anew. Add a volume for it."));
        return;
    }
    given.finish();
}

void writeHints(BlockWriter &writer)
{
    for (Arguments &given : writer.arguments.takeBlocks("scheduler_hints")) {
        const Code group =
            given.ifPresent(forField(writer.module, serverField("server_group"), given.take("group")));
        if (!group.isNull())
            writer.project.put(writer.resource, "server_group", group);
        QList<std::pair<QString, Code>> hints;
        for (const char *name :
             {"different_host", "same_host", "target_cell", "different_cell", "build_near_host_ip"}) {
            if (given.has(name))
                hints.append({name, given.take(name)});
        }
        given.finish();
        if (!hints.isEmpty())
            writer.set("scheduler_hints", given.ifPresent(Code::record(hints)));
    }
}

/// The provider takes user data encoded or not. We take it plain.
Code plainUserData(const Translator &translator, const syntax::Node &value)
{
    const auto *call = unwrapped(value).as<syntax::Call>();
    const QString function = call && call->arguments.size() == 1 ? call->function->name : QString();
    if (function == u"filebase64")
        return Code::call("file", {translator.path(*call->arguments.first(), true)});
    return translator.translate(
        function == u"base64encode" || function == u"base64gzip" ? *call->arguments.first() : value);
}

} // namespace

void writeServer(BlockWriter &writer)
{
    Arguments &given = writer.arguments;
    writer.carry("name", "name");
    const Code imageId = given.take("image_id");
    Disks disks{firstGiven(imageId, given.take("image_name"))};
    for (Arguments &disk : given.takeBlocks("block_device"))
        addDisk(writer, disk, disks);
    writer.set("image", disks.image);
    writer.set("boot_volume", disks.boot);
    const Code flavorId = given.take("flavor_id");
    writer.set("flavor", firstGiven(flavorId, given.take("flavor_name")));
    writer.carry("key_pair", "keypair");
    writeNetworks(writer);
    associate(writer, given.take("floating_ip"));
    for (Arguments &attached : given.takeBlocks("volume")) {
        disks.volumes.push_back(attached.forEachTurn(
            forField(writer.module, serverField("boot_volume", "volume"), attached.take("volume_id"))));
        attached.finish();
    }
    if (!disks.volumes.empty())
        writer.project.put(writer.resource, "volumes", Code::list(disks.volumes));
    writeHints(writer);
    writer.set("user_data", given.takeWith("user_data", [&](const syntax::Node &value) {
        return plainUserData(writer.translator(), value);
    }));
}

void writeServerGroup(BlockWriter &writer)
{
    const Code policies = writer.arguments.take("policies");
    if (!policies.isNull())
        writer.set("policy",
                   policies.items.size() == 1 ? policies.items.front() : Code::call("one", {policies}));
}

void writeKeypair(BlockWriter &writer)
{
    writer.carry("name", "name");
    const auto merged = std::ranges::find(writer.module.blocks, &writer.block, &Declared::mergedInto);
    if (merged == writer.module.blocks.end() && writer.arguments.has("public_key")) {
        const qsizetype marks = writer.resource.marks.size();
        writer.carry("public_key", "public_key");
        if (writer.resource.marks.size() > marks)
            throw Untranslatable{Tr::tr("Its public key cannot be said here.")};
        return;
    }
    writer.arguments.skip({"public_key"});
    if (writer.block.held.size() == 1)
        writer.set("public_key", Code::of(writer.block.stored["public_key"].toString().trimmed()));
}

void writeImage(BlockWriter &writer)
{
    if (!writer.arguments.has("image_source_url") || writer.arguments.has("local_file_path"))
        return;
    writer.arguments.leaveOut("image_source_url",
                              Tr::tr("An image is uploaded from a file. Download it, and give its path."));
    writer.set("file",
               writer.project.require(writer.module, writer.block.key + "_file",
                                      Tr::tr("The path of the file for %1.").arg(writer.block.address)));
}

void writeServerPort(BlockWriter &writer)
{
    const Code server = writer.arguments.take("device_id");
    if (server.subject.isEmpty() || !server.owner || !server.owner->isA("server"))
        throw Untranslatable{
            Tr::tr("A port cannot be looked up by its device. Read the server's \"networks\".")};
    const auto &body = server.owner->item.body;
    const bool hasOne = std::ranges::count(body, "network", &Item::name) == 1;
    const Code network = writer.arguments.take("network_id");
    writer.arguments.skip({"depends_on", "region"});
    if (hasOne || network.isNull() || network.attribute == u"network.0.uuid") {
        writer.becomeLocal(Code::tight(server.subject));
        return;
    }
    throw Untranslatable{
        Tr::tr("Only a server's first port can be looked up. Read the server's \"networks\".")};
}

} // namespace sw::convert::terraform
