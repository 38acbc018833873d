#pragma once

#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"

namespace sw::convert {

struct TerraformSource {
    QString folder;
    QString statePath; ///< If not empty, the objects in this state are taken over.
};

/// Makes a stack of a Terraform or OpenTofu configuration. It only reads: nothing is run, fetched or written.
Result<Conversion> importTerraform(const TerraformSource &source, const QString &outPath);

} // namespace sw::convert
