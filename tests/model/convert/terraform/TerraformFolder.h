#pragma once

#include "model/convert/terraform/TerraformImport.h"
#include "tests/model/planning/Offline.h"

#include <QTemporaryDir>

namespace sw::test {

/// A configuration in "source", imported into "out" and checked offline.
class TerraformFolder {
public:
    void write(const QString &name, const QByteArray &text) const
    {
        writeFile(m_folder.filePath("source/" + name), text);
    }

    /// "os_" stands for "openstack_".
    void convert(QByteArray main, const QByteArray &state = {})
    {
        write("main.tf", main.replace("os_", "openstack_"));
        if (!state.isEmpty())
            write("state.json", QByteArray(state).replace("os_", "openstack_"));
        const auto result =
            convert::importTerraform({m_folder.filePath("source"),
                                      state.isEmpty() ? QString() : m_folder.filePath("source/state.json")},
                                     out());
        problems = result ? result->warnings : result.diagnostics();
        if (!result)
            return;
        for (const convert::Omission &omission : result->skipped)
            skipped += omission.what;
        for (const convert::WrittenFile &file : result->files) {
            writeFile(file.path, file.content);
            text += QString::fromUtf8(file.content);
        }
        check({});
    }

    void check(const VariableSources &sources)
    {
        Diagnostics reading;
        const auto stack = parseStack(readFile(out()), out(), reading);
        plan = stack ? checkOffline(bindVariables(stack, sources, reading)) : Plan();
        problems += reading + plan.diagnostics;
    }

    Instance at(const QString &address) const { return instanceAt(plan, address); }
    Value field(const QString &address, const QString &key) const { return at(address).fields.value(key); }
    QString out() const { return m_folder.filePath("out/stack.yaml"); }

    QString text; ///< Of all files.
    QStringList skipped;
    Diagnostics problems;
    Plan plan;

private:
    QTemporaryDir m_folder;
};

} // namespace sw::test

#define VERIFY_WHOLE(folder)                                                                                 \
    QVERIFY2((folder).skipped.isEmpty() && !sw::hasErrors((folder).problems),                                \
             qPrintable(sw::toString((folder).problems) + '\n' + (folder).text))
