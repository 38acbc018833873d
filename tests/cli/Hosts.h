#pragma once

#include "tests/cli/Project.h"
#include "tests/support/Suite.h"
#include "tests/support/TestSshd.h"

namespace sw::test {

/// A `host` resource that is this server. `ssh` and `more` are further fields, each after a comma.
QByteArray hostResource(const QString &key, const TestSshd &sshd, const QString &ssh = {},
                        const QString &more = {});

/// A stack that needs no cloud.
struct HostProject : Project {
    explicit HostProject(const QByteArray &resources);
};

/// The real program on a pseudo-terminal.
class OnTerminal {
public:
    OnTerminal(const Project &project, const QString &words);
    ~OnTerminal();
    Q_DISABLE_COPY_MOVE(OnTerminal)

    /// Waits for text after whatever was last waited for.
    [[nodiscard]] bool shows(const QByteArray &text);
    void type(const QByteArray &keys) const;
    void resize(int columns, int rows) const;
    /// Whether it echoes and reads by lines, as it did at first.
    bool isCooked() const;
    void signal(int number) const;
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// The exit status, or -1 after a signal.
    int finish();

    QByteArray screen;

private:
    void collect();

    int m_master = -1;
    int m_slave = -1;
    qsizetype m_seen = 0;
    QProcess m_process;
};

} // namespace sw::test

#define VERIFY_SHOWS(terminal, text)                                                                         \
    do {                                                                                                     \
        const bool wasShown = (terminal).shows(text);                                                        \
        QVERIFY2(wasShown, (terminal).screen.constData());                                                   \
    } while (false)
