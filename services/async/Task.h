#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace sw {

/// A coroutine that starts at once. Destroying the task destroys the coroutine wherever it waits.
/// Coroutines take parameters by value and are never capturing lambdas: a reference may be dead by the
/// time they resume. One with nothing to return is a `Task<Done>`.
template <typename T>
class [[nodiscard]] Task {
public:
    struct promise_type {
        std::optional<T> value;
        std::coroutine_handle<> continuation = std::noop_coroutine();

        struct Finish : std::suspend_always {
            std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> self) const noexcept
            {
                return self.promise().continuation;
            }
        };

        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_never initial_suspend() const noexcept { return {}; }
        Finish final_suspend() const noexcept { return {}; }
        void return_value(T result) { value.emplace(std::move(result)); }
        void unhandled_exception() const { std::terminate(); }
    };

    Task() = default;
    Task(Task &&other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    Task &operator=(Task &&other) noexcept
    {
        Task old(std::exchange(m_handle, std::exchange(other.m_handle, {})));
        return *this;
    }
    ~Task()
    {
        if (m_handle)
            m_handle.destroy();
    }

    bool isRunning() const { return m_handle && !m_handle.done(); }
    /// Moves the result out of a task that has ended.
    T takeResult() { return std::move(*m_handle.promise().value); }

    /// Awaiting takes the result, so a task is awaited once.
    auto operator co_await() noexcept
    {
        struct Awaiter {
            Task *task;
            bool await_ready() const noexcept { return !task->isRunning(); }
            void await_suspend(std::coroutine_handle<> waiter) const noexcept
            {
                task->m_handle.promise().continuation = waiter;
            }
            T await_resume() const { return task->takeResult(); }
        };
        return Awaiter{this};
    }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : m_handle(handle) {}

    std::coroutine_handle<promise_type> m_handle;
};

} // namespace sw
