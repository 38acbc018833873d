#include "services/live/Power.h"
#include "services/live/Console.h"
#include "tests/cloud/live/LiveSuite.h"

using namespace sw;
using namespace sw::test;

class PowerTest : public EngineSuite {
    Q_OBJECT

    void build()
    {
        m_stack->write(server("web", "networks: []"));
        VERIFY_SUCCEEDED(m_stack->apply());
        m_id = m_stack->reveal("web");
        m_stack->cloud().clearRequestLog();
    }

    /// The codes of its problems.
    QStringList power(PowerAction action)
    {
        m_seen.clear();
        const ConditionSink seen = [this](const Condition &condition) { m_seen += condition.status; };
        return codes(runToEnd(switchServer(destinationOf(*m_stack), m_id, action, seen)).diagnostics());
    }

    QString m_id;
    QStringList m_seen;

private slots:
    void followsEachActionToItsEnd()
    {
        build();
        for (const auto &[action, status] : {std::pair{PowerAction::Reboot, "ACTIVE"},
                                             {PowerAction::Stop, "SHUTOFF"},
                                             {PowerAction::Stop, "SHUTOFF"},
                                             {PowerAction::Start, "ACTIVE"},
                                             {PowerAction::HardReboot, "ACTIVE"},
                                             {PowerAction::Stop, "SHUTOFF"}}) {
            QCOMPARE(power(action), QStringList());
            QCOMPARE(m_seen.last(), status);
        }
        QCOMPARE(power(PowerAction::Reboot).size(), 1);
        QCOMPARE(m_seen, QStringList{"SHUTOFF"});
        QCOMPARE(m_stack->planned(), QStringList());

        VERIFY_OK(runToEnd(readConsoleLog(destinationOf(*m_stack), m_id)));
        QCOMPARE(codes(runToEnd(openWebConsole(destinationOf(*m_stack), m_id)).diagnostics()),
                 QStringList{"no-web-console"});
    }

    void lostReplyNeverRepeatsAReboot()
    {
        build();
        setFaults("{'fault': 'drop_reply', 'method': 'POST', 'path': '/action$'}");
        // A quick reboot may be over before the first look.
        const QStringList problems = power(PowerAction::HardReboot);
        QCOMPARE(problems,
                 m_seen.filter("REBOOT").isEmpty() ? QStringList{"outcome-unknown"} : QStringList());
        QCOMPARE(m_stack->requests("POST", "/action$"), 1);

        QCOMPARE(power(PowerAction::Stop), QStringList());
        QCOMPARE(m_seen.last(), "SHUTOFF");

        setFaults("{'fault': 'drop_request', 'method': 'POST', 'path': '/action$'}");
        QCOMPARE(power(PowerAction::HardReboot), QStringList{"outcome-unknown"});
        QCOMPARE(m_stack->requests("POST", "/action$"), 3);
    }
};

STACKWRIGHT_SUITE(PowerTest)
#include "PowerTest.moc"
