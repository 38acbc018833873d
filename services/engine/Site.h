#pragma once

#include "services/drivers/Errand.h"
#include "services/engine/Inspection.h"
#include "services/exchange/Reports.h"
#include "services/state/Journal.h"

namespace sw {

class Sandbox;

/// Where a stack lives: its cloud, its project, and its state.
class Site {
public:
    Site(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox);
    ~Site();

    /// Settles which cloud and stack are meant, without asking the cloud. Passes on its configuration's
    /// warnings.
    Status choose(const Inspection &inspection);
    /// Logs in, takes the lock and loads the state, with its secrets if the key can be had.
    Task<Status> enter(Caller caller);
    /// As enter(), for work that leaves the state alone. It never makes a plan or a run fail: a real cloud
    /// needs no lock, and on the sandbox they wait for it. There it fails while one of them is under way.
    Task<Status> visit(Caller caller, bool withSecrets);
    /// Lets other runs in.
    void leave();
    /// Loads the state without a lock, logging in only if the project cannot be told otherwise.
    Task<Status> peek(Caller caller, bool withSecrets, bool mayLogIn = true);
    /// Opens the data key, or makes it.
    Task<Status> unlock();

    /// Refuses a state that belongs to another file, and points out a changed name or project.
    Diagnostics checkOwnership() const;
    /// Why the state's secrets stayed locked, if they did.
    const Diagnostics &lockedBecause() const { return m_lockedBecause; }
    Errand errand(Caller caller) const;
    Journal &journal() { return *m_journal; }
    const DataKey *key() const { return m_directory ? m_directory->key() : nullptr; }
    const StackPlace &place() const { return m_place; }
    Target target() const;
    bool hasState() const { return StateDirectory::exists(m_statePath); }

private:
    Status openDirectory();
    bool canDoWithoutCloud(const Inspection &inspection);
    Task<Result<std::shared_ptr<Sandbox>>> openSandbox();
    Task<Status> logIn(Caller caller);
    Task<Status> loadJournal(bool withSecrets);
    Status lock(const QString &subject);
    Task<Status> lockSandbox(Cancellation cancellation);

    StackOptions m_options;
    Clock *m_clock;
    QString m_statePath;
    std::shared_ptr<Sandbox> m_givenSandbox;
    Target m_target;
    CloudConfig m_config;
    StackPlace m_place;
    Diagnostics m_lockedBecause;
    std::unique_ptr<StateDirectory> m_directory;
    std::shared_ptr<QLockFile> m_turn; ///< Held while taking the sandbox's lock, and throughout a visit.
    std::shared_ptr<QLockFile> m_lock;
    std::unique_ptr<CloudClient> m_client;
    std::optional<Journal> m_journal;
};

} // namespace sw
