#include "tests/cli/Hosts.h"

#include <csignal>
#include <fcntl.h>
#include <pty.h>
#include <unistd.h>
#include <utmp.h>

namespace sw::test {

QByteArray hostResource(const QString &key, const TestSshd &sshd, const QString &ssh, const QString &more)
{
    const QString login = ssh.contains("password:") ? QString() : ", key: '" + sshd.keyFile() + '\'';
    return QString("  %1: {kind: host, address: 127.0.0.1, ssh: {user: %2, port: %3%4}%5}\n")
        .arg(key, TestSshd::user(), QString::number(sshd.port()), login + ssh, more)
        .toUtf8();
}

HostProject::HostProject(const QByteArray &resources)
    : Project("stackwright: 1\nname: shop\nresources:\n" + resources)
{
    options.clear();
    environment.insert("STACKWRIGHT_PASSPHRASE", "for the state");
}

OnTerminal::OnTerminal(const Project &project, const QString &words)
{
    const winsize size{.ws_row = 30, .ws_col = 200};
    if (openpty(&m_master, &m_slave, nullptr, nullptr, &size) != 0)
        qFatal("There is no pseudo-terminal");
    fcntl(m_master, F_SETFL, O_NONBLOCK);
    fcntl(m_master, F_SETFD, FD_CLOEXEC);
    QProcessEnvironment environment = project.environment;
    environment.insert("TERM", "vt220");
    environment.insert("NO_COLOR", "1");
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(project.path("."));
    m_process.setChildProcessModifier([this] { login_tty(m_slave); });
    const QStringList command = project.command(words);
    m_process.start(command.first(), command.mid(1));
    m_process.waitForStarted();
}

OnTerminal::~OnTerminal()
{
    m_process.kill();
    m_process.waitForFinished();
    close(m_master);
    close(m_slave);
}

void OnTerminal::collect()
{
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(m_master, buffer.data(), buffer.size())) > 0;)
        screen.append(buffer.data(), count);
}

bool OnTerminal::shows(const QByteArray &text)
{
    const auto isDecided = [&] {
        const bool hasEnded = !isRunning();
        collect();
        return hasEnded || screen.indexOf(text, m_seen) >= 0;
    };
    const qsizetype found = QTest::qWaitFor(isDecided, 60'000) ? screen.indexOf(text, m_seen) : -1;
    m_seen = found < 0 ? m_seen : found + text.size();
    return found >= 0;
}

void OnTerminal::type(const QByteArray &keys) const
{
    std::ignore = write(m_master, keys.constData(), keys.size());
}

void OnTerminal::resize(int columns, int rows) const
{
    const winsize size{.ws_row = quint16(rows), .ws_col = quint16(columns)};
    ioctl(m_master, TIOCSWINSZ, &size);
}

bool OnTerminal::isCooked() const
{
    termios settings{};
    const tcflag_t cooked = ECHO | ICANON | ISIG;
    return tcgetattr(m_slave, &settings) == 0 && (settings.c_lflag & cooked) == cooked;
}

void OnTerminal::signal(int number) const
{
    if (isRunning())
        kill(pid_t(m_process.processId()), number);
}

int OnTerminal::finish()
{
    const auto hasEnded = [this] {
        collect();
        return !isRunning();
    };
    const bool ended = QTest::qWaitFor(hasEnded, 60'000);
    collect();
    return ended && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

} // namespace sw::test
