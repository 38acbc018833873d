#include "services/engine/Creation.h"

#include "model/Translation.h"
#include "model/plan/reconcile/Reconcile.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr int mostSends = 8;
/// A service that answers 500 itself is more likely broken by the request than unlucky.
constexpr int mostSendsAfterServiceError = 3;

const Record *holderOf(const State &state, const RemoteObject &object, const QString &region)
{
    const auto found = std::ranges::find_if(state.records, [&](const Record &record) {
        return record.id == object.id
               && CloudView::keyOf(record) == CloudView::keyOf(object.kind, object.id, region);
    });
    return found == state.records.end() ? nullptr : &*found;
}

/// One create, from its intent to its record.
class Creation {
public:
    Creation(const Errand *errand, Journal *journal, Record wanted)
        : m_errand(errand), m_journal(journal), m_driver(driverFor(wanted.kind)),
          m_intent{.record = std::move(wanted)}
    {
        m_intent.record.token = Mark::randomId();
    }

    Task<Result<RemoteObject>> run()
    {
        if (const Status prepared = co_await m_driver.prepare(m_errand, m_intent.record); !prepared)
            co_return prepared.diagnostics();
        const Identity identity = m_driver.kind().identity;
        if (identity == Identity::Name || identity == Identity::Natural) {
            const Objects before = co_await madeBy(m_errand, m_journal, m_intent);
            if (!before)
                co_return before.diagnostics();
            if (identity == Identity::Natural && !before->isEmpty())
                co_return share(before->first());
            for (const RemoteObject &namesake : *before)
                m_intent.seen += namesake.id;
        }
        co_return co_await sendUntilSure();
    }

private:
    Task<Result<RemoteObject>> sendUntilSure()
    {
        for (int attempt = 1;; ++attempt) {
            if (const Status journalled = noteSending(); !journalled)
                co_return journalled.diagnostics();
            const Sent sent =
                co_await m_driver.create(m_errand, m_intent.record, m_journal->markFor(m_intent.record));
            const ApiReply &reply = sent.reply;
            if (reply.ok())
                co_return record(*sent.object, false);

            const bool inDoubt = reply.outcome == ApiReply::Outcome::Unknown;
            if (inDoubt) {
                ++m_unaccounted;
                m_intent.sentAt = m_errand->clock->now();
                m_errand->reportRetry(Tr::tr("%1; looking for what it may have made").arg(reply.message),
                                      attempt, settlingPeriod);
            }
            // A refusal may be the work of an earlier request of ours that has landed since.
            if (m_unaccounted > 0) {
                const Objects made =
                    co_await (inDoubt ? awaitLanding : madeBy)(m_errand, m_journal, m_intent);
                if (!made)
                    co_return made.diagnostics();
                if (!made->isEmpty()) {
                    --m_unaccounted;
                    co_return record(bestOf(*made), false);
                }
            }
            if (sent.object)
                co_return share(*sent.object);
            if (reply.outcome == ApiReply::Outcome::Refused) {
                const Objects made = co_await madeByEarlierRun();
                if (made && !made->isEmpty())
                    co_return record(bestOf(*made), false);
                if (attempt < mostSends && co_await removeLatecomers(m_errand, m_journal, outdatedRivals()))
                    continue;
            }
            if (!inDoubt || m_errand->isOverdue()
                || attempt >= (reply.status == 500 ? mostSendsAfterServiceError : mostSends))
                co_return giveUp(reply.problem);
            if (const Status waited =
                    co_await m_errand->pause(reply.retryAfter.value_or(0s) - settlingPeriod);
                !waited)
                co_return waited.diagnostics();
        }
    }

    /// A crashed run's request may have landed since the plan, and be why ours is refused. If so, its token
    /// becomes ours.
    Task<Objects> madeByEarlierRun()
    {
        const Record wanted = m_intent.record;
        const QList<Intent> intents = m_journal->state().intents;
        for (const Intent &earlier : intents) {
            if (earlier.settled || earlier.record.token == wanted.token
                || earlier.record.address != wanted.address || earlier.record.kind != wanted.kind
                || earlier.record.fields != wanted.fields)
                continue;
            Objects made = co_await madeBy(m_errand, m_journal, earlier);
            if (made && !made->isEmpty()) {
                m_intent.record.token = earlier.record.token;
                ++m_unaccounted;
                co_return made;
            }
        }
        co_return QList<RemoteObject>();
    }

    /// Crashed runs' requests for this address, from when the file asked for something else.
    QList<Intent> outdatedRivals() const
    {
        QList<Intent> rivals = m_journal->state().intents;
        rivals.removeIf([this](const Intent &earlier) {
            return earlier.record.address != m_intent.record.address
                   || earlier.record.fields == m_intent.record.fields;
        });
        return rivals;
    }

    Status noteSending()
    {
        m_intent.sentAt = m_errand->clock->now();
        return m_journal->recordIntent(m_intent);
    }

    Diagnostics giveUp(const Diagnostic &problem)
    {
        return Diagnostics{problem}
               + (m_unaccounted == 0 ? m_journal->dropIntent(m_intent.record.token).diagnostics()
                                     : Diagnostics());
    }

    /// The object was there already. It is ours only if another address or an earlier run's intent says so.
    Result<RemoteObject> share(const RemoteObject &object)
    {
        const State &state = m_journal->state();
        if (const Record *holder = holderOf(state, object, m_intent.record.region))
            return record(object, holder->borrowed);
        const bool ours = object.mark
                              ? object.mark->lineage == state.lineage
                              : std::ranges::any_of(state.intents, [&](const Intent &earlier) {
                                    return m_driver.kind().identity == Identity::Natural && !earlier.settled
                                           && earlier.record.address == m_intent.record.address
                                           && earlier.record.fields == m_intent.record.fields;
                                });
        return record(object, !ours);
    }

    Result<RemoteObject> record(const RemoteObject &object, bool borrowed)
    {
        Record record = m_intent.record;
        record.id = object.id;
        record.borrowed = borrowed;
        record.ready = false;
        const bool hasRival = std::ranges::count(m_journal->state().intents, record.address,
                                                 [](const Intent &intent) { return intent.record.address; })
                              > 1;
        const Status stored =
            m_journal->recordCreated(record, (m_unaccounted > 0 || (hasRival && record.kind == "server"))
                                                 && canHaveTwin(m_driver.kind()));
        return stored ? Result<RemoteObject>(object) : Result<RemoteObject>(stored.diagnostics());
    }

    const Errand *m_errand;
    Journal *m_journal;
    const Driver &m_driver;
    Intent m_intent;
    int m_unaccounted = 0; ///< Requests that may have landed, or may yet, with no object to show for them.
};

} // namespace

Task<Result<RemoteObject>> createOnce(const Errand *errand, Journal *journal, Record wanted)
{
    Creation creation(errand, journal, std::move(wanted));
    co_return co_await creation.run();
}

Task<Objects> madeBy(const Errand *errand, const Journal *journal, Intent intent)
{
    Mark mark = journal->markFor(intent.record);
    if (!intent.sentAs.isEmpty())
        mark.address = intent.sentAs;
    const Errand there = errand->inRegion(intent.record.region);
    Objects made = co_await driverFor(intent.record.kind).findMade(&there, intent.record, mark);
    if (made)
        made->removeIf([&](const RemoteObject &object) { return intent.seen.contains(object.id); });
    co_return made;
}

Task<Objects> awaitLanding(const Errand *errand, const Journal *journal, Intent intent)
{
    const Duration since(intent.sentAt.msecsTo(errand->clock->now()));
    const Duration until = errand->clock->elapsed() + settlingPeriod - std::max<Duration>(since, 0s);
    for (Duration delay = 500ms;; delay *= 2) {
        const Duration left = until - errand->clock->elapsed();
        Objects made = co_await madeBy(errand, journal, intent);
        if (!made || !made->isEmpty() || left <= 0s)
            co_return made;
        if (const Status waited = co_await errand->pause(std::min({delay, left, Duration(3s)})); !waited)
            co_return waited.diagnostics();
    }
}

Task<bool> removeLatecomers(const Errand *errand, const Journal *journal, QList<Intent> intents)
{
    bool removedAny = false;
    for (const Intent &intent : std::as_const(intents)) {
        if (kindNamed(intent.record.kind).identity == Identity::Natural)
            continue;
        // A server that is minutes old, and that we never told anyone of, has nothing on it yet.
        const bool isYoung = Duration(intent.sentAt.msecsTo(errand->clock->now())) < 5min;
        const Errand there = errand->inRegion(intent.record.region);
        const Objects made = co_await madeBy(errand, journal, intent);
        for (const RemoteObject &object : made ? *made : QList<RemoteObject>()) {
            Record record = intent.record;
            record.id = object.id;
            if (!holderOf(journal->state(), object, record.region)
                && (!object.mayHoldData || (isYoung && object.kind == "server"))
                && co_await driverFor(record.kind).remove(&there, record))
                removedAny = true;
        }
    }
    co_return removedAny;
}

Task<std::optional<RemoteObject>> takeSurvivingTwin(const Errand *errand, Journal *journal, QString address)
{
    const QList<Intent> intents = journal->state().intents;
    for (const Intent &intent : intents) {
        if (intent.record.address != address
            || intent.record.fields != journal->state().records.value(address).fields)
            continue;
        const Objects twins = co_await madeBy(errand, journal, intent);
        for (const RemoteObject &twin : twins ? *twins : QList<RemoteObject>()) {
            if (twin.health > Health::Busy)
                continue;
            State state = journal->state();
            yieldToTwin(state, intent.record, twin.id);
            co_return journal->catchUp(state) ? std::optional(twin) : std::nullopt;
        }
    }
    co_return std::nullopt;
}

Status watchForNamesake(Journal *journal, const Record &deleted)
{
    const QList<Intent> intents = journal->state().intents;
    for (Intent intent : intents) {
        if (intent.record.kind != deleted.kind || intent.record.region != deleted.region
            || intent.seen.removeAll(deleted.id) == 0)
            continue;
        if (Status noted = journal->recordIntent(intent); !noted)
            return noted;
    }
    return Done{};
}

bool hasExpired(const Intent &intent, const QDateTime &now)
{
    // Without a mark, the longer we look the likelier it is that what we find is someone else's.
    const Identity identity = kindNamed(intent.record.kind).identity;
    const Duration lifetime = identity == Identity::Name || identity == Identity::Natural ? 15min : 24h;
    return Duration(intent.sentAt.msecsTo(now)) > lifetime;
}

Task<Diagnostics> removeTwins(const Errand *errand, const Journal *journal, QDateTime runStart)
{
    Diagnostics warnings;
    const QList<Intent> intents = journal->state().intents;
    for (const Intent &intent : intents) {
        if (!intent.settled || intent.sentAt < runStart)
            continue;
        // What cannot be done now is found by the next plan, since the intent stays on record.
        const Errand there = errand->inRegion(intent.record.region);
        const Objects twins = co_await madeBy(errand, journal, intent);
        for (const RemoteObject &twin : twins ? *twins : QList<RemoteObject>()) {
            Record record = intent.record;
            record.id = twin.id;
            if (holderOf(journal->state(), twin, record.region))
                continue;
            if (twin.mayHoldData) {
                warnings += twinLeftAlone(record, twin);
            } else if (const Status removed = co_await driverFor(twin.kind).remove(&there, record);
                       !removed) {
                warnings +=
                    Diagnostic::warning("twin-remains",
                                        Tr::tr("A twin of %1 could not be deleted. %2")
                                            .arg(record.address, removed.diagnostics().first().message),
                                        Tr::tr("The next plan offers to delete it."));
            }
        }
    }
    co_return warnings;
}

} // namespace sw
