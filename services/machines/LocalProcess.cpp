#include "services/machines/LocalProcess.h"

#include "services/async/Wakeup.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace sw {
namespace {

#ifdef Q_OS_WIN

/// A whole path, or nothing: Windows would look for a bare name in the working folder first.
QString localShell()
{
    const QString onPath = QStandardPaths::findExecutable("sh");
    const QString git = QStandardPaths::findExecutable("git");
    if (!onPath.isEmpty() || git.isEmpty())
        return onPath;
    // Git for Windows puts only its cmd folder on the PATH.
    return QStandardPaths::findExecutable("sh", {QDir::cleanPath(git + "/../../bin")});
}

/// With a hidden console of its own, it does not get the Ctrl-C that is meant for us.
void setApart(QProcess &process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

#else

QString localShell()
{
    return QStringLiteral("sh");
}

/// Stopping a script signals its whole process group, which must not be ours.
void setApart(QProcess &process)
{
    process.setChildProcessModifier([] { ::setsid(); });
}

#endif

class LocalProcess final : public SshProcess {
public:
    LocalProcess(const SshCommand &command, const QString &directory, const QProcessEnvironment &environment)
    {
        m_process.setWorkingDirectory(directory);
        m_process.setProcessEnvironment(environment);
        QObject::connect(&m_process, &QProcess::readyReadStandardOutput, &m_process,
                         [this, tell = command.onOutput] { tell(m_process.readAllStandardOutput(), false); });
        QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_process,
                         [this, tell = command.onOutput] { tell(m_process.readAllStandardError(), true); });
        setApart(m_process);
        m_process.start(localShell(), {"-c", QString::fromUtf8(command.line)});
    }
    ~LocalProcess() override
    {
        m_process.disconnect();
        m_process.kill();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(LocalProcess)

    void write(const QByteArray &bytes) override { m_process.write(bytes); }
    Task<bool> drained(Cancellation cancellation) override
    {
        co_return isRunning() && !cancellation.isRequested();
    }
    void closeInput() override { m_process.closeWriteChannel(); }
    void resize(QSize) override {}

    Task<SshExit> finished(Cancellation cancellation) override
    {
        while (isRunning() && !cancellation.isRequested()) {
            Wakeup wakeup;
            QObject::connect(&m_process, &QProcess::stateChanged, &wakeup, &Wakeup::wake);
            cancellation.notify(&wakeup);
            co_await wakeup;
        }
        if (isRunning())
            co_return SshExit{.failure = SshFailure{.cause = SshFailure::Cause::Cancelled}};
        if (m_process.error() == QProcess::FailedToStart)
            co_return SshExit{.failure = SshFailure{.detail = m_process.errorString()}};
        co_return m_process.exitStatus() == QProcess::CrashExit
            ? SshExit{.signal = QString::number(m_process.exitCode())}
            : SshExit{.status = m_process.exitCode()};
    }

private:
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

    QProcess m_process;
};

class LocalConnection final : public SshConnection {
public:
    LocalConnection(QString directory, const QProcessEnvironment &environment)
        : m_directory(std::move(directory)), m_environment(environment)
    {
    }

    bool isAlive() const override { return true; }
    std::unique_ptr<SshProcess> start(SshCommand command) override
    {
        return std::make_unique<LocalProcess>(command, m_directory, m_environment);
    }

private:
    QString m_directory;
    QProcessEnvironment m_environment;
};

} // namespace

std::shared_ptr<SshConnection> localConnection(const QString &directory,
                                               const QProcessEnvironment &environment)
{
    return std::make_shared<LocalConnection>(directory, environment);
}

} // namespace sw
