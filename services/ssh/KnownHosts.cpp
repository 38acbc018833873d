#include "services/ssh/HostPatterns.h"
#include "services/ssh/UserConfig.h"

#include <QFileInfo>
#include <QMessageAuthenticationCode>
#include <QTextStream>

namespace sw {
namespace {

bool namesKnownHost(const QString &field, const QString &name)
{
    if (!field.startsWith("|1|"))
        return ssh::matchesPatterns(name, field.toLower().split(','));
    const auto part = [&field](int index) {
        return QByteArray::fromBase64(field.section('|', index, index).toLatin1());
    };
    return QMessageAuthenticationCode::hash(name.toUtf8(), part(2), QCryptographicHash::Sha1) == part(3);
}

} // namespace

KnownKeys knownHostKeys(const QString &address, int port, const QString &home)
{
    KnownKeys known{.file = home + "/.ssh/known_hosts"};
    QFile file(known.file);
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return known;
    const QString name =
        port == 22 || port == 0 ? address.toLower() : '[' + address.toLower() + "]:" + QString::number(port);
    QTextStream lines(&file);
    for (QString line; lines.readLineInto(&line);) {
        QStringList words = line.simplified().split(' ');
        const QString marker = words.first().startsWith('@') ? words.takeFirst() : QString();
        if (words.size() < 3 || words.first().startsWith('#') || !namesKnownHost(words.first(), name))
            continue;
        const auto key = PublicKey::parse(words[1] + ' ' + words[2]);
        QList<PublicKey> &keys = marker.isEmpty() ? known.trusted : known.revoked;
        if (key && (marker.isEmpty() || marker == "@revoked") && !keys.contains(*key))
            keys.append(*key);
    }
    known.trusted.removeIf([&known](const PublicKey &key) { return known.revoked.contains(key); });
    return known;
}

} // namespace sw
