#pragma once

#include "model/convert/Report.h"
#include "model/plan/Planner.h"
#include "tests/support/Suite.h"

#include <QTemporaryDir>

namespace sw::test {

/// An import whose files are on disk, and have been read back as `validate` reads them.
struct Converted {
    Converted(const Result<convert::Conversion> &result, const VariableSources &sources = {})
    {
        problems = result.diagnostics();
        if (!result)
            return;
        conversion = *result;
        for (const convert::WrittenFile &file : conversion.files) {
            writeFile(file.path, file.content);
            text += QString::fromUtf8(file.content);
        }
        for (const convert::Omission &omission : conversion.skipped)
            skipped += omission.what;
        const convert::WrittenFile &main = conversion.files.first();
        if (const auto stack = parseStack(main.content, main.path, problems))
            plan = checkOffline(bindVariables(stack, sources, problems));
        problems += plan.diagnostics;
        problems.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
    }

    QStringList addresses() const
    {
        QStringList all;
        for (const PlannedObject &object : plan.objects)
            all += object.instance.address;
        all.sort();
        return all;
    }

    Instance instance(const QString &address) const
    {
        for (const PlannedObject &object : plan.objects) {
            if (object.instance.address == address)
                return object.instance;
        }
        return {};
    }

    Value field(const QString &address, const QString &key) const
    {
        return instance(address).fields.value(key);
    }

    Value output(const QString &key) const
    {
        for (const PlannedOutput &output : plan.outputs) {
            if (output.block->key == key)
                return output.value;
        }
        return "no such output";
    }

    convert::Conversion conversion;
    QString text; ///< Of all files.
    QStringList skipped;
    Plan plan;
    Diagnostics problems;
};

} // namespace sw::test

#define VERIFY_VALID(converted)                                                                              \
    QVERIFY2((converted).problems.isEmpty(),                                                                 \
             qPrintable(sw::toString((converted).problems) + (converted).text))
#define VERIFY_WHOLE(converted)                                                                              \
    do {                                                                                                     \
        VERIFY_VALID(converted);                                                                             \
        QVERIFY2((converted).skipped.isEmpty(), qPrintable((converted).text));                               \
    } while (false)
