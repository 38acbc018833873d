#pragma once

#include "tests/cloud/faults/RandomStack.h"
#include "tests/cloud/support/Deployment.h"

namespace sw::test {

/// One seed's life of a random stack on the sandbox: edits, faults, crashes, a lost state, and a destroy.
class Simulation {
public:
    explicit Simulation(quint32 seed);

    /// Empty if every promise was kept; otherwise what was broken, and all that led to it.
    QString run();

    int runs = 0;
    int crashes = 0;
    int faults = 0;

private:
    struct Violation {
        QString what;
    };

    bool chance(int percent) { return m_dice.bounded(100) < percent; }
    static void require(bool holds, const QString &what);
    void live();
    void addStrangers();
    QJsonArray strangers();
    void edit();
    void injectFaults();
    /// False after a crash.
    bool attempt(PlanMode mode, bool mayCrash);
    void settle(PlanMode mode);
    void loseAndRecover();
    void checkWithinPlan(const PlanReview &plan, const QList<StoredResource> &before);
    void checkOrder(PlanMode mode) const;
    QList<StoredResource> stored();

    QRandomGenerator m_dice;
    RandomStack m_stack{&m_dice};
    Deployment m_deployment;
    bool m_losesState;
    bool m_isSettled = false; ///< The state has seen the file as it is now.
    QStringList m_strangers;  ///< Their paths.
    QJsonObject m_strangersCensus;
    QStringList m_story;
};

} // namespace sw::test
