#include "tests/support/TestSshd.h"

#include "services/ssh/LocalUser.h"
#include "tests/support/Suite.h"

#include <QTcpServer>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace sw::test {
namespace {

constexpr const char *sshdProgram = "/usr/sbin/sshd";
constexpr const char *passwordHash =
    "$6$stackwright$DJQ23NNsjd0V78Ko6ZMrSUJXME9eGa5C8KnanNtV7mnHXUi2GPEtGXXeIlXJPG428P/abIVYjVRtUxlwQEA2m1";

// As root, sshd insists on /run/sshd, and reads the shadow file.
constexpr const char *inMountNamespace = R"(set -e
[ -d /run/sshd ] || { mount -t tmpfs tmpfs /run; mkdir -m 755 /run/sshd; }
mount --bind "$0/shadow" /etc/shadow
[ ! -d "$0/pam.d" ] || mount --bind "$0/pam.d" /etc/pam.d
exec "$@")";

bool hasMountNamespaces()
{
    static const bool has =
        geteuid() == 0 && QProcess::execute("sh", {"-c", "unshare -m true 2>/dev/null"}) == 0;
    return has;
}

/// The fields of /proc/PID/stat after the name.
QByteArrayList processStatus(qint64 process)
{
    QFile file(QString("/proc/%1/stat").arg(process));
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return text.mid(text.lastIndexOf(')') + 2).split(' ');
}

constexpr int parentField = 1;
constexpr int startTimeField = 19;

} // namespace

TestSshd::TestSshd(QByteArray extraConfig) : m_extraConfig(std::move(extraConfig))
{
    if (!whyUnavailable().isEmpty())
        return;
    changeHostKey();
    authorize(makeKey(keyFile()));
    writeFile(path("sshd.log"), {});
}

TestSshd::~TestSshd()
{
    kill();
}

QString TestSshd::whyUnavailable()
{
    if (!QFile::exists(sshdProgram))
        return "This needs sshd, from the package openssh-server.";
    if (geteuid() == 0 && !hasMountNamespaces() && !QFile::exists("/run/sshd"))
        return "As root, sshd needs the folder /run/sshd or a mount namespace.";
    return {};
}

bool TestSshd::canCheckPasswords()
{
    return hasMountNamespaces();
}

bool TestSshd::canGiveTerminals()
{
    static const QRegularExpression withGroup(R"(/dev/pts devpts \S*gid=)");
    return geteuid() == 0 || QString(readFile("/proc/mounts")).contains(withGroup);
}

PublicKey TestSshd::makeKey(const QString &path, const QStringList &arguments)
{
    QFile::remove(path);
    QProcess::execute("ssh-keygen", QStringList{"-q", "-t", "ed25519", "-N", "", "-f", path} + arguments);
    return PublicKey::parse(readFile(path + ".pub")).value_or(PublicKey());
}

QString TestSshd::user()
{
    return localUser().name;
}

bool TestSshd::start()
{
    if (m_port != 0)
        return launch();
    // Another test may take the port in between.
    for (int tries = 0; tries < 5; ++tries) {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        m_port = probe.serverPort();
        probe.close();
        if (launch())
            return true;
    }
    return false;
}

bool TestSshd::launch()
{
    const QString defaults = "\nListenAddress 127.0.0.1\nPort %2\nHostKey \"%1/host_key\"\n"
                             "AuthorizedKeysFile \"%1/authorized_keys\"\nSetEnv \"HOME=%1\"\nPidFile none\n"
                             "StrictModes no\nUsePAM no\nPermitRootLogin yes\nPermitUserRC no\nPrintMotd no\n"
                             "PrintLastLog no\nKbdInteractiveAuthentication no\nPasswordAuthentication %3\n"
                             "LogLevel VERBOSE\n";
    // From OpenSSH 9.8 on, the logins that one test gets wrong would lock the next one out.
    static const QByteArray noPenalties =
        readFile(sshdProgram).contains("persourcepenalties") ? "\nPerSourcePenalties no" : "";
    writeFile(path("sshd_config"),
              m_extraConfig + noPenalties
                  + defaults.arg(m_folder.path(), QString::number(m_port), m_acceptsPassword ? "yes" : "no")
                        .toUtf8());
    QStringList command{sshdProgram, "-D", "-f", path("sshd_config"), "-E", path("sshd.log")};
    if (hasMountNamespaces()) {
        writeFile(path("shadow"),
                  user().toUtf8() + ':' + (m_acceptsPassword ? passwordHash : "*") + ":20000::::::\n");
        command = QStringList{"unshare", "-m", "sh", "-c", inMountNamespace, m_folder.path()} + command;
    }
    const qsizetype listeningBefore = log().count("Server listening");
    m_process.setStandardErrorFile(path("sshd.log"), QIODevice::Append);
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.start(command.first(), command.mid(1));
    const auto isListening = [&] { return log().count("Server listening") > listeningBefore; };
    return QTest::qWaitFor([&] { return isListening() || m_process.state() == QProcess::NotRunning; }, 30'000)
           && isListening();
}

void TestSshd::stop()
{
    rememberDescendants();
    if (m_process.state() == QProcess::NotRunning)
        return;
    m_process.kill();
    m_process.waitForFinished();
}

void TestSshd::kill()
{
    // Stopped first, so that none can tell a client of another's end.
    freeze();
    signalAll(SIGKILL);
    stop();
}

void TestSshd::freeze()
{
    // One may fork between being listed and being stopped.
    QHash<qint64, QByteArray> stopped;
    do {
        signalAll(SIGSTOP);
        stopped = m_startTimes;
        rememberDescendants();
    } while (stopped != m_startTimes);
}

void TestSshd::signalAll(int signal)
{
    rememberDescendants();
    for (const auto &[process, startTime] : m_startTimes.asKeyValueRange()) {
        if (processStatus(process).value(startTimeField) == startTime)
            ::kill(pid_t(process), signal);
    }
}

void TestSshd::rememberDescendants()
{
    QHash<qint64, QByteArrayList> all;
    for (const QString &name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        if (const QByteArrayList status = processStatus(name.toLongLong()); status.size() > startTimeField)
            all.insert(name.toLongLong(), status);
    }
    m_startTimes.removeIf(
        [&all](const auto &known) { return all.value(known.key()).value(startTimeField) != known.value(); });
    for (qsizetype known = -1; std::exchange(known, m_startTimes.size()) != m_startTimes.size();) {
        for (const auto &[process, status] : all.asKeyValueRange()) {
            if (process == m_process.processId() || m_startTimes.contains(status[parentField].toLongLong()))
                m_startTimes.insert(process, status[startTimeField]);
        }
    }
}

void TestSshd::changeHostKey()
{
    m_hostKey = makeKey(path("host_key"));
}

void TestSshd::acceptPassword()
{
    m_acceptsPassword = true;
    writeFile(path("pam.d/sshd"), "auth required pam_unix.so nodelay\naccount required pam_permit.so\n"
                                  "session required pam_permit.so\n");
}

void TestSshd::authorize(const PublicKey &key, const QByteArray &options)
{
    QFile file(path("authorized_keys"));
    if (file.open(QIODevice::Append))
        file.write((options + ' ' + key.toString().toLatin1()).trimmed() + '\n');
}

Hop TestSshd::hop(const QString &label) const
{
    return {.label = label,
            .address = "127.0.0.1",
            .port = m_port,
            .user = user(),
            .keyFiles = {keyFile()},
            .hostKeys = {m_hostKey}};
}

int TestSshd::logins() const
{
    static const QRegularExpression login("Accepted \\S+ for ");
    return int(QString(log()).count(login));
}

QByteArray TestSshd::log() const
{
    return readFile(path("sshd.log"));
}

} // namespace sw::test
