#include "model/plan/reconcile/Reconcile.h"

#include "model/Translation.h"
#include "model/plan/Diff.h"

#include <algorithm>

namespace sw {
namespace {

/// Where the name is the ID, another object can have taken it: a colleague's key pair, say.
bool isStillOurs(const Record &record, const RemoteObject &live)
{
    return !kindNamed(record.kind).namedId || matchesFixedFields(record, live);
}

void dropVanished(Reconciled &result)
{
    result.state.records.removeIf([&](const QMap<QString, Record>::iterator &record) {
        const RemoteObject *live = result.cloud.find(*record);
        if (live && live->health != Health::Gone && isStillOurs(*record, *live))
            return false;
        result.vanished.insert(record.key());
        return true;
    });
}

/// Of two servers that were asked for with one port, the later takes it and the earlier fails.
void yieldToPortHolders(Reconciled &result)
{
    for (const Intent &intent : QList(result.state.intents)) {
        const Record record = result.state.records.value(intent.record.address);
        if (record.ready)
            continue;
        const QString port = record.fields.value("ports").asList().value(0).asString();
        const QString holder = result.cloud.objects.value({"port", port}).json.value("device_id").toString();
        for (const RemoteObject &twin : result.cloud.madeBy.value(intent.record.token)) {
            if (twin.id == holder && twin.id != record.id
                && result.cloud.objects.contains({twin.kind, twin.id})) {
                result.cloud.madeBy[record.token] += *result.cloud.find(record);
                yieldToTwin(result.state, intent.record, twin.id);
            }
        }
    }
}

QList<RemoteObject> unheld(const Intent &intent, const QSet<CloudView::Key> &held, const Reconciled &result)
{
    QList<RemoteObject> made = result.cloud.madeBy.value(intent.record.token);
    made.removeIf([&](const RemoteObject &object) {
        return held.contains(CloudView::keyOf(object.kind, object.id, intent.record.region))
               || object.health == Health::Gone;
    });
    return made;
}

QSet<CloudView::Key> heldBy(const State &state)
{
    QSet<CloudView::Key> held;
    for (const Record &record : state.records)
        held.insert(CloudView::keyOf(record));
    return held;
}

void takeInMade(Intent &intent, QSet<CloudView::Key> &held, Reconciled &result)
{
    const QList<RemoteObject> made = unheld(intent, held, result);
    if (!intent.settled && !made.isEmpty() && !result.state.records.contains(intent.record.address)) {
        const RemoteObject found = bestOf(made);
        Record record = intent.record;
        record.id = found.id;
        record.attributes = guardedAttributes(found, record.fields, {});
        record.ready = false;
        result.state.records[record.address] = record;
        const CloudView::Key key = CloudView::keyOf(record);
        result.cloud.objects.insert(key, result.cloud.objects.value(key, found));
        result.vanished.remove(record.address);
        held.insert(key);
        intent.seen += found.id;
        intent.settled = true;
    }
}

void findTwins(const Intent &intent, QSet<CloudView::Key> &held, Reconciled &result)
{
    for (const RemoteObject &twin : unheld(intent, held, result)) {
        if (held.contains({twin.kind, twin.id}) || !canHaveTwin(kindNamed(twin.kind)))
            continue;
        held.insert({twin.kind, twin.id});
        if (twin.mayHoldData) {
            result.diagnostics += twinLeftAlone(intent.record, twin);
            continue;
        }
        Record record = intent.record;
        record.id = twin.id;
        record.address = record.label = QStringLiteral("%1 (twin %2)").arg(record.address, twin.id.left(8));
        record.parent.clear();
        record.owner.clear();
        record.attributes = guardedAttributes(twin, record.fields, {});
        result.twins += {.record = record,
                         .reason = Tr::tr("A request that had been given up on made it a second time."),
                         .twin = true};
    }
}

void checkLineage(const QSet<CloudView::Key> &held, Reconciled &result)
{
    constexpr qsizetype mostNamed = 5;
    QStringList strangers;
    for (const RemoteObject &object : std::as_const(result.cloud.objects)) {
        const bool foreign = object.mark && object.mark->belongsTo(result.state.stack)
                             && object.mark->lineage != result.state.lineage;
        if (foreign && !held.contains({object.kind, object.id}) && object.health != Health::Gone)
            strangers += QStringLiteral("%1 %2 (%3)").arg(object.kind, object.id, object.mark->address);
    }
    if (strangers.isEmpty())
        return;
    strangers.sort();
    result.diagnostics += Diagnostic::error(
        "unknown-lineage",
        Tr::tr(
            "This project already holds %n object(s) of a stack named \"%1\" that this state did not make.",
            nullptr, int(strangers.size()))
            .arg(result.state.stack),
        Tr::tr(
            "%1\nIf it is this stack, point --state-dir at its state, or rebuild a lost one with \"stackwright state recover\". If it is another, give this one a different name.")
            .arg(strangers.mid(0, mostNamed).join('\n')
                 + (strangers.size() > mostNamed ? QStringLiteral("\n…") : QString())));
}

} // namespace

bool canHaveTwin(const Kind &kind)
{
    return kind.identity != Identity::Natural || kind.namedId;
}

RemoteObject bestOf(const QList<RemoteObject> &made)
{
    return *std::ranges::min_element(made, {}, [](const RemoteObject &object) {
        return std::tuple(!object.mayHoldData, object.health, object.createdAt());
    });
}

void yieldToTwin(State &state, const Record &asked, const QString &twin)
{
    Record &record = state.records[asked.address];
    for (Intent &intent : state.intents) {
        if (intent.record.address != asked.address)
            continue;
        intent.seen.removeAll(record.id);
        intent.seen += twin;
    }
    record.id = twin;
    record.token = asked.token;
    record.fields = asked.fields;
    record.pins = asked.pins;
}

Diagnostic twinLeftAlone(const Record &record, const RemoteObject &twin)
{
    Diagnostic warning = Diagnostic::warning(
        "twin-may-hold-data",
        Tr::tr("The %1 %2 looks like a twin of %3, and may be in use.")
            .arg(twin.kind, twin.id, record.address),
        Tr::tr("It is left alone. Look at it, and delete it by hand if it is not needed."));
    warning.address = record.shownAddress();
    return warning;
}

Reconciled reconcile(State state, CloudView cloud)
{
    Reconciled result{.state = std::move(state), .cloud = std::move(cloud)};
    dropVanished(result);
    QSet<CloudView::Key> held = heldBy(result.state);
    for (Intent &intent : result.state.intents)
        takeInMade(intent, held, result);
    yieldToPortHolders(result);
    held = heldBy(result.state);
    for (const Intent &intent : std::as_const(result.state.intents))
        findTwins(intent, held, result);
    checkLineage(held, result);
    return result;
}

} // namespace sw
