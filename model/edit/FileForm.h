#pragma once

#include <QString>

namespace sw {

/// The bytes to save for `text`, in the encoding and with the BOM and line ends of the file that it came
/// from.
QByteArray encodeLike(const QString &text, const QByteArray &original);

} // namespace sw
