#include "services/history/Estimates.h"

#include <algorithm>

namespace sw {

void Estimates::learn(const StepTimes &times, bool sameStack)
{
    constexpr qsizetype mostByAddress = 5;
    constexpr qsizetype mostByKind = 25;
    const auto add = [this](const QStringList &key, const StepTime &time, qsizetype most) {
        QList<StepTime> &samples = m_samples[key];
        if (samples.size() < most)
            samples.insert(std::ranges::upper_bound(samples, time.total, {}, &StepTime::total), time);
    };
    for (const auto &[step, time] : times) {
        // One provision's steps say nothing of another's.
        if (!step.kind.startsWith(u"provision"))
            add({step.kind, step.action}, time, mostByKind);
        if (sameStack)
            add({step.kind, step.action, step.address}, time, mostByAddress);
    }
}

std::optional<StepTime> Estimates::of(const StepName &step) const
{
    QList<StepTime> samples = m_samples.value({step.kind, step.action, step.address});
    if (samples.isEmpty())
        samples = m_samples.value({step.kind, step.action});
    return samples.isEmpty() ? std::nullopt : std::optional(samples.at(samples.size() / 2));
}

} // namespace sw
