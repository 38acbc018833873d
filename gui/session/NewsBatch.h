#pragma once

#include "services/history/RunRecord.h"

namespace sw {

/// What one resource's commands have printed since the last batch.
struct Printed {
    OutputTail tail;
    QString lastLine; ///< Empty if an event has come after it.
};

/// Gathers a run's news on the engine's thread. However much is printed, it holds only the end of it.
struct NewsBatch {
    QList<RunEvent> events; ///< None has output.
    QList<std::pair<QString, ApiCall>> calls;
    QHash<QString, Printed> output; ///< By address.

    void add(const RunEvent &event);
};

} // namespace sw
