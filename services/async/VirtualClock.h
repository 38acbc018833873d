#pragma once

#include "services/async/Clock.h"

#include <QPointer>
#include <QRandomGenerator>
#include <QTimer>

#include <map>

namespace sw {

/// Jumps to the next callback whenever no coroutine can run. It suits the sandbox, not real sockets,
/// whose deadlines it would reach at once.
class VirtualClock final : public Clock {
public:
    explicit VirtualClock(QDateTime start = QDateTime::currentDateTimeUtc());

    QDateTime now() const override;
    Duration elapsed() const override { return m_elapsed; }
    void after(Duration delay, QObject *context, std::function<void()> callback) override;
    /// The same in every run, so that a simulation can be repeated.
    Duration jitter(Duration least, Duration most) override;

private:
    struct Appointment {
        QPointer<QObject> context;
        std::function<void()> callback;
    };

    void advance();

    QDateTime m_start;
    Duration m_elapsed{0};
    std::multimap<Duration, Appointment> m_appointments;
    QTimer m_idle;
    QRandomGenerator m_dice;
};

} // namespace sw
