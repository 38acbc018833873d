#pragma once

#include "model/convert/Report.h"
#include "model/diagnostics/Result.h"

namespace sw {

/// The paths of the files that writing these would replace. Fails with "would-overwrite" if one is among
/// `sources`, or is no file.
Result<QStringList> filesInTheWay(const QList<convert::WrittenFile> &files, const QStringList &sources);
/// Writes all or none. Of the files in the way, it replaces only those that are `replaceable`.
Status writeConverted(const QList<convert::WrittenFile> &files, const QStringList &sources,
                      const QStringList &replaceable);
/// From the working folder, if it is within that.
QString shownPath(const QString &path);

} // namespace sw
