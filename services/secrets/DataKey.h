#pragma once

#include "model/diagnostics/Result.h"
#include "services/async/Task.h"

#include <QByteArray>

namespace sw {

/// The key that encrypts every sensitive value in one state directory and in its saved plans.
class DataKey {
public:
    /// Makes a key and protects it with the passphrase or, when that is empty, the system keychain.
    static Task<Result<DataKey>> create(QString passphrase);
    /// Opens a key again. It never makes a new one in place of one that it cannot open.
    /// A key that the keychain protects is asked of the keychain, with or without a passphrase.
    static Task<Result<DataKey>> unlock(QByteArray wrapped, QString passphrase);

    /// What to store in order to unlock() this key. It holds no secret.
    QByteArray wrapped() const;
    QByteArray encrypt(const QByteArray &plain) const;
    Result<QByteArray> decrypt(const QByteArray &sealed) const;

private:
    DataKey(QByteArray key, QByteArray wrapped);

    QByteArray m_key;
    QByteArray m_wrapped;
};

} // namespace sw
