#include "cli/render/Progress.h"
#include "cli/render/Activity.h"
#include "cli/render/Wording.h"
#include "tests/cli/FakeConsole.h"
#include "tests/support/Suite.h"

#include <QPointer>

#include <map>

using namespace sw;
using namespace sw::cli;
using namespace std::chrono_literals;

namespace {

/// Stands still between calls to pass(), so that a test can look at the screen.
class SteppedClock final : public Clock {
public:
    QDateTime now() const override { return {}; }
    Duration elapsed() const override { return m_elapsed; }
    void after(Duration delay, QObject *context, std::function<void()> callback) override
    {
        m_due.emplace(m_elapsed + delay, [alive = QPointer<QObject>(context), callback] {
            if (alive)
                callback();
        });
    }

    void pass(Duration time)
    {
        const Duration end = m_elapsed + time;
        while (!m_due.empty() && m_due.begin()->first <= end) {
            const auto next = m_due.extract(m_due.begin());
            m_elapsed = next.key();
            next.mapped()();
        }
        m_elapsed = end;
    }

private:
    Duration m_elapsed{0};
    std::multimap<Duration, std::function<void()>> m_due;
};

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

    struct Rig {
        test::FakeConsole console;
        Terminal terminal{console, {}};
        SteppedClock clock;
    };

    static RunEvent news(const QString &address, NodeState state, const QString &detail,
                         Duration elapsed = {})
    {
        return {.address = address,
                .action = Action::Create,
                .state = state,
                .detail = detail,
                .elapsed = elapsed};
    }

private slots:
    void printsNewsAndBreaksASilenceInAPipe()
    {
        Rig rig;
        Progress progress(rig.terminal, rig.clock, 3);
        progress.show(news("ip", NodeState::Waiting, "for web"));
        progress.show(news("disk", NodeState::Waiting, "for web"));
        progress.show(news("web", NodeState::Working, "BUILD"));
        rig.clock.pass(20s);
        progress.show(news("web", NodeState::Retrying, "Compute closed the connection", 20s));
        rig.clock.pass(12s);
        progress.show(news("web", NodeState::Failed, "No valid host", 32s));
        progress.show(news("ip", NodeState::Skipped, "because web failed"));
        progress.show(news("disk", NodeState::Cancelled, ""));
        QCOMPARE(rig.console.out, "\nweb: creating: BUILD\n"
                                  "0 of 3 done after 15s, 2 waiting, 1 in progress: web (BUILD)\n"
                                  "web: retrying (20s): Compute closed the connection\n"
                                  "web: failed (32s): No valid host\n"
                                  "ip: skipped because web failed\n");
    }

    void scrollsOutputAboveTheListAndHoldsLittle()
    {
        Rig rig;
        rig.console.terminalSize = QSize(80, 24);
        Progress progress(rig.terminal, rig.clock, 1);
        progress.show(news("setup", NodeState::Working, "step 1"));
        progress.show({.address = "setup", .output = {"a\tb", "\x1b[2J"}, .host = "web[0]"});
        rig.clock.pass(1s);
        QCOMPARE(rig.console.screen(),
                 QStringList({"", "setup web[0] | a       b", "setup web[0] | \\u001b[2J", "",
                              "setup: creating (1.0s): step 1", "0 of 1 done after 1.0s, 1 in progress"}));
        for (int burst = 0; burst < 100; ++burst)
            progress.show({.address = "setup", .output = QStringList(100, "flood")});
        QCOMPARE_GT(rig.console.out.count("flood"), 9000);
    }

    void redrawsInPlaceOnATerminal()
    {
        Rig rig;
        rig.console.terminalSize = QSize(80, 24);
        {
            Progress progress(rig.terminal, rig.clock, 3);
            progress.show(news("ip", NodeState::Waiting, "for web"));
            progress.show(news("net", NodeState::Done, "", 400ms));
            progress.show(news("web", NodeState::Working, "BUILD", 2s));
            rig.clock.pass(12s);
            QCOMPARE(rig.console.screen(),
                     QStringList({"", "net: created (0.4s)", "", "web: creating (14s): BUILD",
                                  "ip: waiting for web", "1 of 3 done after 12s, 1 waiting, 1 in progress"}));
            progress.show(news("web", NodeState::Done, "", 14s));
        }
        QCOMPARE(rig.console.screen(), QStringList({"", "net: created (0.4s)", "web: created (14s)"}));
    }

    void fitsAFleetInASmallWindow()
    {
        Rig rig;
        rig.console.terminalSize = QSize(30, 6);
        Progress progress(rig.terminal, rig.clock, 50);
        for (int i = 0; i < 50; ++i)
            progress.show(
                news(QString("node[%1]").arg(i), NodeState::Working, "BUILD (block_device_mapping)"));
        rig.clock.pass(1s);
        const QStringList rows = rig.console.screen().mid(1);
        QCOMPARE(rows.size(), 5);
        QVERIFY(rows.last().startsWith("0 of 50 done"));
        for (const QString &row : rows)
            QCOMPARE_LT(row.size(), 30);
    }

    void mentionsOnlyASlowStep()
    {
        Rig rig;
        Activity activity(rig.terminal, rig.clock);
        activity.set("Logging in");
        rig.clock.pass(5s);
        QCOMPARE(rig.console.err, "");
        rig.clock.pass(11s);
        QCOMPARE(rig.console.err, "Logging in (15s)\n");
    }

    void writesDurations()
    {
        QCOMPARE(durationText(9990ms), "9.9s");
        QCOMPARE(durationText(59s), "59s");
        QCOMPARE(durationText(185s), "3m05s");
        QCOMPARE(durationText(62min), "1h02m");
    }
};

STACKWRIGHT_SUITE(ProgressTest)
#include "ProgressTest.moc"
