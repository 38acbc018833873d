#include "services/sandbox/transport/AccessManager.h"

#include "services/sandbox/transport/Balancer.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace sw::simulation {
namespace {

/// An image may be larger than the memory, and only its digests are kept.
QByteArray summaryOfUpload(QIODevice &body, Reply *reply)
{
    constexpr qint64 pieceSize = 1 << 20;
    QCryptographicHash sha512(QCryptographicHash::Sha512);
    QCryptographicHash md5(QCryptographicHash::Md5);
    qint64 size = 0;
    for (QByteArray piece = body.read(pieceSize); !piece.isEmpty(); piece = body.read(pieceSize)) {
        sha512.addData(piece);
        md5.addData(piece);
        size += piece.size();
    }
    QMetaObject::invokeMethod(
        reply, [reply, size] { emit reply->uploadProgress(size, size); }, Qt::QueuedConnection);
    const QJsonObject summary{{"size", size},
                              {"sha512", QString::fromLatin1(sha512.result().toHex())},
                              {"md5", QString::fromLatin1(md5.result().toHex())}};
    return QJsonDocument(summary).toJson();
}

} // namespace

QNetworkReply *AccessManager::createRequest(Operation operation, const QNetworkRequest &request,
                                            QIODevice *body)
{
    static const QMap<Operation, QByteArray> verbs{{HeadOperation, "HEAD"},
                                                   {GetOperation, "GET"},
                                                   {PutOperation, "PUT"},
                                                   {PostOperation, "POST"},
                                                   {DeleteOperation, "DELETE"}};
    const QByteArray customVerb = request.attribute(QNetworkRequest::CustomVerbAttribute).toByteArray();

    auto *reply = new Reply(operation, request, this);
    QByteArray content;
    if (body)
        content = request.rawHeader("Content-Type") == "application/octet-stream"
                      ? summaryOfUpload(*body, reply)
                      : body->readAll();
    m_balancer->send({.method = verbs.value(operation, customVerb),
                      .url = request.url(),
                      .token = request.rawHeader("X-Auth-Token"),
                      .microversion = request.rawHeader("OpenStack-API-Version"),
                      .ifMatch = request.rawHeader("If-Match"),
                      .content = content},
                     reply);
    return reply;
}

} // namespace sw::simulation
