#include "services/machines/Shell.h"

#include "model/Translation.h"
#include "services/async/Wakeup.h"
#include "services/machines/OutputLines.h"
#include "services/machines/ShellWrapper.h"

#include <QIODevice>
#include <QUuid>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr qsizetype mostKeptOutput = 1 << 20;
constexpr qsizetype mostLastLines = 12;
constexpr qsizetype longestNote = 2000;
constexpr qint64 inputChunk = 1 << 17;

/// A shell reports a command that a signal ended as 128 and the signal's number.
QString signalBehind(int status)
{
    static const QMap<int, QString> names{{1, "HUP"},   {2, "INT"},   {3, "QUIT"}, {4, "ILL"},
                                          {6, "ABRT"},  {8, "FPE"},   {9, "KILL"}, {11, "SEGV"},
                                          {13, "PIPE"}, {14, "ALRM"}, {15, "TERM"}};
    return names.value(status - 128);
}

/// Splits a stream at the wrapper's marks, wherever its chunks happen to end.
class MarkedStream {
public:
    using Sink = std::function<void(int section, const QByteArray &bytes)>;

    MarkedStream(QByteArray mark, Sink sink) : m_mark(std::move(mark)), m_sink(std::move(sink)) {}

    int section() const { return m_section; }
    void add(const QByteArray &bytes)
    {
        m_held += bytes;
        for (qsizetype at = 0; (at = m_held.indexOf(m_mark)) >= 0; ++m_section) {
            m_sink(m_section, m_held.first(at));
            m_held.remove(0, at + m_mark.size());
        }
        qsizetype kept = std::min(m_held.size(), m_mark.size() - 1);
        while (kept > 0 && !m_mark.startsWith(m_held.last(kept)))
            --kept;
        m_sink(m_section, m_held.chopped(kept));
        m_held = m_held.last(kept);
    }
    void finish() { m_sink(m_section, std::exchange(m_held, {})); }

private:
    QByteArray m_mark;
    Sink m_sink;
    QByteArray m_held;
    int m_section = 0;
};

Task<Done> passOn(Cancellation from, Cancellation to)
{
    Wakeup wakeup;
    from.notify(&wakeup);
    co_await wakeup;
    to.request();
    co_return Done{};
}

class RunningJob {
public:
    RunningJob(Shell shell, Job job)
        : m_shell(std::move(shell)), m_job(std::move(job)),
          m_mark("stackwright-" + QUuid::createUuid().toByteArray(QUuid::Id128)),
          m_output(m_mark, [this](int section, const QByteArray &bytes) { takeOutput(section, bytes); }),
          m_errors(m_mark, [this](int section, const QByteArray &bytes) { takeErrors(section, bytes); }),
          m_outputLines(m_shell.redactor), m_errorLines(m_shell.redactor)
    {
    }
    Q_DISABLE_COPY_MOVE(RunningJob)

    Task<Result<JobOutcome>> run()
    {
        const Cancellation cancellation = m_shell.errand->caller.cancellation;
        if (cancellation.isRequested())
            co_return cancelled();
        QObject timers;
        bool late = false;
        m_shell.errand->clock->after(m_job.script.timeout, &timers, [&] {
            late = true;
            m_over.request();
        });
        const Task<Done> relay = passOn(cancellation, m_over);
        start();
        if (m_job.input)
            co_await feed();
        const SshExit exit = co_await m_process->finished(m_over);
        const bool concluded = isConcluded();
        const bool interrupted = !concluded && m_over.isRequested();
        if (interrupted)
            co_await stop();
        m_process.reset();
        m_output.finish();
        m_errors.finish();
        show(m_outputLines.finish() + m_errorLines.finish());

        if (!m_fileProblem.isEmpty())
            co_return Diagnostic::error("file-unusable",
                                        Tr::tr("The file on this machine failed: %1.").arg(m_fileProblem),
                                        Tr::tr("Check its permissions and the free space."));
        if (interrupted)
            co_return late ? timedOut() : cancelled();
        if (!concluded && exit.failure)
            co_return lost(*exit.failure);
        m_outcome.started = m_output.section() > 0;
        m_outcome.signal = exit.signal;
        // Even a status of 0 is no success unless it is the script's.
        m_outcome.status = exit.status == 0 && exit.signal.isEmpty() ? 255 : exit.status;
        if (concluded)
            readConclusion();
        co_return m_outcome;
    }

private:
    void start()
    {
        const bool asRoot = m_job.script.sudo && m_shell.sudo != Shell::Sudo::NotNeeded;
        const bool withPassword = asRoot && m_shell.sudo == Shell::Sudo::WithPassword;
        const QByteArray sudo = !asRoot ? "" : withPassword ? "sudo -H -S -k -p '' " : "sudo -H -n ";
        m_process = m_shell.connection->start({.line = sudo + "sh -c '" + wrapper::launcher + '\'',
                                               .onOutput = [this](const QByteArray &bytes, bool isError) {
                                                   (isError ? m_errors : m_output).add(bytes);
                                                   if (isConcluded())
                                                       m_over.request();
                                               }});
        m_process->write((withPassword ? m_shell.password.toUtf8() + '\n' : QByteArray())
                         + wrapper::firstLine(m_job.script, m_mark, m_job.input != nullptr, m_job.tag));
    }

    Task<Done> feed()
    {
        m_job.input->reset();
        while (!m_job.input->atEnd() && co_await m_process->drained(m_over)) {
            const QByteArray chunk = m_job.input->read(inputChunk);
            if (chunk.isEmpty()) {
                m_fileProblem = m_job.input->errorString();
                break;
            }
            m_process->write(chunk);
        }
        m_process->closeInput();
        co_return Done{};
    }

    Task<Done> stop()
    {
        if (m_job.input)
            co_return Done{};
        const Cancellation enough;
        QObject timer;
        m_shell.errand->clock->after(4s, &timer, [enough] { enough.request(); });
        m_process->write(wrapper::stopLine);
        co_await m_process->finished(enough);
        co_return Done{};
    }

    bool isConcluded() const { return m_output.section() > 1 && m_conclusion.contains('\n'); }

    /// Section 0 is what the login shell prints by itself.
    void takeOutput(int section, const QByteArray &bytes)
    {
        if (bytes.isEmpty() || section > 1)
            return;
        if (section == 0) {
            keepLast(QString::fromUtf8(bytes.right(longestNote)).split('\n', Qt::SkipEmptyParts));
        } else if (m_job.output) {
            if (m_job.output->write(bytes) < 0) {
                m_fileProblem = m_job.output->errorString();
                m_over.request();
            }
        } else {
            m_outcome.outputCut = m_outcome.output.size() + bytes.size() > mostKeptOutput;
            m_outcome.output += bytes.left(mostKeptOutput - m_outcome.output.size());
            if (!m_job.script.quiet)
                show(m_outputLines.add(bytes));
        }
    }

    void takeErrors(int section, const QByteArray &bytes)
    {
        if (section == 0)
            show(m_errorLines.add(bytes));
        else if (!m_conclusion.contains('\n'))
            m_conclusion += bytes;
    }

    void keepLast(const QStringList &lines)
    {
        QStringList &kept = m_outcome.lastLines;
        kept += lines.mid(std::max<qsizetype>(0, lines.size() - mostLastLines));
        kept.remove(0, std::max<qsizetype>(0, kept.size() - mostLastLines));
    }

    void show(const QStringList &lines)
    {
        if (m_job.secret)
            return;
        keepLast(lines);
        if (!lines.isEmpty() && !m_job.silent && m_shell.errand->onOutput)
            m_shell.errand->onOutput(m_shell.label, lines);
    }

    void readConclusion()
    {
        const QString line = QString::fromUtf8(m_conclusion).section('\n', 0, 0);
        m_outcome.status = line.section(' ', 0, 0).toInt();
        m_outcome.signal = signalBehind(m_outcome.status);
        // With another status, the note is of a failure that the script has put up with.
        if (m_outcome.status == 0 || line.section(' ', 1, 1).toInt() != m_outcome.status)
            return;
        m_outcome.failedLine = line.section(' ', 2, 2).toInt();
        const QString command = line.section(' ', 3).trimmed();
        // Of a pipe the shell names only the last command, so the whole line says more.
        const QString written =
            m_job.script.text.section('\n', m_outcome.failedLine - 1, m_outcome.failedLine - 1).trimmed();
        const bool isPipe = written.contains('|') && written.contains(command.section(' ', 0, 0));
        m_outcome.failedCommand = m_shell.redactor->clean(isPipe ? written : command).left(longestNote);
    }

    Diagnostic timedOut() const
    {
        return Diagnostic::error("step-timeout",
                                 Tr::tr("On %1, it was still running after %2, and was stopped.")
                                     .arg(m_shell.label, durationText(m_job.script.timeout)),
                                 quotedOutput(m_outcome.lastLines)
                                     + Tr::tr("If it needs longer, raise \"timeout\"."));
    }

    Diagnostic lost(const SshFailure &failure) const
    {
        return Diagnostic::error(
            "connection-lost",
            Tr::tr("The connection to %1 was lost (%2): outcome unknown.").arg(m_shell.label, failure.detail),
            quotedOutput(m_outcome.lastLines)
                + Tr::tr("The command may have ended, or may still be running."));
    }

    Shell m_shell;
    Job m_job;
    QByteArray m_mark;
    MarkedStream m_output;
    MarkedStream m_errors;
    OutputLines m_outputLines;
    OutputLines m_errorLines;
    QByteArray m_conclusion;
    QString m_fileProblem;
    JobOutcome m_outcome;
    Cancellation m_over;
    std::unique_ptr<SshProcess> m_process;
};

} // namespace

Task<Result<JobOutcome>> runJob(Shell shell, Job job)
{
    RunningJob running(std::move(shell), std::move(job));
    co_return co_await running.run();
}

QString quotedOutput(const QStringList &lines)
{
    constexpr qsizetype longest = 300;
    QString text = lines.isEmpty() ? QString() : Tr::tr("Its last lines:") + '\n';
    for (const QString &line : lines)
        text += "  " + line.left(longest) + '\n';
    return text;
}

Diagnostic scriptFailure(const QString &label, const ScriptOutcome &outcome)
{
    const QString subject = !outcome.failedCommand.isEmpty() ? '`' + outcome.failedCommand + '`'
                            : outcome.failedLine > 0 ? Tr::tr("line %1 of the script").arg(outcome.failedLine)
                                                     : Tr::tr("the script");
    return Diagnostic::error(
        "command-failed",
        outcome.signal.isEmpty()
            ? Tr::tr("On %1, %2 failed with status %3.").arg(label, subject, QString::number(outcome.status))
            : Tr::tr("On %1, %2 was ended by the signal %3 (status %4).")
                  .arg(label, subject, outcome.signal, QString::number(outcome.status)),
        quotedOutput(outcome.lastLines) + Tr::tr("Mend the cause and run it again; it goes on from here."));
}

bool isConnectionLoss(const Diagnostics &diagnostics)
{
    return !diagnostics.isEmpty() && diagnostics.first().code == "connection-lost";
}

} // namespace sw
