#pragma once

#include <QByteArray>

#include <optional>

/// The few primitives that secrets need, over OpenSSL.
namespace sw::cipher {

constexpr int keyBytes = 32;

/// The work that scrypt spends on a passphrase. The defaults take 32 MiB and a fraction of a second.
struct Cost {
    int logN = 15;
    int r = 8;
    int p = 3;

    /// A cost comes from a file, so it must not be able to exhaust memory or time.
    bool isReasonable() const;
};

QByteArray randomBytes(int count);
/// Nothing when there is not enough memory.
std::optional<QByteArray> deriveKey(const QByteArray &passphrase, const QByteArray &salt, Cost cost);

/// AES-256-GCM. The result is a version byte, a random nonce, the ciphertext and the tag.
QByteArray seal(const QByteArray &key, const QByteArray &plain);
/// Nothing when the key is another one or any byte has changed.
std::optional<QByteArray> open(const QByteArray &key, const QByteArray &sealed);

} // namespace sw::cipher
