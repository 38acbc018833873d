#pragma once

#include "model/edit/Sketch.h"

namespace sw {

struct RulePreset {
    QString name;
    QString label;
    QString detail;
    QList<std::pair<QString, Value>> fields; ///< In the order in which people write them.
};

/// The rules that most security groups need, for this one.
QList<RulePreset> rulePresets(const SketchResource &group);

} // namespace sw
