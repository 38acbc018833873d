#pragma once

#include "model/diagnostics/Result.h"
#include "services/sandbox/core/Store.h"

#include <QFile>

namespace sw::simulation {

/// A store on disk: a heading, then one line of JSON for each set of changes. A line counts once its line
/// break is written, so a crash leaves every request either whole or undone.
class StoreFile {
public:
    explicit StoreFile(const QString &path) : m_file(path) {}

    /// Fills the store, making the file if there is none and compacting it if it is mostly history.
    Status load(Store &store);
    Status append(const QList<Record> &records);

private:
    Result<qsizetype> replay(Store &store);
    Status rewrite(const QList<Record> &records);
    Diagnostic unusable(const QString &cause) const;
    Diagnostic corrupt(int line) const;

    QFile m_file;
    qint64 m_wholeSize = 0; ///< Up to the end of the last whole line.
};

} // namespace sw::simulation
