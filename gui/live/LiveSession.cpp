#include "gui/live/LiveSession.h"

#include "gui/live/LiveWording.h"
#include "model/stack/Address.h"
#include "services/live/Drift.h"
#include "services/live/StoredKeys.h"
#include "services/live/Survey.h"

#include <algorithm>

namespace sw {

LiveSession::LiveSession(StackSession *session) : m_session(session)
{
    connect(session, &StackSession::phaseChanged, this, &LiveSession::followPhase);
    connect(session, &StackSession::inspected, this, &LiveSession::followFile);
    connect(session->engine(), &Engine::recovered, this, [this] { recall(false); });
}

const LiveResource *LiveSession::find(const QString &address) const
{
    const auto found = m_stack.resources.constFind(address);
    return found == m_stack.resources.cend() ? nullptr : &*found;
}

QStringList LiveSession::membersOf(const QString &address) const
{
    if (find(address))
        return {address};
    QMap<QList<std::tuple<QString, int, QString>>, QString> members;
    const QString prefix = keyOfAddress(address);
    for (auto member = m_stack.resources.lowerBound(prefix);
         !prefix.isEmpty() && member != m_stack.resources.cend() && member.key().startsWith(prefix);
         ++member) {
        if (member->isShorthand || !standsFor(address, member.key()))
            continue;
        QList<std::tuple<QString, int, QString>> place;
        for (const AddressStep &step : stepsOfAddress(member.key()))
            place.emplaceBack(step.key, step.subscript.mid(1, step.subscript.size() - 2).toInt(),
                              step.subscript);
        members[place] = member.key();
    }
    return members.values();
}

QList<Drift> LiveSession::allDrift() const
{
    QList<Drift> drift;
    for (const LiveResource &resource : m_stack.resources)
        drift += resource.drift;
    return drift;
}

void LiveSession::followPhase()
{
    const StackSession::Phase phase = m_session->phase();
    const bool ran = std::exchange(m_running, phase == StackSession::Phase::Applying);
    if (phase == StackSession::Phase::Closed || phase == StackSession::Phase::Opening) {
        m_choices.clear();
        reset();
    } else if (ran) {
        // A run's own outputs have their secrets, which the state gives up only to the key.
        const bool keepOutputs = !m_session->secretsWithheld();
        if (keepOutputs)
            m_session->setStoredOutputs(m_session->outputs(), false);
        recall(keepOutputs);
    }
}

void LiveSession::followFile()
{
    const QString file = m_session->file()->path();
    const StackOptions &options = m_session->options();
    const QStringList choices{file, options.cloud, options.environment};
    if (std::exchange(m_choices, choices) != choices)
        reset();
    // While the file is broken, the last good picture stays.
    if (file.isEmpty() || m_session->overview().name.isEmpty())
        return;
    const QStringList place{m_session->cloud(), m_session->overview().name};
    if (place != m_place)
        reset();
    if (m_session->cloud().isEmpty() && !m_session->isWithoutCloud())
        return;
    m_place = place;

    QStringList addresses;
    for (const GraphNode &node : m_session->overview().graph)
        addresses += node.address;
    const bool readdressed = std::exchange(m_addresses, addresses) != addresses;
    const bool mayHaveHealed = m_phase == Phase::Idle && !m_stack.reading && !m_problems.isEmpty();
    if (m_phase == Phase::Unplaced || mayHaveHealed || m_stamp != stateStamp(options))
        recall(false);
    else if (readdressed || m_stack.departed)
        revise();
}

void LiveSession::reset()
{
    ++m_generation;
    m_place.clear();
    m_problems.clear();
    m_observed.clear();
    if (std::exchange(m_phase, Phase::Unplaced) == Phase::Unplaced)
        return;
    m_session->setStoredOutputs({}, true);
    show({});
}

void LiveSession::recall(bool keepOutputs)
{
    const StackOptions options = m_session->currentOptions();
    m_stamp = stateStamp(options);
    m_phase = Phase::Recalling;
    m_session->engine()->run<Result<LiveStack>>(
        [options](Clock *clock) { return recallStack({options, clock}); }, this,
        [this, keepOutputs, generation = ++m_generation](const Result<LiveStack> &stack) {
            if (generation != m_generation)
                return;
            m_phase = Phase::Idle;
            m_problems = stack.diagnostics();
            m_observed.clear();
            if (stack && !keepOutputs)
                m_session->setStoredOutputs(stack->outputs, stack->secretsWithheld);
            show(stack ? *stack : LiveStack());
        });
    emit changed();
}

void LiveSession::refresh()
{
    if (m_phase != Phase::Idle)
        return;
    // A file that is broken for the moment does not stand in the way.
    const bool broken = m_session->overview().name.isEmpty() && m_stack.reading;
    const StackOptions options = broken ? m_stack.options : m_session->currentOptions();
    m_stamp = stateStamp(options);
    m_phase = Phase::Refreshing;
    m_problems.clear();
    m_session->engine()->run<Result<LiveStack>>(
        [options](Clock *clock) { return refreshStack({options, clock}); }, this,
        [this, generation = ++m_generation](const Result<LiveStack> &stack) {
            if (generation != m_generation)
                return;
            m_phase = Phase::Idle;
            m_problems = stack.diagnostics();
            if (!stack) {
                emit changed();
                return emit refreshFailed(m_problems);
            }
            m_observed.clear();
            m_session->setStoredOutputs(stack->outputs, stack->secretsWithheld);
            uncoverNodes();
            show(*stack);
            if (stack->options.text != m_session->document()->text())
                revise();
        });
    emit changed();
}

void LiveSession::revise()
{
    if (!m_stack.reading)
        return;
    m_session->engine()->run<Result<LiveStack>>(
        [options = m_session->currentOptions(), reading = m_stack.reading](Clock *) {
            return reviseStack(options, reading);
        },
        this,
        [this](const Result<LiveStack> &stack) {
            if (stack && stack->reading == m_stack.reading)
                show(*stack);
        });
}

void LiveSession::accept(const QList<Drift> &drift)
{
    m_session->document()->edit(
        tr("Accept drift into file"), [drift, text = m_stack.options.text](Draft &draft) -> Status {
            if (draft.yaml.text() != text) {
                return Diagnostic::error("file-changed",
                                         tr("The file has changed since this drift was found."),
                                         tr("Mend any problems in it, then accept the drift again."));
            }
            return acceptDrift(draft.yaml, drift);
        });
}

void LiveSession::observe(const QString &id, const Condition &condition)
{
    if (m_observed.contains(id) && m_observed[id] == condition)
        return;
    m_observed[id] = condition;
    uncoverNodes();
    show(m_stack);
}

/// What a finished run said of each node would hide its status.
void LiveSession::uncoverNodes()
{
    if (m_session->phase() == StackSession::Phase::Idle)
        m_session->resources()->forgetPlan();
}

void LiveSession::show(const LiveStack &stack)
{
    m_stack = stack;
    for (LiveResource &resource : m_stack.resources) {
        if (const auto seen = m_observed.constFind(resource.id); seen != m_observed.cend()) {
            resource.condition = *seen;
            resource.unfinished = false;
        }
    }
    publish();
    emit changed();
}

void LiveSession::publish()
{
    QHash<QString, LiveState> states;
    for (const LiveResource &resource : std::as_const(m_stack.resources))
        states[resource.address] = {liveBadge(resource), resource.facts, resource.unfinished};
    m_session->resources()->setLive(states);
}

} // namespace sw
