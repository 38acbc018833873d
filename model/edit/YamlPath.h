#pragma once

#include "model/yaml/Yaml.h"

namespace sw {

/// Keys from the root. Within a list, a step is the index as text: {"resources", "web", "networks", "0"}.
using YamlPath = QStringList;

/// Null if there is no such node.
YamlPtr nodeAt(const YamlPtr &root, const YamlPath &path);

} // namespace sw
