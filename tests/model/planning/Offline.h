#pragma once

#include "model/plan/Planner.h"
#include "tests/support/Suite.h"

namespace sw::test {

inline const QByteArray stackHeader = "stackwright: 1\nname: shop\n";

/// The plan for an empty cloud, with all that reading and checking the file have to say.
inline Plan checked(const QByteArray &file, const VariableSources &sources = {})
{
    Diagnostics reading;
    const auto stack = parseStack(file, "stack.yaml", reading);
    Plan plan = stack ? checkOffline(bindVariables(stack, sources, reading)) : Plan();
    plan.diagnostics = tidied(reading + plan.diagnostics);
    return plan;
}

inline Instance instanceAt(const Plan &plan, const QString &address)
{
    for (const PlannedObject &object : plan.objects) {
        if (object.instance.address == address)
            return object.instance;
    }
    return {};
}

} // namespace sw::test
