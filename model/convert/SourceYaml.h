#pragma once

#include "model/convert/Draft.h"
#include "model/yaml/Yaml.h"

/// Reading other tools' YAML.
namespace sw::convert {

/// A file that must be a map. No message quotes its lines.
Result<YamlPtr> readSourceYaml(const QString &path, const SourceReader &read);

/// Each gives nothing for a null pointer, or for a node of another type.
YamlPtr child(const YamlPtr &node, const QString &key);
QString childText(const YamlPtr &node, const QString &key);
QList<YamlEntry> entriesOf(const YamlPtr &node);
/// Anything but a list or null stands for a list of itself.
QList<YamlPtr> itemsOf(const YamlPtr &node);

/// A scalar as YAML 1.1 reads it, where `yes` is a bool and `010` is 8.
Node scalarNode(const YamlNode &scalar);
Node constantNode(const YamlNode &node);
/// The comment lines just above an entry, and the one at the end of its line.
QString commentOf(const YamlNode &map, const YamlEntry &entry);

} // namespace sw::convert
