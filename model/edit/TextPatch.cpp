#include "model/edit/TextPatch.h"

#include <algorithm>

namespace sw {

TextPatch TextPatch::between(const QString &before, const QString &after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    const qsizetype room = std::min(before.size(), after.size()) - head;
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rbegin() + room, after.rbegin()).first - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {head, before.sliced(head).chopped(tail), after.sliced(head).chopped(tail)};
}

} // namespace sw
