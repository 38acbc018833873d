#pragma once

#include "services/async/Gate.h"

#include <optional>
#include <utility>

namespace sw {

/// Holds rollouts between two batches. Copies are the same brake. It belongs to the run's thread.
class Brake {
public:
    void hold() const
    {
        if (!*m_released)
            m_released->emplace();
    }

    void release() const
    {
        if (const auto released = std::exchange(*m_released, std::nullopt))
            released->open();
    }

    /// While it is held: what opens when it is released.
    std::optional<Gate> holding() const { return *m_released; }

private:
    std::shared_ptr<std::optional<Gate>> m_released = std::make_shared<std::optional<Gate>>();
};

/// What the user decides about a run once its plan is made.
struct RunControls {
    bool saveFirst = false; ///< Copy each disk that the run would destroy, before it does.
    Brake brake;
};

} // namespace sw
