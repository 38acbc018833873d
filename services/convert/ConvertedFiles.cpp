#include "services/convert/ConvertedFiles.h"

#include "model/Translation.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>
#include <list>

namespace sw {
namespace {

Diagnostic wouldOverwrite(const QString &message, const QString &path)
{
    return Diagnostic::error("would-overwrite", message.arg(shownPath(path)),
                             Tr::tr("Nothing was written. Choose another path for the result."));
}

Diagnostic outUnwritable(const QSaveFile &file)
{
    return Diagnostic::error(
        "out-unwritable",
        Tr::tr("%1 cannot be written: %2").arg(shownPath(file.fileName()), file.errorString()),
        Tr::tr("Choose a path in a folder that you may write to."));
}

} // namespace

QString shownPath(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("..") || QDir::current().isRoot() ? path : relative;
}

Result<QStringList> filesInTheWay(const QList<convert::WrittenFile> &files, const QStringList &sources)
{
    QStringList paths;
    for (const convert::WrittenFile &file : files) {
        const QFileInfo there(file.path);
        if (!there.exists() && !there.isSymLink())
            continue;
        if (std::ranges::any_of(sources, [&](const QString &source) { return QFileInfo(source) == there; }))
            return wouldOverwrite(Tr::tr("%1 is one of the files that were read"), file.path);
        if (!there.isFile())
            return wouldOverwrite(Tr::tr("%1 is there already, and is not a file"), file.path);
        // An empty file is what mktemp leaves.
        if (there.size() > 0)
            paths += file.path;
    }
    return paths;
}

Status writeConverted(const QList<convert::WrittenFile> &files, const QStringList &sources,
                      const QStringList &replaceable)
{
    const Result<QStringList> inTheWay = filesInTheWay(files, sources);
    if (!inTheWay)
        return inTheWay.diagnostics();
    for (const QString &path : *inTheWay) {
        if (!replaceable.contains(path))
            return wouldOverwrite(Tr::tr("%1 is there already"), path);
    }
    std::list<QSaveFile> pending;
    for (const convert::WrittenFile &file : files) {
        QDir().mkpath(QFileInfo(file.path).path());
        QSaveFile &saved = pending.emplace_front(file.path);
        if (!saved.open(QIODevice::WriteOnly) || saved.write(file.content) != file.content.size()
            || !saved.flush())
            return outUnwritable(saved);
    }
    for (QSaveFile &saved : pending) {
        if (!saved.commit())
            return outUnwritable(saved);
    }
    return Done{};
}

} // namespace sw
