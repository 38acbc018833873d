#include "tests/cloud/contract/ContractTest.h"

#include "services/async/Blocking.h"

using namespace sw;
using namespace sw::test;

namespace {

QByteArray faultRule(const QByteArray &fields)
{
    return QByteArray("[{'service': 'network', " + fields + "}]").replace('\'', '"');
}

QString markedNetwork(const QString &name)
{
    return QString("{'network': {'name': '%1', 'description': '$mark'}}").arg(name);
}

/// Each request to Neutron as "METHOD STATUS FAULT".
QStringList networkLog(const TestCloud &cloud)
{
    QStringList lines;
    for (const QJsonValue entry : cloud.requestLog()) {
        if (entry["service"] == "network" && entry["path"].toString().startsWith("/v2.0/networks")) {
            lines.append(QString("%1 %2 %3")
                             .arg(entry["method"].toString())
                             .arg(entry["status"].toInt())
                             .arg(entry["fault"].toString())
                             .trimmed());
        }
    }
    return lines;
}

} // namespace

void ContractTest::faultDecidesWhatLands_data()
{
    QTest::addColumn<ApiReply::Outcome>("outcome");
    QTest::addColumn<QString>("logged");
    QTest::addColumn<int>("made");
    QTest::newRow("delay") << ApiReply::Outcome::Success << "POST 201" << 1;
    QTest::newRow("hold_reply") << ApiReply::Outcome::Success << "POST 201 hold_reply" << 1;
    QTest::newRow("drop_request") << ApiReply::Outcome::Unknown << "POST 0 drop_request" << 0;
    QTest::newRow("refuse") << ApiReply::Outcome::Unknown << "POST 0 refuse" << 0;
    QTest::newRow("drop_reply") << ApiReply::Outcome::Unknown << "POST 201 drop_reply" << 1;
    QTest::newRow("replace_reply") << ApiReply::Outcome::Unknown << "POST 201 replace_reply" << 1;
    QTest::newRow("cut_reply") << ApiReply::Outcome::Unknown << "POST 201 cut_reply" << 1;
}

void ContractTest::faultDecidesWhatLands()
{
    const QByteArray fault = QTest::currentDataTag();
    QFETCH(QString, logged);
    m_probe->cloud().setFaults(faultRule(
        "'method': 'POST', 'path': '/networks$', 'status': 502, 'seconds': 0.1, 'fault': '" + fault + "'"));
    m_probe->cloud().clearRequestLog();
    QTEST(m_probe->send("POST network/networks", markedNetwork(fault)).outcome, "outcome");
    QCOMPARE(networkLog(m_probe->cloud()), QStringList{logged});
    QTEST(int(m_probe->list("network/networks?description=$mark&name=" + fault, "networks").size()), "made");
}

void ContractTest::faultSkipsAndRunsOut()
{
    m_probe->cloud().setFaults(
        faultRule("'fault': 'refuse', 'path': 'name=nameless', 'status': 404, 'skip': 1, 'times': 1"));
    m_probe->cloud().clearRequestLog();
    const auto ask = [&] { return m_probe->send("GET network/networks?name=nameless"); };
    QVERIFY(ask().ok());
    const ApiReply page = ask();
    QVERIFY(!page.isGone());
    QVERIFY(ask().ok());
    QCOMPARE(networkLog(m_probe->cloud()).mid(0, 3), QStringList({"GET 200", "GET 0 refuse", "GET 200"}));
}

void ContractTest::droppedReadIsRetriedInTheOpen()
{
    m_probe->cloud().setFaults(faultRule("'fault': 'drop_reply', 'method': 'GET', 'times': 1"));
    int retries = 0;
    const Caller caller{.onRetry = [&](const RetryNotice &) { ++retries; }};
    QVERIFY(
        runToEnd(m_probe->cloud().client().send(m_probe->request("GET network/networks/$net"), caller)).ok());
    QCOMPARE(retries, 1);
}

void ContractTest::lateRequestLandsAfterItsRefusal()
{
    m_probe->cloud().setFaults(
        faultRule("'fault': 'late_request', 'method': 'POST', 'status': 504, 'seconds': 3"));
    const auto hasLanded = [&] {
        return !m_probe->list("network/networks?description=$mark&name=late", "networks").isEmpty();
    };
    QCOMPARE(m_probe->send("POST network/networks", markedNetwork("late")).status, 504);
    const bool landedAtOnce = hasLanded();
    QVERIFY(m_probe->cloud().waitUntil(hasLanded));
    QVERIFY(!landedAtOnce);
}
