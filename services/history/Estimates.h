#pragma once

#include "services/async/Clock.h"

#include <QHash>

#include <optional>

namespace sw {

/// One piece of work on one object. A replacement is a delete and a create, so it learns from both.
struct StepName {
    QString address;
    QString kind;
    QString action;
};

struct StepTime {
    Duration total{0};
    Duration inSlot{0}; ///< The part before it began to wait and let another step start.
};

using StepTimes = QList<std::pair<StepName, StepTime>>;

/// How long steps took before.
class Estimates {
public:
    /// Give the newest run first. Addresses mean something only within one stack.
    void learn(const StepTimes &times, bool sameStack);
    /// The median of the latest times for that address and action, else for the kind and action.
    std::optional<StepTime> of(const StepName &step) const;

private:
    QHash<QStringList, QList<StepTime>> m_samples; ///< By kind, action and perhaps address; shortest first.
};

} // namespace sw
