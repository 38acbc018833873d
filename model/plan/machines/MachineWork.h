#pragma once

#include "model/plan/Plan.h"

namespace sw {

/// Decides about objects that no cloud holds, by comparing the file with what was last done.
class MachineWork {
public:
    MachineWork(QStringList rerun, Diagnostics &diagnostics)
        : m_rerun(std::move(rerun)), m_diagnostics(diagnostics)
    {
    }

    /// Is told of every planned object, in order of dependency.
    void note(const PlannedObject &object);
    /// For an object that has a record of its own kind.
    void decide(PlannedObject &object);

private:
    struct Machine {
        QString id;
        Value rebuildCount;
        bool isNew = false;
        bool isRebuilt = false;
    };

    bool isFresh(const QString &machine, const Record &work) const;
    QString reasonToReplace(const PlannedObject &object) const;
    QString reasonToStartOver(const PlannedObject &object) const;
    void noteEditedSteps(const PlannedObject &object);

    QStringList m_rerun;
    Diagnostics &m_diagnostics;
    QHash<QString, Machine> m_machines;
};

/// What separates the file from what was last applied. Steps are left out: editing them changes nothing.
QList<FieldChange> changesSince(const Record &record, const Instance &instance);

bool isAskedToRerun(const Instance &instance, const QStringList &rerun);

/// An object that no cloud holds, as its record has it.
RemoteObject offCloudObject(const Record &record);

/// An error for each address that was to be run again and names no work on a machine.
Diagnostics checkReruns(const Plan &plan);

} // namespace sw
