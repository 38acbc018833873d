#include "services/ssh/Keys.h"

#include "model/Translation.h"
#include "services/secrets/Keychain.h"
#include "services/ssh/Agent.h"
#include "services/ssh/Doorbell.h"
#include "services/ssh/Encoding.h"
#include "services/ssh/KeyFile.h"

#include <QRandomGenerator>

#include <openssl/evp.h>

namespace sw {
namespace {

using ssh::KeyFile;

QString passphraseEntry(const QString &keyFile)
{
    return "ssh-key:" + keyFile;
}

QByteArray openSshKeyText(const PublicKey &publicKey, const QByteArray &secret)
{
    using ssh::packNumber, ssh::packString;
    const QByteArray check = packNumber(QRandomGenerator::system()->generate());
    QByteArray hidden = check + check + publicKey.blob + packString(secret) + packString("");
    for (char padding = 1; hidden.size() % 8 != 0; ++padding)
        hidden += padding;
    const QByteArray body = QByteArray("openssh-key-v1") + '\0' + packString("none") + packString("none")
                            + packString("") + packNumber(1) + packString(publicKey.blob)
                            + packString(hidden);
    const QByteArray encoded = body.toBase64();
    QByteArray text = "-----BEGIN OPENSSH PRIVATE KEY-----\n";
    for (qsizetype start = 0; start < encoded.size(); start += 70)
        text += encoded.mid(start, 70) + '\n';
    return text + "-----END OPENSSH PRIVATE KEY-----\n";
}

/// The encrypted keys of one hop that no agent holds.
struct EncryptedKeys {
    QList<KeyFile> named;
    QList<KeyFile> defaults;
    bool hasOtherLogin = false;
};

Result<QList<EncryptedKeys>> findEncryptedKeys(const QList<Hop> &hops)
{
    std::map<QString, QList<PublicKey>> agents;
    std::map<QString, Result<KeyFile>> files;
    const auto read = [&files](const QString &path) -> const Result<KeyFile> & {
        if (!files.contains(path))
            files.emplace(path, KeyFile::read(path));
        return files.at(path);
    };
    QList<EncryptedKeys> found;
    Diagnostics problems;
    for (const Hop &hop : hops) {
        if (!agents.contains(hop.agentSocket))
            agents[hop.agentSocket] = ssh::Agent(hop.agentSocket).keys();
        const QList<PublicKey> &held = agents[hop.agentSocket];
        EncryptedKeys keys;
        keys.hasOtherLogin = !hop.privateKey.isEmpty() || !hop.keyFiles.isEmpty() || !hop.password.isEmpty()
                             || (hop.anyAgentKey && !held.isEmpty());
        for (const QString &path : hop.keyFiles) {
            const Result<KeyFile> &key = read(path);
            if (key && key->isAmong(held))
                continue;
            if (!key || key->needsAgent) {
                const Diagnostic problem = key ? *key->needsAgent : key.diagnostics().first();
                if (!problems.contains(problem))
                    problems.append(problem);
            } else if (key->isEncrypted) {
                keys.named.append(*key);
            }
        }
        for (const QString &path : hop.defaultKeyFiles) {
            const Result<KeyFile> &key = read(path);
            if (key && (key->isAmong(held) || (!key->isEncrypted && !key->needsAgent)))
                keys.hasOtherLogin = true;
            else if (key && !key->needsAgent)
                keys.defaults.append(*key);
        }
        found.append(keys);
    }
    if (!problems.isEmpty())
        return problems;
    return found;
}

Task<bool> unlockFromKeychain(KeyFile key, std::shared_ptr<KeyPassphrases> passphrases)
{
    if (!passphrases)
        co_return false;
    if (!passphrases->find(key.path).isEmpty())
        co_return true;
    const QString stored = (co_await keychain::read(passphraseEntry(key.path))).secret;
    if (stored.isEmpty() || !co_await ssh::offThread<bool>([key, stored] { return key.opensWith(stored); }))
        co_return false;
    passphrases->keep(key.path, stored);
    co_return true;
}

Status checkPassphrase(const QString &keyFile, const QString &passphrase)
{
    const auto key = KeyFile::read(keyFile);
    if (!key)
        return key.diagnostics();
    if (key->needsAgent)
        return *key->needsAgent;
    if (!key->opensWith(passphrase)) {
        return Diagnostic::error("wrong-passphrase", Tr::tr("That passphrase does not open %1").arg(keyFile),
                                 Tr::tr("Try again, or add the key to your agent with `ssh-add`."));
    }
    return Done{};
}

} // namespace

Result<GeneratedKey> generateKey()
{
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), &EVP_PKEY_free);
    size_t size = 32;
    QByteArray seed(qsizetype(size), '\0');
    QByteArray point(qsizetype(size), '\0');
    if (!key || EVP_PKEY_get_raw_private_key(key.get(), reinterpret_cast<uchar *>(seed.data()), &size) != 1
        || EVP_PKEY_get_raw_public_key(key.get(), reinterpret_cast<uchar *>(point.data()), &size) != 1) {
        return Diagnostic::error("key-generation-failed", Tr::tr("OpenSSL could not make an Ed25519 key"),
                                 Tr::tr("Give the key pair a public_key of your own."));
    }
    const PublicKey publicKey{ssh::packString("ssh-ed25519") + ssh::packString(point)};
    return GeneratedKey{openSshKeyText(publicKey, seed + point), publicKey};
}

QString KeyPassphrases::find(const QString &keyFile) const
{
    const QMutexLocker lock(&m_mutex);
    return m_byFile.value(keyFile);
}

void KeyPassphrases::keep(const QString &keyFile, const QString &passphrase)
{
    const QMutexLocker lock(&m_mutex);
    m_byFile.insert(keyFile, passphrase);
}

Task<Result<QStringList>> lockedKeys(QList<Hop> hops, std::shared_ptr<KeyPassphrases> passphrases)
{
    const auto found =
        co_await ssh::offThread<Result<QList<EncryptedKeys>>>([hops] { return findEncryptedKeys(hops); });
    if (!found)
        co_return found.diagnostics();
    QHash<QString, bool> isOpen;
    QStringList locked;
    for (const EncryptedKeys &keys : *found) {
        for (const KeyFile &key : keys.named + keys.defaults) {
            if (!isOpen.contains(key.path))
                isOpen.insert(key.path, co_await unlockFromKeychain(key, passphrases));
        }
        const auto opens = [&isOpen](const KeyFile &key) { return isOpen.value(key.path); };
        const bool needsDefaults = !keys.hasOtherLogin && std::ranges::none_of(keys.defaults, opens);
        for (const KeyFile &key : needsDefaults ? keys.defaults : keys.named) {
            if (!opens(key) && !locked.contains(key.path))
                locked.append(key.path);
        }
    }
    co_return locked;
}

Task<Status> unlockKey(QString keyFile, QString passphrase, bool remember,
                       std::shared_ptr<KeyPassphrases> passphrases)
{
    const Status checked = co_await ssh::offThread<Status>(
        [keyFile, passphrase] { return checkPassphrase(keyFile, passphrase); });
    if (!checked)
        co_return checked;
    passphrases->keep(keyFile, passphrase);
    if (!remember)
        co_return Done{};
    const keychain::Reply reply = co_await keychain::write(passphraseEntry(keyFile), passphrase);
    if (reply.outcome == keychain::Reply::Outcome::Done)
        co_return Done{};
    const auto warning = Diagnostic::warning(
        "passphrase-not-saved",
        Tr::tr("The keychain did not take the passphrase of %1: %2").arg(keyFile, reply.cause),
        Tr::tr("It will be asked for again next time, unless you add the key to your agent with `ssh-add`."));
    co_return Status(Done{}, {warning});
}

} // namespace sw
