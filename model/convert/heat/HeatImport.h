#pragma once

#include "model/convert/Draft.h"

namespace sw::convert {

struct HeatSource {
    QString templateFile;
    QStringList environmentFiles; ///< A later one beats an earlier one.
};

/// Turns a HOT template into a stack file at `outPath`, and its nested templates into modules.
Result<Conversion> importHeat(const HeatSource &source, const QString &outPath, const SourceReader &read);

} // namespace sw::convert
