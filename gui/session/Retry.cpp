#include "gui/session/Retry.h"

#include "gui/models/ReportRows.h"
#include "gui/models/Resource.h"
#include "model/Translation.h"

#include <algorithm>

namespace sw {
namespace {

bool makesObject(Action action)
{
    return action == Action::Create || action == Action::Replace;
}

/// What was unknown when it was approved may have become known since, but must still lead to the same
/// resource.
bool isApprovedValue(const FieldChange &field, const Change &approved)
{
    const auto same = std::ranges::find(approved.fields, field.path, &FieldChange::path);
    if (same == approved.fields.end())
        return false;
    if (approved.action == Action::Delete)
        return same->before == field.before;
    return same->after == field.after
           || (!same->after.isKnown()
               && (same->afterLabel.isEmpty() || field.afterLabel.isEmpty()
                   || same->afterLabel.startsWith(field.afterLabel)));
}

/// Unlike other values, one that was not known when it was approved may be a different command by now.
bool isApprovedCommand(const FieldChange &command, const Change &approved)
{
    return std::ranges::any_of(approved.fields, [&](const FieldChange &seen) {
        return isLocalCommand(seen) && seen.after == command.after && seen.afterText() == command.afterText();
    });
}

} // namespace

Retry::Retry(const RunRecord &failed) : m_mode(failed.review.mode), m_target(failed.review.target)
{
    for (const Change &change : failed.review.changes) {
        const QList<RunEvent> events = failed.traces.value(change.address).events;
        const RunEvent last = events.value(events.size() - 1);
        if (last.state != NodeState::Done)
            m_unfinished[change.address] = {change, last};
    }
}

QList<RunEvent> Retry::failures() const
{
    QList<RunEvent> events;
    for (const Unfinished &unfinished : m_unfinished) {
        if (unfinished.last.state == NodeState::Failed || unfinished.last.state == NodeState::Skipped)
            events += unfinished.last;
    }
    return events;
}

bool Retry::onlyResumes() const
{
    return std::ranges::all_of(m_unfinished, [](const Unfinished &unfinished) {
        return unfinished.last.state != NodeState::Failed || isSoftwareKind(unfinished.approved.kind);
    });
}

QString Retry::whyReview(const PlanReview &review, const QSet<QString> &halfMade) const
{
    const auto placeOf = [](const Target &target) {
        return std::tie(target.stack, target.cloud, target.project, target.region, target.environment,
                        target.production);
    };
    if (review.mode != m_mode || placeOf(review.target) != placeOf(m_target))
        return Tr::tr("It is for another stack, cloud or environment than the run that failed.");
    for (const Change &change : review.changes) {
        if (QString why = whyReview(change, halfMade); !why.isEmpty())
            return why;
    }
    return {};
}

QString Retry::whyReview(const Change &change, const QSet<QString> &halfMade) const
{
    const auto found = m_unfinished.constFind(change.address);
    if (found == m_unfinished.cend() || found->approved.kind != change.kind)
        return Tr::tr("It changes %1, which the failed run had not left unfinished.").arg(change.address);
    const auto &[approved, last] = *found;
    const bool failedToMake = makesObject(approved.action) && last.state == NodeState::Failed;
    // One that only timed out may have come up since, and be in use.
    const bool clearsWreck = change.action == Action::Replace && failedToMake && halfMade.contains(last.id)
                             && last.problems.value(0).code != u"timed-out";
    const bool lesser =
        makesObject(approved.action) && (change.action == Action::Create || change.action == Action::Update);
    if (!clearsWreck && change.action != approved.action && !lesser)
        return Tr::tr("What it would do to %1 is not what was approved.").arg(change.address);
    const Effect allowed = change.action == approved.action ? approved.effect : Effect::None;
    if (!clearsWreck && change.effect > allowed)
        return Tr::tr("It causes an outage or a loss of data on %1 that was not approved.")
            .arg(change.address);

    // To mend what could not be made is the point of a retry, but production sees every new value first.
    const bool mayDiffer =
        failedToMake && !m_target.production && (clearsWreck || change.action == Action::Create);
    for (const FieldChange &field : change.fields) {
        if (isLocalCommand(field) ? !isApprovedCommand(field, approved)
                                  : !mayDiffer && !isApprovedValue(field, approved))
            return Tr::tr("\"%1\" of %2 differs from what was approved.").arg(field.path, change.address);
    }
    return {};
}

} // namespace sw
