#include "services/exchange/Reports.h"

namespace sw {

QString nodeStateName(NodeState state)
{
    static const QStringList names{"waiting", "working", "retrying", "done",
                                   "failed",  "skipped", "cancelled"};
    return names.at(qsizetype(state));
}

} // namespace sw
