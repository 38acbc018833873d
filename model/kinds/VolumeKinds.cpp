#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"

#include <QJsonArray>

#include <algorithm>

namespace sw::tables {
namespace {

Impact judgeSize(const Value &before, const Value &after, const Value &applied)
{
    if (after.isUnknown() || after.asNumber() > before.asNumber())
        return {};
    // A volume that someone grew by hand is no reason to throw its data away.
    const bool shrunkInFile = after.asNumber() < applied.asNumber();
    return {.onChange = shrunkInFile ? OnChange::Replace : OnChange::Ignore};
}

Health cinderHealth(const QString &status)
{
    if (status.startsWith("error"))
        return Health::Failed;
    if (status == "deleting" || status == "deleted")
        return Health::Leaving;
    return status == "available" || status == "in-use" ? Health::Ready : Health::Busy;
}

/// Cinder strips the blank space around these.
void trimCinderLabels(Value::Map &settings, const Complain &)
{
    for (const char *key : {"name", "description"}) {
        if (const Value text = settings.value(key); text.isString())
            settings[key] = Value(text.asString().trimmed()).withMarks(text.marks());
    }
}

Field cinderDescription()
{
    Field description = descriptionField();
    description.maximum = 255;
    return description;
}

void normalizeVolume(Value::Map &settings, const Complain &complain)
{
    trimCinderLabels(settings, complain);
    // A type that allows more than was asked for is no difference.
    if (settings.value("multiattach") == false)
        settings.remove("multiattach");
    const QStringList sources{"image", "snapshot", "source_volume"};
    if (std::ranges::any_of(sources, [&](const QString &key) { return settings.contains(key); }))
        requireOneOf(settings, sources, complain);
}

/// Taking it out of the file changes nothing, so a snapshot can go once it has been restored.
Field volumeSource(const QString &key, const QString &wire, const QString &target, const char *help)
{
    return {.key = key,
            .wire = wire,
            .type = target == "image" ? FieldType::Catalog : FieldType::Reference,
            .target = target,
            .role = FieldRole::WriteOnly,
            .onChange = OnChange::Replace,
            .help = help};
}

void decodeVolume(const QJsonObject &json, RemoteObject &object)
{
    object.health = cinderHealth(object.status);
    object.attributes["multiattach"] = json["multiattach"].toBool();
    if (const QJsonValue image = json["volume_image_metadata"]["image_id"]; image.isString())
        object.attributes["image"] = image.toString();
    object.mayHoldData = !json["attachments"].toArray().isEmpty() || json["source_volid"].isString()
                         || json["snapshot_id"].isString();
}

Kind volumeKind()
{
    return {
        .name = "volume",
        .help = QT_TRANSLATE_NOOP("Kinds", "A disk that outlives servers."),
        .service = Service::Volume,
        .path = {"volumes"},
        .envelope = "volume",
        .collection = "volumes",
        .detailedList = true,
        .identity = Identity::Metadata,
        .lossEffect = Effect::DataLoss,
        .hasStatus = true,
        .facts = {"size", "volume_type"},
        .fields =
            {
                {.key = "size",
                 .type = FieldType::Integer,
                 .required = true,
                 .judge = judgeSize,
                 .minimum = 1,
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "In GiB. It grows in place; a smaller size replaces the volume.")},
                {.key = "volume_type",
                 .type = FieldType::Catalog,
                 .target = "volume_type",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
                volumeSource("image", "imageRef", "image",
                             QT_TRANSLATE_NOOP(
                                 "Kinds", "An image to fill it with, so that a server can boot from it.")),
                volumeSource(
                    "snapshot", "snapshot_id", "volume_snapshot",
                    QT_TRANSLATE_NOOP(
                        "Kinds", "A snapshot to restore. Taking a source out of the file changes nothing.")),
                volumeSource("source_volume", "source_volid", "volume",
                             QT_TRANSLATE_NOOP("Kinds", "A volume to copy.")),
                nameField(),
                cinderDescription(),
                metadataField(),
                // Cinder may be set to fall back to its default zone, without a word.
                {.key = "availability_zone",
                 .role = FieldRole::WriteOnly,
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
                {.key = "multiattach",
                 .wire = noWire,
                 .type = FieldType::Bool,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "True insists on a type that several servers can hold at once.")},
            },
        .attributes = {{.key = "status", .help = QT_TRANSLATE_NOOP("Kinds", "As Cinder tells it.")}},
        .hooks = {.normalize = normalizeVolume, .decode = decodeVolume},
    };
}

Kind snapshotKind()
{
    return {
        .name = "volume_snapshot",
        .help = QT_TRANSLATE_NOOP(
            "Kinds", "A volume's data at one moment. Cinder deletes no volume that has snapshots."),
        .service = Service::Volume,
        .path = {"snapshots"},
        .envelope = "snapshot",
        .collection = "snapshots",
        .detailedList = true,
        .identity = Identity::Metadata,
        .lossEffect = Effect::DataLoss,
        .hasStatus = true,
        .facts = {"size"},
        .fields =
            {
                fixedReference(
                    "volume", "volume", true,
                    QT_TRANSLATE_NOOP("Kinds",
                                      "If it is attached, the snapshot has what a power cut would leave.")),
                nameField(),
                cinderDescription(),
                metadataField(),
            },
        .attributes = {{.key = "size", .help = QT_TRANSLATE_NOOP("Kinds", "In GiB.")},
                       {.key = "status", .help = QT_TRANSLATE_NOOP("Kinds", "As Cinder tells it.")},
                       {.key = "created_at",
                        .help = QT_TRANSLATE_NOOP("Kinds", "When it was taken, in UTC.")}},
        .hooks = {.normalize = trimCinderLabels,
                  .decode = [](const QJsonObject &,
                               RemoteObject &object) { object.health = cinderHealth(object.status); }},
    };
}

Kind attachmentKind()
{
    return {
        .name = "volume_attachment",
        .help = QT_TRANSLATE_NOOP("Kinds", "Gives a volume to a server."),
        .service = Service::Compute,
        .identity = Identity::Natural,
        .immutable = true,
        .stateless = true,
        .parentField = "server",
        .facts = {"device"},
        .fields =
            {
                fixedReference("server", "server", true, QT_TRANSLATE_NOOP("Kinds", "The server.")),
                fixedReference("volume", "volume", true, QT_TRANSLATE_NOOP("Kinds", "The volume.")),
                {.key = "device",
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help =
                     QT_TRANSLATE_NOOP("Kinds", "A wish, such as /dev/vdb, which most hypervisors ignore.")},
            },
        .hooks = {.claims = [](const Value::Map &fields) { return claimOn(fields, {"volume"}); }},
    };
}

} // namespace

std::vector<Kind> volumeKinds()
{
    return {volumeKind(), attachmentKind(), snapshotKind()};
}

} // namespace sw::tables
