#include "services/ssh/KeyFile.h"

#include "model/Translation.h"
#include "services/ssh/Encoding.h"
#include "services/ssh/Wire.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sw::ssh {
namespace {

constexpr qint64 largestKeyFile = qint64(256) * 1024;

std::optional<QByteArray> readKeyText(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.read(largestKeyFile);
}

std::optional<PublicKey> publicKeyIn(const QString &path)
{
    return PublicKey::parse(QString::fromUtf8(readKeyText(path).value_or(QByteArray())));
}

Diagnostic notAKey(const QString &path, const QByteArray &text)
{
    return Diagnostic::error(
        "not-a-key", Tr::tr("%1 is not an SSH private key that can be used").arg(path),
        text.startsWith("PuTTY-User-Key-File")
            ? Tr::tr(
                  "It is in PuTTY's format. Convert it with `puttygen FILE -O private-openssh -o NEW_FILE`.")
            : Tr::tr(
                  "Name an Ed25519, ECDSA or RSA key in OpenSSH's or PEM format, such as ~/.ssh/id_ed25519."));
}

bool readOpenSshHeader(KeyFile &key, const QByteArray &body)
{
    static const QRegularExpression readableCipher("^(none|3des-cbc|aes\\d+-(ctr|cbc|gcm@openssh\\.com))$");
    static const QRegularExpression readableType("^(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp\\d+)$");
    const QByteArray magic("openssh-key-v1", sizeof "openssh-key-v1");
    Unpacker fields(QByteArray::fromBase64(body));
    if (fields.bytes(magic.size()) != magic)
        return false;
    const QString cipher = printable(fields.string());
    fields.string(); // The key derivation,
    fields.string(); // its options,
    fields.number(); // and the count of keys.
    key.publicKey = PublicKey{fields.string()};
    fields.string();
    key.isEncrypted = cipher != "none";
    if (const QString type = key.publicKey->type(); !readableType.match(type).hasMatch()) {
        key.needsAgent = Diagnostic::error(
            "unsupported-key-type",
            Tr::tr("%1 is a key of type %2, which only an agent can use")
                .arg(key.path, printable(type.toUtf8())),
            Tr::tr("Add it to your agent with `ssh-add`, or name an Ed25519, ECDSA or RSA key."));
    } else if (!readableCipher.match(cipher).hasMatch()) {
        key.needsAgent =
            Diagnostic::error("unsupported-key-cipher",
                              Tr::tr("%1 is encrypted with %2, which cannot be read").arg(key.path, cipher),
                              Tr::tr("Add it to your agent with `ssh-add`, or change its cipher with "
                                     "`ssh-keygen -p -Z aes256-ctr -f FILE`."));
    }
    return fields.isIntact();
}

} // namespace

Result<KeyFile> KeyFile::read(const QString &path)
{
    const auto text = readKeyText(path);
    if (!text) {
        const bool exists = QFileInfo::exists(path);
        return Diagnostic::error(
            "missing-key",
            (exists ? Tr::tr("The key file %1 cannot be read") : Tr::tr("The key file %1 does not exist"))
                .arg(path),
            exists ? Tr::tr("Check that it is a file, and its permissions.")
                   : Tr::tr("Correct the path, or make a key with `ssh-keygen -t ed25519`."));
    }
    auto key = parse(*text, path);
    if (!key)
        return key;
    if (!key->publicKey)
        key->publicKey = publicKeyIn(path + ".pub");
    key->certificate = publicKeyIn((path.endsWith(".pub") ? path.chopped(4) : path) + "-cert.pub");
    return key;
}

Result<KeyFile> KeyFile::parse(const QByteArray &text, const QString &path)
{
    static const QRegularExpression armour(
        "-----BEGIN ((?:[A-Z]+ )?)PRIVATE KEY-----(.*?)-----END \\1PRIVATE KEY-----",
        QRegularExpression::DotMatchesEverythingOption);
    KeyFile key{.path = path};
    const auto block = armour.match(QString::fromLatin1(text).remove('\r'));
    if (!block.hasMatch()) {
        key.publicKey = PublicKey::parse(QString::fromUtf8(text));
        if (!key.publicKey)
            return notAKey(path, text);
        key.needsAgent = Diagnostic::error(
            "not-a-key", Tr::tr("%1 is a public key, and no agent holds its private key").arg(path),
            Tr::tr("Name the private key, usually the same path without .pub, or add that to your agent."));
        return key;
    }
    key.text = block.captured().toLatin1() + '\n';
    if (block.captured(1) != "OPENSSH ")
        key.isEncrypted = key.text.contains("ENCRYPTED");
    else if (!readOpenSshHeader(key, block.captured(2).toLatin1()))
        return notAKey(path, text);
    if (!key.isEncrypted && !key.needsAgent && !key.opensWith({}))
        return notAKey(path, text);
    return key;
}

bool KeyFile::opensWith(const QString &passphrase) const
{
    // libssh2 reads keys only in a login. It does so before it sends anything, here into memory.
    Wire wire;
    wire.cut();
    libssh2_userauth_publickey_frommemory(wire.session(), "", 0, nullptr, 0, text.constData(), text.size(),
                                          passphrase.toUtf8().constData());
    return !wire.takeOutput().isEmpty();
}

} // namespace sw::ssh
