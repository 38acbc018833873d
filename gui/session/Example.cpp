#include "gui/session/Example.h"

#include "model/Translation.h"

#include <QDir>
#include <QSaveFile>

namespace sw {

Result<QString> installExample(const QString &folder)
{
    const QString path = QDir(folder).filePath("web.yaml");
    if (QFile::exists(path))
        return path;
    QFile source(":/examples/web.yaml");
    QSaveFile copy(path);
    QDir().mkpath(folder);
    if (source.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly)
        && copy.write(source.readAll()) > 0 && copy.commit())
        return path;
    return Diagnostic::error(
        "example-not-written",
        Tr::tr("Cannot write the example to %1: %2").arg(QDir::toNativeSeparators(path), copy.errorString()),
        Tr::tr("Make that folder writable, or open a stack file of your own."));
}

} // namespace sw
