#include "services/access/ExportFiles.h"

#include "model/Translation.h"
#include "services/platform/FileSystem.h"

#include <QDir>
#include <QSaveFile>

namespace sw {
namespace {

constexpr QByteArrayView exportMark =
    "# Written by `stackwright export`. The next export replaces this file.\n";

bool isEarlierExport(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray start = file.read(qint64(64) * 1024);
    return start.startsWith(exportMark) || (start.startsWith("-----BEGIN") && start.endsWith(exportMark));
}

Status writeExportFile(const ExportFile &file)
{
    // OpenSSH takes a comment only after a key.
    const QByteArray bytes = file.isPrivateKey ? file.text.toUtf8() + exportMark.toByteArray()
                                               : exportMark.toByteArray() + file.text.toUtf8();
    QDir().mkpath(QFileInfo(file.path).path());
    QSaveFile saved(file.path);
    if (saved.open(QIODevice::WriteOnly) && setFileMode(saved, privateFileMode)
        && saved.write(bytes) == bytes.size() && saved.commit())
        return Done{};
    return Diagnostic::error("export-unwritable",
                             Tr::tr("%1 cannot be written: %2").arg(file.path, saved.errorString()),
                             Tr::tr("Give --out a path in a folder that you may write to."));
}

} // namespace

Status checkExportPath(const QString &path, const QStringList &inputs)
{
    const QFileInfo there(path);
    if (!there.exists() && !there.isSymLink())
        return Done{};
    const bool isInput =
        std::ranges::any_of(inputs, [&there](const QString &input) { return QFileInfo(input) == there; });
    // An empty file is what mktemp leaves.
    if (!isInput && (isEarlierExport(path) || (there.isFile() && there.size() == 0)))
        return Done{};
    return Diagnostic::error("export-would-overwrite",
                             Tr::tr("%1 is there already, and is not an earlier export").arg(path),
                             Tr::tr("Nothing was written. Give --out another path."));
}

Status writeExportFiles(const QList<ExportFile> &files, const QStringList &inputs)
{
    for (const ExportFile &file : files) {
        if (const Status free = checkExportPath(file.path, inputs); !free)
            return free;
    }
    for (const ExportFile &file : files) {
        if (const Status written = writeExportFile(file); !written)
            return written;
    }
    return Done{};
}

bool removeEarlierExport(const QString &path)
{
    return isEarlierExport(path) && QFile::remove(path);
}

} // namespace sw
