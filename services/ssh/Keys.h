#pragma once

#include "model/diagnostics/Result.h"
#include "services/async/Task.h"
#include "services/ssh/Route.h"

#include <QHash>
#include <QMutex>

namespace sw {

struct GeneratedKey {
    QByteArray privateKey; ///< In OpenSSH's format.
    PublicKey publicKey;
};

/// Ed25519.
Result<GeneratedKey> generateKey();

/// The passphrases of key files, in memory only. Any thread may use it.
class KeyPassphrases {
public:
    QString find(const QString &keyFile) const;
    void keep(const QString &keyFile, const QString &passphrase);

private:
    mutable QMutex m_mutex;
    QHash<QString, QString> m_byFile;
};

/// The key files whose passphrases must be asked for before these hops can log in, after trying the agent and
/// the keychain. A default key file is among them only where nothing else could log in. Fails for one of
/// `keyFiles` that is missing or no key.
Task<Result<QStringList>> lockedKeys(QList<Hop> hops, std::shared_ptr<KeyPassphrases> passphrases);

/// Keeps a passphrase that opens the file, or fails with "wrong-passphrase". With `remember` it also goes
/// into the keychain; failing at that is a warning.
Task<Status> unlockKey(QString keyFile, QString passphrase, bool remember,
                       std::shared_ptr<KeyPassphrases> passphrases);

} // namespace sw
