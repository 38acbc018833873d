#pragma once

#include "services/async/Clock.h"
#include "services/sandbox/core/Http.h"
#include "services/sandbox/core/Store.h"

namespace sw::simulation {

inline const QString accountName = QStringLiteral("sandbox"); ///< The user, the password and the project.
inline const QString regionName = QStringLiteral("RegionOne");
inline const QString zoneName = QStringLiteral("nova");
inline const QString projectId = QStringLiteral("5a2db0c5000040008000000000000001");
inline const QString userId = QStringLiteral("5a2db0c5000040008000000000000002");
inline const QString operatorProjectId = QStringLiteral("5a2db0c5000040008000000000000003");

class Cloud;

/// A step of a state machine. Its name is saved with its due time, so it outlives the process.
/// It has nobody to answer to, and so never refuses.
struct Transition {
    QString name;
    void (*run)(Cloud &cloud, const QString &id);
};

/// All that the services share: their objects, the time, and what is due to happen.
class Cloud : public Store {
public:
    QDateTime now() const { return m_now; }
    /// In ISO 8601, to the second.
    QString timestamp() const;
    /// Runs what fell due until then, each step at its own time.
    void advanceTo(const QDateTime &time, const QList<Transition> &transitions);
    void schedule(Duration delay, const Transition &transition, const QString &id);
    void cancelTransitions(const QString &id);

    /// A copy of a real project accepts the zones, MTUs and extensions that only the real cloud can judge.
    bool isCopy() const { return m_isCopy; }
    void markAsCopy() { m_isCopy = true; }

    qint64 nextSerial();
    /// A UUID. They sort in the order of creation, so that a run can be repeated.
    QString newId();
    /// Refuses an unknown ID in the words of the service that owns the kind.
    QJsonObject require(Kind kind, const QString &id, int status = 404);

private:
    QDateTime m_now;
    bool m_isCopy = false;
};

} // namespace sw::simulation
