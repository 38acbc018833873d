#pragma once

#include "services/history/RunRecord.h"

namespace sw {

/// What the user approved and a failed run did not finish.
class Retry {
public:
    explicit Retry(const RunRecord &failed);

    /// The last events of what failed and of what that blocked.
    QList<RunEvent> failures() const;
    /// Whether all that failed are steps and installers, which go on where they stopped.
    bool onlyResumes() const;
    /// Why a new plan needs a new review, as a sentence; empty if it is no more than what was approved.
    /// `halfMade` has the IDs of the objects that the state holds as unfinished.
    QString whyReview(const PlanReview &review, const QSet<QString> &halfMade) const;

private:
    struct Unfinished {
        Change approved;
        RunEvent last;
    };

    QString whyReview(const Change &change, const QSet<QString> &halfMade) const;

    PlanMode m_mode;
    Target m_target;
    QHash<QString, Unfinished> m_unfinished;
};

} // namespace sw
