#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

class ModuleLifeTest : public EngineSuite {
    Q_OBJECT

    void verifyMovesQuietly()
    {
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->planned(), QStringList());
    }

private slots:
    void moduleIsBuiltScaledRenamedAndRecovered()
    {
        writeFile(m_stack->path("modules/net.yaml"),
                  "resources:\n" + network + "outputs: {network: '${net}', mtu: '${net.mtu}'}\n");
        writeFile(
            m_stack->path("modules/tier.yaml"),
            "variables:\n"
            "  network: {type: network}\n"
            "  walls: {type: list(security_group)}\n"
            "  note: {type: string}\n"
            "locals: {note: 'mtu ${var.note}'}\n"
            "resources:\n"
            "  volumes: {kind: volume, for_each: [data], size: 1, description: '${local.note}'}\n"
                + server("web",
                         "networks: ['${var.network}'], security_groups: '${var.walls}', volumes: [volumes]")
                + "outputs: {server: '${web}'}\n");
        m_stack->write(
            "  base: {kind: module, source: modules/net.yaml}\n"
            "  pool:\n"
            "    kind: module\n"
            "    source: modules/tier.yaml\n"
            "    for_each: {eu: '${base.mtu}'}\n"
            "    inputs: {network: base.network, walls: [{existing: default}], note: '${each.value}'}\n"
            "outputs: {ips: '${pool[*].server.ip}'}\n");
        const RunResult built = m_stack->apply();
        VERIFY_SUCCEEDED(built);
        const StoredResource web = m_stack->stored("pool[\"eu\"].web");
        QCOMPARE(web.attributes["name"], "shop-pool-eu-web");
        QCOMPARE(built.outputs.value(0).value, Value(Value::List{web.attributes["ip"]}));
        QCOMPARE(m_stack->stored("pool[\"eu\"].volumes[\"data\"]").attributes["description"],
                 "mtu " + QString::number(m_stack->stored("base.net").attributes["mtu"].asNumber()));
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->edit("{eu:", "{us: 1, eu:");
        QCOMPARE(m_stack->planned().filter("eu"), QStringList());
        QCOMPARE(m_stack->planned().filter("create pool[\"us\"]").size(), 3);
        m_stack->edit("{us: 1, eu:", "{eu:");

        m_stack->edit("  pool:\n", "  tier:\n    moved_from: pool\n");
        m_stack->edit("${pool[*]", "${tier[*]");
        verifyMovesQuietly();
        QCOMPARE(m_stack->stored("tier[\"eu\"].web").id, web.id);

        m_stack->loseState();
        VERIFY_OK(m_stack->recover());
        QCOMPARE(m_stack->stored("tier[\"eu\"].web").id, web.id);
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void resourcesMoveInAndOutUnderProtection()
    {
        const QByteArray wall =
            "  wall: {kind: security_group, count: 4, rules: [{protocol: icmp, from: 10.0.0.0/8}]";
        const QByteArray user = "  last: {kind: network, depends_on: [wall]}\n";
        m_stack->write(wall + "}\n" + user);
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString id = m_stack->stored("wall[2]").id;

        writeFile(m_stack->path("m.yaml"), "resources:\n" + wall + "}\n");
        m_stack->write("  wall: {kind: module, source: m.yaml, protect: true, moved_from: {wall: wall}}\n"
                       + user);
        verifyMovesQuietly();
        QCOMPARE(m_stack->stored("wall.wall[2]").id, id);
        QVERIFY(m_stack->planned(PlanMode::Destroy).contains("protected"));

        m_stack->write(wall + ", moved_from: wall.wall}\n" + user);
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->stored("wall[2]").id, id);
    }

    void inputIsLookedUpOnceItsNameIsKnown()
    {
        writeFile(m_stack->path("m.yaml"),
                  "variables: {on: {type: network}}\n"
                  "resources: {v4: {kind: subnet, network: '${var.on}', cidr: 10.2.0.0/24}}\n");
        m_stack->write("  net: {kind: network}\n"
                       "  m: {kind: module, source: m.yaml, inputs: {on: {existing: '${lower(net.id)}'}}}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->stored("m.v4").attributes["network"], m_stack->stored("net").id);
        QCOMPARE(m_stack->planned(), QStringList());
    }
};

STACKWRIGHT_SUITE(ModuleLifeTest)
#include "ModuleLifeTest.moc"
