#include "services/sandbox/transport/AccessManager.h"

#include "services/sandbox/transport/Balancer.h"

namespace sw::simulation {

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
    m_balancer->send({.method = verbs.value(operation, customVerb),
                      .url = request.url(),
                      .token = request.rawHeader("X-Auth-Token"),
                      .microversion = request.rawHeader("OpenStack-API-Version"),
                      .content = body ? body->readAll() : QByteArray()},
                     reply);
    return reply;
}

} // namespace sw::simulation
