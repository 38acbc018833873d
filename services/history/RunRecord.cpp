#include "services/history/RunRecord.h"

namespace sw {
namespace {

template <typename Entry>
void appendBounded(QList<Entry> &entries, const Entry &entry, int &omitted)
{
    constexpr qsizetype mostEntries = 100;
    if (entries.size() >= mostEntries) {
        entries.removeAt(Trace::keptAtStart);
        ++omitted;
    }
    entries += entry;
}

bool isPlainRead(const ApiCall &call)
{
    return call.method == u"GET" && call.retries == 0;
}

} // namespace

void Trace::add(const RunEvent &event)
{
    appendBounded(events, event, omittedEvents);
}

bool Trace::add(const ApiCall &call)
{
    // A wait may alternate between a list and the object itself.
    for (auto earlier = calls.rbegin(); isPlainRead(call) && earlier != calls.rend() && isPlainRead(*earlier);
         ++earlier) {
        if (earlier->path != call.path)
            continue;
        if (earlier->status != call.status)
            break;
        earlier->count += call.count;
        earlier->requestId = call.requestId;
        earlier->duration = call.duration;
        return false;
    }
    appendBounded(calls, call, omittedCalls);
    return true;
}

void RunSummary::conclude(const RunResult &result)
{
    constexpr qsizetype mostProblems = 5;
    outcome = result.outcome == RunResult::Outcome::Succeeded ? Outcome::Succeeded
              : result.outcome == RunResult::Outcome::Failed  ? Outcome::Failed
                                                              : Outcome::Cancelled;
    elapsed = result.elapsed;
    done = result.done;
    failed = result.failed;
    problems = result.diagnostics.mid(0, mostProblems);
}

} // namespace sw
