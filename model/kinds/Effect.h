#pragma once

#include <QString>

namespace sw {

/// What a change costs those who use the object.
enum class Effect { None, Outage, DataLoss };

/// The name that JSON uses: "data-loss".
QString effectName(Effect effect);

} // namespace sw
