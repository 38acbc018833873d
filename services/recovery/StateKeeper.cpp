#include "services/recovery/StateKeeper.h"

#include "model/Translation.h"
#include "model/kinds/FirewallKinds.h"
#include "model/recovery/Rebuilder.h"
#include "model/recovery/StateEdits.h"
#include "model/review/Review.h"
#include "services/engine/Creation.h"
#include "services/engine/NeededServices.h"
#include "services/engine/Refresh.h"
#include "services/recovery/StateFile.h"
#include "services/state/StoredResources.h"

#include <algorithm>

namespace sw {
namespace {

/// Without a key, the codec objects to exactly what it would have to encrypt.
bool needsKey(const State &state, const QList<Output> &outputs)
{
    StateCodec probe(nullptr);
    for (const Record &record : state.records)
        probe.write(record);
    for (const Intent &intent : state.intents)
        probe.write(intent);
    probe.write(outputs);
    return !probe.problems().isEmpty();
}

QList<Output> knownOutputs(const Plan &plan)
{
    QList<Output> outputs;
    for (const PlannedOutput &output : plan.outputs) {
        if (output.value.isKnown())
            outputs += {output.block->key, output.block->description, output.value};
    }
    return outputs;
}

Diagnostics whatRemains(const Plan &plan)
{
    Diagnostics remains = plan.diagnostics;
    remains.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
    for (Diagnostic &problem : remains)
        problem.severity = Severity::Warning;
    if (const qsizetype changes = changesOf(plan).size(); changes > 0) {
        remains += Diagnostic::warning(
            "changes-remain",
            Tr::tr("The file still differs from the cloud in %n resource(s).", nullptr, int(changes)),
            Tr::tr("Review a plan before you apply."));
    }
    return remains;
}

Status checkNothingIsLost(const State &present, const State &imported, const QString &path)
{
    constexpr qsizetype mostNamed = 5;
    QSet<CloudView::Key> objects;
    QSet<QString> tokens;
    for (const Record &record : imported.records) {
        objects.insert({record.kind, record.id});
        tokens.insert(record.token);
    }
    for (const Intent &intent : imported.intents)
        tokens.insert(intent.record.token);
    QStringList lost;
    for (const Record &record : present.records) {
        if (!objects.contains({record.kind, record.id}))
            lost += record.shownAddress();
    }
    for (const Intent &intent : present.intents) {
        if (!intent.settled && !tokens.contains(intent.record.token))
            lost += intent.record.shownAddress();
    }
    lost.removeDuplicates();
    if (lost.isEmpty())
        return Done{};
    return Diagnostic::error(
        "import-would-lose",
        Tr::tr("The state has %n resource(s) that this export lacks, such as %1.", nullptr, int(lost.size()))
            .arg(lost.mid(0, mostNamed).join(", ")),
        Tr::tr(
            "Nothing was changed. Use a newer export, forget those first, or import into another folder with --state-dir."),
        {path});
}

/// An older export must not lift a protection, or forget what has been done on a machine since.
Diagnostics keepWhatIsNewer(const State &present, State &imported)
{
    if (present.lineage != imported.lineage || present.serial <= imported.serial)
        return {};
    QHash<CloudView::Key, Record> held;
    for (const Record &record : present.records)
        held[{record.kind, record.id}] = record;
    QStringList returning;
    for (Record &record : imported.records) {
        const auto newer = held.constFind({record.kind, record.id});
        if (newer == held.cend()) {
            returning += record.shownAddress();
            continue;
        }
        record.protect = record.protect || newer->protect;
        record.keep = record.keep || newer->keep;
        record.memo = newer->memo;
        record.ready = newer->ready;
    }
    returning.removeDuplicates();
    if (returning.isEmpty())
        return {};
    return {Diagnostic::warning(
        "import-brings-back",
        Tr::tr("This export is older than the state, and brings back %1.").arg(returning.join(", ")),
        Tr::tr(
            "If any of those was kept or forgotten on purpose, forget it again, or a plan may delete it."))};
}

} // namespace

StateKeeper::StateKeeper(const Destination &destination, Cancellation cancellation)
    : m_options(destination.options), m_cancellation(std::move(cancellation)),
      m_inspection(inspect(m_options)), m_site(m_options, destination.clock, destination.sandbox)
{
    m_redactor.learn(m_inspection.inputs.variables);
}

Status StateKeeper::choose()
{
    return hasErrors(m_inspection.reading) ? Status(tidied(m_inspection.reading))
                                           : m_site.choose(m_inspection);
}

Task<Status> StateKeeper::enter(bool needsSecrets)
{
    Status step = choose();
    if (step)
        step = co_await m_site.enter({m_cancellation});
    if (!step)
        co_return m_redactor.clean(step.diagnostics());
    const Diagnostics refusals =
        m_site.checkOwnership() + (needsSecrets ? m_site.lockedBecause() : Diagnostics());
    co_return hasErrors(refusals) ? Status(refusals) : Status(Done{});
}

Task<Status> StateKeeper::store(State state, QList<Output> outputs)
{
    if (needsKey(state, outputs)) {
        if (Status unlocked = co_await m_site.unlock(); !unlocked)
            co_return unlocked;
    }
    const Result<QList<StackEntry>> entries = m_site.journal().directory()->stacks();
    if (!entries)
        co_return entries.diagnostics();
    for (const StackEntry &entry : *entries) {
        if (entry.lineage == state.lineage && entry.lineage != m_site.journal().state().lineage) {
            co_return Diagnostic::error(
                "state-in-use",
                Tr::tr("This folder has the same state for another project or name: \"%1\" in %2.")
                    .arg(entry.place.name, entry.place.projectName),
                Tr::tr("Nothing was changed. Use another folder, with --state-dir."));
        }
    }
    co_return m_site.journal().replace(state, outputs);
}

StoredStack StateKeeper::report(const State &state,
                                const std::function<bool(const QString &)> &includes) const
{
    StoredStack stack{m_site.target(), resourcesIn(state)};
    stack.resources.removeIf([&](const StoredResource &resource) { return !includes(resource.address); });
    return stack;
}

QString StateKeeper::passphrase() const
{
    return m_options.processEnvironment.value("STACKWRIGHT_PASSPHRASE");
}

Task<Result<StoredStack>> StateKeeper::recover(QString lineage)
{
    // What the cloud does not tell comes from the file, so that must be whole.
    if (const Diagnostics problems = m_inspection.diagnostics() + missingVariables(m_inspection.inputs);
        hasErrors(problems))
        co_return tidied(problems);
    if (const Status entered = co_await enter(true); !entered)
        co_return entered.diagnostics();
    if (m_site.target().withoutCloud) {
        co_return Diagnostic::error(
            "nothing-to-recover",
            Tr::tr("This stack has nothing in a cloud, so there are no marks to recover it from."),
            Tr::tr("Restore its state from a backup, or apply again."));
    }
    const Errand errand = m_site.errand({m_cancellation});
    Result<Reconciled> known = co_await readProject(&errand);
    const Result<QString> chosen =
        known ? lineageToRecover(*known, lineage) : Result<QString>(known.diagnostics());
    if (!chosen)
        co_return m_redactor.clean(chosen.diagnostics());
    known->state.lineage = *chosen;

    Rebuilder rebuilder(std::move(*known), *m_inspection.inputs.stack);
    const Result<Plan> plan = co_await takeInAll(&errand, &rebuilder);
    if (!plan)
        co_return m_redactor.clean(plan.diagnostics());
    const Diagnostics losses = rebuilder.finish(*plan) + whatRemains(*plan);
    const State &state = rebuilder.known().state;
    if (const Status stored = co_await store(state, knownOutputs(*plan)); !stored)
        co_return stored.diagnostics();
    co_return Result<StoredStack>(
        report(state, [&](const QString &address) { return rebuilder.hasRecovered(address); }),
        m_redactor.clean(losses));
}

/// Every kind that the cloud offers, so that what the file no longer has is reported too.
Task<Result<Reconciled>> StateKeeper::readProject(const Errand *errand)
{
    KindsByRegion kinds = kindsMadeBy(m_inspection.offline);
    for (const Kind &kind : resourceKinds()) {
        // Many clouds keep these two from some of their members, and lack firewalls altogether.
        const bool isRare = kind.service == Service::LoadBalancer || kind.service == Service::Dns;
        if (kind.offCloud || isFirewallKind(kind) || kinds[{}].contains(kind.name)
            || (isRare && !servicesNeededBy(m_inspection.offline).contains(kind.service)))
            continue;
        if (const Result<int> offered = co_await errand->cloud->microversion(kind.service, errand->caller))
            kinds[{}].insert(kind.name);
    }
    co_return co_await refresh(errand, &m_site.journal(), kinds);
}

Task<Result<Plan>> StateKeeper::takeInAll(const Errand *errand, Rebuilder *rebuilder)
{
    Answers answers(Answers::Cloud::Online, m_site.place().region);
    for (;;) {
        Result<Plan> plan =
            co_await planWithAnswers(errand, &m_inspection.inputs, &rebuilder->known(), &answers);
        if (!plan)
            co_return plan;
        std::vector<std::pair<QString, Task<Objects>>> searches;
        for (const Record &link : rebuilder->linksToLookFor(*plan))
            searches.emplace_back(link.address, madeBy(errand, &m_site.journal(), {link}));
        for (auto &[address, search] : searches) {
            const Objects found = co_await search;
            if (!found)
                co_return found.diagnostics();
            if (!found->isEmpty())
                rebuilder->foundLink(address, found->first());
        }
        if (!rebuilder->takeIn(*plan))
            co_return plan;
    }
}

Task<Result<StoredStack>> StateKeeper::forget(QString address)
{
    if (const Status entered = co_await enter(false); !entered)
        co_return entered.diagnostics();
    const State before = m_site.journal().state();
    State state = before;
    const Result<QStringList> forgotten = forgetAddress(state, address, m_inspection.offline);
    // This only drops entries, so it works while secrets are locked.
    const Status stored = forgotten ? m_site.journal().catchUp(state) : Status(forgotten.diagnostics());
    if (!stored)
        co_return stored.diagnostics();
    co_return Result<StoredStack>(
        report(before, [&](const QString &gone) { return !state.records.contains(gone); }),
        forgotten.diagnostics());
}

Task<Result<StoredStack>> StateKeeper::move(QString from, QString to)
{
    if (const Status entered = co_await enter(true); !entered)
        co_return entered.diagnostics();
    State state = m_site.journal().state();
    const Result<QStringList> moved = moveAddress(state, from, to, m_inspection.offline);
    const Status stored = moved ? m_site.journal().catchUp(state) : Status(moved.diagnostics());
    if (!stored)
        co_return stored.diagnostics();
    co_return Result<StoredStack>(
        report(state, [&](const QString &address) { return moved->contains(address); }), moved.diagnostics());
}

Task<Result<QByteArray>> StateKeeper::exported()
{
    Status step = choose();
    if (step && m_site.hasState())
        step = co_await m_site.peek({m_cancellation}, true);
    if (!step || !m_site.lockedBecause().isEmpty())
        co_return m_redactor.clean(step.diagnostics() + m_site.lockedBecause());
    if (!m_site.hasState() || m_site.journal().state().serial == 0) {
        co_return Diagnostic::error(
            "no-state",
            Tr::tr("There is no state of \"%1\" on %2.").arg(m_site.target().stack, m_site.target().cloud),
            Tr::tr("Apply it first, or check --cloud, --env and --state-dir."));
    }
    const Journal &journal = m_site.journal();
    if (!needsKey(journal.state(), journal.outputs()))
        co_return StateFile::write(journal, nullptr);
    if (passphrase().isEmpty()) {
        co_return Result<QByteArray>(
            StateFile::write(journal, m_site.key()),
            {Diagnostic::warning(
                "export-needs-keychain",
                Tr::tr("Only this user's keychain can open the secrets in this export."),
                Tr::tr("To import it elsewhere, export and import with STACKWRIGHT_PASSPHRASE set."))});
    }
    const Result<DataKey> key = co_await DataKey::create(passphrase());
    if (!key)
        co_return key.diagnostics();
    co_return StateFile::write(journal, &*key);
}

Task<Result<StoredStack>> StateKeeper::import(QString path)
{
    const Result<StateFile> file = StateFile::read(path);
    if (!file)
        co_return file.diagnostics();
    if (const Status entered = co_await enter(true); !entered)
        co_return entered.diagnostics();
    const StackPlace &theirs = file->place();
    if (theirs.name != m_site.place().name || !theirs.isSameCloud(m_site.place())) {
        co_return Diagnostic::error(
            "import-other-stack",
            Tr::tr("This is the state of another stack or project: %1.")
                .arg(QStringList{theirs.name, theirs.projectName, theirs.keystone, theirs.region}
                         .join(' ')
                         .simplified()),
            Tr::tr("Nothing was changed. Check the file, --cloud and --env."), {path});
    }
    std::optional<DataKey> key;
    if (file->hasSecrets()) {
        const Result<DataKey> opened = co_await DataKey::unlock(file->wrappedKey(), passphrase());
        if (!opened)
            co_return opened.diagnostics();
        key = *opened;
    }
    auto contents = file->contents(key ? &*key : nullptr);
    if (!contents)
        co_return contents.diagnostics();
    const Diagnostics warnings = keepWhatIsNewer(m_site.journal().state(), contents->first);
    Status step = checkNothingIsLost(m_site.journal().state(), contents->first, path);
    if (step)
        step = co_await store(contents->first, contents->second);
    if (!step)
        co_return step.diagnostics();
    co_return Result<StoredStack>(report(contents->first, [](const QString &) { return true; }), warnings);
}

} // namespace sw
