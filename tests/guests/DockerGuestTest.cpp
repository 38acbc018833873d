#include "services/installers/DockerContext.h"
#include "tests/guests/GuestSuite.h"

#include <QRegularExpression>

using namespace sw;

namespace {

const QString daemonFingerprint =
    "systemctl show -p MainPID docker; "
    "find /etc/docker /etc/systemd/system /var/log/dpkg.log -type f -printf '%p %T@\\n'";
const QString swarmMembers =
    "docker node ls --format '{{.Hostname}}:{{.Status}}:{{.ManagerStatus}}' | sed s/Leader/Reachable/ | sort | xargs";

} // namespace

class DockerGuestTest : public test::GuestSuite {
    Q_OBJECT

private slots:
    void exampleAppliesAndRunningAgainChangesNothing()
    {
        useExample("docker.yaml");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(on("worker[1]", "cat /var/tmp/greeting"), "it's $HOME; `true`");
        QCOMPARE(m_stack->stored("engine[0]").attributes["version"],
                 Value(on("worker[0]", "docker version -f '{{.Server.Version}}'")));
        QCOMPARE(m_stack->planned(), QStringList());

        const QString before = on("worker[0]", daemonFingerprint);
        QVERIFY2(before.startsWith("MainPID="), qPrintable(before));
        VERIFY_SUCCEEDED(rerun("engine"));
        QVERIFY(told("engine[0]", "looking for Docker"));
        QCOMPARE(on("worker[0]", daemonFingerprint), before);
    }

    void realClientRunsAContainerOverTls()
    {
        const QByteArray theirs =
            "    user_data: {write_files: [{path: /etc/docker/daemon.json, content: '{\"labels\": [\"theirs=yes\"]}'}]}\n";
        m_stack->write(
            site + guest("box", theirs)
            + "  engine:\n    kind: docker_host\n    host: box\n    tls_port: 2376\n    mtu: 1400\n"
              "    storage_driver: vfs\n    registry_mirrors: ['https://203.0.113.1:5000']\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString folder = m_stack->path("docker");
        const Result<QStringList> contexts = writeDockerContexts(unlocked(), folder);
        VERIFY_OK(contexts);
        QCOMPARE(*contexts, QStringList{"shop-engine"});
        const auto docker = [&](const QStringList &arguments) {
            const test::Printed printed =
                client("docker", QStringList{"--config", folder, "--context", "shop-engine"} + arguments);
            return printed.succeeded ? printed.output : printed.errors;
        };
        const QString image = "203.0.113.1:5000/busybox";
        const QStringList settings{"info", "-f", "{{.Driver}} {{.Labels}} {{.RegistryConfig.Mirrors}}"};
        QCOMPARE(docker({"run", "--rm", image, "cat", "/sys/class/net/eth0/mtu"}), "1400");
        docker({"network", "create", "own"});
        QCOMPARE(docker({"run", "--rm", "--network", "own", image, "cat", "/sys/class/net/eth0/mtu"}),
                 "1400");
        QCOMPARE(docker(settings), "vfs [theirs=yes] [https://203.0.113.1:5000/]");

        const QString url = m_stack->stored("engine").attributes["url"].asString();
        const QString authority =
            test::writeFile(m_stack->path("ca.pem"),
                            m_stack->stored("engine").attributes["ca_certificate"].asString().toUtf8());
        const test::Printed stranger = client("docker", {"--config", m_stack->path("none"), "--host", url,
                                                         "--tlsverify", "--tlscacert", authority, "ps"});
        QVERIFY2(!stranger.succeeded
                     && stranger.errors.contains(QRegularExpression("certificate|reset by peer|broken pipe")),
                 qPrintable(stranger.errors));
        QVERIFY(!client("docker", {"--config", m_stack->path("none"), "--host", url, "ps"}).succeeded);
        const QString before = on("box", daemonFingerprint);
        VERIFY_SUCCEEDED(rerun("engine"));
        QCOMPARE(on("box", daemonFingerprint), before);

        m_stack->edit("storage_driver: vfs", "storage_driver: nonesuch");
        const RunResult refused = m_stack->apply();
        QCOMPARE(test::codes(refused.diagnostics), QStringList{"docker-setting-refused"});
        QVERIFY2(refused.diagnostics[0].hint.contains("nonesuch"), qPrintable(toString(refused.diagnostics)));
        QCOMPARE(docker(settings), "vfs [theirs=yes] [https://203.0.113.1:5000/]");

        m_stack->edit("storage_driver: nonesuch", "storage_driver: vfs");
        m_stack->edit("    tls_port: 2376\n    mtu: 1400\n", "");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(on("box",
                    "ss -Hltn sport = 2376; ls /etc/docker/stackwright; ! grep mtu /etc/docker/daemon.json"),
                 "");
        QVERIFY(m_output.filter("PRIVATE KEY").isEmpty());
    }

    void swarmFormsChangesRolesAndIsLeft()
    {
        m_stack->write(site + guest("a") + guest("b") + guest("c") + R"(
  first: {kind: docker_host, host: a, mtu: 1400, swarm: manager}
  second: {kind: docker_host, host: b, mtu: 1400, swarm: manager, tls_port: 2376}
  third: {kind: docker_host, host: c, mtu: 1400, swarm: worker}
)");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(on("a", swarmMembers), "shop-a:Ready:Reachable shop-b:Ready:Reachable shop-c:Ready:");
        QCOMPARE(
            on("a",
               "docker network inspect ingress docker_gwbridge -f '{{index .Options \"com.docker.network.driver.mtu\"}}' | xargs"),
            "1400 1400");
        QCOMPARE(
            on("a", "docker network inspect ingress -f '{{(index .IPAM.Config 0).Subnet}}' | cut -d. -f1,2"),
            "10.216");
        const QString members = on("a", "docker node ls -q");
        VERIFY_SUCCEEDED(rerun("third"));
        VERIFY_SUCCEEDED(rerun("first"));
        QCOMPARE(on("a", "docker node ls -q"), members);

        m_stack->edit("swarm: worker}", "swarm:  manager}");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->edit("host: a, mtu: 1400, swarm: manager", "host: a, mtu: 1400, swarm: worker");
        VERIFY_SUCCEEDED(m_stack->apply());
        QTRY_COMPARE_WITH_TIMEOUT(on("b", swarmMembers),
                                  "shop-a:Ready: shop-b:Ready:Reachable shop-c:Ready:Reachable", 60'000);

        QCOMPARE(
            on("b",
               "docker run -qd --restart always --name kept 203.0.113.1:5000/busybox httpd -f >/dev/null"),
            "");
        m_stack->edit("  second: {kind: docker_host, host: b, mtu: 1400, swarm: manager, tls_port: 2376}\n",
                      "");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(
            on("b",
               "ss -Hltn sport = 2376; docker info -f '{{.Swarm.LocalNodeState}}'; docker ps --format '{{.Names}}'"),
            "inactive\nkept");
        QTRY_COMPARE_WITH_TIMEOUT(on("c", swarmMembers), "shop-a:Ready: shop-c:Ready:Reachable", 60'000);

        m_stack->edit("  a:\n", "  a:\n    user_data: \"#!/bin/true\"\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QTRY_COMPARE_WITH_TIMEOUT(on("c", swarmMembers), "shop-a:Ready: shop-c:Ready:Reachable", 60'000);
        QVERIFY(m_output.filter("SWMTKN").isEmpty());
    }

    void F3_failedInstallNamesItsCommandAndIsNotRetried()
    {
        const QByteArray withoutDocker =
            "    user_data: {write_files: [{path: /etc/apt/preferences.d/no-docker, "
            "content: \"Package: docker.io\\nPin: release *\\nPin-Priority: -1\\n\"}]}\n";
        m_stack->write(site + guest("box", withoutDocker) + "  engine: {kind: docker_host, host: box}\n");
        const RunResult failed = m_stack->apply();
        QCOMPARE(failed.failed, 1);
        const QString report = toString(failed.diagnostics);
        const QString cause = "Package 'docker.io' has no installation candidate";
        for (const QString &part : QStringList{"box", "apt-get install -qy docker.io", "100", cause})
            QVERIFY2(report.contains(part), qPrintable(report));
        QCOMPARE(m_output.filter(cause).size(), 1);
        QCOMPARE(m_stack->stored("engine").status, "unfinished");

        QCOMPARE(on("box", "rm /etc/apt/preferences.d/no-docker"), "");
        QCOMPARE(m_stack->planned(), QStringList{"update engine"});
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(on("box", "systemctl is-active docker"), "active");
    }

    void F4_daemonThatStartsAMinuteAfterSshdIsWaitedFor()
    {
        m_stack->write(site + guest("box", lateService("docker.io docker-cli", "docker"))
                       + "  engine: {kind: docker_host, host: box}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QVERIFY2(told("engine", "box: waiting for the Docker daemon to answer"),
                 qPrintable(m_stack->story("engine").join('\n')));
        QCOMPARE(on("box", "test -e /run/go; systemctl is-active docker"), "active");
    }
};

STACKWRIGHT_SUITE(DockerGuestTest)
#include "DockerGuestTest.moc"
