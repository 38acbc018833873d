#include "services/async/Blocking.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace sw;
using namespace sw::test;
using namespace std::chrono_literals;

namespace {

using Requests = QList<std::pair<QString, QString>>;

const QString anyId = "[^/]+$";

/// Each kind of request by which the cluster is built, or taken down: method and path.
Requests changingRequests(PlanMode mode)
{
    const bool builds = mode == PlanMode::Apply;
    Requests requests{{"PUT", builds ? "/add_router_interface$" : "/remove_router_interface$"}};
    for (const QString collection :
         {"/networks", "/subnets", "/routers", "/security-groups", "/ports", "/floatingips", "/os-keypairs",
          "/os-server-groups", "/servers", "/volumes"})
        requests.append({builds ? "POST" : "DELETE", collection + (builds ? "$" : '/' + anyId)});
    if (builds)
        requests += Requests{{"POST", "/security-group-rules$"},
                             {"PUT", "/floatingips/" + anyId},
                             {"POST", "/os-volume_attachments$"}};
    return requests;
}

/// A destroy lets links go with what they link, so only an apply sends these.
const Requests unlinkingRequests{{"DELETE", "/security-group-rules/" + anyId},
                                 {"PUT", "/floatingips/" + anyId},
                                 {"DELETE", "/os-volume_attachments/" + anyId}};

bool isRequest(const QJsonValue &entry, const std::pair<QString, QString> &request)
{
    return entry["method"] == request.first
           && entry["path"].toString().contains(QRegularExpression(request.second));
}

} // namespace

/// The acceptance stack under each transient fault: the first run finishes, with exactly one of everything.
class FaultMatrixTest : public EngineSuite {
    Q_OBJECT

    /// `inject` is called when the plan has been made, and `check` when it has been carried out.
    void runUnder(PlanMode mode, const std::function<void()> &inject, const std::function<void()> &check,
                  const QJsonObject &census, Duration stragglers = 0s)
    {
        VERIFY_OK(m_stack->plan(mode));
        m_stack->cloud().clearRequestLog();
        inject();
        VERIFY_SUCCEEDED(m_stack->run());
        check();
        setFaults({});
        runToEnd(m_stack->cloud().clock()->sleep(stragglers, {}));
        QCOMPARE(m_stack->cloud().census(), census);
        QCOMPARE(m_stack->planned(mode), QStringList());
    }

    void buildAndDestroy(const std::function<void()> &inject, const std::function<void()> &check)
    {
        m_stack->writeCluster();
        runUnder(PlanMode::Apply, inject, check, Deployment::clusterCensus());
        runUnder(PlanMode::Destroy, inject, check, {});
    }

    /// The rule fires once on each of the requests, and the run sends no other kind.
    void runHitting(PlanMode mode, const Requests &requests, QJsonObject rule, const QJsonObject &census)
    {
        const QString fault = rule["fault"].toString();
        QJsonArray rules;
        for (const auto &[method, path] : requests) {
            rule["method"] = method;
            rule["path"] = path;
            rule["times"] = 1;
            rules += rule;
        }
        const auto eachWasHit = [&] {
            Requests unhit = requests;
            // An apply deletes twins.
            const Requests known = requests + changingRequests(PlanMode::Destroy);
            for (const QJsonValue entry : m_stack->cloud().requestLog()) {
                const auto matches = [&](const auto &request) { return isRequest(entry, request); };
                const bool changes = entry["method"] != "GET" && entry["service"] != "identity";
                QVERIFY2(!changes || std::ranges::any_of(known, matches),
                         qPrintable(entry["path"].toString()));
                // A delay is not logged.
                if (entry["fault"].isString() || fault == "delay")
                    unhit.removeIf(matches);
            }
            QVERIFY2(unhit.isEmpty(), qPrintable(unhit.value(0).second));
        };
        runUnder(
            mode, [&] { m_stack->cloud().setFaults(QJsonDocument(rules).toJson()); }, eachWasHit, census,
            std::chrono::seconds(fault == "late_request" ? rule["seconds"].toInt() : 0));
    }

    qsizetype faultsSeen() const
    {
        qsizetype count = 0;
        for (const QJsonValue entry : m_stack->cloud().requestLog())
            count += entry["fault"].isString();
        return count;
    }

private slots:
    void eachFaultOnEachChange_data()
    {
        QTest::addColumn<QJsonObject>("rule");
        QTest::newRow("delay") << quotedJson("{'fault': 'delay', 'seconds': 2}");
        QTest::newRow("drop_request") << quotedJson("{'fault': 'drop_request'}");
        QTest::newRow("refuse") << quotedJson("{'fault': 'refuse', 'status': 503}");
        QTest::newRow("late_request") << quotedJson("{'fault': 'late_request', 'status': 504, 'seconds': 3}");
        QTest::newRow("late_request after the resend")
            << quotedJson("{'fault': 'late_request', 'status': 504, 'seconds': 13}");
        QTest::newRow("drop_reply") << quotedJson("{'fault': 'drop_reply'}");
        QTest::newRow("replace_reply") << quotedJson("{'fault': 'replace_reply', 'status': 502}");
        QTest::newRow("cut_reply") << quotedJson("{'fault': 'cut_reply'}");
        QTest::newRow("hold_reply") << quotedJson("{'fault': 'hold_reply', 'seconds': 3}");
    }

    void eachFaultOnEachChange()
    {
        QFETCH(QJsonObject, rule);
        QJsonObject census = Deployment::clusterCensus();
        m_stack->writeCluster();
        runHitting(PlanMode::Apply, changingRequests(PlanMode::Apply), rule, census);

        m_stack->edit("      - {protocol: tcp, port: 80, from: 10.77.0.0/22}\n", "");
        m_stack->edit("server: ${node[count.index]}", "server: '${count.index == 0 ? node[0] : null}'");
        m_stack->edit("kind: volume_attachment", "kind: volume_attachment\n    count: 0");
        census["security_group_rules"] = 7;
        runHitting(PlanMode::Apply, unlinkingRequests, rule, census);

        runHitting(PlanMode::Destroy, changingRequests(PlanMode::Destroy), rule, {});
    }

    void widespreadFaults_data()
    {
        QTest::addColumn<QByteArray>("rules");
        QTest::newRow("a fifth refused")
            << QByteArray("{'fault': 'refuse', 'status': 503, 'chance': 0.2, 'seed': 1}");
        QTest::newRow("a fifth failing in every way") << QByteArray(
            "{'fault': 'drop_request', 'chance': 0.055, 'seed': 2}, {'fault': 'drop_reply', 'chance': 0.055, 'seed': 3},"
            "{'fault': 'cut_reply', 'chance': 0.055, 'seed': 4}, {'fault': 'replace_reply', 'chance': 0.055, 'seed': 5}");
        QTest::newRow("429") << QByteArray(
            "{'fault': 'refuse', 'status': 429, 'retry_after': 2, 'chance': 0.3, 'seed': 6}");
        // The services cache tokens for minutes, so a real revocation would go unnoticed in so short a run.
        QTest::newRow("token refused")
            << QByteArray("{'fault': 'refuse', 'status': 401, 'service': 'network', 'skip': 5, 'times': 1},"
                          "{'fault': 'refuse', 'status': 401, 'service': 'compute', 'skip': 5, 'times': 1}");
    }

    void widespreadFaults()
    {
        QFETCH(QByteArray, rules);
        buildAndDestroy([&] { setFaults(rules); }, [&] { QCOMPARE_GE(faultsSeen(), 2); });
    }

    void serviceAwayForAMinute_data()
    {
        QTest::addColumn<QByteArray>("service");
        for (const char *service : {"compute", "network", "volume"})
            QTest::newRow(service) << QByteArray(service);
    }

    void serviceAwayForAMinute()
    {
        QFETCH(QByteArray, service);
        QObject outage;
        const auto inject = [&] {
            setFaults("{'fault': 'refuse', 'skip': 1, 'service': '" + service + "'}");
            m_stack->cloud().clock()->after(1min, &outage, [this] { setFaults({}); });
        };
        buildAndDestroy(inject, [&] { QCOMPARE_GE(faultsSeen(), 5); });
    }

    void quotaFailsAtOnce()
    {
        if (TestCloud::isLab())
            m_stack->options.cloud = "lab-tight";
        else
            m_stack->cloud().sandbox()->setQuotas({{"instances", 2}, {"floatingip", 1}, {"gigabytes", 10}});
        m_stack->write(server("a", "networks: []") + server("b", "networks: [], depends_on: [a]")
                       + server("c", "networks: [], depends_on: [b]")
                       + "  one: {kind: floating_ip, pool: public}\n"
                         "  two: {kind: floating_ip, pool: public, depends_on: [one]}\n"
                         "  data: {kind: volume, size: 11}\n");
        // With the quotas in sight, the run would not start.
        setFaults("{'fault': 'refuse', 'status': 403, 'path': 'limits|quotas'}");
        const RunResult result = m_stack->apply();
        QCOMPARE(codes(result.diagnostics), QStringList(3, "quota-exceeded"));
        QCOMPARE(std::ranges::count(m_stack->events(), NodeState::Retrying, &RunEvent::state), 0);
        QCOMPARE(m_stack->planned(), QStringList({"create c", "create data", "create two"}));
        QCOMPARE(m_stack->destroy().done.remove, 3);
    }

    void noValidHostIsNamed()
    {
        if (!TestCloud::isLab())
            QSKIP("The sandbox has room for any number of servers.");
        m_stack->write("  apart: {kind: server_group, policy: anti-affinity}\n"
                       + server("web", "networks: [], server_group: apart, count: 4")
                       + server("fifth", "networks: [], server_group: apart, depends_on: [web]"));
        const RunResult result = m_stack->apply();
        QCOMPARE(codes(result.diagnostics), {"server-failed"});
        QVERIFY2(result.diagnostics[0].message.contains("No valid host"),
                 qPrintable(toString(result.diagnostics)));
        QCOMPARE(m_stack->requests("POST", "/servers$"), 5);
    }
};

STACKWRIGHT_SUITE(FaultMatrixTest)
#include "FaultMatrixTest.moc"
