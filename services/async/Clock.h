#pragma once

#include "services/async/Gate.h"
#include "services/async/Task.h"

#include <QDateTime>

#include <chrono>
#include <functional>

class QObject;

namespace sw {

using Duration = std::chrono::milliseconds;

/// All waiting goes through a clock, so that tests can run in virtual time.
class Clock {
public:
    virtual ~Clock() = default;

    /// The time of day, in UTC.
    virtual QDateTime now() const = 0;
    /// Time since some fixed moment. Unlike now(), it never jumps.
    virtual Duration elapsed() const = 0;
    /// Calls back from the event loop, unless `context` is destroyed first.
    virtual void after(Duration delay, QObject *context, std::function<void()> callback) = 0;
    /// Somewhere from `least` to `most`, so that those who failed together do not return together.
    virtual Duration jitter(Duration least, Duration most);

    /// False if cancelled.
    Task<bool> sleep(Duration delay, Cancellation cancellation);
};

class SystemClock final : public Clock {
public:
    QDateTime now() const override;
    Duration elapsed() const override;
    void after(Duration delay, QObject *context, std::function<void()> callback) override;
};

} // namespace sw
