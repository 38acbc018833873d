#include "services/platform/FileSystem.h"

#include <QFileInfo>

namespace sw {
namespace {

// Qt keeps the owner's, group's and others' bits in the first, third and fourth hex digit.
QFile::Permissions permissionsFor(int mode)
{
    return QFile::Permissions::fromInt(((mode >> 6 & 7) << 12) | ((mode >> 3 & 7) << 4) | (mode & 7));
}

} // namespace

bool setFileMode(QFileDevice &file, int mode)
{
    return file.setPermissions(permissionsFor(mode));
}

QString changeFileMode(const QString &path, int mode)
{
    QFile file(path);
    return setFileMode(file, mode) ? QString() : file.errorString();
}

int fileMode(const QFileInfo &file)
{
    const int flags = file.permissions().toInt();
    return ((flags >> 12 & 7) << 6) | ((flags >> 4 & 7) << 3) | (flags & 7);
}

QString pathKey(const QString &path)
{
#ifdef Q_OS_MACOS
    return path.normalized(QString::NormalizationForm_D).toCaseFolded();
#else
    return path;
#endif
}

} // namespace sw
