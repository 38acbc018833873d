#include "tests/cli/Project.h"

#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw::test {
namespace {

constexpr int patienceMilliseconds = 240'000;

} // namespace

QJsonObject Outcome::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QList<QJsonObject> Outcome::events() const
{
    QList<QJsonObject> all;
    for (const QString &line : out.trimmed().split('\n'))
        all += QJsonDocument::fromJson(line.toUtf8()).object();
    return all;
}

QStringList Outcome::codes() const
{
    static const QRegularExpression headline(R"((?:error|warning|note): .* \[([a-z0-9-]+)\]\n)");
    QStringList all;
    for (const QRegularExpressionMatch &match : headline.globalMatch(err))
        all += match.captured(1);
    return all;
}

Running::Running(const QStringList &command, const QString &folder, const QProcessEnvironment &environment)
{
    m_process.setWorkingDirectory(folder);
    m_process.setProcessEnvironment(environment);
    m_process.start(command.first(), command.mid(1));
    m_process.waitForStarted();
}

bool Running::waitForLine(const QString &pattern)
{
    return waitFor(QProcess::StandardOutput, pattern);
}

bool Running::waitForError(const QString &text)
{
    return waitFor(QProcess::StandardError, QRegularExpression::escape(text));
}

Outcome Running::finish(const QByteArray &input)
{
    if (m_process.state() == QProcess::Running) {
        m_process.write(input);
        m_process.closeWriteChannel();
        m_process.waitForFinished(patienceMilliseconds);
    }
    collect();
    const bool ended =
        m_process.state() == QProcess::NotRunning && m_process.error() == QProcess::UnknownError;
    return {ended ? m_process.exitCode() : -1, QString::fromUtf8(m_out), QString::fromUtf8(m_err)};
}

bool Running::waitFor(QProcess::ProcessChannel channel, const QString &pattern)
{
    const QRegularExpression wanted(pattern, QRegularExpression::MultilineOption);
    m_process.setReadChannel(channel);
    do {
        collect();
        if (QString::fromUtf8(channel == QProcess::StandardOutput ? m_out : m_err).contains(wanted))
            return true;
    } while (m_process.waitForReadyRead(patienceMilliseconds));
    return false;
}

void Running::collect()
{
    m_out += m_process.readAllStandardOutput();
    m_err += m_process.readAllStandardError();
}

Project::Project(const QByteArray &stack) : environment(QProcessEnvironment::systemEnvironment())
{
    static const QRegularExpression usersOwn("^(OS_|STACKWRIGHT_|XDG_|SSH_|ANSIBLE_|NO_COLOR$|TERM$)");
    for (const QString &name : environment.keys().filter(usersOwn))
        environment.remove(name);
    environment.insert("STACKWRIGHT_LANGUAGE", "en");
    for (const char *name : {"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"})
        environment.insert(name, m_folder.path());
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    write(stack);
}

void Project::write(const QByteArray &stack) const
{
    writeFile(path("stack.yaml"), stack);
}

QStringList Project::stateFiles() const
{
    QStringList files;
    for (QDirIterator next(path(".stackwright"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         next.hasNext();)
        files += next.next();
    return files;
}

Outcome Project::run(const QString &words, const QByteArray &input) const
{
    return start(words)->finish(input);
}

std::unique_ptr<Running> Project::start(const QString &words) const
{
    return std::make_unique<Running>(command(words), m_folder.path(), environment);
}

Outcome Project::runInShell(const QString &script, const QString &words) const
{
    return Running(QStringList{"bash", "-c", script, "bash"} + command(words), m_folder.path(), environment)
        .finish();
}

QStringList Project::command(const QString &words) const
{
    QStringList arguments = words.split(' ');
    arguments.insert(QStringList{"state", "export", "import"}.contains(arguments.first()) ? 2 : 1,
                     "stack.yaml");
    return QStringList{STACKWRIGHT_PROGRAM} + arguments + options;
}

QJsonObject changeCounts(int create, int update, int replace, int remove)
{
    return {{"create", create}, {"update", update}, {"replace", replace}, {"delete", remove}};
}

} // namespace sw::test
