#include "tests/guests/GuestSuite.h"

#include "services/async/Blocking.h"

#include <QProcess>

namespace sw::test {
namespace {

const QString guestTool = QStringLiteral(TESTS_DIRECTORY "/lab/guest");

Printed runProgram(const QString &program, const QStringList &arguments)
{
    constexpr int patience = 300'000;
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, arguments);
    const bool succeeded = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit
                           && process.exitCode() == 0;
    return {succeeded, QString::fromUtf8(process.readAllStandardOutput()).trimmed(),
            QString::fromUtf8(process.readAllStandardError()).trimmed()};
}

} // namespace

const QByteArray GuestSuite::site = R"(
  net: {kind: network}
  v4: {kind: subnet, network: net, cidr: 10.15.0.0/24}
  gateway: {kind: router, external_network: public, subnets: [v4]}
  key: {kind: keypair}
  open: {kind: security_group, rules: [{from: 0.0.0.0/0}]}
)";

QByteArray GuestSuite::guest(const QByteArray &key, const QByteArray &more)
{
    return QByteArray(R"(
  KEY_ip: {kind: floating_ip, pool: public, server: KEY}
  KEY:
    kind: server
    image: debian-13
    flavor: m1.medium
    keypair: key
    networks: [net]
    security_groups: [open]
    metadata: {lab_boot_seconds: 0}
    ssh: {user: debian}
)")
               .replace("KEY", key)
           + more;
}

QByteArray GuestSuite::lateService(const QByteArray &packages, const QByteArray &service)
{
    return QByteArray(R"(    user_data: |
      #!/bin/sh -e
      mkdir -p /etc/systemd/system/SERVICE.service.d
      cat >/etc/systemd/system/SERVICE.service.d/late.conf <<END
      [Service]
      TimeoutStartSec=infinity
      ExecStartPre=/bin/sh -c 'until test -e /run/go; do sleep 1; done'
      END
      printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
      chmod +x /usr/sbin/policy-rc.d
      apt-get update
      apt-get install -y --no-install-recommends PACKAGES
      systemctl start --no-block SERVICE
      systemd-run --on-active=60 --timer-property=AccuracySec=1 touch /run/go
)")
        .replace("PACKAGES", packages)
        .replace("SERVICE", service);
}

void GuestSuite::useExample(const QString &name) const
{
    writeFile(m_stack->options.file, readFile(TESTS_DIRECTORY "/stacks/" + name));
}

QString GuestSuite::on(const QString &server, const QString &command) const
{
    const Printed printed =
        runProgram("bash", {guestTool, "exec", m_stack->stored(server).id, "sh", "-ec", command});
    return printed.succeeded ? printed.output : "failed: " + printed.output + printed.errors;
}

Printed GuestSuite::client(const QString &program, const QStringList &arguments) const
{
    return runProgram(m_clients.filePath("usr/bin/" + program), arguments);
}

RunResult GuestSuite::rerun(const QString &address) const
{
    m_stack->options.rerun = {address};
    const RunResult result = m_stack->apply();
    m_stack->options.rerun.clear();
    return result;
}

StoredStack GuestSuite::unlocked() const
{
    const Result<StoredStack> stack = runToEnd(m_stack->newWorkspace().stored(true, {}));
    return stack ? *stack : StoredStack();
}

bool GuestSuite::told(const QString &address, const QString &text) const
{
    return !m_stack->story(address).filter(text).isEmpty();
}

void GuestSuite::initTestCase()
{
    if (!TestCloud::isLab())
        QSKIP("This suite needs the lab: run tests/run --guests.");
    const Printed unpacked = runProgram("bash", {guestTool, "clients", m_clients.path()});
    QVERIFY2(unpacked.succeeded, qPrintable(unpacked.errors));
}

void GuestSuite::init()
{
    m_output.clear();
    m_onEvent = {};
    m_stack = std::make_unique<Deployment>();
    m_stack->onEvent = [this](const RunEvent &event) {
        m_output += event.output;
        if (qEnvironmentVariableIsSet("STACKWRIGHT_TEST_TRACE")
            && (event.kind == "docker_host" || event.kind == "kubernetes_cluster"))
            qInfo("%s %s: %s", qPrintable(event.time.toString("hh:mm:ss")), qPrintable(event.address),
                  qPrintable(event.output.isEmpty() ? event.detail : event.output.join('\n')));
        if (m_onEvent)
            m_onEvent(event);
    };
}

void GuestSuite::cleanup()
{
    const QJsonObject left = m_stack->cleanUp();
    m_stack.reset();
    QCOMPARE(left, QJsonObject());
}

} // namespace sw::test
