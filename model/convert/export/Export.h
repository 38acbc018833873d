#pragma once

#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"
#include "model/stack/Variables.h"

/// Both exports take a stack that is valid, and give each of its objects a resource of its own.
namespace sw::convert {

/// IDs by address, those of servers' ports and boot volumes included.
using LiveObjects = QMap<QString, QString>;

/// `outPath` is a .tf file, or a folder for main.tf. Each of `live` gets an `import` block.
Conversion exportTerraform(const Inputs &inputs, const QString &outPath, const LiveObjects &live = {});
Conversion exportHeat(const Inputs &inputs, const QString &outPath);

} // namespace sw::convert
