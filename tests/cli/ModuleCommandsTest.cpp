#include "tests/cli/Hosts.h"

using namespace sw::test;

/// The commands that take or print addresses, on a stack with modules.
class ModuleCommandsTest : public QObject {
    Q_OBJECT

    const QByteArray m_stack = "stackwright: 1\nname: shop\n"
                               "resources: {pool: {kind: module, source: m.yaml, for_each: [eu, us]}}\n";

private slots:
    void savedPlanGoesStaleWithAModule()
    {
        const Project project(m_stack);
        writeFile(project.path("m.yaml"), "resources: {inner: {kind: module, source: inner.yaml}}\n");
        writeFile(project.path("inner.yaml"), "resources: {net: {kind: network}}\n");
        VERIFY_STATUS(project.run("plan --out saved.plan"), 0);
        writeFile(project.path("inner.yaml"), "resources: {net: {kind: network}} # edited\n");
        QCOMPARE(project.run("apply --plan saved.plan").codes(), {"stale-plan"});
        writeFile(project.path("inner.yaml"), "resources: {net: {kind: network}}\n");
        VERIFY_STATUS(project.run("apply --plan saved.plan"), 0);
    }

    void stateCommandsTakeAModule()
    {
        const Project project(m_stack);
        writeFile(project.path("m.yaml"),
                  "resources:\n  net: {kind: network}\n"
                  "  wall: {kind: security_group, count: 2, rules: [{from: 10.0.0.0/8}]}\n");
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        VERIFY_CONTAINS(project.run("graph").out, "pool[\\\"us\\\"].wall[1]");
        const QString shown = project.run("state show pool[\"eu\"]").out;
        VERIFY_CONTAINS(shown, "shop-pool-eu-net");
        VERIFY_CONTAINS(shown, "shop-pool-eu-wall-1");
        QVERIFY(!shown.contains("shop-pool-us"));

        project.write(QByteArray(m_stack).replace("[eu, us]", "[eu, asia]"));
        VERIFY_STATUS(project.run("state move pool[\"us\"] pool[\"asia\"]"), 0);
        VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
        VERIFY_STATUS(project.run("state forget pool[\"eu\"].wall"), 0);
        const QString listed = project.run("state list").out;
        VERIFY_CONTAINS(listed, "pool[\"eu\"].net");
        VERIFY_CONTAINS(listed, "pool[\"asia\"].wall[1]");
        QVERIFY(!listed.contains("pool[\"eu\"].wall"));
    }

    void machinesInAModuleAreProvisionedAndReached()
    {
        TestSshd sshd;
        START_SSHD(sshd);
        const HostProject project("  app: {kind: module, source: app, count: 1}\n");
        writeFile(project.path("app/hello.sh"), "echo hello from the module\n");
        writeFile(project.path("app/note.txt"), "a note\n");
        writeFile(
            project.path("app/module.yaml"),
            "resources:\n" + hostResource("box", sshd)
                + "  setup: {kind: provision, hosts: [box], steps: [{script: hello.sh},\n"
                  "          {upload: {from: note.txt, to: note}}, {download: {from: note, to: back.txt}}]}\n");
        VERIFY_CONTAINS(project.run("apply --auto-approve").out, "hello from the module");
        QCOMPARE(readFile(project.path("app/back.txt")), "a note\n");
        QCOMPARE(project.run("ssh app[0].box -- cat note").out, "a note\n");
        VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
        VERIFY_STATUS(project.run("plan --detailed-exitcode --rerun app[0].setup"), 2);
        VERIFY_STATUS(project.run("export ansible --out inventory.yaml"), 0);
        VERIFY_CONTAINS(QString(readFile(project.path("inventory.yaml"))), "app_box");
    }
};

STACKWRIGHT_SUITE(ModuleCommandsTest)
#include "ModuleCommandsTest.moc"
