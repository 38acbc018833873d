#include "services/installers/Scripts.h"

#include "model/Translation.h"

#include <QFile>

namespace sw::installers {
namespace {

QString scriptText(const QString &name)
{
    QFile file(":/scripts/" + name + ".sh");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The script %s is not compiled in.", qPrintable(name));
    return QString::fromUtf8(file.readAll());
}

/// The daemon's own last words, which systemd's remarks on each restart would push out of sight.
QString causeInJournal(const QString &journal, const QString &service)
{
    constexpr qsizetype shown = 6;
    const QStringList lines = journal.split('\n', Qt::SkipEmptyParts);
    QStringList own;
    for (const QString &line : lines) {
        static const QStringList remarks{"Starting ", "Stopping ", "Stopped ", "Started ",
                                         "Failed to start "};
        const bool isRemark =
            std::ranges::any_of(remarks, [&](const QString &start) { return line.startsWith(start); });
        if (!isRemark && !line.startsWith(service + ".service: ") && !line.contains("level=info")) {
            own.removeAll(line);
            own += line;
        }
    }
    const QStringList &chosen = own.isEmpty() ? lines : own;
    return chosen.mid(std::max<qsizetype>(0, chosen.size() - shown)).join('\n');
}

} // namespace

Script script(ScriptFile file, const char *function, Environment environment)
{
    const char *name = file == ScriptFile::Docker ? "docker" : file == ScriptFile::Node ? "node" : "cluster";
    return {.text = scriptText("common") + scriptText(name) + function + '\n',
            .environment = std::move(environment),
            .sudo = true};
}

Script quietScript(ScriptFile file, const char *function, Environment environment)
{
    Script made = script(file, function, std::move(environment));
    made.quiet = true;
    return made;
}

Task<Status> perform(Machine *machine, Script script)
{
    const Result<ScriptOutcome> outcome = co_await machine->run(std::move(script));
    co_return outcome ? Status(Done{}) : outcome.diagnostics();
}

Task<Result<Facts>> gather(Machine *machine, Script script)
{
    script.quiet = true;
    const Result<ScriptOutcome> outcome = co_await machine->run(std::move(script));
    if (!outcome)
        co_return outcome.diagnostics();
    if (outcome->outputCut) {
        co_return Diagnostic::error(
            "output-too-long",
            Tr::tr("%1 told more about itself than can be read.").arg(machine->facts().label),
            Tr::tr("Look for a huge configuration file, or a login script that prints."));
    }
    Facts facts;
    for (const QByteArray &line : outcome->output.split('\n')) {
        if (const qsizetype gap = line.indexOf(' '); gap > 0)
            facts.entries[QString::fromUtf8(line.left(gap))] = QByteArray::fromBase64(line.mid(gap + 1));
    }
    co_return facts;
}

Task<Result<QString>> startService(Machine *machine, ScriptFile file, QString service, QString title)
{
    const Environment environment{{"SERVICE", service}};
    machine->report(Tr::tr("checking %1").arg(title));
    if (const Status started = co_await perform(machine, script(file, "start_service", environment));
        !started)
        co_return started.diagnostics();
    const Status settled =
        co_await machine->waitFor(Tr::tr("%1 to answer").arg(title),
                                  script(file, "service_settled", environment), std::chrono::minutes(5));
    if (!settled)
        co_return settled.diagnostics();
    const Result<Facts> facts = co_await gather(machine, script(file, "service_facts", environment));
    if (!facts)
        co_return facts.diagnostics();
    if (facts->has("answer"))
        co_return facts->text("answer");
    const QString cause = causeInJournal(facts->text("journal"), service);
    co_return Diagnostic::error("service-failed",
                                Tr::tr("On %1, %2 does not start.").arg(machine->facts().label, title),
                                (cause.isEmpty() ? QString() : cause + '\n')
                                    + Tr::tr("\"journalctl -u %1\" there has the whole story.").arg(service));
}

Task<Status> allOf(std::vector<Task<Status>> tasks)
{
    Diagnostics problems;
    for (Task<Status> &task : tasks) {
        if (const Status status = co_await task; !status)
            problems += status.diagnostics();
    }
    co_return problems.isEmpty() ? Status(Done{}) : problems;
}

QString hostInUrl(const QString &host)
{
    return host.contains(':') ? '[' + host + ']' : host;
}

QStringList textsOf(const Value &list)
{
    QStringList texts;
    for (const Value &item : list.asList())
        texts += item.asString();
    return texts;
}

Value listOf(const QStringList &texts)
{
    return Value::List(texts.begin(), texts.end());
}

} // namespace sw::installers
