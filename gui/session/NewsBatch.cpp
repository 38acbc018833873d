#include "gui/session/NewsBatch.h"

#include <algorithm>

namespace sw {

void NewsBatch::add(const RunEvent &event)
{
    if (event.output.isEmpty()) {
        events += event;
        if (const auto printed = output.find(event.address); printed != output.end())
            printed->lastLine.clear();
        return;
    }
    constexpr qsizetype longestOnACard = 200;
    Printed &printed = output[event.address];
    printed.tail.add(event.host, event.output, OutputTail::whileWatched);
    const auto last = std::find_if(event.output.crbegin(), event.output.crend(),
                                   [](QStringView line) { return !line.trimmed().isEmpty(); });
    if (last != event.output.crend())
        printed.lastLine = QStringView(*last).trimmed().left(longestOnACard).toString();
}

} // namespace sw
