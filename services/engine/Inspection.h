#pragma once

#include "model/plan/Plan.h"
#include "services/exchange/StackOptions.h"

namespace sw {

/// A file, read and checked with no cloud.
struct Inspection {
    Inputs inputs;       ///< Without a stack if the file could not be read at all.
    Diagnostics reading; ///< About the file's structure and the options.
    Plan offline;        ///< Its diagnostics are about the values.

    Diagnostics diagnostics() const { return tidied(reading + offline.diagnostics); }
    /// Whether it has resources, and all are hosts or work on them.
    bool isOffCloud() const;
    QString stackName() const { return offline.evaluation ? offline.evaluation->stackName() : QString(); }
};

/// `variables`, as a saved plan has them, take the place of all other values.
Inspection inspect(const StackOptions &options, const std::optional<Value::Map> &variables = {});

/// The cloud that the options, the environment or the file names; empty if none does, and unknown while the
/// file's choice rests on a missing variable.
Value namedCloud(const StackOptions &options, const Inspection &inspection);

} // namespace sw
