#pragma once

#include "services/async/Wakeup.h"
#include "services/openstack/Replies.h"

#include "model/diagnostics/Result.h"

#include <QPointer>

#include <memory>

namespace sw {

/// Work that runs once for all who need it at the same time. It belongs to none of them, so one that is
/// cancelled or destroyed leaves it running for the others.
template <typename T>
class SharedWork {
public:
    using Start = std::function<Task<Result<T>>(Caller)>;

    /// Waits for the work under way, starting it if there is none.
    Task<Result<T>> join(Start start, Caller caller)
    {
        if (caller.cancellation.isRequested())
            co_return cancelledProblem();
        if (!m_task.isRunning()) {
            m_round = std::make_shared<Round>();
            m_task = run(std::move(start), m_round);
        }
        const std::shared_ptr<Round> round = m_round;
        Wakeup wakeup;
        if (caller.onRetry)
            round->listeners.append({&wakeup, caller.onRetry});
        round->ended.notify(&wakeup);
        caller.cancellation.notify(&wakeup);
        co_await wakeup;
        if (caller.cancellation.isRequested())
            co_return cancelledProblem();
        co_return *round->result;
    }

private:
    struct Listener {
        QPointer<Wakeup> waiter;
        std::function<void(const RetryNotice &)> onRetry;
    };
    struct Round {
        Gate ended;
        std::optional<Result<T>> result;
        QList<Listener> listeners;
    };

    static Task<Done> run(Start start, std::shared_ptr<Round> round)
    {
        const auto tellWaiters = [round](const RetryNotice &notice) {
            for (const Listener &listener : QList(round->listeners)) {
                if (listener.waiter)
                    listener.onRetry(notice);
            }
        };
        round->result = co_await start(Caller{.onRetry = tellWaiters});
        round->ended.open();
        co_return Done{};
    }

    std::shared_ptr<Round> m_round;
    Task<Done> m_task;
};

} // namespace sw
