#include "services/sandbox/identity/Keystone.h"

#include "services/sandbox/identity/Credentials.h"

namespace sw::simulation {
namespace {

// A token guards nothing here. It only carries its expiry, and so needs no saving.
constexpr QByteArrayView tokenPrefix = "simulated-until-";
constexpr int tokenSeconds = 3600;

QJsonObject keystoneError(const Refusal &refusal)
{
    return {{"error", QJsonObject{{"code", refusal.status},
                                  {"title", reasonPhrase(refusal.status)},
                                  {"message", refusal.message}}}};
}

QJsonObject catalogEntry(const QString &type, const QString &name, const QString &url)
{
    const QJsonObject endpoint{{"id", name + "-public"},
                               {"interface", "public"},
                               {"region", regionName},
                               {"region_id", regionName},
                               {"url", url}};
    return {{"id", name}, {"type", type}, {"name", name}, {"endpoints", listOf(endpoint)}};
}

QJsonArray catalog()
{
    return {catalogEntry("identity", "keystone", endpointOf("identity") + "/v3"),
            catalogEntry("compute", "nova", endpointOf("compute") + "/v2.1"),
            catalogEntry("network", "neutron", endpointOf("network")),
            catalogEntry("block-storage", "cinder", endpointOf("volume") + "/v3"),
            catalogEntry("volumev3", "cinderv3", endpointOf("volume") + "/v3/" + projectId),
            catalogEntry("image", "glance", endpointOf("image")),
            catalogEntry("load-balancer", "octavia", endpointOf("load-balancer")),
            catalogEntry("dns", "designate", endpointOf("dns"))};
}

QJsonObject account(const QString &id)
{
    return {
        {"id", id}, {"name", accountName}, {"domain", QJsonObject{{"id", "default"}, {"name", "Default"}}}};
}

Response issueToken(Cloud &cloud, const Request &request)
{
    const QJsonObject auth = request.envelope("auth");
    const QJsonValue user = auth["identity"]["password"]["user"];
    const auto isOurs = [](const QJsonValue &party, const QString &id) {
        return party["name"] == accountName || party["id"] == id;
    };
    if (!isOurs(user, userId) || user["password"] != accountName
        || !isOurs(auth["scope"]["project"], projectId))
        return unauthorized();

    const QDateTime expiry = cloud.now().addSecs(tokenSeconds);
    const QString format = "yyyy-MM-dd'T'HH:mm:ss'.000000Z'";
    const QJsonObject token{{"methods", listOf("password")},
                            {"user", account(userId)},
                            {"project", account(projectId)},
                            {"roles", listOf(QJsonObject{{"id", "member"}, {"name", "member"}})},
                            {"issued_at", cloud.now().toString(format)},
                            {"expires_at", expiry.toString(format)},
                            {"catalog", catalog()}};
    Response response = Response::wrapped(201, "token", token);
    response.headers["X-Subject-Token"] =
        tokenPrefix.toByteArray() + QByteArray::number(expiry.toSecsSinceEpoch());
    return response;
}

} // namespace

ServiceApi keystone()
{
    return {.name = "identity",
            .version = "v3",
            .versions =
                [](const QJsonObject &entry) {
                    return Response::wrapped(300, "versions", QJsonObject{{"values", listOf(entry)}});
                },
            .errorBody = keystoneError,
            .routes = Routes{{"POST", "auth/tokens", issueToken}} + credentialRoutes()};
}

bool isValidToken(const Cloud &cloud, const QByteArray &token)
{
    return token.startsWith(tokenPrefix)
           && token.mid(tokenPrefix.size()).toLongLong() > cloud.now().toSecsSinceEpoch();
}

Response unauthorized()
{
    return Response::json(401, keystoneError({401, "The request you have made requires authentication."}));
}

} // namespace sw::simulation
