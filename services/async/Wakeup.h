#pragma once

#include <QObject>

#include <coroutine>

namespace sw {

/// The one way in which a coroutine waits. It keeps a Wakeup as a local, makes it the context of whatever
/// may end the wait, and awaits it once. If the coroutine is destroyed, those connections go with it.
///
///     Wakeup wakeup;
///     QObject::connect(reply, &QNetworkReply::finished, &wakeup, &Wakeup::wake);
///     co_await wakeup;
class Wakeup final : public QObject {
public:
    Wakeup() = default;
    ~Wakeup() override;
    Q_DISABLE_COPY_MOVE(Wakeup)

    /// Resumes the coroutine from the event loop, never inside the caller. Later calls do nothing.
    void wake();
    /// Whether a coroutine of this thread has been woken and has yet to run.
    static bool anyPending();

    auto operator co_await() noexcept
    {
        struct Awaiter {
            Wakeup *wakeup;
            bool await_ready() const noexcept { return wakeup->m_woken; }
            void await_suspend(std::coroutine_handle<> waiter) const noexcept { wakeup->m_waiter = waiter; }
            void await_resume() const noexcept {}
        };
        return Awaiter{this};
    }

private:
    std::coroutine_handle<> m_waiter;
    bool m_woken = false;
    bool m_pending = false;
};

} // namespace sw
