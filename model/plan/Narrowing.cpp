#include "model/plan/Narrowing.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/plan/Retirement.h"
#include "model/plan/steps/Steps.h"

#include <algorithm>

namespace sw {
namespace {

bool isWithinAny(const QString &address, const QStringList &selectors)
{
    return std::ranges::any_of(selectors, [&](const QString &selector) {
        return address == selector || isWithin(unretiredAddress(address), selector);
    });
}

bool mayBeReplacedBy(const Instance &instance, const QString &selector)
{
    const bool isWhole = instance.owner.isEmpty() && instance.parent.isEmpty();
    return !instance.lookup
           && (isWhole ? isWithin(instance.address, selector) : instance.address == selector);
}

/// The steps of these resources and all that lies before or after them. A resource's steps, such as both
/// halves of a replacement, are never parted.
QList<bool> reachedFrom(const StepGraph &graph, const QStringList &selectors, bool forwards)
{
    QHash<QString, QList<int>> byResource;
    QList<int> open;
    for (int index = 0; index < graph.steps.size(); ++index) {
        const Step &step = graph.steps[index];
        if (step.work == Step::Work::Barrier)
            continue;
        byResource[step.address] += index;
        if (isWithinAny(step.address, selectors))
            open += index;
    }
    QList<bool> reached(graph.steps.size());
    while (!open.isEmpty()) {
        const int index = open.takeLast();
        if (std::exchange(reached[index], true))
            continue;
        open += (forwards ? graph.order.later(index) : graph.order.earlier(index))
                + byResource.take(graph.steps[index].address);
    }
    return reached;
}

Diagnostic partialPlan(QStringList leftOut)
{
    constexpr qsizetype mostNamed = 5;
    leftOut.removeDuplicates();
    const QString names = leftOut.mid(0, mostNamed).join(", ") + (leftOut.size() > mostNamed ? ", …" : "");
    return Diagnostic::warning(
        "partial-plan",
        Tr::tr("This plan leaves out %n change(s): %1.", nullptr, int(leftOut.size())).arg(names),
        Tr::tr("A plan without --target and --exclude shows them."));
}

} // namespace

bool isAskedToReplace(const Instance &instance, const PlanSelection &selection)
{
    return std::ranges::any_of(selection.replaced,
                               [&](const QString &selector) { return mayBeReplacedBy(instance, selector); });
}

Diagnostics checkSelection(const Plan &plan, const State &before, const PlanSelection &selection)
{
    if (selection == PlanSelection())
        return {};
    QStringList known = before.records.keys();
    for (const PlannedObject &object : plan.objects)
        known += object.instance.address;
    known.removeDuplicates();
    Diagnostics errors;
    const auto refuse = [&](const QString &selector) {
        errors += Diagnostic::error("unknown-address", Tr::tr("The stack has no %1.").arg(selector),
                                    suggestion(selector, known));
    };
    for (const QString &selector : selection.targets + selection.excluded) {
        if (std::ranges::none_of(known, [&](const QString &address) {
                return address == selector || isWithin(unretiredAddress(address), selector);
            }))
            refuse(selector);
    }
    for (const QString &selector : selection.replaced) {
        const auto isNamed = [&](const PlannedObject &object) {
            return mayBeReplacedBy(object.instance, selector);
        };
        if (std::ranges::none_of(plan.objects, isNamed)) {
            refuse(selector);
        } else if (std::ranges::none_of(plan.objects, [&](const PlannedObject &object) {
                       return isNamed(object) && !object.keepsObject();
                   })) {
            errors += Diagnostic::error("cannot-replace",
                                        Tr::tr("No cloud holds %1, so it cannot be replaced.").arg(selector),
                                        Tr::tr("To do its work again, use --rerun."));
        }
    }
    return errors;
}

void narrow(Plan &plan, const State &before, const PlanSelection &selection)
{
    if (!selection.narrows())
        return;
    const StepGraph graph = dependencySteps(plan);
    const QList<bool> needed = reachedFrom(graph, selection.targets, false);
    const QList<bool> barred = reachedFrom(graph, selection.excluded, true);
    QList<PlannedObject> objects;
    QList<Removal> removals;
    QStringList leftOut;
    for (int index = 0; index < graph.steps.size(); ++index) {
        const Step &step = graph.steps[index];
        const bool stays = (selection.targets.isEmpty() || needed[index]) && !barred[index];
        if (step.changesCloud() && !stays)
            leftOut += step.address;
        if (step.work == Step::Work::Barrier)
            continue;
        if (step.work == Step::Work::Delete) {
            if (stays)
                removals += plan.removals[step.subject];
        } else if (const PlannedObject &object = plan.objects[step.subject]; stays) {
            objects += object;
        } else if (step.changesCloud() && object.record) {
            // Outputs go on telling what is there.
            plan.evaluation->setValue(object.instance.address, object.record->attributes);
        }
    }
    plan.objects = objects;
    plan.removals = removals;

    for (const Record &record : before.records) {
        const bool isAsked = (selection.targets.isEmpty() || isWithinAny(record.address, selection.targets))
                             && !isWithinAny(record.address, selection.excluded);
        if (isAsked || plan.state.records.contains(record.address))
            continue;
        plan.state.records[record.address] = record;
        if (plan.forgotten.removeOne(record.address))
            leftOut += record.address;
        plan.diagnostics.removeIf(
            [&](const Diagnostic &note) { return note.code == "kept" && note.address == record.address; });
    }
    if (!leftOut.isEmpty())
        plan.diagnostics += partialPlan(leftOut);
}

} // namespace sw
