#pragma once

#include "model/diagnostics/Result.h"
#include "services/sandbox/core/Store.h"
#include "services/secrets/DataKey.h"

#include <QFile>

namespace sw::simulation {

/// A store on disk: a heading, then one line of JSON for each set of changes. A line counts once its line
/// break is written, so a crash leaves every request either whole or undone.
class StoreFile {
public:
    /// With a key, the lines that it writes are encrypted.
    StoreFile(const QString &path, std::optional<DataKey> key) : m_file(path), m_key(std::move(key)) {}

    /// Fills the store, making the file if there is none and compacting it if it is mostly history.
    Status load(Store &store);
    Status append(const QList<Record> &records);

private:
    Result<qsizetype> replay(Store &store);
    Status rewrite(const QList<Record> &records);
    QByteArray sealed(const QByteArray &line) const;
    Result<QByteArray> unsealed(const QByteArray &line, int number) const;
    Diagnostic unusable(const QString &cause) const;
    Diagnostic corrupt(int line) const;

    QFile m_file;
    std::optional<DataKey> m_key;
    qint64 m_wholeSize = 0; ///< Up to the end of the last whole line.
};

} // namespace sw::simulation
