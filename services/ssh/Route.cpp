#include "services/ssh/Route.h"

#include "services/ssh/Encoding.h"

#include <QCryptographicHash>

namespace sw {

std::optional<PublicKey> PublicKey::parse(const QString &line)
{
    const QStringList words = line.simplified().split(' ');
    if (words.size() < 2)
        return std::nullopt;
    const auto decoded =
        QByteArray::fromBase64Encoding(words[1].toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        return std::nullopt;
    ssh::Unpacker fields(*decoded);
    if (fields.string() != words[0].toUtf8() || fields.string().isEmpty())
        return std::nullopt;
    // A plain key is a row of strings, so one that was cut short shows.
    while (!words[0].contains("-cert-") && !fields.atEnd())
        fields.string();
    return fields.isIntact() ? std::optional(PublicKey{*decoded}) : std::nullopt;
}

QString PublicKey::type() const
{
    return QString::fromLatin1(ssh::Unpacker(blob).string());
}

QString PublicKey::toString() const
{
    return type() + ' ' + QString::fromLatin1(blob.toBase64());
}

QString PublicKey::fingerprint() const
{
    const QByteArray digest = QCryptographicHash::hash(blob, QCryptographicHash::Sha256);
    return "SHA256:" + QString::fromLatin1(digest.toBase64(QByteArray::OmitTrailingEquals));
}

} // namespace sw
