#pragma once

#include "services/async/Gate.h"

#include <QMutex>

#include <optional>

namespace sw {

/// Holds a rollout between two batches. Copies share one state, and any thread may use them.
class Brake {
public:
    void hold()
    {
        const QMutexLocker lock(&m_shared->mutex);
        if (!m_shared->released)
            m_shared->released.emplace();
    }

    void release()
    {
        const QMutexLocker lock(&m_shared->mutex);
        if (const auto released = std::exchange(m_shared->released, std::nullopt))
            released->open();
    }

    /// While it is held: what opens when it is released.
    std::optional<Gate> holding() const
    {
        const QMutexLocker lock(&m_shared->mutex);
        return m_shared->released;
    }

private:
    struct Shared {
        QMutex mutex;
        std::optional<Gate> released;
    };
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

/// What the user decides about a run once its plan is made.
struct RunControls {
    bool saveFirst = false; ///< Copy each disk that the run would destroy, before it does.
    Brake brake;
};

} // namespace sw
