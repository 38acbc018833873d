#include "services/secrets/DataKey.h"

#include "model/Translation.h"
#include "services/secrets/Keychain.h"
#include "services/secrets/NewKeyAdvice.h"
#include "services/secrets/WrappedKey.h"

namespace sw {
namespace {

constexpr int saltBytes = 16;

Result<QByteArray> keyFromPassphrase(const QString &passphrase, const WrappedKey &wrapping)
{
    if (passphrase.isEmpty())
        return Diagnostic::error("passphrase-needed", Tr::tr("A passphrase protects this state's secrets"),
                                 Tr::tr("Set STACKWRIGHT_PASSPHRASE to that passphrase."));
    // Systems differ in how they compose an accented letter.
    const QByteArray normalised = passphrase.normalized(QString::NormalizationForm_C).toUtf8();
    if (auto key = cipher::deriveKey(normalised, wrapping.salt, wrapping.cost))
        return *key;
    return Diagnostic::error("out-of-memory", Tr::tr("There is not enough memory to check the passphrase"),
                             Tr::tr("Free some memory and try again."));
}

Diagnostic wrongPassphrase()
{
    return Diagnostic::error(
        "passphrase-wrong", Tr::tr("The passphrase does not open this state's secrets"),
        Tr::tr("Set STACKWRIGHT_PASSPHRASE to the passphrase that this state was made with."));
}

Diagnostic keychainUnavailable(const keychain::Reply &reply, const QString &hint)
{
    return Diagnostic::error("keychain-unavailable",
                             Tr::tr("The system keychain is not available: %1").arg(reply.cause), hint);
}

Diagnostic missingEntry(const QByteArray &entry)
{
    return Diagnostic::error(
        "keychain-entry-missing", Tr::tr("The system keychain does not hold the key to this state's secrets"),
        Tr::tr("Run this as the user, and on the machine, that made the state, or copy the Stackwright "
               "entry \"%1\" from that keychain.")
            .arg(QString::fromLatin1(entry)));
}

Task<Result<QByteArray>> addKeyToKeychain(QByteArray entry)
{
    const QByteArray key = cipher::randomBytes(cipher::keyBytes);
    const keychain::Reply reply = co_await keychain::write(entry, key.toBase64());
    if (reply.outcome != keychain::Reply::Outcome::Done)
        co_return keychainUnavailable(reply, newKeyAdvice());
    co_return key;
}

Task<Result<QByteArray>> keyFromKeychain(QByteArray entry)
{
    const keychain::Reply reply = co_await keychain::read(entry);
    if (reply.outcome == keychain::Reply::Outcome::Unavailable)
        co_return keychainUnavailable(
            reply,
            Tr::tr(
                "The key to this state's secrets is in the keychain, so STACKWRIGHT_PASSPHRASE cannot "
                "open it. Run this in the desktop session that made the state, with its keychain unlocked."));
    const QByteArray key = QByteArray::fromBase64(reply.secret.toLatin1());
    if (key.size() != cipher::keyBytes)
        co_return missingEntry(entry);
    co_return key;
}

Task<Result<QByteArray>> findWrappingKey(WrappedKey wrapping, QString passphrase)
{
    if (wrapping.keychainEntry.isEmpty())
        co_return keyFromPassphrase(passphrase, wrapping);
    co_return co_await keyFromKeychain(wrapping.keychainEntry);
}

Task<Result<QByteArray>> makeWrappingKey(WrappedKey wrapping, QString passphrase)
{
    if (wrapping.keychainEntry.isEmpty())
        co_return keyFromPassphrase(passphrase, wrapping);
    co_return co_await addKeyToKeychain(wrapping.keychainEntry);
}

} // namespace

DataKey::DataKey(QByteArray key, QByteArray wrapped) : m_key(std::move(key)), m_wrapped(std::move(wrapped)) {}

Task<Result<DataKey>> DataKey::create(QString passphrase)
{
    WrappedKey wrapping;
    if (passphrase.isEmpty())
        wrapping.keychainEntry = "state-" + cipher::randomBytes(saltBytes).toHex();
    else
        wrapping.salt = cipher::randomBytes(saltBytes);
    const auto wrappingKey = co_await makeWrappingKey(wrapping, passphrase);
    if (!wrappingKey)
        co_return wrappingKey.diagnostics();

    const QByteArray key = cipher::randomBytes(cipher::keyBytes);
    wrapping.sealedKey = cipher::seal(*wrappingKey, key);
    co_return DataKey(key, wrapping.toText());
}

Task<Result<DataKey>> DataKey::unlock(QByteArray wrapped, QString passphrase)
{
    const auto wrapping = WrappedKey::fromText(wrapped);
    if (!wrapping)
        co_return wrapping.diagnostics();
    const auto wrappingKey = co_await findWrappingKey(*wrapping, passphrase);
    if (!wrappingKey)
        co_return wrappingKey.diagnostics();

    const auto key = cipher::open(*wrappingKey, wrapping->sealedKey);
    if (!key || key->size() != cipher::keyBytes)
        co_return wrapping->keychainEntry.isEmpty() ? wrongPassphrase()
                                                    : missingEntry(wrapping->keychainEntry);
    co_return DataKey(*key, wrapped);
}

QByteArray DataKey::wrapped() const
{
    return m_wrapped;
}

QByteArray DataKey::encrypt(const QByteArray &plain) const
{
    return cipher::seal(m_key, plain);
}

Result<QByteArray> DataKey::decrypt(const QByteArray &sealed) const
{
    if (auto plain = cipher::open(m_key, sealed))
        return *plain;
    return Diagnostic::error(
        "secret-damaged", Tr::tr("An encrypted value is damaged, or belongs to another state folder"),
        Tr::tr("If it is in a saved plan, plan again. Otherwise restore the state folder "
               "from a backup."));
}

} // namespace sw
