#include "model/kinds/Tables.h"

namespace sw::tables {

std::vector<Kind> catalogKinds()
{
    return {
        {.name = "image",
         .service = Service::Image,
         .path = {"images"},
         .collection = "images",
         .fields = {nameField()}},
        {.name = "flavor",
         .service = Service::Compute,
         .path = {"flavors"},
         .envelope = "flavor",
         .collection = "flavors",
         .detailedList = true,
         .fields = {nameField()}},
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
    };
}

} // namespace sw::tables
