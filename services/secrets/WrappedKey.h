#pragma once

#include "model/diagnostics/Result.h"
#include "services/secrets/Cipher.h"

namespace sw {

/// A data key as it is stored: sealed under a second key, with directions to that one. As text it is
///
///     1:scrypt:LOG_N:R:P:SALT:SEALED_KEY:CHECKSUM    or    1:keychain:ENTRY:SEALED_KEY:CHECKSUM
///
/// where 1 is the version. The checksum is what tells damage from a wrong passphrase.
struct WrappedKey {
    QByteArray keychainEntry; ///< Empty when a passphrase protects the key.
    cipher::Cost cost;
    QByteArray salt;
    QByteArray sealedKey;

    QByteArray toText() const;
    static Result<WrappedKey> fromText(const QByteArray &text);
};

} // namespace sw
