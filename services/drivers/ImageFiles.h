#pragma once

#include "services/drivers/Errand.h"

namespace sw {

/// An object of the kind "file", whose ID is the SHA-512 of the content. It is read a piece at a time, and
/// not again while its size and times stay the same.
Task<Result<RemoteObject>> digestFile(const Errand *errand, QString path);
/// Glance's name for what the file's header says that it is, or else "raw".
QString diskFormatOf(const QString &path);

} // namespace sw
