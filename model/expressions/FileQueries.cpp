#include "model/expressions/FileQueries.h"

#include "model/Limits.h"
#include "model/Translation.h"
#include "model/yaml/Yaml.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace sw {
namespace {

constexpr qint64 mostFolderEntries = 200'000;

} // namespace

Result<QByteArray> FileQueries::bytes(const QString &path)
{
    if (m_bytes.contains(path))
        return m_bytes[path];
    Result<QByteArray> read = readUserFile(path);
    if (!read)
        return read;
    m_size += read->size();
    if (m_size > limits::stackWeight) {
        return Diagnostic::error(
            "file-too-large",
            Tr::tr("The stack reads more than %1 MiB of files.").arg(limits::stackWeight >> 20),
            Tr::tr("Read fewer or smaller files."));
    }
    m_bytes[path] = *read;
    return read;
}

Result<bool> FileQueries::exists(const QString &path)
{
    if (!m_present.contains(path)) {
        const QFileInfo info(path);
        if (info.exists() && !info.isFile())
            return readUserFile(path).diagnostics();
        m_present[path] = info.exists();
    }
    return m_present[path];
}

Result<QStringList> FileQueries::filesIn(const QString &folder, int levels)
{
    if (m_listings.contains({folder, levels}))
        return m_listings[{folder, levels}];
    QStringList files;
    QList<std::pair<QString, int>> pending{{QString(), levels}};
    while (!pending.isEmpty()) {
        const auto [prefix, left] = pending.takeLast();
        QDirIterator entries(folder + '/' + prefix,
                             QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        while (entries.hasNext()) {
            if (++m_entries > mostFolderEntries) {
                return Diagnostic::error(
                    "too-many-files",
                    Tr::tr("The stack looks through more than %L1 files.").arg(mostFolderEntries),
                    Tr::tr("Start from a smaller folder, or do without ** in the pattern."));
            }
            const QFileInfo entry = entries.nextFileInfo();
            // Links to folders can form a loop.
            if (entry.isFile())
                files += prefix + entry.fileName();
            else if (left > 1 && !entry.isSymLink())
                pending.append({prefix + entry.fileName() + '/', left - 1});
        }
    }
    files.sort();
    return m_listings[{folder, levels}] = files;
}

/// Listings and presence are left out: a saved plan is often written beside what it lists, and they matter
/// only through the changes that they lead to, which the plan binds as well.
QByteArray FileQueries::digest() const
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray &bytes : m_bytes)
        hash.addData(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256));
    return m_bytes.isEmpty() ? QByteArray() : hash.result();
}

} // namespace sw
