#include "services/secrets/Cipher.h"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <memory>

namespace sw::cipher {
namespace {

constexpr char sealVersion = 1;
constexpr int nonceBytes = 12;
constexpr int headerBytes = 1 + nonceBytes;
constexpr int tagBytes = 16;
constexpr quint64 scryptMemoryLimit = quint64(512) << 20;

enum class Direction { Decrypt = 0, Encrypt = 1 };
using Context = std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)>;

const uchar *bytesOf(const QByteArray &data)
{
    return reinterpret_cast<const uchar *>(data.constData());
}

uchar *writableBytesOf(QByteArray &data)
{
    return reinterpret_cast<uchar *>(data.data());
}

// No input makes these calls fail, and to go on after one did could store a secret unprotected.
void require(bool succeeded)
{
    if (!succeeded)
        qFatal("OpenSSL cannot provide random numbers or AES-256-GCM.");
}

Context startCipher(Direction direction, const QByteArray &key, const QByteArray &nonce)
{
    Context context(EVP_CIPHER_CTX_new(), &EVP_CIPHER_CTX_free);
    require(context && key.size() == keyBytes
            && EVP_CipherInit_ex(context.get(), EVP_aes_256_gcm(), nullptr, bytesOf(key), bytesOf(nonce),
                                 int(direction))
                   == 1);
    return context;
}

/// Nothing when decrypting and the tag does not match.
std::optional<QByteArray> runCipher(const Context &context, const QByteArray &input)
{
    QByteArray output(input.size(), Qt::Uninitialized);
    uchar *target = writableBytesOf(output);
    int written = 0;
    require(EVP_CipherUpdate(context.get(), target, &written, bytesOf(input), int(input.size())) == 1);
    if (EVP_CipherFinal_ex(context.get(), target + written, &written) != 1)
        return std::nullopt;
    return output;
}

} // namespace

bool Cost::isReasonable() const
{
    return logN >= 10 && logN <= 18 && r >= 2 && r <= 8 && p >= 1 && p <= 16;
}

QByteArray randomBytes(int count)
{
    QByteArray bytes(count, Qt::Uninitialized);
    require(RAND_bytes(writableBytesOf(bytes), count) == 1);
    return bytes;
}

std::optional<QByteArray> deriveKey(const QByteArray &passphrase, const QByteArray &salt, Cost cost)
{
    QByteArray key(keyBytes, Qt::Uninitialized);
    if (EVP_PBE_scrypt(passphrase.constData(), passphrase.size(), bytesOf(salt), salt.size(),
                       quint64(1) << cost.logN, cost.r, cost.p, scryptMemoryLimit, writableBytesOf(key),
                       keyBytes)
        != 1)
        return std::nullopt;
    return key;
}

QByteArray seal(const QByteArray &key, const QByteArray &plain)
{
    const QByteArray nonce = randomBytes(nonceBytes);
    const Context context = startCipher(Direction::Encrypt, key, nonce);
    const auto encrypted = runCipher(context, plain);
    QByteArray tag(tagBytes, Qt::Uninitialized);
    require(encrypted && EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tagBytes, tag.data()) == 1);
    return sealVersion + nonce + *encrypted + tag;
}

std::optional<QByteArray> open(const QByteArray &key, const QByteArray &sealed)
{
    if (sealed.size() < headerBytes + tagBytes || sealed.front() != sealVersion)
        return std::nullopt;
    const Context context = startCipher(Direction::Decrypt, key, sealed.sliced(1, nonceBytes));
    QByteArray tag = sealed.last(tagBytes);
    require(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_SET_TAG, tagBytes, tag.data()) == 1);
    return runCipher(context, sealed.sliced(headerBytes).chopped(tagBytes));
}

} // namespace sw::cipher
