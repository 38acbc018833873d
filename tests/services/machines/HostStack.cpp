#include "tests/services/machines/HostStack.h"

#include "services/async/Blocking.h"

#include <QDirIterator>

namespace sw::test {

HostStack::HostStack()
{
    options.file = path("stack.yaml");
    options.processEnvironment = {};
    options.processEnvironment.insert("PATH", qEnvironmentVariable("PATH"));
    options.processEnvironment.insert("HOME", path("home"));
    options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
}

QByteArray HostStack::host(const QByteArray &key, const TestSshd &sshd, const QByteArray &ssh)
{
    return "  " + key + ": {kind: host, address: 127.0.0.1, ssh: {" + ssh
           + " user: " + TestSshd::user().toUtf8() + ", port: " + QByteArray::number(sshd.port())
           + ", key: " + sshd.keyFile().toUtf8() + "}}\n";
}

void HostStack::write(QByteArray resources) const
{
    writeFile(options.file, "stackwright: 1\nname: shop\nresources:\n"
                                + resources.replace("$DIR", m_folder.path().toUtf8()));
}

void HostStack::writeSteps(const QByteArray &rest) const
{
    write(host("box", sshd) + "  job:\n    kind: provision\n    hosts: [box]\n    steps:\n" + rest);
}

void HostStack::edit(const QByteArray &before, const QByteArray &after) const
{
    QByteArray text = readFile(options.file);
    QCOMPARE(text.count(before), 1);
    writeFile(options.file,
              text.replace(before, QByteArray(after).replace("$DIR", m_folder.path().toUtf8())));
}

Result<PlanReview> HostStack::plan(PlanMode mode)
{
    m_workspace = std::make_unique<Workspace>(options, &m_clock);
    return runToEnd(m_workspace->plan(mode, {}));
}

QStringList HostStack::planned(PlanMode mode)
{
    const Result<PlanReview> review = plan(mode);
    if (!review)
        return codes(review.diagnostics());
    QStringList changes;
    for (const Change &change : review->changes)
        changes += actionName(change.action) + ' ' + change.address;
    changes.sort();
    return changes;
}

RunResult HostStack::apply(PlanMode mode)
{
    constexpr qsizetype mostKept = 1000;
    if (const Result<PlanReview> review = plan(mode); !review)
        return {.diagnostics = review.diagnostics()};
    details.clear();
    lines.clear();
    m_cancellation = {};
    return runToEnd(m_workspace->apply(m_cancellation, [this](const RunEvent &event) {
        if (event.output.isEmpty())
            details += event.detail;
        for (const QString &line : event.output.mid(0, mostKept - lines.size()))
            lines += event.host + "| " + line;
        if (onEvent)
            onEvent(event);
    }));
}

Value HostStack::output(const QString &name)
{
    Workspace reader(options, &m_clock);
    const Result<StoredStack> stored = runToEnd(reader.stored(true, {}));
    for (const Output &each : stored ? stored->outputs : QList<Output>()) {
        if (each.name == name)
            return each.value;
    }
    return {};
}

QByteArray HostStack::storedBytes() const
{
    QByteArray bytes;
    for (QDirIterator files(path(".stackwright"), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        bytes += readFile(files.next());
    return bytes;
}

Diagnostic firstError(const RunResult &result)
{
    for (const Diagnostic &problem : result.diagnostics) {
        if (problem.severity == Severity::Error)
            return problem;
    }
    return {};
}

} // namespace sw::test
