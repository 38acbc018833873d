#include "services/state/Database.h"

#include "model/Translation.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace sw {
namespace {

constexpr int applicationId = 0x53575354; // "SWST"
enum SqliteCode { Busy = 5, Locked = 6, Corrupt = 11, NotADatabase = 26, NoSuchTable = 1 };

/// Format N is what the first N migrations leave. Released ones never change.
const QList<QStringList> &migrations()
{
    static const QList<QStringList> all{
        {
            "CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL)",
            "CREATE TABLE stacks (lineage TEXT PRIMARY KEY, name TEXT NOT NULL, keystone TEXT NOT NULL,"
            " project TEXT NOT NULL, region TEXT NOT NULL, project_name TEXT NOT NULL, project_key TEXT NOT NULL,"
            " file TEXT NOT NULL, serial INTEGER NOT NULL, outputs TEXT NOT NULL DEFAULT '[]',"
            " UNIQUE (name, keystone, project, region))",
            "CREATE TABLE objects (lineage TEXT NOT NULL REFERENCES stacks, address TEXT NOT NULL, body TEXT NOT NULL,"
            " PRIMARY KEY (lineage, address))",
            "CREATE TABLE intents (lineage TEXT NOT NULL REFERENCES stacks, token TEXT NOT NULL, body TEXT NOT NULL,"
            " PRIMARY KEY (lineage, token))",
        },
        {
            // A run names its stack rather than a lineage, since one that fails at once leaves no stack
            // behind.
            "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, stack TEXT NOT NULL, keystone TEXT NOT NULL,"
            " project TEXT NOT NULL, region TEXT NOT NULL, outcome TEXT NOT NULL, size INTEGER NOT NULL,"
            " summary TEXT NOT NULL, review TEXT NOT NULL)",
            "CREATE TABLE run_traces (run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, address TEXT NOT NULL,"
            " body TEXT NOT NULL, PRIMARY KEY (run, address))",
            "CREATE TABLE run_times (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, body TEXT NOT NULL)",
        }};
    return all;
}

} // namespace

Database::Database(QString file) : m_file(std::move(file)), m_connection(QUuid::createUuid().toString()) {}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString &file)
{
    if (!QSqlDatabase::isDriverAvailable("QSQLITE")) {
        return Diagnostic::error("state-no-driver", Tr::tr("Qt's SQLite driver is not installed."),
                                 Tr::tr("On Debian, install libqt6sql6-sqlite."));
    }
    std::unique_ptr<Database> database(new Database(file));
    if (const Status ready = database->prepare(); !ready)
        return ready.diagnostics();
    return database;
}

Status Database::prepare()
{
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    connection.setDatabaseName(m_file);
    connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    if (!connection.open())
        return failure(0, connection.lastError().databaseText());

    const auto facts = run(
        "SELECT (SELECT application_id FROM pragma_application_id), (SELECT user_version FROM pragma_user_version),"
        " (SELECT COUNT(*) FROM sqlite_master), (SELECT quick_check FROM pragma_quick_check)");
    if (!facts)
        return facts.diagnostics();
    const QVariantList row = facts->value(0);
    if (row.value(3).toString() != "ok")
        return damaged(row.value(3).toString().simplified());
    if (row[0].toInt() != applicationId && row[2].toInt() > 0)
        return damaged(Tr::tr("it is another program's database"));
    if (row[1].toInt() > migrations().size()) {
        return Diagnostic::error("state-too-new",
                                 Tr::tr("This state has format %1; this release reads up to %2.")
                                     .arg(row[1].toInt())
                                     .arg(migrations().size()),
                                 Tr::tr("Use the newer Stackwright that wrote it."), {m_file});
    }
    // secure_delete: a value that has become sensitive leaves no plain copy in free pages.
    for (const char *pragma : {"journal_mode = WAL", "synchronous = FULL", "fullfsync = ON",
                               "secure_delete = ON", "foreign_keys = ON"}) {
        if (const auto set = run(QStringLiteral("PRAGMA ") + pragma); !set)
            return set.diagnostics();
    }
    return row[1].toInt() == migrations().size() ? Done{} : transaction([this] { return migrate(); });
}

Status Database::migrate()
{
    // Read again inside the transaction: another process may have migrated meanwhile.
    const auto version = run("PRAGMA user_version");
    if (!version)
        return version.diagnostics();
    QStringList statements{QStringLiteral("PRAGMA application_id = %1").arg(applicationId)};
    for (qsizetype next = version->value(0).value(0).toInt(); next < migrations().size(); ++next)
        statements << migrations()[next] << QStringLiteral("PRAGMA user_version = %1").arg(next + 1);
    for (const QString &statement : std::as_const(statements)) {
        if (const auto done = run(statement); !done)
            return done.diagnostics();
    }
    return Done{};
}

Result<Database::Rows> Database::run(const QString &sql, const QVariantList &values)
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    Rows rows;
    if (query.prepare(sql)) {
        // Qt binds a null QString as NULL, which no column here means.
        for (const QVariant &value : values)
            query.addBindValue(
                value.typeId() == QMetaType::QString && value.toString().isEmpty() ? QString("") : value);
        const int columns = query.exec() ? query.record().count() : 0;
        while (columns > 0 && query.next()) {
            QVariantList &row = rows.emplaceBack();
            for (int column = 0; column < columns; ++column)
                row += query.value(column);
        }
    }
    if (const QSqlError error = query.lastError(); error.isValid())
        return failure(error.nativeErrorCode().toInt() & 0xff, error.databaseText());
    return rows;
}

Status Database::transaction(const std::function<Status()> &work)
{
    if (const auto begun = run("BEGIN IMMEDIATE"); !begun)
        return begun.diagnostics();
    Status result = work();
    if (result)
        result = succeeded(run("COMMIT"));
    if (!result)
        (void)run("ROLLBACK"); // SQLite has often rolled back by itself.
    return result;
}

Diagnostic Database::damaged(const QString &cause) const
{
    return Diagnostic::error(
        "state-corrupt", Tr::tr("The state is damaged: %1.").arg(cause),
        Tr::tr(
            "Nothing was changed, here or in the cloud. Restore this folder from a backup, or move it away and run \"stackwright state recover\"."),
        {m_file});
}

Diagnostic Database::failure(int sqliteCode, const QString &cause) const
{
    if (sqliteCode == Corrupt || sqliteCode == NotADatabase || sqliteCode == NoSuchTable)
        return damaged(cause);
    if (sqliteCode == Busy || sqliteCode == Locked) {
        return Diagnostic::error("state-locked", Tr::tr("Another program holds the state open for writing."),
                                 Tr::tr("Close it, then try again."), {m_file});
    }
    return Diagnostic::error(
        "state-unwritable", Tr::tr("The state cannot be used: %1.").arg(cause),
        Tr::tr("Check the folder's permissions and free space, then run again; what was begun is picked up."),
        {m_file});
}

Status succeeded(const Result<Database::Rows> &rows)
{
    return rows ? Status(Done{}) : Status(rows.diagnostics());
}

} // namespace sw
