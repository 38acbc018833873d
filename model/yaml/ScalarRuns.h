#pragma once

#include "model/yaml/Yaml.h"

namespace sw {

enum class ScalarStyle { Plain, SingleQuoted, DoubleQuoted, Block };

/// The offset after any anchor, tag and comment that come before a scalar.
qsizetype skipNodeProperties(QStringView source, YamlSpan span);

/// Lines a scalar's text up with its source, across escapes, indentation and folded lines.
QList<YamlRun> alignScalar(QStringView text, QStringView source, YamlSpan span, ScalarStyle style);

} // namespace sw
