#include "model/kinds/Tables.h"

namespace sw::tables {

Kind flavorKind()
{
    return {
        .name = "flavor",
        .help = QT_TRANSLATE_NOOP("Kinds", "A size of server. It can only be looked up, with \"existing\"."),
        .service = Service::Compute,
        .path = {"flavors"},
        .envelope = "flavor",
        .collection = "flavors",
        .detailedList = true,
        .lookupOnly = true,
        .facts = {"name"},
        .fields = {{.key = "name", .help = QT_TRANSLATE_NOOP("Kinds", "As the cloud's operator chose it.")}},
        .attributes =
            {
                {.key = "vcpus", .help = QT_TRANSLATE_NOOP("Kinds", "How many processors.")},
                {.key = "ram", .help = QT_TRANSLATE_NOOP("Kinds", "Memory, in MiB.")},
                {.key = "disk", .help = QT_TRANSLATE_NOOP("Kinds", "The root disk, in GiB.")},
                {.key = "ephemeral",
                 .wire = "OS-FLV-EXT-DATA:ephemeral",
                 .help = QT_TRANSLATE_NOOP("Kinds", "A second disk, in GiB.")},
            },
    };
}

std::vector<Kind> catalogKinds()
{
    return {
        {.name = "volume_type",
         .service = Service::Volume,
         .path = {"types"},
         .envelope = "volume_type",
         .collection = "volume_types",
         .fields = {nameField()}},
        {.name = "external_network",
         .path = {"networks"},
         .envelope = "network",
         .collection = "networks",
         .fields = {nameField()}},
        // A file on this machine. Its name is its path, and its ID the SHA-512 of its content.
        {.name = "file", .offCloud = true},
    };
}

} // namespace sw::tables
