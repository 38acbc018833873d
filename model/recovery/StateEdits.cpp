#include "model/recovery/StateEdits.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/plan/Retirement.h"
#include "model/plan/reconcile/Moves.h"

namespace sw {
namespace {

bool fallsUnder(const Record &record, const QString &address)
{
    return address == record.shownAddress() || isWithin(unretiredAddress(memberOf(record)), address);
}

Diagnostic notInState(const State &state, const QString &address)
{
    QStringList addresses;
    for (const Record &record : state.records)
        addresses += record.shownAddress();
    addresses.removeDuplicates();
    return Diagnostic::error("unknown-address", Tr::tr("The state has no resource \"%1\"").arg(address),
                             addresses.isEmpty() ? Tr::tr("It is empty. Check --cloud and --env.")
                                                 : suggestion(address, addresses));
}

const Instance *instanceAt(const Plan &file, const QString &address)
{
    for (const PlannedObject &object : file.objects) {
        if (object.instance.address == address && !object.instance.lookup)
            return &object.instance;
    }
    return nullptr;
}

Diagnostics checkMove(const State &state, const QString &from, const QString &to, const Plan &file)
{
    const Instance *heir = instanceAt(file, to);
    const QString kind = state.records.value(from).kind;
    if (std::ranges::any_of(state.records,
                            [&](const Record &record) { return unretiredAddress(memberOf(record)) == to; })) {
        return {Diagnostic::error("address-taken", Tr::tr("The state already has %1.").arg(to),
                                  Tr::tr("Move or forget that first."))};
    }
    if (heir && !kind.isEmpty() && heir->kind->name != kind) {
        return {
            Diagnostic::error("moved-from-other-kind",
                              Tr::tr("%1 is a %2, and cannot become a %3.").arg(from, kind, heir->kind->name),
                              Tr::tr("Check the addresses."), heir->location)};
    }
    if (heir)
        return {};
    return {Diagnostic::warning("not-in-file",
                                Tr::tr("The file has no %1, so the next plan would delete it.").arg(to),
                                Tr::tr("Rename the resource in the file too."))};
}

} // namespace

Result<QStringList> forgetAddress(State &state, const QString &address, const Plan &file)
{
    QStringList forgotten;
    const State before = state;
    state.records.removeIf([&](const QMap<QString, Record>::iterator &record) {
        if (fallsUnder(*record, address))
            forgotten += record->shownAddress();
        return fallsUnder(*record, address);
    });
    // An intent would bring its object back, or have it deleted as a twin.
    const qsizetype intents =
        state.intents.removeIf([&](const Intent &intent) { return fallsUnder(intent.record, address); });
    if (forgotten.isEmpty() && intents == 0)
        return notInState(before, address);
    forgotten.removeDuplicates();
    for (const QString &gone : std::as_const(forgotten)) {
        if (const Instance *instance = instanceAt(file, gone)) {
            return {forgotten,
                    {Diagnostic::warning(
                        "still-in-file",
                        Tr::tr("%1 is still in the file, so the next plan would build another.").arg(gone),
                        Tr::tr("Take it out of the file, or refer to it with \"existing\"."),
                        instance->location)}};
        }
    }
    return forgotten;
}

Result<QStringList> moveAddress(State &state, const QString &from, const QString &to, const Plan &file)
{
    for (const QString &address : {from, to}) {
        if (!isMemberAddress(address)
            || memberOf(state.records.value(address, {.address = address})) != address) {
            return Diagnostic::error(
                "invalid-address", Tr::tr("\"%1\" is not the address of a resource.").arg(address),
                Tr::tr(
                    "Write a key, such as web, or a member, such as web[0] or web[\"eu\"]. Shorthands move with their resource."));
        }
    }
    QMap<QString, QString> moves;
    for (const Record &record : std::as_const(state.records)) {
        if (const QString member = unretiredAddress(memberOf(record)); isWithin(member, from))
            moves[member] = to + member.mid(from.size());
    }
    if (moves.isEmpty())
        return notInState(state, from);
    Diagnostics found;
    Renames renames;
    for (const auto &[member, heir] : moves.asKeyValueRange()) {
        if (!isMemberAddress(heir)) {
            return Diagnostic::error("invalid-address",
                                     Tr::tr("%1 is a group, and %2 is one member.").arg(from, to),
                                     Tr::tr("Name the member to move, such as %1.").arg(member));
        }
        found += checkMove(state, member, heir, file);
        renames[member] = heir;
    }
    if (hasErrors(found)) {
        found.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
        return found;
    }
    Reconciled moved{.state = state};
    readdress(renames, moved);
    state = moved.state;
    return {moves.values(),
            found.mid(0, 1) << Diagnostic::note(
                "marks-unmoved",
                Tr::tr("The marks in the cloud keep the old address, which a recovery would go by."),
                Tr::tr("Make a new backup with \"stackwright state export\"."))};
}

} // namespace sw
