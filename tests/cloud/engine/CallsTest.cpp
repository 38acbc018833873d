#include "services/history/History.h"
#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// What a run remembers of its requests, on the sandbox and on the lab.
class CallsTest : public EngineSuite {
    Q_OBJECT

    RunRecord lastRun() const
    {
        const auto runs = pastRuns(m_stack->options, "shop");
        if (!runs || runs->isEmpty())
            return {};
        const auto run = pastRun(m_stack->options, runs->first().id);
        return run ? *run : RunRecord();
    }

    static ApiCall callTo(const Trace &trace, const QString &method, const QString &pathEnd)
    {
        for (const ApiCall &call : trace.calls) {
            if (call.method == method && call.path.endsWith(pathEnd))
                return call;
        }
        return {.count = 0};
    }

private slots:
    void eachResourceHasItsCallsAndPollsAreShared()
    {
        m_stack->write("  net: {kind: network}\n"
                       + server("web", "count: 2, networks: []", "lab_boot_seconds: 3"));
        VERIFY_OK(m_stack->plan());
        setFaults(
            "{'fault': 'drop_request', 'method': 'GET', 'path': '/servers/detail', 'skip': 1, 'times': 3}");
        VERIFY_SUCCEEDED(m_stack->run());

        const RunRecord run = lastRun();
        const ApiCall create = callTo(run.traces["net"], "POST", "/v2.0/networks");
        QCOMPARE(create.status, 201);
        QCOMPARE(create.service, Service::Network);
        QVERIFY2(create.requestId.startsWith("req-"), qPrintable(create.requestId));
        QVERIFY(create.time >= run.summary.started);
        QSet<QString> requests;
        for (const QString address : {"web[0]", "web[1]"}) {
            const Trace trace = run.traces[address];
            QCOMPARE(callTo(trace, "POST", "/servers").status, 202);
            requests += callTo(trace, "POST", "/servers").requestId;
            QVERIFY(callTo(trace, "GET", "/servers/detail").shared);
            QVERIFY(std::ranges::any_of(trace.calls, [](const ApiCall &call) { return call.retries > 0; }));
            const QString other = m_stack->stored(address == u"web[0]" ? "web[1]" : "web[0]").id;
            QCOMPARE(callTo(trace, "GET", other).count, 0);
        }
        QCOMPARE(requests.size(), 2);
    }

    void aFailureIsRememberedWithoutSecrets()
    {
        m_stack->write(server("web",
                              "networks: [], user_data: 'pass ${var.token}', description: '${var.token}'",
                              "lab_boot_seconds: 0, lab_fail: build")
                       + "variables: {token: {sensitive: true}}\n");
        m_stack->options.variables["token"] = "hunter2";
        QCOMPARE(m_stack->apply().failed, 1);
        const RunRecord failed = lastRun();
        QCOMPARE(failed.summary.outcome, RunSummary::Outcome::Failed);
        QVERIFY(!failed.traces["web"].events.last().problems.value(0).hint.isEmpty());
        const QList<FieldChange> fields =
            std::ranges::find(failed.review.changes, "web", &Change::address)->fields;
        QCOMPARE(std::ranges::find(fields, "user_data", &FieldChange::path)->afterText(), "(sensitive)");

        VERIFY_SUCCEEDED(m_stack->destroy());
        m_stack->newWorkspace();
        const QByteArray state = readFile(m_stack->path(".stackwright/state.db"));
        QVERIFY(state.contains("/servers/"));
        QVERIFY(!state.contains("hunter2"));
        QVERIFY(!state.contains("gAAAA")); // How every Fernet token begins.
    }
};

STACKWRIGHT_SUITE(CallsTest)
#include "CallsTest.moc"
