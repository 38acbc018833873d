#pragma once

#include "services/machines/SshMachine.h"

#include <QSet>

#include <map>

namespace sw {

/// The machines that one errand works on. Its status is that of one of them that is busy.
class Crew {
public:
    /// `leaving` has the IDs of the servers that this run deletes.
    Crew(const State *state, Access *access, const Errand *errand, const Redactor *redactor,
         QSet<QString> leaving)
        : m_state(state), m_access(access), m_errand(errand), m_redactor(redactor),
          m_leaving(std::move(leaving))
    {
    }
    Q_DISABLE_COPY_MOVE(Crew)

    /// Null for one that the state does not have.
    SshMachine *machine(const QString &id);
    Diagnostics takeWarnings();

private:
    void show(SshMachine *machine);
    void passTheWord();

    const State *m_state;
    Access *m_access;
    const Errand *m_errand;
    const Redactor *m_redactor;
    QSet<QString> m_leaving;
    std::map<QString, std::unique_ptr<SshMachine>> m_machines;
    SshMachine *m_speaker = nullptr;
    QObject m_timerContext;
};

} // namespace sw
