#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/core/Listing.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace sw::simulation {
namespace {

/// The length-prefixed fields of an OpenSSH public key; none if they do not add up.
QByteArrayList keyFields(QByteArray blob)
{
    QByteArrayList fields;
    while (!blob.isEmpty()) {
        const qint64 size = blob.size() < 4 ? blob.size() : qFromBigEndian<quint32>(blob.constData());
        if (size > blob.size() - 4)
            return {};
        fields.append(blob.mid(4, size));
        blob.remove(0, 4 + size);
    }
    return fields;
}

QString fingerprintOf(const QString &publicKey)
{
    static const QMap<QByteArray, int> fieldCounts{{"ssh-ed25519", 2},
                                                   {"ssh-rsa", 3},
                                                   {"ecdsa-sha2-nistp256", 3},
                                                   {"ecdsa-sha2-nistp384", 3},
                                                   {"ecdsa-sha2-nistp521", 3}};
    const QByteArrayList words = publicKey.simplified().toUtf8().split(' ');
    const QByteArray blob = QByteArray::fromBase64(words.value(1));
    const QByteArrayList fields = keyFields(blob);
    const QByteArray &type = words.first();
    if (fields.size() != fieldCounts.value(type, -1) || fields.first() != type
        || (type == "ssh-ed25519" && fields.last().size() != 32)) {
        refuse(400, "Keypair data is invalid: failed to generate fingerprint");
    }
    return QString::fromLatin1(QCryptographicHash::hash(blob, QCryptographicHash::Md5).toHex(':'));
}

QJsonObject briefKeypair(const QJsonObject &keypair)
{
    return picked(keypair, {"name", "public_key", "fingerprint", "type"});
}

Response importKeypair(Cloud &cloud, const Request &request)
{
    const QJsonObject given = request.envelope("keypair");
    allowOnly(given, {"name", "public_key", "type"});
    const QString name = text(given, u"name");
    static const QRegularExpression safeName("^[A-Za-z0-9_ -]{1,255}$");
    if (!safeName.match(name).hasMatch())
        refuse(400, "Keypair data is invalid: Keypair name contains unsafe characters");
    const QString key = text(given, u"public_key");
    const QJsonObject keypair{{"id", name},
                              {"name", name},
                              {"public_key", key},
                              {"fingerprint", fingerprintOf(key)},
                              {"type", "ssh"},
                              {"user_id", userId},
                              {"_number", cloud.nextSerial()}};
    if (cloud.find(Kind::Keypair, name))
        refuse(409, QString("Key pair '%1' already exists.").arg(name));
    cloud.put(Kind::Keypair, keypair);
    return Response::wrapped(201, "keypair", merged(briefKeypair(keypair), {{"user_id", userId}}));
}

Response listKeypairs(Cloud &cloud, const Request &request)
{
    const auto nested = [](const QJsonObject &keypair) {
        return QJsonObject{{"keypair", briefKeypair(keypair)}};
    };
    return Listing{.kind = Kind::Keypair, .collection = "keypairs", .view = nested}.respond(cloud, request);
}

Response showKeypair(Cloud &cloud, const Request &request)
{
    const QJsonObject keypair = cloud.require(Kind::Keypair, request.arguments[0]);
    // The "id" that Nova shows is a row number, of no use in a path.
    return Response::wrapped(200, "keypair", merged(published(keypair), {{"id", keypair["_number"]}}));
}

Response deleteKeypair(Cloud &cloud, const Request &request)
{
    cloud.remove(Kind::Keypair, idOf(cloud.require(Kind::Keypair, request.arguments[0])));
    return {204};
}

} // namespace

NovaPart keypairApi()
{
    return {{{"POST", "os-keypairs", importKeypair},
             {"GET", "os-keypairs", listKeypairs},
             {"GET", "os-keypairs/*", showKeypair},
             {"DELETE", "os-keypairs/*", deleteKeypair}}};
}

} // namespace sw::simulation
