#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"

#include <QJsonArray>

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

void decodeVolume(const QJsonObject &json, RemoteObject &object)
{
    const QString &status = object.status;
    if (status.startsWith("error"))
        object.health = Health::Failed;
    else if (status == "deleting")
        object.health = Health::Leaving;
    else if (status != "available" && status != "in-use")
        object.health = Health::Busy;
    object.mayHoldData = !json["attachments"].toArray().isEmpty() || json["source_volid"].isString()
                         || json["snapshot_id"].isString();
}

Kind volumeKind()
{
    Field description = descriptionField();
    description.maximum = 255;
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
                nameField(),
                description,
                metadataField(),
                {.key = "availability_zone",
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud picks.")},
            },
        .attributes = {{.key = "status", .help = QT_TRANSLATE_NOOP("Kinds", "As Cinder tells it.")}},
        .hooks = {.decode = decodeVolume},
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
    return {volumeKind(), attachmentKind()};
}

} // namespace sw::tables
