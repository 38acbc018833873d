#pragma once

#include "cli/arguments/Invocation.h"

#include <functional>

namespace sw::cli {

struct Option {
    QString name;
    QString valueName; ///< Empty for a switch.
    QString help;
    /// False if the value is not acceptable.
    std::function<bool(Invocation &, const QString &value)> store;
    QString expectation; ///< What an acceptable value is, as a sentence.
    bool repeatable = false;
};

const QList<Option> &allOptions();
/// Null if there is none.
const Option *findOption(const QString &name);

} // namespace sw::cli
