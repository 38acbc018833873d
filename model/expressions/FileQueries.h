#pragma once

#include "model/diagnostics/Result.h"

#include <QMap>

namespace sw {

/// What functions ask about files, besides their text. Paths are absolute. Each question is put to the
/// disk once, so that an apply sees what its plan saw.
class FileQueries {
public:
    Result<QByteArray> bytes(const QString &path);
    /// Fails for a folder or a device.
    Result<bool> exists(const QString &path);
    /// The files within so many levels of a folder, as sorted relative paths. A missing folder has none.
    Result<QStringList> filesIn(const QString &folder, int levels);
    /// Of the bytes read so far; empty while there are none.
    QByteArray digest() const;

private:
    QMap<QString, QByteArray> m_bytes;
    QMap<QString, bool> m_present;
    QMap<std::pair<QString, int>, QStringList> m_listings;
    qint64 m_size = 0;
    qint64 m_entries = 0;
};

} // namespace sw
