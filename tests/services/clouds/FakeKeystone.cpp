#include "tests/services/clouds/FakeKeystone.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sw::test {
namespace {

MockReply turnedDown()
{
    return {401,
            quoted("{'error': {'code': 401, 'title': 'Unauthorized', 'message': 'Authenticate first.'}}")};
}

} // namespace

FakeKeystone::FakeKeystone()
{
    m_server.handler = [this](const SeenRequest &request) { return route(request); };
}

CloudConfig FakeKeystone::config() const
{
    return {.name = "acme", .authUrl = url(), .username = "ada", .projectName = "shop"};
}

QByteArray FakeKeystone::cloudsYaml(const QByteArray &auth) const
{
    return "clouds: {acme: {auth: {auth_url: '" + url().toUtf8() + "', username: ada, project_name: shop, "
           + auth + "}}}";
}

MockReply FakeKeystone::route(const SeenRequest &request)
{
    if (request.method == "POST" && request.target == "/v3/auth/tokens")
        return logIn(request);
    if (!m_tokens.contains(request.headers.value("x-auth-token")))
        return turnedDown();
    if (request.target == "/v3/auth/tokens")
        return issue({});
    if (request.target == "/v3/auth/projects") {
        QJsonArray listed;
        for (const QString &name : std::as_const(projects))
            listed += QJsonObject{{"id", "id-" + name}, {"name", name}};
        return {200, QJsonDocument(QJsonObject{{"projects", listed}}).toJson()};
    }
    if (request.target.endsWith('/'))
        return {
            200,
            quoted("{'versions': [{'id': 'v2.1', 'version': '2.79'}, {'id': 'v3.0', 'version': '3.60'}]}")};
    return {200, quoted("{'images': [], 'networks': [], 'flavors': ["
                        "{'id': 'f1', 'name': 'large', 'vcpus': 4, 'ram': 8192, 'disk': 80},"
                        "{'id': 'f2', 'name': 'small', 'vcpus': 1, 'ram': 512, 'disk': 0}]}")};
}

MockReply FakeKeystone::logIn(const SeenRequest &request)
{
    const QJsonValue auth = request.json().value("auth");
    const QJsonObject identity = auth["identity"].toObject();
    const QJsonValue scope = auth["scope"]["project"];
    const QString project = scope["name"].toString(scope["id"].toString().mid(3));
    if (!project.isEmpty() && !projects.contains(project))
        return turnedDown();
    if (identity.contains("token"))
        return m_tokens.contains(identity["token"]["id"].toString().toUtf8()) ? issue(project) : turnedDown();
    if (identity.contains("application_credential"))
        return identity["application_credential"]["secret"] == password ? issue(projects.first())
                                                                        : turnedDown();
    passwordsSeen += identity.contains("password") ? 1 : 0;
    const bool passwordHolds = request.headers.value("openstack-auth-receipt") == "receipt"
                               || identity["password"]["user"]["password"] == password;
    if (!passwordHolds
        || (identity.contains("totp")
            && !passcodes.removeOne(identity["totp"]["user"]["passcode"].toString()))) {
        ++refusals;
        return turnedDown();
    }
    if (needsPasscode && !identity.contains("totp")) {
        return {401,
                quoted("{'required_auth_methods': [['totp', 'password']]}"),
                {{"Openstack-Auth-Receipt", "receipt"}}};
    }
    return issue(project);
}

MockReply FakeKeystone::issue(const QString &project)
{
    QJsonArray catalog;
    for (const QString type : {"compute", "network", "block-storage", "image"}) {
        QJsonArray endpoints;
        for (const QString &region : std::as_const(regions))
            endpoints += QJsonObject{
                {"region_id", region}, {"interface", "public"}, {"url", m_server.url() + '/' + type}};
        catalog += QJsonObject{{"type", type}, {"endpoints", endpoints}};
    }
    QJsonObject token{{"issued_at", "2020-01-01T10:00:00.000000Z"},
                      {"expires_at", "2020-01-01T11:00:00.000000Z"},
                      {"user", QJsonObject{{"id", "u1"}, {"name", "ada"}}}};
    if (!project.isEmpty()) {
        token["project"] = QJsonObject{{"id", "id-" + project}, {"name", project}};
        token["catalog"] = catalog;
    }
    m_tokens += "token-" + QByteArray::number(++m_issued);
    return {
        201, QJsonDocument(QJsonObject{{"token", token}}).toJson(), {{"X-Subject-Token", m_tokens.last()}}};
}

} // namespace sw::test
