#include "model/plan/checks/Reachability.h"
#include "tests/model/planning/Offline.h"

using namespace sw;
using namespace sw::test;

/// What is known about hosts and steps before anything connects.
class MachinesTest : public QObject {
    Q_OBJECT

    static inline const QByteArray cloud = stackHeader + R"(resources:
  net: {kind: network}
  v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}
  open: {kind: security_group, rules: [{protocol: tcp, port: 20-30, from: 0.0.0.0/0}]}
  inner: {kind: security_group, rules: [{from_group: open}]}
  gate: {kind: server, image: i, flavor: f, networks: [net], security_groups: [open], ssh: {user: u}}
  door: {kind: floating_ip, pool: public, server: gate}
  data: {kind: volume, size: 1}
  web: {kind: server, image: i, flavor: f, networks: [net], security_groups: [inner], volumes: [data], ssh: {user: u, via: gate}}
  job: {kind: provision, hosts: [web], steps: [uptime]}
)";

private slots:
    void theExampleStacksAreValid()
    {
        for (const QString name : {"docker", "kubernetes"}) {
            const Plan plan = checked(readFile(TESTS_DIRECTORY "/stacks/" + name + ".yaml"));
            QCOMPARE(toString(plan.diagnostics + adviceOnReaching(plan)), "");
        }
    }

    void mistakesAreReportedAtTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("place");
        const auto row = [](const char *name, const QByteArray &fields, const char *code,
                            const QByteArray &place) { QTest::newRow(name) << fields << code << place; };
        const auto step = [&](const char *name, const QByteArray &text, const char *code,
                              const QByteArray &place) {
            row(name, "provision, hosts: [box], steps: [uptime, " + text + ']', code, place);
        };
        step("no action", "{sudo: true}", "missing-field", "{sudo");
        step("two actions", "{run: a, reboot: true}", "conflicting-fields", "true");
        step("misspelt option", "{run: a, retrys: 1}", "unknown-key", "retrys");
        step("mode", "{upload: {content: a, to: b, mode: 0999}}", "invalid-value", "0999");
        step("no source", "{upload: {to: b}}", "missing-field", "{to");
        step("no target", "{download: {from: b}}", "missing-field", "{from");
        step("two conditions", "{wait_for: {port: 1, file: f}}", "conflicting-fields", "f}");
        step("not a page", "{wait_for: {http: '-o /etc/x'}}", "invalid-value", "'-o");
        step("timeout", "{run: a, timeout: soon}", "invalid-value", "soon");
        step("variable name", "{run: a, env: {A B: c}}", "invalid-value", "c}");
        step("nothing to capture", "{reboot: true, capture: x}", "conflicting-fields", "x}");
        step("local sudo", "{local: a, sudo: true}", "conflicting-fields", "true");
        row("no steps", "provision, hosts: [box]", "missing-field", "it:");
        row("self outside a step", "provision, hosts: [box], steps: [a], triggers: '${self.ip}'",
            "unknown-reference", "self");
        row("not a machine", "provision, hosts: [net], steps: [a]", "wrong-kind", "net]");
        row("a name to look up", "provision, hosts: [{existing: web}], steps: [a]", "not-a-machine",
            "{existing");
        row("user in the address", "host, address: root@example.org", "invalid-value", "root");
        row("an option as address", "host, address: -oProxyCommand", "invalid-value", "-o");
        row("host key", "host, address: a, ssh: {host_key: SHA256abc}", "invalid-value", "{host_key");
        row("a key in place of its path", "host, address: a, ssh: {key: BEGIN PRIVATE KEY}",
            "private-key-given", "{key");
        row("looked up", "host, existing: a", "not-supported", "it:");
    }

    void mistakesAreReportedAtTheirPlace()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, code);
        QFETCH(QByteArray, place);
        const QByteArray line = "  it: {kind: " + fields + "}\n";
        const Plan plan = checked(
            stackHeader + "resources:\n  net: {kind: network}\n  box: {kind: host, address: '::1'}\n" + line);
        QCOMPARE(codes(plan.diagnostics), {code});
        QCOMPARE(plan.diagnostics[0].location.line, 6);
        QCOMPARE(line.mid(plan.diagnostics[0].location.column - 1, place.size()), place);
    }

    void aPasswordIsSensitiveHoweverItIsGiven()
    {
        const Plan plan =
            checked(stackHeader + "resources:\n  box: {kind: host, address: a, ssh: {password: plain}}\n");
        QVERIFY(instanceAt(plan, "box").fields["ssh"]["password"].holdsSecret());
        QVERIFY(plan.evaluation->value("box")["ssh"]["password"].holdsSecret());
    }

    void workWaitsForTheWholeWayInButAServerNotForItsBastion()
    {
        const Plan plan = checked(cloud);
        QStringList inferred = instanceAt(plan, R"(job.hosts["web"])").inferred;
        inferred.sort();
        QCOMPARE(inferred,
                 (QStringList{R"(door.server["gate"])", "gate", R"(inner.rules["any from group open"])",
                              R"(open.rules["tcp 20-30 from 0.0.0.0/0"])", R"(web.volumes["data"])"}));
        QVERIFY(!instanceAt(plan, "web").dependencies.contains("gate"));
    }

    void aBastionRebootsBeforeTheWorkBehindIt()
    {
        const Plan plan = checked(
            QByteArray(cloud).replace("[web], steps: [uptime]", "[web, gate], steps: [{reboot: true}]"));
        QVERIFY(instanceAt(plan, R"(job.hosts["web"])").inferred.contains(R"(job.hosts["gate"])"));
    }

    void thePlanSaysWhatKeepsSshOut_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after,
                            const QStringList &expected) {
            QTest::newRow(name) << before << after << expected;
        };
        row("as it is", "uptime", "uptime", {});
        row("another port", "20-30", "80", {"ssh-blocked gate"});
        row("another protocol", "tcp", "udp", {"ssh-blocked gate"});
        row("sshd elsewhere", "{user: u}", "{user: u, port: 2222}", {"ssh-blocked gate"});
        row("a group that the bastion is not in", "from_group: open", "from_group: inner",
            {"ssh-blocked web"});
        row("rules that the file does not show", "[inner]", "[{existing: default}]", {});
        row("no floating address", ", server: gate}", "}", {"no-reachable-address gate"});
        row("no bastion", ", via: gate", "", {"no-reachable-address web", "ssh-blocked web"});
    }

    void thePlanSaysWhatKeepsSshOut()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QStringList, expected);
        QStringList found;
        for (const Diagnostic &warning : adviceOnReaching(checked(QByteArray(cloud).replace(before, after))))
            found += warning.code + ' ' + warning.address;
        QCOMPARE(found, expected);
    }
};

STACKWRIGHT_SUITE(MachinesTest)
#include "MachinesTest.moc"
