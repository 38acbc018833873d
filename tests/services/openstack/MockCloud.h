#pragma once

#include "services/async/Blocking.h"
#include "services/openstack/CloudClient.h"
#include "tests/services/openstack/MockServer.h"

#include <QJsonArray>

namespace sw::test {

/// A clock for real sockets: pauses pass at once, and deadlines only when the test says so.
class HastyClock final : public Clock {
public:
    QDateTime now() const override;
    Duration elapsed() const override { return m_elapsed; }
    void after(Duration delay, QObject *context, std::function<void()> callback) override;

    void advance(Duration time) { m_elapsed += time; }
    void passDeadlines();

    Duration shortestDeadline = std::chrono::hours(1);

private:
    Duration m_elapsed{0};
    QList<std::pair<QPointer<QObject>, std::function<void()>>> m_deadlines;
};

/// Keystone, version documents and scripted API replies, all on one port, with a client for them.
class MockCloud {
public:
    MockCloud();

    /// Adds an endpoint to the catalog. While it is empty, it lists each service under its own name.
    void offer(const QString &type, const QString &path, const QString &region = "One",
               const QString &interfaceName = "public");
    /// Made at the first call, from `config` and `options` as they are then.
    CloudClient &client();
    /// A caller whose retries are recorded.
    Caller caller(const Cancellation &cancellation = {});
    ApiReply send(const ApiRequest &request);
    /// The code of the login's failure, or "ok".
    QString login();
    MockReply issueToken();

    HastyClock clock;
    MockServer server;
    CloudConfig config;
    ClientOptions options;

    // Each script is used up in order. Then logins succeed, and the API answers with `api`.
    QList<MockReply> loginScript;
    QList<MockReply> versionScript;
    QList<MockReply> script;
    std::function<MockReply(const SeenRequest &)> api;
    QByteArray novaVersion = "2.100";
    QByteArray cinderVersion = "3.71";

    QList<SeenRequest> logins;
    QList<SeenRequest> discoveries;
    QList<SeenRequest> calls;
    QList<RetryNotice> retries;
    Diagnostics loginProblems;

private:
    MockReply route(const SeenRequest &request);

    QJsonArray m_catalog;
    std::unique_ptr<CloudClient> m_client;
};

inline const ApiRequest readNetworks{.service = Service::Network, .path = {"networks"}};
inline const ApiRequest createNetwork{.service = Service::Network,
                                      .method = "POST",
                                      .path = {"networks"},
                                      .body = QJsonObject{{"name", "app"}}};
inline const MockReply dropped{.manner = MockReply::Manner::Drop};
inline const MockReply heldBack{.manner = MockReply::Manner::Hold};
inline const MockReply unauthorized{
    401,
    quoted("{'error': {'code': 401, 'title': 'Unauthorized', 'message': 'Authenticate first.'}}"),
    {{"WWW-Authenticate", "Keystone uri=\"/v3\""}}};

} // namespace sw::test
