#include "model/plan/steps/Rollouts.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw {
namespace {

struct Rollout {
    qsizetype width = 0;
    SourceLocation location;
    QStringList spared;
    QStringList disrupted;
};

class RolloutOrder {
public:
    RolloutOrder(const Plan &plan, StepGraph &graph) : m_plan(plan), m_graph(graph)
    {
        for (int index = 0; index < graph.steps.size(); ++index) {
            const Step &step = graph.steps[index];
            if (!step.changesCloud())
                continue;
            m_own[step.address] += index;
            const bool deletes = step.work == Step::Work::Delete;
            for (const QString &needed : deletes ? plan.removals[step.subject].record.dependencies
                                                 : plan.objects[step.subject].instance.dependencies)
                (deletes ? m_unhooking : m_following)[needed] += index;
        }
    }

    Diagnostics order(const QString &name, const Rollout &rollout)
    {
        // What an earlier run left unfinished, and what is new, comes up before anything goes down.
        QList<QStringList> batches{rollout.spared};
        for (qsizetype first = 0; first < rollout.disrupted.size(); first += rollout.width)
            batches += rollout.disrupted.mid(first, rollout.width);
        QList<int> gates;
        for (qsizetype next = 1; next < batches.size(); ++next) {
            const int gate = addGate(name);
            if (!gates.isEmpty())
                m_graph.order.require(gates.last(), gate);
            gates += gate;
            if (!separate(batches[next - 1], gate, batches[next]) && next > 1)
                return {impossible(name, rollout)};
        }
        Diagnostics warnings;
        for (qsizetype next = 1; next < batches.size(); ++next) {
            for (const int step : stepsFor(batches[next], m_unhooking))
                m_graph.order.prefer(gates[next - 1], step);
        }
        for (qsizetype next = 1; next < batches.size(); ++next) {
            for (const int step : stepsFor(batches[next - 1], m_following)) {
                const Instance &work = m_plan.objects[m_graph.steps[step].subject].instance;
                if (!m_graph.order.prefer(step, gates[next - 1]) && work.machines.size() == 1)
                    warnings += notAwaited(name, work);
            }
        }
        return warnings;
    }

private:
    int addGate(const QString &name)
    {
        m_graph.steps += {.work = Step::Work::Gate, .address = name};
        return m_graph.order.addNode();
    }

    static QList<int> stepsFor(const QStringList &members, const QHash<QString, QList<int>> &steps)
    {
        QList<int> found;
        for (const QString &member : members)
            found += steps.value(member);
        return found;
    }

    bool separate(const QStringList &before, int gate, const QStringList &after)
    {
        bool holds = true;
        for (const int step : stepsFor(after, m_own))
            holds = m_graph.order.prefer(gate, step) && holds;
        for (const int step : stepsFor(before, m_own))
            holds = m_graph.order.prefer(step, gate) && holds;
        return holds;
    }

    static Diagnostic impossible(const QString &name, const Rollout &rollout)
    {
        return Diagnostic::error(
            "cannot-roll",
            Tr::tr(
                "The members of %1 cannot change %2 at a time: they all stand on something that is replaced first.")
                .arg(name, QString::number(rollout.width)),
            Tr::tr(
                "Add its successor under a new key, move the members to that, and then remove the old one. Or apply once without \"rolling\"."),
            rollout.location);
    }

    static Diagnostic notAwaited(const QString &name, const Instance &work)
    {
        return Diagnostic::warning(
            "rollout-does-not-wait",
            Tr::tr("The rollout of %1 cannot wait for %2, which needs all of its members.")
                .arg(name, work.shownAddress()),
            Tr::tr("Let the work on each host refer to that host alone, as \"self\"."), work.location);
    }

    const Plan &m_plan;
    StepGraph &m_graph;
    QHash<QString, QList<int>> m_own;       ///< By shown address.
    QHash<QString, QList<int>> m_unhooking; ///< By address: the deletes of what depends on it.
    QHash<QString, QList<int>> m_following; ///< By address: the creates and updates of what depends on it.
};

} // namespace

QSet<QString> rollingMembers(const Plan &plan)
{
    QSet<QString> rolling;
    for (const PlannedObject &object : plan.objects) {
        if (object.instance.lifecycle.rolling > 0 && object.record)
            rolling.insert(object.instance.address);
    }
    QSet<QString> disrupted;
    for (const PlannedObject &object : plan.objects) {
        if (const QString member = object.instance.shownAddress();
            rolling.contains(member)
            && (object.action == Action::Replace || object.effect != Effect::None || object.startsOver))
            disrupted.insert(member);
    }
    return disrupted;
}

Diagnostics orderRollouts(const Plan &plan, StepGraph &graph)
{
    const QSet<QString> disrupted = rollingMembers(plan);
    if (disrupted.isEmpty())
        return {};
    QMap<QString, Rollout> rollouts;
    QSet<QString> down;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.lifecycle.rolling == 0 || !instance.owner.isEmpty() || !instance.parent.isEmpty())
            continue;
        // One resource's members roll together, in whichever instance of a module they are.
        Rollout &rollout = rollouts[withoutSubscripts(instance.address)];
        rollout.width = instance.lifecycle.rolling;
        rollout.location = instance.location;
        (disrupted.contains(instance.address) ? rollout.disrupted : rollout.spared) += instance.address;
        if (object.live && (object.live->health == Health::Failed || !object.record->ready))
            down.insert(instance.address);
    }
    RolloutOrder order(plan, graph);
    Diagnostics problems;
    for (auto rollout = rollouts.begin(); rollout != rollouts.end(); ++rollout) {
        // One that is down already goes first, so that no more are down than was asked for.
        std::ranges::stable_partition(rollout->disrupted,
                                      [&](const QString &member) { return down.contains(member); });
        problems += order.order(rollout.key(), *rollout);
    }
    return problems;
}

Diagnostics checkRollouts(const Plan &plan)
{
    if (rollingMembers(plan).isEmpty())
        return {};
    StepGraph graph = dependencySteps(plan);
    return orderRollouts(plan, graph);
}

} // namespace sw
