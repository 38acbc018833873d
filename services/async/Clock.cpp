#include "services/async/Clock.h"

#include "services/async/Wakeup.h"

#include <QRandomGenerator>
#include <QTimer>

namespace sw {

Duration Clock::jitter(Duration least, Duration most)
{
    return Duration(QRandomGenerator::global()->bounded(qint64(least.count()), qint64(most.count()) + 1));
}

Task<bool> Clock::sleep(Duration delay, Cancellation cancellation)
{
    Wakeup wakeup;
    after(delay, &wakeup, [&wakeup] { wakeup.wake(); });
    cancellation.notify(&wakeup);
    co_await wakeup;
    co_return !cancellation.isRequested();
}

QDateTime SystemClock::now() const
{
    return QDateTime::currentDateTimeUtc();
}

Duration SystemClock::elapsed() const
{
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

void SystemClock::after(Duration delay, QObject *context, std::function<void()> callback)
{
    // A child timer ends with its context; QTimer::singleShot() would linger until it is due.
    auto *timer = new QTimer(context);
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer, &QTimer::timeout, context, [timer, callback = std::move(callback)] {
        timer->deleteLater();
        callback();
    });
    timer->start(std::max(delay, Duration::zero()));
}

} // namespace sw
