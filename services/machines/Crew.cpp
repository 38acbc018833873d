#include "services/machines/Crew.h"

namespace sw {

SshMachine *Crew::machine(const QString &id)
{
    if (const auto known = m_machines.find(id); known != m_machines.end())
        return known->second.get();
    const Record *record = machineWithId(*m_state, id);
    if (!record)
        return nullptr;
    MachineFacts facts = machineFacts(*m_state, *record, m_access->surroundings());
    facts.leaving = m_leaving.contains(id);
    const auto &added = m_machines[id] = std::make_unique<SshMachine>(
        facts, m_access, *m_errand, m_redactor, [this](SshMachine *machine) { show(machine); });
    if (m_machines.size() == 2)
        passTheWord();
    return added.get();
}

void Crew::show(SshMachine *machine)
{
    m_speaker = machine;
    m_errand->report(machine->facts().label + ": " + machine->activity());
}

/// A machine that has spoken last and is done would otherwise hide the one that is waited for.
void Crew::passTheWord()
{
    for (const auto &[id, machine] : m_machines) {
        if (m_speaker && !m_speaker->isBusy() && machine->isBusy() && !machine->activity().isEmpty())
            show(machine.get());
    }
    m_errand->clock->after(std::chrono::seconds(1), &m_timerContext, [this] { passTheWord(); });
}

Diagnostics Crew::takeWarnings()
{
    Diagnostics warnings;
    for (const auto &[id, machine] : m_machines)
        warnings += machine->takeWarnings();
    return warnings;
}

} // namespace sw
