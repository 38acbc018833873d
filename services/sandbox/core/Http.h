#pragma once

#include "services/sandbox/core/Json.h"

#include <QByteArray>
#include <QMap>
#include <QUrl>

namespace sw::simulation {

struct Request {
    QByteArray method;
    QUrl url;
    QByteArray token;
    QByteArray microversion; ///< The OpenStack-API-Version header.
    QByteArray ifMatch;
    QByteArray content; ///< For an upload, JSON with its "size" and "sha512" in place of the data.
    /// What the route's wildcards matched.
    QStringList arguments;

    /// The catalog's word for the service, which is the first label of its host.
    QString service() const;
    QMultiMap<QString, QString> query() const;
    QJsonObject body() const;
    /// The object under this key of the body. Refuses a request that has none.
    QJsonObject envelope(const QString &key) const;
};

struct Response {
    int status = 200;
    QByteArray content;
    QMap<QByteArray, QByteArray> headers;

    static Response json(int status, const QJsonObject &body);
    static Response wrapped(int status, const QString &key, const QJsonValue &value);
    /// What a load balancer or a web server says, as opposed to a service.
    static Response htmlPage(int status);
};

/// A service's "no". It is thrown, so that the checks of one service can serve another at any depth, and is
/// always caught by the Region, which takes back all that the request had changed.
struct Refusal {
    int status = 400;
    QString message;
    QString type; ///< Only Neutron has types.
};

[[noreturn]] void refuse(int status, const QString &message, const QString &type = {});
/// Refuses, as Nova's and Cinder's schemas do, an object with other keys than these.
void allowOnly(const QJsonObject &object, const QStringList &keys);
[[noreturn]] void refuseField(const QString &field, const QString &reason);

QString reasonPhrase(int status);
/// Such as "https://compute.sandbox.invalid". No name in that domain can ever be resolved.
QString endpointOf(const QString &service);
QJsonObject linkTo(const QString &relation, const QString &address);

} // namespace sw::simulation
