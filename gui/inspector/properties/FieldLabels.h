#pragma once

#include <QString>

namespace sw {

/// A key or a kind in words: "Security groups". One that has no wording yet is spelt out from its name.
QString fieldLabel(const QString &key);

} // namespace sw
