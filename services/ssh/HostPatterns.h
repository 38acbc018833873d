#pragma once

#include <QStringList>

namespace sw::ssh {

/// Whether one of the patterns matches and none that begins with `!` does. Only `*` and `?` are special.
bool matchesPatterns(const QString &name, const QStringList &patterns);

} // namespace sw::ssh
