#pragma once

#include "model/diagnostics/Result.h"

#include <QVariantList>

#include <functional>
#include <memory>

namespace sw {

/// The state's SQLite file. It belongs to the thread that opened it.
class Database {
public:
    using Rows = QList<QVariantList>;

    /// Makes the file if need be, checks it, and brings its format up to date. A damaged file is not touched.
    static Result<std::unique_ptr<Database>> open(const QString &file);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Result<Rows> run(const QString &sql, const QVariantList &values = {});
    /// All of the work is on disk when this succeeds, and none of it when it fails.
    Status transaction(const std::function<Status()> &work);
    Diagnostic damaged(const QString &cause) const;

private:
    explicit Database(QString file);
    Status prepare();
    Status migrate();
    Diagnostic failure(int sqliteCode, const QString &cause) const;

    QString m_file;
    QString m_connection;
};

/// For a statement whose rows do not matter.
Status succeeded(const Result<Database::Rows> &rows);

} // namespace sw
