#pragma once

#include "model/values/Value.h"
#include "services/machines/Machine.h"

namespace sw {

/// One resource's software, to be brought about or taken down.
struct Installation {
    QString address;
    QString name;       ///< The stack's name, the key and the index.
    Value::Map fields;  ///< Machines are IDs. When taking down, as last applied.
    Value::Map applied; ///< The fields of the last run that finished; empty if none has.
    Value::Map memo;    ///< All that was given to `remember`, in this run too.
    /// Puts entries into `memo` and on disk. Sensitive values are encrypted; a null takes its key out.
    std::function<Status(const Value::Map &entries)> remember;
    /// Null for a machine that no longer exists. It lasts as long as the installation.
    std::function<Machine *(const QString &id)> machine;
    /// The machines of the other finished managers of its swarm.
    QStringList swarmManagers;
    /// The ranges of the stack's subnets, and the addresses of its machines.
    QStringList addressesInUse;
    /// Keeps a secret out of all output from now on.
    std::function<void(const QString &secret)> conceal;
    /// For the run's result.
    std::function<void(const Diagnostic &warning)> warn;
    Clock *clock = nullptr;
    Cancellation cancellation;
};

/// Installers probe before they act, so running one again changes nothing. They return the attributes.
Task<Result<Value::Map>> installDocker(Installation *installation);
Task<Status> removeDocker(Installation *installation);
Task<Result<Value::Map>> installKubernetes(Installation *installation);
Task<Status> removeKubernetes(Installation *installation);

} // namespace sw
