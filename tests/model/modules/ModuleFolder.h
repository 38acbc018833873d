#pragma once

#include "tests/model/planning/Offline.h"

#include <QTemporaryDir>

namespace sw::test {

/// A stack with its modules' files, checked offline.
class ModuleFolder {
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    void write(const QString &name, const QByteArray &text) const { writeFile(path(name), text); }

    /// `text` is what follows "resources:".
    Plan check(const QByteArray &text, const VariableSources &sources = {}) const
    {
        Diagnostics reading;
        const QByteArray bytes = stackHeader + "resources:\n" + text;
        write("stack.yaml", bytes);
        const auto stack = parseStack(bytes, path("stack.yaml"), reading);
        Plan plan = stack ? checkOffline(bindVariables(stack, sources, reading)) : Plan();
        plan.diagnostics = tidied(reading + plan.diagnostics);
        return plan;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace sw::test
