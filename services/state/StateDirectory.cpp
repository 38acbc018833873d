#include "services/state/StateDirectory.h"

#include "model/Translation.h"
#include "model/kinds/Mark.h"
#include "services/platform/FileSystem.h"
#include "services/sandbox/Sandbox.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace sw {
namespace {

constexpr QLatin1String databaseName("state.db");

Diagnostic unusableFolder(const QString &path)
{
    return Diagnostic::error(
        "state-unwritable", Tr::tr("The state's folder cannot be made or written to."),
        Tr::tr("Check its permissions and free space, or choose another with --state-dir."), {path});
}

} // namespace

bool StackPlace::isOnSandbox() const
{
    return projectKey == Sandbox::config().projectKey();
}

StateDirectory::StateDirectory(QString path, std::unique_ptr<Database> database)
    : m_path(std::move(path)), m_database(std::move(database))
{
}

bool StateDirectory::exists(const QString &path)
{
    return QFileInfo::exists(QDir(path).filePath(databaseName));
}

Result<std::unique_ptr<StateDirectory>> StateDirectory::open(const QString &path)
{
    if (!QFileInfo(path).isDir()) {
        if (!QDir().mkpath(path))
            return unusableFolder(path);
        changeFileMode(path, privateFolderMode);
    }
    const QString canonical = QDir(path).canonicalPath();
    auto database = Database::open(QDir(canonical).filePath(databaseName));
    if (!database)
        return database.diagnostics();
    return std::unique_ptr<StateDirectory>(new StateDirectory(canonical, std::move(*database)));
}

QString StateDirectory::filePath(const QString &name) const
{
    return QDir::cleanPath(QDir(m_path).filePath(name));
}

QString StateDirectory::relativePath(const QString &file) const
{
    return QDir(m_path).relativeFilePath(file);
}

Result<QList<StackEntry>> StateDirectory::stacks() const
{
    const auto rows = m_database->run(
        "SELECT name, keystone, project, region, project_name, project_key, file, lineage, serial,"
        " (SELECT COUNT(*) FROM objects WHERE objects.lineage = stacks.lineage) FROM stacks");
    if (!rows)
        return rows.diagnostics();
    QList<StackEntry> entries;
    for (const QVariantList &row : *rows) {
        const auto text = [&](int column) { return row[column].toString(); };
        entries += {{text(0), text(1), text(2), text(3), text(4), text(5), filePath(text(6))},
                    text(7),
                    row[8].toLongLong(),
                    row[9].toInt()};
    }
    return entries;
}

Result<std::shared_ptr<QLockFile>> StateDirectory::lock(const QString &subject) const
{
    const QString file = filePath(Mark::stackDigest(subject) + ".lock");
    auto lock = std::make_shared<QLockFile>(file);
    lock->setStaleLockTime(0); // A run may take hours; only its death ends its lock.
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        return unusableFolder(m_path);
    qint64 process = 0;
    QString host;
    QString program;
    lock->getLockInfo(&process, &host, &program);
    return Diagnostic::error(
        "state-locked",
        Tr::tr("Another run is using this state: %1, process %2 on %3, since %4.")
            .arg(program, QString::number(process), host,
                 QFileInfo(file).lastModified().toString("yyyy-MM-dd HH:mm:ss")),
        Tr::tr("Wait for it to end, or stop it. If it was on another machine and is dead, delete %1.")
            .arg(file));
}

Task<Status> StateDirectory::unlock(QString passphrase)
{
    while (!m_key) {
        const auto stored = m_database->run("SELECT value FROM settings WHERE key = 'data_key'");
        if (!stored)
            co_return stored.diagnostics();
        const bool isNew = stored->isEmpty();
        const Result<DataKey> key =
            co_await (isNew ? DataKey::create(passphrase)
                            : DataKey::unlock(stored->first()[0].toByteArray(), passphrase));
        if (!key)
            co_return key.diagnostics();
        // If another run has stored a key meanwhile, that one counts.
        const auto kept =
            isNew ? m_database->run("INSERT OR IGNORE INTO settings VALUES ('data_key', ?) RETURNING key",
                                    {key->wrapped()})
                  : stored;
        if (!kept)
            co_return kept.diagnostics();
        if (!kept->isEmpty())
            m_key = *key;
    }
    co_return Done{};
}

} // namespace sw
