#include "model/kinds/BootVolume.h"

#include "model/Translation.h"
#include "model/kinds/Tables.h"

namespace sw::tables {

Field bootVolumeField()
{
    return {
        .key = "boot_volume",
        .type = FieldType::Record,
        .role = FieldRole::Local,
        .fields = {{.key = "size",
                    .type = FieldType::Integer,
                    .minimum = 1,
                    .help = QT_TRANSLATE_NOOP(
                        "Kinds", "In GiB. It grows in place; a smaller size replaces the server.")},
                   {.key = "volume_type",
                    .type = FieldType::Catalog,
                    .target = "volume_type",
                    .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
                   {.key = "availability_zone",
                    .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
                   {.key = "snapshot",
                    .type = FieldType::Reference,
                    .target = "volume_snapshot",
                    .help = QT_TRANSLATE_NOOP("Kinds", "In place of the server's image.")},
                   {.key = "volume",
                    .type = FieldType::Reference,
                    .target = "volume",
                    .help = QT_TRANSLATE_NOOP("Kinds",
                                              "In place of all else: a volume that outlives the server.")}},
        .bareKey = "volume",
        .help = QT_TRANSLATE_NOOP(
            "Kinds",
            "A size makes a root volume from the image, which grows in place and goes with the server; another image then replaces both. A volume's key boots from that volume, which stays. Expressions can read its id.")};
}

void checkRootDisk(const Value::Map &settings, const Complain &complain)
{
    const Value given = settings.value("boot_volume");
    if (given.isUnknown())
        return;
    const Value::Map &boot = given.asMap();
    if (given.isMap()
        && !requireOneOf(boot, {"size", "volume"}, [&](const QString &key, const Diagnostic &problem) {
               complain("boot_volume/" + key, problem);
           }))
        return;
    if (boot.contains("volume") && boot.size() > 1) {
        complain("boot_volume",
                 Diagnostic::error("conflicting-fields",
                                   Tr::tr("A volume that is named here is used as it is."),
                                   Tr::tr("Keep only \"volume\", and set the rest on that volume.")));
    }
    const bool hasSystem = boot.contains("volume") || boot.contains("snapshot");
    if (hasSystem && settings.contains("image") && !settings["image"].isUnknown()) {
        complain("image",
                 Diagnostic::error(
                     "conflicting-fields",
                     Tr::tr("The boot volume brings its own system, so the image would not be used."),
                     Tr::tr("Remove \"image\", or give \"boot_volume\" only a size.")));
    } else if (!hasSystem && !settings.contains("image")) {
        complain({}, Diagnostic::error(
                         "missing-field", Tr::tr("\"image\" is required in a server."),
                         Tr::tr("Add \"image\", or a \"boot_volume\" that names a volume or snapshot.")));
    }
}

QList<Part> ownBootVolume(const Value::Map &settings)
{
    const Value boot = settings.value("boot_volume");
    if (!boot.isMap() || boot.asMap().contains("volume"))
        return {};
    Value::Map volume;
    for (const QString &key : boot.asMap().keys())
        volume[key] = boot[key];
    if (settings.contains("image"))
        volume["image"] = settings["image"];
    return {{.kind = "volume",
             .field = "boot_volume",
             .content = "root",
             .settings = volume,
             .inherited = {{"image", {"image"}},
                           {"boot_volume", {"size", "volume_type", "availability_zone", "snapshot"}}}}};
}

Value::Map assembleBootVolume(Value::Map &settings, const Value &part)
{
    const Value boot = settings.value("boot_volume");
    if (!boot.isMap())
        return {};
    const Value volume = boot.asMap().contains("volume") ? boot["volume"] : part;
    settings["root_volume"] = volume;
    // The image is the volume's, and Nova is not told of it.
    const Value image = settings.take("image");
    return {
        {"image", image},
        {"boot_volume",
         Value::Map{{"id", volume["id"]}, {"size", volume["size"]}, {"volume_type", volume["volume_type"]}}}};
}

} // namespace sw::tables
