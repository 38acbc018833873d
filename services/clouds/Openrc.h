#pragma once

#include "model/diagnostics/Result.h"

#include <QJsonObject>

namespace sw {

/// The `OS_*` variables that a script sets, as settings: `OS_AUTH_URL` is "auth_url". The script is read and
/// never run, so a value that it asks for or computes is null, with a warning unless it is a secret.
Result<QJsonObject> parseOpenrc(const QString &text, const QString &file, const QString &home);

} // namespace sw
