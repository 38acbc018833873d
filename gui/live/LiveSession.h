#pragma once

#include "gui/session/StackSession.h"
#include "services/live/LiveStack.h"

namespace sw {

/// What is known of the open stack as it is deployed. It follows the session's file, cloud and runs, and
/// passes status and outputs on to it.
class LiveSession final : public QObject {
    Q_OBJECT

public:
    enum class Phase { Unplaced, Recalling, Idle, Refreshing };

    explicit LiveSession(StackSession *session);

    /// Unplaced while there is no saved file, no cloud or no name to look for.
    Phase phase() const { return m_phase; }
    const LiveStack &stack() const { return m_stack; }
    /// Why the last reading failed. The stack is then as it was before.
    const Diagnostics &problems() const { return m_problems; }
    /// Null if it is not deployed.
    const LiveResource *find(const QString &address) const;
    /// The deployed resource at this address, or the deployed members of this key, in the file's order.
    QStringList membersOf(const QString &address) const;
    QList<Drift> allDrift() const;

    void refresh();
    /// One step on the undo stack.
    void accept(const QList<Drift> &drift);
    /// Takes in news of one object.
    void observe(const QString &id, const Condition &condition);

signals:
    void changed();
    void refreshFailed(const sw::Diagnostics &why);

private:
    void followPhase();
    void followFile();
    void reset();
    void recall(bool keepOutputs);
    void revise();
    void show(const LiveStack &stack);
    void publish();
    void uncoverNodes();

    StackSession *m_session;
    Phase m_phase = Phase::Unplaced;
    bool m_running = false;
    quint64 m_generation = 0; ///< Tells an answer about this stack from one about the last.
    QStringList m_choices;    ///< File, cloud and environment, as the user chose them.
    QStringList m_place;      ///< Cloud and stack, as the file settled them.
    QString m_stamp;
    QStringList m_addresses;
    LiveStack m_stack;
    QHash<QString, Condition> m_observed; ///< By ID, since the last reading.
    Diagnostics m_problems;
};

} // namespace sw
