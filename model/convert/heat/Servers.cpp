#include "model/Translation.h"
#include "model/convert/heat/Builder.h"

#include <algorithm>

namespace sw::convert::heat {
namespace {

bool isBootDevice(const Term &device)
{
    const Term index = device.entry("boot_index");
    const QString name = device.entry("device_name").node.text;
    return device.form == Term::Form::Map
           && (index.isNull() ? name.endsWith("vda") || name.endsWith("sda") : index.is("0"));
}

Term deviceImage(const Term &device)
{
    return orElse(device.entry("image"), device.entry("image_id"));
}

} // namespace

void Builder::adaptServer()
{
    addServerNetworks();
    for (const QString property : {"block_device_mapping", "block_device_mapping_v2"})
        carry(property, [&](const Term &devices) { addBlockDevices(property, devices); });
    carry("scheduler_hints", [&](Term hints) {
        put("server_group", hints.entry("group"));
        if (hints.form == Term::Form::Map)
            hints.set("group", {});
        else
            hints = Term::computed("{for key, value in " + hints.operand()
                                   + " : key => value if key != \"group\"}");
        if (hints.isComputed() || !hints.parts.empty())
            put("scheduler_hints", hints, "scheduler_hints");
    });
    carry("user_data", [&](const Term &data) {
        const auto asMap = [](const Term &text) {
            return text.cloudConfig.isEmpty() ? text : Term::computed(text.cloudConfig);
        };
        put("user_data", asMap(data), "user_data");
        if (data.node.text.contains("/cfn-"))
            leaveOut("user_data",
                     Tr::tr("It is kept, but the cfn tools that it calls have no Heat to talk to."));
    });
    if (childText(m_resource.properties, "user_data_update_policy") == u"IGNORE") {
        m_taken += "user_data_update_policy";
        m_node["ignore_changes"].append(Node::literal("user_data"));
    }
}

/// A server's own ports cannot choose a subnet or have settings, so such an item gets a port resource.
Term Builder::ownPort(const Term &item, const Term &groups)
{
    const Term subnet = item.entry("subnet");
    Term port = Term::map();
    Term network = orElse(item.entry("network"), item.entry("uuid"));
    if (network.isNull() && !subnet.isNull()) {
        Term lookup = Term::map();
        lookup.set("existing", subnet);
        const Term found = subnet.resource.isEmpty() ? addCompanion("subnet", "subnet", lookup) : subnet;
        network = Term::computed(found.resource + ".network");
    }
    port.set("network", network);
    Term address = Term::map();
    address.set("subnet", asReference(subnet));
    address.set("ip_address", item.entry("fixed_ip"));
    if (!address.parts.empty())
        port.set("fixed_ips", Term::list({address}));
    port.set("security_groups", groups);
    const Term extra = item.entry("port_extra_properties");
    const QStringList known{"allowed_address_pairs", "port_security_enabled", "admin_state_up",
                            "mac_address"};
    checkEntries(extra, "networks.port_extra_properties", known);
    for (const QString &key : known)
        port.set(key, extra.entry(key));
    return addCompanion("port", "port", port);
}

void Builder::addServerNetworks()
{
    const auto automatic = [&] {
        const QString code = m_sheet.networkVariable();
        warn("network-needed",
             Tr::tr("The template leaves the network of \"%1\" to Nova").arg(m_resource.name),
             Tr::tr("Name one in the variable \"%1\".").arg(m_sheet.network));
        return Term::computed(code);
    };
    if (!child(m_resource.properties, "networks"))
        return put("networks", Term::list({automatic()}));
    bool makesPorts = false;
    bool isFixed = false;
    const auto convert = [&](const Term &item) -> Term {
        QStringList known{"network", "uuid", "port", "fixed_ip", "allocate_network"};
        if (item.entry("allocate_network").is("none"))
            return {};
        Term port = item.entry("port");
        if (isFixed && item.form == Term::Form::Map) {
            known << "subnet" << "port_extra_properties" << "floating_ip";
            const Term address = item.entry("floating_ip");
            if (port.isNull()
                && !(item.entry("subnet").isNull() && item.entry("port_extra_properties").isNull()
                     && address.isNull()))
                port = ownPort(item, m_translator.value(child(m_resource.properties, "security_groups")));
            Term association = Term::map();
            association.set("floating_ip", address);
            association.set("port", port);
            if (!address.isNull())
                addCompanion("address", "floating_ip_association", association);
        }
        checkEntries(item, "networks", known);
        Term entry = Term::map();
        entry.set("port", asReference(port));
        if (!port.isNull() && !port.nullable)
            return entry;
        makesPorts = true;
        const Term network = item.entry("allocate_network").is("auto")
                                 ? automatic()
                                 : asReference(orElse(item.entry("network"), item.entry("uuid")));
        entry.set("network", network);
        entry.set("fixed_ip", orElse(item.entry("fixed_ip"), {}));
        return entry.parts.size() == 1 && port.isNull() ? network : entry;
    };
    carry("networks", [&](const Term &networks) {
        isFixed = networks.form == Term::Form::List
                  && std::ranges::all_of(networks.parts,
                                         [](const Term &item) { return item.form == Term::Form::Map; });
        put("networks", spliced(eachItem(networks, convert)), "networks");
    });
    if (!makesPorts && !m_companions.empty())
        m_node.take("security_groups");
}

Term Builder::sizeOf(const Term &device)
{
    Term lookup = Term::map();
    lookup.set("existing", device.entry("snapshot_id"));
    if (!device.entry("volume_size").isNull() || lookup.parts.empty())
        return device.entry("volume_size");
    return Term::computed(addCompanion("snapshot", "volume_snapshot", lookup).resource + ".size");
}

void Builder::addBootDevice(const Term &device)
{
    const Term volume = device.entry("volume_id");
    const Term snapshot = device.entry("snapshot_id");
    Term boot = Term::map();
    if (volume.isNull()) {
        boot.set("size", sizeOf(device));
        boot.set("volume_type", device.entry("volume_type"));
        boot.set("snapshot", asReference(snapshot));
        put("image", deviceImage(device));
        if (!device.entry("delete_on_termination").is("true")) {
            warn("boot-volume-deleted",
                 Tr::tr("The boot volume of \"%1\" is deleted with it, where Heat would leave it behind")
                     .arg(m_resource.name),
                 Tr::tr("To keep it, make it a volume of its own with \"keep: true\"."));
        }
    } else {
        boot.set("volume", asReference(volume));
    }
    if (!volume.isNull() || !snapshot.isNull())
        m_node.take("image");
    put("boot_volume", boot);
}

void Builder::addDataDevice(const Term &device, const QString &property)
{
    Term volume = Term::map();
    volume.set("size", sizeOf(device));
    volume.set("volume_type", device.entry("volume_type"));
    volume.set("image", deviceImage(device));
    volume.set("snapshot", device.entry("snapshot_id"));
    if (volume.entry("size").isNull())
        return leaveOut(property, Tr::tr("One of its disks has no size, so it cannot be a volume."));
    if (!device.entry("delete_on_termination").is("true"))
        volume.set("keep", Term::flag(true));
    m_node["volumes"].append(asReference(addCompanion("disk", "volume", volume)).written());
}

void Builder::addBlockDevices(const QString &property, const Term &devices)
{
    const auto check = [&](const Term &device) {
        checkEntries(device, property,
                     {"volume_id", "snapshot_id", "image", "image_id", "volume_size", "volume_type",
                      "boot_index", "device_name", "delete_on_termination", "disk_bus=virtio",
                      "device_type=disk"});
    };
    const auto attached = [&](const Term &device) {
        check(device);
        if (device.isComputed() || isBootDevice(device) || device.entry("volume_id").isNull())
            throw Unsupported{Tr::tr("Which disks it makes, or boots from, is computed.")};
        return device.entry("volume_id");
    };
    const Term all = spliced(devices);
    for (const Term &device : all.form == Term::Form::List ? all.parts : std::vector{all}) {
        const bool isOnlySystem =
            all.parts.size() == 1 && !m_node.find("image") && device.form == Term::Form::Map;
        if (isBootDevice(device) || isOnlySystem) {
            check(device);
            addBootDevice(device);
        } else if (device.form == Term::Form::Map && device.entry("volume_id").isNull()) {
            check(device);
            addDataDevice(device, property);
        } else if (!device.isNull()) {
            const bool isList = device.type == Term::Type::List || device.isComputed();
            const Term volumes =
                asReference(isList ? eachItem(device, attached) : eachResult(device, attached));
            m_node["volumes"].append(volumes.written());
        }
    }
}

} // namespace sw::convert::heat
