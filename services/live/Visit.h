#pragma once

#include "services/engine/Site.h"
#include "services/secrets/Redactor.h"

namespace sw {

/// Which stack to look at, and by what means. Tests may pass the sandbox.
struct Destination {
    StackOptions options;
    Clock *clock = nullptr;
    std::shared_ptr<Sandbox> sandbox;
};

/// A connection to a stack's cloud, for work beside plans and runs that leaves the state alone.
class Visit {
public:
    explicit Visit(const Destination &destination);

    /// Reads the state and logs in nowhere.
    Task<Status> readState();
    /// Logs in. On the sandbox, it waits for any plan or run to end.
    Task<Status> connect(bool withSecrets);
    /// Lets plans and runs have the sandbox meanwhile.
    Task<Status> pause(Duration delay);

    const Inspection &inspection() const { return m_inspection; }
    Site &site() { return m_site; }
    /// Valid until the next pause.
    const Errand *errand() const { return &m_errand; }
    /// The same, in the region of the stack's object with this ID.
    Errand errandFor(const QString &id);
    const Redactor &redactor() const { return m_redactor; }

private:
    Status choose();
    Status checkOwnership() const;
    Task<Status> arrive(bool withSecrets);

    Clock *m_clock;
    Inspection m_inspection;
    Site m_site;
    Errand m_errand;
    Redactor m_redactor;
};

} // namespace sw
