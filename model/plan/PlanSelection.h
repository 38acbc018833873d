#pragma once

#include <QStringList>

namespace sw {

/// What the user has singled out for one plan. A key or a module's address stands for all that is in it.
struct PlanSelection {
    QStringList targets;  ///< Only these change, with what they need.
    QStringList excluded; ///< These do not change, nor does what needs them.
    QStringList replaced; ///< These are replaced although nothing calls for it.

    bool narrows() const { return !targets.isEmpty() || !excluded.isEmpty(); }
    bool operator==(const PlanSelection &) const = default;
};

} // namespace sw
