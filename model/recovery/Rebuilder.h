#pragma once

#include "model/diagnostics/Result.h"
#include "model/recovery/Matcher.h"

namespace sw {

/// The lineage whose objects a recovery takes in: the state's own if it holds any, else the one that was
/// `chosen`, else the only one whose marks the cloud has.
Result<QString> lineageToRecover(const Reconciled &known, const QString &chosen);

/// Rebuilds records from marks, in rounds. Each round is given the plan for what is known so far, and takes
/// in what that plan would create and the cloud already holds.
class Rebuilder {
public:
    Rebuilder(Reconciled known, const Stack &stack);

    const Reconciled &known() const { return m_known; }
    /// Links have no mark and no listing, so each must be looked for before the round that can take it in.
    QList<Record> linksToLookFor(const Plan &plan);
    void foundLink(const QString &address, const RemoteObject &link) { m_links[address] = link; }
    /// False if there was nothing more to take in.
    bool takeIn(const Plan &plan);
    /// Completes the records from the last plan, and says what could not be restored.
    Diagnostics finish(const Plan &plan);
    bool hasRecovered(const QString &address) const { return m_recovered.contains(address); }

private:
    bool takeIn(const PlannedObject &object);
    bool takeAsDone(const PlannedObject &object, const Evaluation &evaluation);
    Record recordOf(const PlannedObject &object, const Match &match);
    void add(const Record &record, const RemoteObject &live);
    Diagnostics losses(const Plan &plan) const;

    Reconciled m_known;
    Matcher m_matcher;
    bool m_wasEmpty;
    QHash<QString, std::optional<RemoteObject>> m_links;
    QSet<QString> m_recovered;
    Diagnostics m_notes;
};

} // namespace sw
