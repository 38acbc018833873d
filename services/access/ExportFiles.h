#pragma once

#include "model/diagnostics/Result.h"

namespace sw {

struct ExportFile {
    QString path;
    QString text; ///< Without the mark.
    bool isPrivateKey = false;
};

/// Writes each with a comment that marks it as ours, for its owner alone to read. Writes none if one would
/// replace a file that has no such mark, or one of `inputs`.
Status writeExportFiles(const QList<ExportFile> &files, const QStringList &inputs);
/// Fails if writing there would be refused.
Status checkExportPath(const QString &path, const QStringList &inputs);
/// Removes the file if it is ours, and tells whether it was.
bool removeEarlierExport(const QString &path);

} // namespace sw
