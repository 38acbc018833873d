#include "services/local/DiskFile.h"

#include "model/Translation.h"
#include "services/platform/FileSystem.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

namespace sw {
namespace {

Diagnostic unwritable(const QString &path, const QString &cause)
{
    return Diagnostic::error("file-unwritable", Tr::tr("Cannot write \"%1\": %2").arg(path, cause),
                             Tr::tr("Check the folder's permissions and free space."));
}

} // namespace

DiskFile DiskFile::at(const QString &path)
{
    const QFileInfo info(path);
    DiskFile found{.exists = info.exists() || info.isSymLink(),
                   .isPlain = info.isFile() && !info.isSymLink(),
                   .mode = QString::number(fileMode(info), 8).rightJustified(4, '0')};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile file(path); found.isPlain && file.open(QIODevice::ReadOnly) && hash.addData(&file))
        found.digest = hash.result().toHex();
    return found;
}

QString DiskFile::digestOf(const QString &content)
{
    return QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256).toHex();
}

Status writeAtomically(const QString &path, const QString &content, const QString &mode)
{
    if (!QDir().mkpath(QFileInfo(path).path()))
        return unwritable(path, Tr::tr("its folder cannot be made"));
    // QSaveFile refuses to replace a read-only file.
    if (const QFileInfo old(path); old.exists() && !old.isWritable())
        QFile::setPermissions(path, old.permissions() | QFile::WriteOwner);
    QSaveFile file(path);
    const QByteArray bytes = content.toUtf8();
    if (!file.open(QIODevice::WriteOnly) || !setFileMode(file, mode.toInt(nullptr, 8))
        || file.write(bytes) != bytes.size() || !file.commit())
        return unwritable(path, file.errorString());
    return Done{};
}

Status changeMode(const QString &path, const QString &mode)
{
    const QString failure = changeFileMode(path, mode.toInt(nullptr, 8));
    return failure.isEmpty() ? Status(Done{}) : unwritable(path, failure);
}

} // namespace sw
