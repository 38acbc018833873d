#include "tests/services/machines/HostStack.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>

using namespace sw;
using namespace sw::test;

/// Prints the figures for docs/performance.md. It runs only with STACKWRIGHT_BENCHMARK set.
class StepBenchmark : public QObject {
    Q_OBJECT

    static void print(const char *what, QList<qint64> milliseconds)
    {
        std::ranges::sort(milliseconds);
        QTextStream(stdout) << "| " << what << " | " << milliseconds[milliseconds.size() / 2] << " ms | "
                            << milliseconds.last() << " ms |\n";
    }

    /// From when `admit` lets the login succeed, `delay` into the wait, until the step has printed.
    static qint64 timeToStep(HostStack &stack, int delay, const std::function<void()> &admit)
    {
        QElapsedTimer timer;
        qint64 taken = -1;
        stack.onEvent = [&](const RunEvent &event) {
            if (event.output.contains("begun"))
                taken = timer.elapsed();
        };
        QTimer::singleShot(delay, [&] {
            admit();
            timer.start();
        });
        stack.apply();
        return taken;
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("STACKWRIGHT_BENCHMARK"))
            QSKIP("Set STACKWRIGHT_BENCHMARK=1.");
    }

    void aStepStartsOnceSshdAcceptsTheKey()
    {
        QList<qint64> direct;
        QList<qint64> behindBastion;
        for (int round = 0; round < 40; ++round) {
            HostStack stack;
            TestSshd bastion;
            START_SSHD(stack.sshd);
            START_SSHD(bastion);
            const bool hops = round % 2 == 1;
            stack.write(HostStack::host("gate", bastion)
                        + HostStack::host("box", stack.sshd, hops ? "via: gate," : "")
                        + "  job: {kind: provision, hosts: [box], steps: [echo begun]}\n");
            stack.sshd.stop();
            const qint64 taken = timeToStep(stack, 500 + 11 * round, [&] { QVERIFY(stack.sshd.start()); });
            QVERIFY(taken >= 0);
            (hops ? behindBastion : direct) += taken;
        }
        print("From a late sshd's start until the first step prints", direct);
        print("The same behind a bastion", behindBastion);
    }

    void thirtyHostsAndAFlood()
    {
        QList<qint64> crowd;
        QList<qint64> flood;
        for (int round = 0; round < 5; ++round) {
            HostStack stack;
            TestSshd bastion;
            START_SSHD(stack.sshd);
            START_SSHD(bastion);
            stack.write(HostStack::host("gate", bastion) + HostStack::host("box", stack.sshd, "via: gate,")
                        + "  job: {kind: provision, hosts: [box], steps: [uptime]}\n");
            stack.edit("box: {kind: host,", "box: {kind: host, count: 30,");
            RunResult result = stack.apply();
            VERIFY_APPLIED(result);
            crowd += result.elapsed.count();
            stack.writeSteps("      - 'yes \"$(seq -s, 30)\" | head -c 100000000 || true'\n");
            result = stack.apply();
            VERIFY_APPLIED(result);
            flood += result.elapsed.count();
        }
        print("One step on each of 30 new hosts behind one bastion", crowd);
        print("A step that prints 100 MB", flood);
    }
};

STACKWRIGHT_SUITE(StepBenchmark)
#include "StepBenchmark.moc"
