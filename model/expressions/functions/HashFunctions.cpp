#include "model/Translation.h"
#include "model/expressions/Invocation.h"

#include <QCryptographicHash>
#include <QUuid>

namespace sw::language {
namespace {

using Hash = QCryptographicHash;
enum class Of { Text, File };
enum class As { Hex, Base64 };

template <Hash::Algorithm algorithm, Of source, As spelling>
Value callHash(Invocation &call)
{
    const QByteArray hash =
        Hash::hash(source == Of::File ? call.fileBytes() : call.text(0).toUtf8(), algorithm);
    return call.newText(QString::fromLatin1(spelling == As::Hex ? hash.toHex() : hash.toBase64()));
}

/// A new value in each run would mean that no plan is ever empty, so it is drawn from a lasting seed.
Value callUuid(Invocation &call)
{
    const auto &nextSeed = call.evaluator.scope().nextSeed;
    if (!nextSeed)
        failArgument(Tr::tr("uuid() cannot be used here"),
                     Tr::tr("Use it in a local, a resource or an output."));
    Value seed = nextSeed();
    if (seed.isUnknown())
        return seed;
    QByteArray bytes = Hash::hash(seed.asString().toUtf8(), Hash::Sha256).first(16);
    // The version and variant of a random UUID.
    bytes[6] = char((bytes[6] & 0x0F) | 0x40);
    bytes[8] = char((bytes[8] & 0x3F) | 0x80);
    return call.newText(QUuid::fromRfc4122(bytes).toString(QUuid::WithoutBraces));
}

Value callUuidv5(Invocation &call)
{
    static const QMap<QString, QString> named{{"dns", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"},
                                              {"url", "6ba7b811-9dad-11d1-80b4-00c04fd430c8"},
                                              {"oid", "6ba7b812-9dad-11d1-80b4-00c04fd430c8"},
                                              {"x500", "6ba7b814-9dad-11d1-80b4-00c04fd430c8"}};
    const QString written = named.value(call.text(0), call.text(0).toLower());
    const QUuid space = QUuid::fromString(written);
    if (space.toString(QUuid::WithoutBraces) != written)
        failArgument(Tr::tr("uuidv5() has no such namespace"), Tr::tr("Give dns, url, oid, x500 or a UUID."));
    return call.newText(QUuid::createUuidV5(space, call.text(1)).toString(QUuid::WithoutBraces));
}

} // namespace

QList<Function> hashFunctions()
{
    const Parameter text{"text", Takes::Text};
    const Parameter path{"path", Takes::Text};
    return {
        {"md5",
         {text},
         callHash<Hash::Md5, Of::Text, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The MD5 hash of the text, in hexadecimal.")},
        {"filemd5",
         {path},
         callHash<Hash::Md5, Of::File, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The MD5 hash of a file, in hexadecimal.")},
        {"sha1",
         {text},
         callHash<Hash::Sha1, Of::Text, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-1 hash of the text, in hexadecimal.")},
        {"filesha1",
         {path},
         callHash<Hash::Sha1, Of::File, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-1 hash of a file, in hexadecimal.")},
        {"sha256",
         {text},
         callHash<Hash::Sha256, Of::Text, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-256 hash of the text, in hexadecimal.")},
        {"filesha256",
         {path},
         callHash<Hash::Sha256, Of::File, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-256 hash of a file, in hexadecimal.")},
        {"base64sha256",
         {text},
         callHash<Hash::Sha256, Of::Text, As::Base64>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-256 hash of the text, in Base64.")},
        {"filebase64sha256",
         {path},
         callHash<Hash::Sha256, Of::File, As::Base64>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-256 hash of a file, in Base64.")},
        {"sha512",
         {text},
         callHash<Hash::Sha512, Of::Text, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-512 hash of the text, in hexadecimal.")},
        {"filesha512",
         {path},
         callHash<Hash::Sha512, Of::File, As::Hex>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-512 hash of a file, in hexadecimal.")},
        {"base64sha512",
         {text},
         callHash<Hash::Sha512, Of::Text, As::Base64>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-512 hash of the text, in Base64.")},
        {"filebase64sha512",
         {path},
         callHash<Hash::Sha512, Of::File, As::Base64>,
         QT_TRANSLATE_NOOP("Functions", "The SHA-512 hash of a file, in Base64.")},
        {"uuid",
         {},
         callUuid,
         QT_TRANSLATE_NOOP("Functions",
                           "A UUID that stays the same for this place in this stack. It is no secret.")},
        {"uuidv5",
         {{"namespace", Takes::Text}, text},
         callUuidv5,
         QT_TRANSLATE_NOOP("Functions",
                           "The UUID of a name in dns, url, oid, x500 or the namespace with this UUID.")},
    };
}

} // namespace sw::language
