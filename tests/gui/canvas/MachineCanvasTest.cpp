#include "gui/canvas/Connections.h"
#include "gui/canvas/TopologyLayout.h"
#include "model/edit/StackEdits.h"
#include "services/engine/Workspace.h"
#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace sw::test;

/// Hosts, routes and software on the canvas.
class MachineCanvasTest : public QObject {
    Q_OBJECT

    static constexpr auto stack =
        "stackwright: 1\nname: shop\nresources:\n"
        "  door: {kind: host, address: door.example}\n"
        "  box: {kind: host, address: box.example, ssh: {via: door}}\n"
        "  spare: {kind: host, address: spare.example}\n"
        "  pool: {kind: host, count: 2, address: \"p${count.index}.example\"}\n"
        "  setup: {kind: provision, hosts: [box], steps: [uptime]}\n"
        "  docker: {kind: docker_host, host: box}\n"
        "  second: {kind: docker_host, host: spare}\n"
        "  cluster: {kind: kubernetes_cluster, control_plane: [door], version: \"1.34\"}\n";

    static Topology drawn(const QString &file)
    {
        Topology topology =
            topologyOf(sketchOf(YamlEditor(readFile(TESTS_DIRECTORY "/stacks/" + file)).tree()));
        layOut(topology, {});
        return topology;
    }

    static QString errorsIn(const QString &text)
    {
        const Diagnostics problems = inspectStack({.file = "stack.yaml", .text = text}).diagnostics;
        return hasErrors(problems) ? toString(problems) : QString();
    }

    void open()
    {
        m_studio = std::make_unique<StudioDriver>();
        m_canvas = std::make_unique<CanvasDriver>(*m_studio);
        m_studio->start({.file = m_studio->write("shop.yaml", stack)});
        m_canvas->settle();
        m_canvas->view()->setZoom(0.5);
    }

    QString text() const { return m_studio->session().document()->text(); }

    std::unique_ptr<StudioDriver> m_studio;
    std::unique_ptr<CanvasDriver> m_canvas;

private slots:
    void cleanup() { m_studio.reset(); }

    void softwareSitsOnItsMachineBehindTheBastion()
    {
        const Topology topology = drawn("docker.yaml");
        const auto node = [&](const char *id) { return topology.nodes[topology.index[id]]; };
        for (const char *software : {"engine", "hello"}) {
            QCOMPARE(node(software).host, topology.index["worker"]);
            QVERIFY(node("worker").box.contains(node(software).box));
        }
        QVERIFY(!node("engine").box.intersects(node("hello").box));
        const auto route =
            std::ranges::find(topology.edges, TopologyEdge::Style::Route, &TopologyEdge::style);
        QVERIFY(route != topology.edges.end());
        QCOMPARE(route->route.elementAt(0).x, node("bastion").box.right());
        QCOMPARE(route->route.currentPosition().x(), node("worker").box.left());
    }

    void aClusterAndItsMachinesNameEachOther()
    {
        const Topology topology = drawn("kubernetes.yaml");
        QStringList rows;
        for (const TopologyNode &node : topology.nodes) {
            for (const TopologyRow &row : node.rows)
                rows += node.id + ": " + row.title + ' ' + row.aside;
        }
        QCOMPARE(rows, QStringList({"control: cluster control plane", "worker: cluster worker",
                                    "cluster: Control plane control", "cluster: Workers worker"}));
        const QPointF row = rowBox(topology.nodes[topology.index["worker"]], 0).center();
        QCOMPARE(topology.nodeAt(row, true), topology.index["cluster"]);
    }

    void connections_data()
    {
        QTest::addColumn<bool>("possible");
        QTest::addColumn<QString>("expected");
        QTest::newRow("spare door") << true << "spare.example, ssh: {via: door}";
        QTest::newRow("box pool") << true << "via: \"pool[0]\"";
        QTest::newRow("pool setup") << true << "hosts: [box, pool]";
        QTest::newRow("cluster pool") << true << "workers: [pool]";
        QTest::newRow("docker pool") << true << "host: \"${pool[count.index]}\", count: 2";
        QTest::newRow("door box") << false << "itself reached through door";
        QTest::newRow("box door") << false << "already";
        QTest::newRow("cluster door") << false << "already";
        QTest::newRow("docker spare") << false << "taken by second";
        QTest::newRow("cluster setup") << false << "kinds: server, host.";
    }

    void connections()
    {
        QFETCH(QString, expected);
        const QStringList ends = QString(QTest::currentDataTag()).split(' ');
        YamlEditor yaml(stack);
        const Result<Connection> connection = connectionBetween(sketchOf(yaml.tree()), ends[0], ends[1]);
        QTEST(bool(connection), "possible");
        if (connection) {
            VERIFY_OK(connection->writeTo(yaml));
            QCOMPARE(errorsIn(yaml.text()), "");
        }
        const QString outcome = connection ? yaml.text() : connection.diagnostics()[0].message;
        QVERIFY2(outcome.contains(expected), qPrintable(outcome));
    }

    void renamingAndDeletingFollowTheNewReferences()
    {
        YamlEditor yaml(readFile(TESTS_DIRECTORY "/stacks/docker.yaml"));
        VERIFY_OK(edits::renameResource(yaml, "worker", "node", false));
        VERIFY_OK(edits::renameResource(yaml, "bastion", "jump", false));
        QCOMPARE(errorsIn(yaml.text()), "");
        VERIFY_OK(edits::removeResources(yaml, {"jump"}));
        QVERIFY(!yaml.text().contains("via"));

        yaml = YamlEditor(readFile(TESTS_DIRECTORY "/stacks/kubernetes.yaml"));
        VERIFY_OK(edits::renameResource(yaml, "control", "head", false));
        VERIFY_OK(edits::removeResources(yaml, {"worker"}));
        QCOMPARE(errorsIn(yaml.text()), "");
    }

    void droppedSoftwareLandsOnTheMachine()
    {
        open();
        m_canvas->dropFromPalette("provision", m_canvas->at("spare"));
        QCOMPARE(m_canvas->hostOf("setup_2"), "spare");
        m_canvas->dropFromPalette("docker", m_canvas->at("pool"));
        QCOMPARE(m_canvas->hostOf("docker_2"), "pool");
        m_canvas->dropFromPalette("bare metal", m_canvas->at("door"));
        QCOMPARE(m_canvas->node("host").bastion, -1);
        QCOMPARE(errorsIn(text()), "");
    }

    void aLinkMakesARouteAndAMoveDoesNot()
    {
        open();
        m_canvas->drag(m_canvas->at("spare"), m_canvas->at("door"));
        QCOMPARE(text(), stack);
        m_canvas->pullLink("spare", "door");
        QCOMPARE(m_canvas->remark(), "Reach spare through door");
        m_canvas->release(m_canvas->at("door"));
        QVERIFY(text().contains("spare.example, ssh: {via: door}"));
    }

    void softwareMovesToAnotherMachine()
    {
        open();
        m_canvas->drag(m_canvas->at("setup"), m_canvas->at("door"));
        QCOMPARE(text(), QString(stack).replace("hosts: [box]", "hosts: [door]"));
        m_canvas->link("setup", "box");
        QCOMPARE(m_canvas->node("setup").form, TopologyNode::Form::Card);
        QCOMPARE(m_canvas->node("box").rows.value(0).title, "setup");
    }

    void aCopyGivesUpAMachineThatOnlyOneCanHave()
    {
        open();
        m_studio->window().selection()->selectKeys({"box", "docker", "second"});
        m_studio->trigger("duplicate");
        m_canvas->settle();
        QCOMPARE(m_canvas->hostOf("docker_2"), "box_2");
        QCOMPARE(m_canvas->node("box_2").bastion, m_canvas->scene()->topology().index["door"]);
        QCOMPARE(m_canvas->hostOf("second_2"), "");
    }
};

STACKWRIGHT_SUITE(MachineCanvasTest)
#include "MachineCanvasTest.moc"
