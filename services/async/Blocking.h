#pragma once

#include "services/async/Task.h"

#include <QEventLoop>

namespace sw {
namespace detail {

template <typename T>
Task<T> quitAfter(Task<T> task, QEventLoop *loop)
{
    T result = co_await task;
    loop->quit();
    co_return std::move(result);
}

} // namespace detail

/// Runs an event loop until the task ends. Only for tests and for the command line's top level.
template <typename T>
T runToEnd(Task<T> task)
{
    QEventLoop loop;
    Task<T> outer = detail::quitAfter(std::move(task), &loop);
    if (outer.isRunning())
        loop.exec();
    return outer.takeResult();
}

} // namespace sw
