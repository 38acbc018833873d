#pragma once

#include "services/state/Journal.h"

namespace sw {

/// One stack's state as JSON, to be backed up or moved to another folder. Secrets stay encrypted.
class StateFile {
public:
    static QByteArray write(const Journal &journal, const DataKey *key);
    /// Checks all that can be checked without the key.
    static Result<StateFile> read(const QString &path);
    /// Whether the file is an export of the same stack and project as `bytes`, which write() made.
    static bool isEarlierExport(const QString &path, const QByteArray &bytes);

    const StackPlace &place() const { return m_place; }
    bool hasSecrets() const { return m_hasSecrets; }
    /// What to give DataKey::unlock().
    QByteArray wrappedKey() const;
    Result<std::pair<State, QList<Output>>> contents(const DataKey *key) const;

private:
    Diagnostic invalid(const QString &why) const;
    QString flawIn(const QJsonValue &record, bool isIntent) const;
    QString flaw() const;

    QString m_path;
    QJsonObject m_json;
    StackPlace m_place;
    bool m_hasSecrets = false;
};

} // namespace sw
