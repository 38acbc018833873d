#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/kinds/Wire.h"
#include "model/values/ValueText.h"

namespace sw::tables {
namespace {

/// Glance tells a digest only once the data is in, and its operator chooses the algorithm.
constexpr const char *digestProperty = "stackwright_sha512";

/// Properties stand beside an image's own keys, on the wire.
bool isImagesOwnKey(const QString &key)
{
    static const QStringList own{"checksum",     "container_format", "created_at",  "description",
                                 "direct_url",   "disk_format",      "file",        "id",
                                 "locations",    "min_disk",         "min_ram",     "name",
                                 "os_hash_algo", "os_hash_value",    "os_hidden",   "owner",
                                 "protected",    "schema",           "self",        "size",
                                 "status",       "stores",           "tags",        "updated_at",
                                 "virtual_size", "visibility",       digestProperty};
    return own.contains(key) || key.startsWith("os_glance");
}

void normalizeImage(Value::Map &settings, const Complain &complain)
{
    const Value properties = settings.value("properties");
    for (const QString &key : properties.asMap().keys()) {
        if (key.isEmpty() || isImagesOwnKey(key)) {
            complain("properties/" + key,
                     Diagnostic::error(
                         "reserved-key", Tr::tr("Glance has no room for a property \"%1\".").arg(key),
                         Tr::tr("Use the image's field of that name if it has one, or choose another key.")));
        }
    }
}

void encodeImage(const Value::Map &fields, int, QJsonObject &body)
{
    if (fields.contains("tags"))
        body["tags"] = toJson(fields["tags"]);
    const Value properties = fields.value("properties");
    for (const auto &[key, value] : properties.asMap().asKeyValueRange())
        body[key] = value.asString();
}

Health imageHealth(const QString &status)
{
    if (status == "active" || status == "deactivated")
        return Health::Ready;
    if (status == "deleted" || status == "pending_delete")
        return Health::Gone;
    return status == "killed" ? Health::Failed : Health::Busy;
}

void decodeImage(const QJsonObject &json, RemoteObject &object)
{
    object.health = imageHealth(object.status);
    if (json["os_hash_algo"] == "sha512" && json["os_hash_value"].isString())
        object.attributes["file"] = json["os_hash_value"].toString();
    // Glance leaves out a property that is not set.
    object.attributes["description"] = json["description"].toString();
    Value::Map properties;
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (!isImagesOwnKey(entry.key()))
            properties[entry.key()] = fromJson(*entry);
    }
    object.attributes["properties"] = properties;
}

Field leastField(const QString &key, const char *help)
{
    return {.key = key, .type = FieldType::Integer, .cleared = 0, .cloudDefault = true, .help = help};
}

} // namespace

Kind imageKind()
{
    Field properties = metadataField();
    properties.key = "properties";
    properties.wire = noWire;
    properties.help = QT_TRANSLATE_NOOP("Kinds", "Such as os_distro. Those that others add are left alone.");
    return {
        .name = "image",
        .help = QT_TRANSLATE_NOOP(
            "Kinds", "A disk image, uploaded from this machine. A server or volume names it by its key."),
        .service = Service::Image,
        .path = {"images"},
        .collection = "images",
        .hasStatus = true,
        .facts = {"disk_format", "name"},
        .fields =
            {
                {.key = "file",
                 .wire = digestProperty,
                 .type = FieldType::Catalog,
                 .target = "file",
                 .required = true,
                 .onChange = OnChange::Replace,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "Its path. Other content replaces the image; another path does not.")},
                {.key = "disk_format",
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .choices = {"qcow2", "raw", "iso", "vmdk", "vhd", "vhdx", "vdi", "ploop", "ami", "ari",
                             "aki"},
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default what the file's header says, or else raw.")},
                nameField(),
                descriptionField(),
                tagsField(),
                properties,
                leastField("min_disk",
                           QT_TRANSLATE_NOOP("Kinds", "The smallest disk that it boots from, in GiB.")),
                leastField("min_ram",
                           QT_TRANSLATE_NOOP("Kinds", "The least memory that it boots with, in MiB.")),
                {.key = "visibility",
                 .cleared = "shared",
                 .cloudDefault = true,
                 .choices = {"private", "shared", "community", "public"},
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "A shared image is seen only by the projects that it is shared with.")},
                {.key = "container_format",
                 .onChange = OnChange::Replace,
                 .cloudDefault = true,
                 .choices = {"bare", "ovf", "ova", "docker", "compressed", "ami", "ari", "aki"},
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default bare.")},
            },
        .attributes =
            {
                {.key = "bytes", .wire = "size", .help = QT_TRANSLATE_NOOP("Kinds", "The size of its data.")},
                {.key = "checksum", .help = QT_TRANSLATE_NOOP("Kinds", "The MD5 of its data.")},
                {.key = "owner",
                 .help = QT_TRANSLATE_NOOP("Kinds", "The ID of the project that it belongs to.")},
                {.key = "status", .help = QT_TRANSLATE_NOOP("Kinds", "As Glance tells it.")},
            },
        .hooks = {.normalize = normalizeImage, .encode = encodeImage, .decode = decodeImage},
    };
}

} // namespace sw::tables
