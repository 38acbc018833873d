#pragma once

#include "model/diagnostics/Result.h"

namespace sw {

enum class Encoding { Utf8, Utf16Little, Utf16Big };

Encoding detectEncoding(const QByteArray &bytes);
/// Without the BOM, and with the line ends that it has.
Result<QString> decodeExactly(const QByteArray &bytes, const QString &file);

} // namespace sw
