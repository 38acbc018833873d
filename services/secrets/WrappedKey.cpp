#include "services/secrets/WrappedKey.h"

#include "model/Translation.h"

#include <QByteArrayList>
#include <QCryptographicHash>

namespace sw {
namespace {

constexpr int wrappingVersion = 1;

QByteArray withChecksum(const QByteArrayList &fields)
{
    const QByteArray body = fields.join(':');
    return body + ':' + QCryptographicHash::hash(body, QCryptographicHash::Sha256).first(8).toHex();
}

Diagnostic damagedKey()
{
    return Diagnostic::error("key-damaged", Tr::tr("The stored key to this state's secrets is damaged"),
                             Tr::tr("Restore the state folder from a backup."));
}

} // namespace

QByteArray WrappedKey::toText() const
{
    QByteArrayList fields{QByteArray::number(wrappingVersion)};
    if (keychainEntry.isEmpty())
        fields << "scrypt" << QByteArray::number(cost.logN) << QByteArray::number(cost.r)
               << QByteArray::number(cost.p) << salt.toBase64();
    else
        fields << "keychain" << keychainEntry;
    return withChecksum(fields << sealedKey.toBase64());
}

Result<WrappedKey> WrappedKey::fromText(const QByteArray &text)
{
    QByteArrayList fields = text.split(':');
    fields.removeLast();
    if (fields.isEmpty() || withChecksum(fields) != text)
        return damagedKey();
    if (fields[0].toInt() > wrappingVersion)
        return Diagnostic::error("key-too-new",
                                 Tr::tr("A newer Stackwright wrote the key to this state's secrets"),
                                 Tr::tr("Upgrade Stackwright."));

    WrappedKey key{.sealedKey = QByteArray::fromBase64(fields.last())};
    if (fields.size() == 4 && fields[1] == "keychain" && !fields[2].isEmpty()) {
        key.keychainEntry = fields[2];
        return key;
    }
    if (fields.size() == 7 && fields[1] == "scrypt") {
        key.cost = {.logN = fields[2].toInt(), .r = fields[3].toInt(), .p = fields[4].toInt()};
        key.salt = QByteArray::fromBase64(fields[5]);
        if (key.cost.isReasonable())
            return key;
    }
    return damagedKey();
}

} // namespace sw
