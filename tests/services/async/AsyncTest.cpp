#include "services/async/Blocking.h"
#include "services/async/VirtualClock.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace std::chrono_literals;

namespace {

Task<bool> noteAfter(Clock *clock, Duration delay, QString note, QStringList *notes)
{
    co_await clock->sleep(delay, {});
    notes->append(note);
    co_return true;
}

} // namespace

class AsyncTest : public QObject {
    Q_OBJECT

private slots:
    void virtualTimeRunsSleepersInOrder()
    {
        VirtualClock clock;
        QStringList notes;
        auto late = noteAfter(&clock, 2h, "late", &notes);
        auto early = noteAfter(&clock, 1h, "early", &notes);
        runToEnd(std::move(late));
        QCOMPARE(notes, QStringList({"early", "late"}));
        QVERIFY(clock.elapsed() == 2h);
    }

    void destroyedTaskNeverResumes()
    {
        VirtualClock clock;
        QStringList notes;
        auto dropped = noteAfter(&clock, 1s, "dropped", &notes);
        dropped = {};
        runToEnd(noteAfter(&clock, 2s, "kept", &notes));
        QCOMPARE(notes, QStringList{"kept"});
    }

    void cancellationEndsRealSleep()
    {
        SystemClock clock;
        const Cancellation cancellation;
        auto sleeping = clock.sleep(24h, cancellation);
        clock.after(0ms, this, [cancellation] { cancellation.request(); });
        QCOMPARE(runToEnd(std::move(sleeping)), false);
    }
};

STACKWRIGHT_SUITE(AsyncTest)
#include "AsyncTest.moc"
