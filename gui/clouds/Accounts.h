#pragma once

#include "gui/session/StackSession.h"

namespace sw {

/// What the dialogs about clouds work with. The session outlives them.
struct Accounts {
    StackSession *session;
    QProcessEnvironment environment;
    std::shared_ptr<SessionSecrets> secrets;

    /// Does work on files, the network or the keychain away from the GUI thread. See Engine::run().
    template <typename T>
    void run(std::function<Task<T>(const Accounts &, Clock *)> start, QObject *receiver,
             std::function<void(const T &)> done) const
    {
        session->engine()->run<T>([start, accounts = *this](Clock *clock) { return start(accounts, clock); },
                                  receiver, std::move(done));
    }

    /// The same for work that changes the saved clouds, which the session hears of even if `receiver` has
    /// gone.
    void change(std::function<Task<Status>(const Accounts &, Clock *)> start, QObject *receiver,
                const std::function<void(const Status &)> &done) const
    {
        run<Status>(std::move(start), session,
                    [session = session, receiver = QPointer(receiver), done](const Status &status) {
                        session->reload();
                        if (receiver)
                            done(status);
                    });
    }
};

/// A result that needed no waiting, for run().
template <typename T>
Task<T> readyTask(T value)
{
    co_return std::move(value);
}

} // namespace sw
