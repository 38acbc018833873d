#pragma once

#include "services/ssh/Route.h"

#include <QProcess>
#include <QTemporaryDir>

namespace sw::test {

/// A real sshd on loopback that logs in the user who runs the tests. It changes nothing outside its folder.
/// One server can play bastion and host. Link `test_sshd`.
class TestSshd {
public:
    static constexpr const char *password = "correct horse";

    /// Lines of sshd_config, which win over the defaults.
    explicit TestSshd(QByteArray extraConfig = {});
    ~TestSshd();
    Q_DISABLE_COPY_MOVE(TestSshd)

    /// Why none can run here, or nothing.
    static QString whyUnavailable();
    /// Passwords need root, and a mount namespace for a shadow file of their own.
    static bool canCheckPasswords();
    static bool canGiveTerminals();
    /// Runs ssh-keygen with these further arguments, by default for Ed25519 with no passphrase.
    static PublicKey makeKey(const QString &path, const QStringList &arguments = {});
    static QString user();

    /// On a free port, and on the same one after stop() or kill(). If false, see log().
    [[nodiscard]] bool start();
    /// Stops listening. Its sessions go on.
    void stop();
    /// Ends it with its sessions and their commands.
    void kill();
    /// Makes it and its sessions fall silent, with their sockets open.
    void freeze();
    /// For the next start().
    void changeHostKey();
    /// For the next start(), if canCheckPasswords().
    void acceptPassword();
    /// `options` are those of authorized_keys.
    void authorize(const PublicKey &key, const QByteArray &options = {});

    int port() const { return m_port; }
    PublicKey hostKey() const { return m_hostKey; }
    /// A private key that is authorized from the start.
    QString keyFile() const { return path("client_key"); }
    /// Logs in with keyFile() and trusts hostKey().
    Hop hop(const QString &label = "host") const;
    /// In its folder, which is also $HOME of its commands.
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Both count from the first start().
    QByteArray log() const;
    int logins() const;

private:
    bool launch();
    void signalAll(int signal);
    void rememberDescendants();

    QTemporaryDir m_folder;
    QByteArray m_extraConfig;
    QProcess m_process;
    QHash<qint64, QByteArray> m_startTimes; ///< Of its processes, since an ID may be used again.
    PublicKey m_hostKey;
    int m_port = 0;
    bool m_acceptsPassword = false;
};

} // namespace sw::test

/// Skips the test where no sshd can run.
#define START_SSHD(sshd)                                                                                     \
    do {                                                                                                     \
        if (const QString reason = sw::test::TestSshd::whyUnavailable(); !reason.isEmpty())                  \
            QSKIP(qPrintable(reason));                                                                       \
        const bool sshdStarted = (sshd).start();                                                             \
        QVERIFY2(sshdStarted, (sshd).log().constData());                                                     \
    } while (false)

#define SKIP_WITHOUT_SSHD_TERMINALS()                                                                        \
    do {                                                                                                     \
        if (!sw::test::TestSshd::canGiveTerminals())                                                         \
            QSKIP("sshd gives each terminal to the group tty, which on this /dev/pts takes root.");          \
    } while (false)
