#pragma once

#include "gui/models/Row.h"
#include "model/yaml/Yaml.h"

namespace sw {

/// A step that can be added.
struct StepPreset {
    QString name;
    QString label;
    QString glyph;
    Value step;
};

QList<StepPreset> stepPresets();
/// The keys that say what a step does. It has one of them.
const QStringList &stepActionKeys();
/// Bare text is a "run". Empty if the step has none.
QString actionOfStep(const YamlNode &step);
/// A line on what it does, as it is written.
Row stepRow(const YamlNode &step);

} // namespace sw
