#pragma once

#include "services/exchange/Reports.h"
#include "services/history/OutputTail.h"
#include "services/openstack/ApiCall.h"

/// A run as it is watched and remembered: plain data with no secret, safe to pass between threads.
namespace sw {

/// What happened to one resource. Both lists are bounded: they keep their beginning and their end.
struct Trace {
    QList<RunEvent> events;
    QList<ApiCall> calls;
    int omittedEvents = 0;
    int omittedCalls = 0;
    OutputTail output;

    /// How many entries of each list come before any that were omitted.
    static constexpr qsizetype keptAtStart = 20;

    void add(const RunEvent &event);
    /// False if the call only repeated a poll, and was folded into that.
    bool add(const ApiCall &call);
};

/// How a run is expected to go on.
struct Outlook {
    /// The chain of resources that decides when the run ends, first to last. It includes any barriers and
    /// unchanged resources between them.
    QStringList criticalPath;
    std::optional<Duration> left; ///< Unset unless all that remains has been timed before.
    bool overdue = false;         ///< Something is taking much longer than it used to.
};

struct RunSummary {
    enum class Outcome { Running, Succeeded, Failed, Cancelled, Interrupted };

    qint64 id = 0;
    Outcome outcome = Outcome::Running;
    PlanMode mode = PlanMode::Apply;
    Target target;
    QDateTime started;
    Duration elapsed{0};
    ChangeSummary planned;
    ChangeSummary done;
    int failed = 0;
    QStringList criticalPath;
    Diagnostics problems; ///< The first few.

    void conclude(const RunResult &result);
};

struct RunRecord {
    RunSummary summary;
    PlanReview review;
    QHash<QString, Trace> traces; ///< By address.
};

/// For a front end that shows more than a run's events.
struct RunObserver {
    std::function<void(const QString &address, const ApiCall &)> onCall;
    /// About once a second, and at the end with the path that was critical in fact.
    std::function<void(const Outlook &)> onOutlook;
};

} // namespace sw
