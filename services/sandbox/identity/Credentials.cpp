#include "services/sandbox/identity/Credentials.h"

#include "services/sandbox/identity/Keystone.h"

namespace sw::simulation {
namespace {

void requireOwnUser(const Cloud &cloud, const Request &request)
{
    if (!isValidToken(cloud, request.token))
        refuse(401, "The request you have made requires authentication.");
    if (request.arguments[0] != userId)
        refuse(403, "You are not authorized to perform the requested action.");
}

/// A member is a reader too.
QJsonArray grantedRoles(const Cloud &cloud, const QJsonValue &wanted)
{
    QStringList names = texts(column(objects(wanted), u"name"));
    if (names.isEmpty() || names.contains("member"))
        names << "member" << "reader";
    names.removeDuplicates();
    QJsonArray roles;
    for (const QString &name : std::as_const(names)) {
        if (name != "member" && name != "reader" && !cloud.isCopy())
            refuse(404, QString("Could not find role: %1.").arg(name));
        roles += QJsonObject{{"id", name}, {"name", name}};
    }
    return roles;
}

Response createCredential(Cloud &cloud, const Request &request)
{
    requireOwnUser(cloud, request);
    const QJsonObject given = request.envelope("application_credential");
    if (cloud.count(Kind::Credential, "name", text(given, u"name")) > 0)
        refuse(409, "Conflict occurred attempting to store application_credential - Duplicate entry.");
    const QDateTime expiry = QDateTime::fromString(text(given, u"expires_at"), Qt::ISODate);
    if (expiry.isValid() && expiry <= cloud.now())
        refuse(400, "The 'expires_at' must not be before now. The server could not comply with the request.");
    const QJsonObject credential =
        merged({{"id", cloud.newId().remove('-')},
                {"description", QJsonValue()},
                {"user_id", userId},
                {"project_id", projectId},
                {"unrestricted", false},
                {"roles", grantedRoles(cloud, given["roles"])},
                {"expires_at", expiry.isValid() ? expiry.toUTC().toString("yyyy-MM-dd'T'HH:mm:ss'.000000'")
                                                : QJsonValue()}},
               picked(given, {"name", "description", "unrestricted", "access_rules"}));
    cloud.put(Kind::Credential, credential);
    return Response::wrapped(201, "application_credential",
                             merged(credential, {{"secret", given["secret"].toString("simulated-secret")}}));
}

Response listCredentials(Cloud &cloud, const Request &request)
{
    requireOwnUser(cloud, request);
    const auto query = request.query();
    QJsonArray found;
    for (const auto &[id, credential] : cloud.all(Kind::Credential)) {
        if (!query.contains("name") || credential["name"] == query.value("name"))
            found += credential;
    }
    return Response::wrapped(200, "application_credentials", found);
}

Response showCredential(Cloud &cloud, const Request &request)
{
    requireOwnUser(cloud, request);
    return Response::wrapped(200, "application_credential",
                             cloud.require(Kind::Credential, request.arguments[1]));
}

Response deleteCredential(Cloud &cloud, const Request &request)
{
    requireOwnUser(cloud, request);
    cloud.remove(Kind::Credential, idOf(cloud.require(Kind::Credential, request.arguments[1])));
    return {204};
}

} // namespace

Routes credentialRoutes()
{
    return {{"POST", "users/*/application_credentials", createCredential},
            {"GET", "users/*/application_credentials", listCredentials},
            {"GET", "users/*/application_credentials/*", showCredential},
            {"DELETE", "users/*/application_credentials/*", deleteCredential}};
}

} // namespace sw::simulation
