#pragma once

#include <QObject>
#include <QThreadPool>

namespace sw {

/// Runs jobs one after another off the GUI thread, and hands each result back on it.
/// Destroying it finishes the jobs and drops their results.
class Background final : public QObject {
public:
    Background()
    {
        // The limits on nesting assume a main thread's stack; some systems give other threads far less.
        m_pool.setStackSize(16U << 20U);
        m_pool.setMaxThreadCount(1);
    }

    template <typename Job, typename Then>
    void run(Job job, Then then)
    {
        m_pool.start([this, job, then] {
            QMetaObject::invokeMethod(this, [then, result = job()] { then(result); }, Qt::QueuedConnection);
        });
    }

private:
    QThreadPool m_pool;
};

} // namespace sw
