#include "tests/cloud/support/TestCloud.h"

#include "services/async/Blocking.h"
#include "services/async/VirtualClock.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QProcess>

using namespace std::chrono_literals;

namespace sw::test {
namespace {

/// No test can mean anything without its cloud.
template <typename T>
T orAbort(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(toString(result.diagnostics())));
    return std::move(*result);
}

QJsonDocument askProxy(const QByteArray &method, const QString &path, const QByteArray &body = {})
{
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    network.setTransferTimeout();
    QNetworkRequest request(QUrl("http://127.0.0.1:7070" + path));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    QNetworkReply *reply = network.sendCustomRequest(request, method, body);
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    const QByteArray answer = reply->readAll();
    if (reply->error() != QNetworkReply::NoError)
        qFatal("The lab's proxy failed: %s %s", qPrintable(reply->errorString()), answer.constData());
    return QJsonDocument::fromJson(answer);
}

QJsonObject labLeaks()
{
    QProcess lab;
    lab.start(TESTS_DIRECTORY "/lab/lab", {"leaks"});
    lab.waitForFinished();
    const QJsonDocument counts = QJsonDocument::fromJson(lab.readAllStandardOutput());
    if (!counts.isObject())
        qFatal("`lab leaks` failed: %s", lab.readAllStandardError().constData());
    return counts.object();
}

/// A loop that is told to quit still ends its round, in which virtual time would jump to whatever is due
/// next, such as a late request. An appointment for now takes that turn.
Task<ApiReply> holdingTime(Task<ApiReply> sending, Clock *clock)
{
    ApiReply reply = co_await sending;
    clock->after(0ms, QCoreApplication::instance(), [] {});
    co_return reply;
}

} // namespace

TestCloud::TestCloud()
{
    if (isLab()) {
        m_clock = std::make_unique<SystemClock>();
        const CloudConfig config = orAbort(loadCloudConfig("lab", QProcessEnvironment::systemEnvironment()));
        m_client = std::make_unique<CloudClient>(config, clock());
        resetProxy();
    } else {
        m_clock = std::make_unique<VirtualClock>();
        m_sandbox = orAbort(Sandbox::open({}, clock()));
        m_client = std::make_unique<CloudClient>(Sandbox::config(), clock(),
                                                 ClientOptions{.network = m_sandbox->network()});
    }
}

TestCloud::~TestCloud()
{
    if (!m_sandbox)
        resetProxy();
}

bool TestCloud::isLab()
{
    return qEnvironmentVariable("STACKWRIGHT_TEST_CLOUD") == "lab";
}

QString TestCloud::name() const
{
    return m_sandbox ? sandboxCloudName : "lab";
}

Clock *TestCloud::clock() const
{
    return m_clock.get();
}

std::shared_ptr<Sandbox> TestCloud::sandbox() const
{
    return m_sandbox;
}

CloudClient &TestCloud::client() const
{
    return *m_client;
}

ApiReply TestCloud::call(const ApiRequest &request) const
{
    return runToEnd(holdingTime(m_client->send(request, {}), clock()));
}

bool TestCloud::waitUntil(const std::function<bool()> &condition) const
{
    const Duration deadline = m_clock->elapsed() + 2min;
    while (!condition()) {
        if (m_clock->elapsed() >= deadline)
            return false;
        runToEnd(m_clock->sleep(250ms, {}));
    }
    return true;
}

void TestCloud::setFaults(const QByteArray &rules) const
{
    const QJsonDocument parsed = QJsonDocument::fromJson(rules);
    if (!parsed.isArray())
        qFatal("Fault rules must be a JSON list: %s", rules.constData());
    if (m_sandbox)
        orAbort(m_sandbox->setFaults(parsed.array()));
    else
        askProxy("PUT", "/rules", rules);
}

QJsonArray TestCloud::requestLog() const
{
    if (m_sandbox)
        return m_sandbox->requestLog();
    return QJsonArray::fromVariantList(
        askProxy("GET", "/log").array().toVariantList().mid(m_forgottenRequests));
}

void TestCloud::clearRequestLog() const
{
    // The proxy clears its log only together with its rules, which must stay.
    if (m_sandbox)
        m_sandbox->clearRequestLog();
    else
        m_forgottenRequests = askProxy("GET", "/stats")["requests"].toInteger();
}

QJsonObject TestCloud::census() const
{
    QJsonObject counts = m_sandbox ? m_sandbox->census() : labLeaks();
    for (const QString &kind : counts.keys()) {
        if (counts.value(kind) == 0)
            counts.remove(kind);
    }
    return counts;
}

void TestCloud::resetProxy() const
{
    askProxy("POST", "/reset");
}

} // namespace sw::test
