#pragma once

#include "services/machines/SshMachine.h"

namespace sw {

/// One list of steps on one host.
struct Provisioning {
    Value::List steps;
    QString id; ///< Of its record.
    QString label;
    SshMachine *machine = nullptr; ///< Without one, only local steps run.
    const Errand *errand = nullptr;
    Redactor *redactor = nullptr;
    Surroundings surroundings;
    Value::Map memo; ///< Says where to start, and what has been captured.
    std::function<Status(const Value::Map &entries)> remember;
    std::function<void(const Diagnostic &warning)> warn;
};

/// Journals each step before and after it runs. Returns all that the steps have captured.
Task<Result<Value::Map>> provision(Provisioning work);

} // namespace sw
