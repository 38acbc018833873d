#include "services/sandbox/core/Http.h"

#include <QJsonDocument>
#include <QUrlQuery>

namespace sw::simulation {

QString Request::service() const
{
    return url.host().section('.', 0, 0);
}

QMultiMap<QString, QString> Request::query() const
{
    QMultiMap<QString, QString> result;
    // As in any web server, a bare "+" is a space.
    const QUrlQuery parsed(url.query(QUrl::FullyEncoded).replace('+', "%20"));
    for (const auto &[name, value] : parsed.queryItems(QUrl::FullyDecoded))
        result.insert(name, value);
    return result;
}

QJsonObject Request::body() const
{
    const QJsonDocument document = QJsonDocument::fromJson(content);
    if (!document.isObject())
        refuse(400, "Malformed request body");
    return document.object();
}

QJsonObject Request::envelope(const QString &key) const
{
    const QJsonValue value = body().value(key);
    if (!value.isObject())
        refuse(400, QString("Unable to find '%1' in request body").arg(key));
    return value.toObject();
}

Response Response::json(int status, const QJsonObject &body)
{
    return {
        status, QJsonDocument(body).toJson(QJsonDocument::Compact), {{"Content-Type", "application/json"}}};
}

Response Response::wrapped(int status, const QString &key, const QJsonValue &value)
{
    return json(status, {{key, value}});
}

Response Response::htmlPage(int status)
{
    const QString page =
        QString("<html><body><h1>%1 %2</h1></body></html>").arg(status).arg(reasonPhrase(status));
    return {status, page.toUtf8(), {{"Content-Type", "text/html"}}};
}

void refuse(int status, const QString &message, const QString &type)
{
    throw Refusal{status, message, type};
}

void allowOnly(const QJsonObject &object, const QStringList &keys)
{
    for (const QString &key : object.keys()) {
        if (!keys.contains(key))
            refuse(400, QString("Additional properties are not allowed ('%1' was unexpected)").arg(key));
    }
}

void refuseField(const QString &field, const QString &reason)
{
    refuse(400, QString("Invalid input for field/attribute %1. %2").arg(field, reason));
}

QString reasonPhrase(int status)
{
    static const QMap<int, QString> phrases{
        {200, "OK"},
        {201, "Created"},
        {202, "Accepted"},
        {204, "No Content"},
        {300, "Multiple Choices"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {406, "Not Acceptable"},
        {409, "Conflict"},
        {429, "Too Many Requests"},
        {500, "Internal Server Error"},
        {502, "Bad Gateway"},
        {503, "Service Unavailable"},
        {504, "Gateway Timeout"},
    };
    return phrases.value(status, "Error");
}

QString endpointOf(const QString &service)
{
    return QString("https://%1.sandbox.invalid").arg(service);
}

QJsonObject linkTo(const QString &relation, const QString &address)
{
    return {{"rel", relation}, {"href", address}};
}

} // namespace sw::simulation
