#include "tests/services/openstack/MockCloud.h"

#include <QJsonDocument>
#include <QTimer>

namespace sw::test {

QDateTime HastyClock::now() const
{
    return QDateTime::fromString("2030-01-01T00:00:00Z", Qt::ISODate).addMSecs(m_elapsed.count());
}

void HastyClock::after(Duration delay, QObject *context, std::function<void()> callback)
{
    if (delay >= shortestDeadline) {
        m_deadlines.append({context, std::move(callback)});
        return;
    }
    m_elapsed += delay;
    QTimer::singleShot(0, context, std::move(callback));
}

void HastyClock::passDeadlines()
{
    for (const auto &[context, callback] : std::exchange(m_deadlines, {})) {
        if (context)
            callback();
    }
}

MockCloud::MockCloud()
    : config{.name = "mock",
             .authUrl = server.url() + "/identity/v3",
             .username = "ada",
             .password = "open-sesame",
             .projectName = "shop",
             .timeout = clock.shortestDeadline}
{
    server.handler = [this](const SeenRequest &request) { return route(request); };
}

void MockCloud::offer(const QString &type, const QString &path, const QString &region,
                      const QString &interfaceName)
{
    const QJsonObject endpoint{
        {"region_id", region}, {"interface", interfaceName}, {"url", server.url() + path}};
    m_catalog += QJsonObject{{"type", type}, {"endpoints", QJsonArray{endpoint}}};
}

CloudClient &MockCloud::client()
{
    if (!m_client)
        m_client = std::make_unique<CloudClient>(config, &clock, options);
    return *m_client;
}

Caller MockCloud::caller(const Cancellation &cancellation)
{
    return {cancellation, [this](const RetryNotice &notice) { retries += notice; }};
}

ApiReply MockCloud::send(const ApiRequest &request)
{
    return runToEnd(client().send(request, caller()));
}

QString MockCloud::login()
{
    const auto identity = runToEnd(client().login(caller()));
    loginProblems = identity.diagnostics();
    return identity ? "ok" : loginProblems.first().code;
}

MockReply MockCloud::issueToken()
{
    if (m_catalog.isEmpty()) {
        for (const QString type : {"compute", "network", "block-storage", "image"})
            offer(type, u'/' + type);
    }
    // Keystone's clock is years behind the client's.
    const QJsonObject token{{"issued_at", "2020-01-01T10:00:00.000000Z"},
                            {"expires_at", "2020-01-01T11:00:00.000000Z"},
                            {"project", QJsonObject{{"id", "p1"}, {"name", "shop"}}},
                            {"user", QJsonObject{{"id", "u1"}, {"name", "ada"}}},
                            {"catalog", m_catalog}};
    return {201,
            QJsonDocument(QJsonObject{{"token", token}}).toJson(),
            {{"X-Subject-Token", "token-" + QByteArray::number(logins.size())}}};
}

MockReply MockCloud::route(const SeenRequest &request)
{
    if (request.target.endsWith("/identity/v3/auth/tokens")) {
        logins += request;
        return loginScript.isEmpty() ? issueToken() : loginScript.takeFirst();
    }
    if (request.target.endsWith('/')) {
        discoveries += request;
        const QByteArray versions = "{'versions': [{'id': 'v2.0', 'version': ''}, {'id': 'v2.1', 'version': '"
                                    + novaVersion + "'}, {'id': 'v3.0', 'version': '" + cinderVersion
                                    + "'}]}";
        return versionScript.isEmpty() ? MockReply{300, quoted(versions)} : versionScript.takeFirst();
    }
    calls += request;
    if (!script.isEmpty())
        return script.takeFirst();
    return api ? api(request) : MockReply();
}

} // namespace sw::test
