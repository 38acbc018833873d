#pragma once

#include "services/secrets/DataKey.h"
#include "services/state/Database.h"

class QLockFile;

namespace sw {

/// Which stack, where, and from which file.
struct StackPlace {
    QString name;
    QString keystone;
    QString project;
    QString region;
    QString projectName;
    QString projectKey;  ///< CloudConfig::projectKey() of the last run.
    QString file;        ///< Absolute here; stored relative to the state, so that both can move together.
    QString environment; ///< Not stored, except as the `project` of a place with no cloud.

    bool hasCloud() const { return !keystone.isEmpty(); }
    bool isOnSandbox() const;
    bool isSameCloud(const StackPlace &other) const
    {
        return keystone == other.keystone && project == other.project && region == other.region;
    }
};

struct StackEntry {
    StackPlace place;
    QString lineage;
    qint64 serial = 0;
    int objects = 0;
};

/// `.stackwright`: one database for any number of stacks and clouds, its locks and its data key.
class StateDirectory {
public:
    static Result<std::unique_ptr<StateDirectory>> open(const QString &path);
    static bool exists(const QString &path);

    Database &database() const { return *m_database; }
    QString filePath(const QString &name) const;
    QString relativePath(const QString &file) const;
    Result<QList<StackEntry>> stacks() const;

    /// Keeps other runs out until it is destroyed. A lock whose process has died is taken over.
    Result<std::shared_ptr<QLockFile>> lock(const QString &subject) const;

    /// Null until unlock() has succeeded.
    const DataKey *key() const { return m_key ? &*m_key : nullptr; }
    /// Opens the data key. One is made only if there has never been one.
    Task<Status> unlock(QString passphrase);

private:
    StateDirectory(QString path, std::unique_ptr<Database> database);

    QString m_path;
    std::unique_ptr<Database> m_database;
    std::optional<DataKey> m_key;
};

} // namespace sw
