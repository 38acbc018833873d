#include "gui/canvas/Connections.h"
#include "gui/canvas/Export.h"
#include "gui/canvas/NewItems.h"
#include "gui/canvas/TopologyLayout.h"
#include "gui/models/Resource.h"
#include "services/engine/Workspace.h"
#include "tests/support/Suite.h"

#include <QImage>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace sw;
using namespace sw::test;

class TopologyTest : public QObject {
    Q_OBJECT

    static YamlEditor sample()
    {
        return YamlEditor(
            "stackwright: 1\nname: shop\nresources:\n"
            "  net: {kind: network}\n  v4: {kind: subnet, network: net, cidr: 10.10.0.0/23}\n"
            "  bare: {kind: network}\n  theirs: {kind: server, existing: x}\n"
            "  edge: {kind: router}\n  vip: {kind: port, network: net}\n"
            "  web: {kind: server, image: i, flavor: f, networks: [{existing: office}], volumes: [used]}\n"
            "  fleet: {kind: server, count: 2, image: i, flavor: f, networks: [net]}\n"
            "  used: {kind: volume, size: 1}\n  disk: {kind: volume, size: 1}\n  disks: {kind: volume, count: 2, size: 1}\n"
            "  ip: {kind: floating_ip, pool: public}\n  wall: {kind: security_group}\n"
            "  img: {kind: image, file: a}\n  moment: {kind: volume_snapshot, volume: used}\n");
    }

    static Topology drawn(const QString &text, const Positions &positions = {})
    {
        Topology topology = topologyOf(sketchOf(YamlEditor(text).tree()));
        layOut(topology, positions);
        return topology;
    }

    static QString problemsIn(const QString &text)
    {
        return toString(inspectStack({.file = "stack.yaml", .text = text}).diagnostics);
    }

private slots:
    void clusterReadsAsAnArchitectureDiagram();
    void nothingOverlapsWhereverItIsPut();
    void addingToTheFileMovesNothing();
    void noWirePassesBehindACard();
    void newBadgeJoinsTheRow();
    void portIsOnTheNetworkOfItsSubnet();
    void connections_data();
    void connections();
    void everyNewItemIsValid();
    void balancedSiteIsDrawnByDragging();
    void exportsEachFormat();
};

void TopologyTest::clusterReadsAsAnArchitectureDiagram()
{
    const Topology topology = drawn(readFile(TESTS_DIRECTORY "/stacks/cluster.yaml"));
    QStringList places;
    for (const TopologyNode &node : topology.nodes) {
        places += node.id + (node.host < 0 ? QString() : " on " + topology.nodes[node.host].id);
        QVERIFY(node.host < 0 || topology.nodes[node.host].box.contains(node.box));
    }
    QCOMPARE(places,
             QStringList({"net", "net_v4 on net", "gateway", "nodes", "key", "placement", "node on net",
                          "front on node", "data on node", "external_network/public"}));
    const TopologyNode &server = topology.nodes[topology.index["node"]];
    QVERIFY(server.group);
    QCOMPARE(server.badges.size(), 3);
    QCOMPARE(topology.index["data_on_first"], topology.index["data"]);
    QCOMPARE(std::ranges::count(topology.edges, TopologyEdge::Style::Wire, &TopologyEdge::style), 2);
}

void TopologyTest::nothingOverlapsWhereverItIsPut()
{
    const QString text = sample().text();
    const QStringList ids = drawn(text).index.keys();
    for (quint32 seed = 0; seed < 200; ++seed) {
        QRandomGenerator random(seed);
        Positions positions;
        for (const QString &id : ids) {
            if (random.bounded(3) > 0)
                positions[id] = QPointF(random.bounded(-100, 400), random.bounded(-100, 300));
        }
        const Topology topology = drawn(text, positions);
        for (const TopologyNode &a : topology.nodes) {
            QVERIFY(a.host < 0 || topology.nodes[a.host].box.contains(a.box));
            for (const TopologyNode &b : topology.nodes)
                QVERIFY2(&a == &b || a.host != b.host || !a.box.intersects(b.box),
                         qPrintable(QString::number(seed) + ' ' + a.id + ' ' + b.id));
        }
        QCOMPARE(positionsOf(drawn(text, positionsOf(topology))), positionsOf(topology));
    }
}

void TopologyTest::addingToTheFileMovesNothing()
{
    const QString text = sample().text();
    const Positions before = positionsOf(drawn(text));
    Positions after = positionsOf(drawn(text + "  late: {kind: keypair}\n"));
    QVERIFY(after.remove("late"));
    QCOMPARE(after, before);
}

void TopologyTest::noWirePassesBehindACard()
{
    const Topology topology = drawn(
        sample().text()
        + "  ssh: {kind: firewall_rule}\n  inward: {kind: firewall_policy, firewall_rules: [ssh]}\n"
          "  guard: {kind: firewall_group, ingress_policy: inward}\n  lb: {kind: load_balancer, subnet: v4}\n"
          "  front: {kind: lb_listener, load_balancer: lb}\n  api: {kind: lb_pool, load_balancer: lb}\n"
          "  to_api: {kind: lb_l7policy, listener: front, redirect_pool: api}\n");
    int wires = 0;
    for (const TopologyEdge &edge : topology.edges) {
        const TopologyNode &from = topology.nodes[edge.from];
        if (!edge.isAlwaysDrawn() || !(from.kind.startsWith("lb_") || from.kind.startsWith("firewall_")))
            continue;
        ++wires;
        for (const TopologyNode &card : topology.nodes) {
            if (card.form != TopologyNode::Form::Card || card.host >= 0)
                continue;
            for (int percent = 0; percent <= 100; ++percent)
                QVERIFY2(
                    !card.box.adjusted(1, 1, -1, -1).contains(edge.route.pointAtPercent(percent / 100.0)),
                    qPrintable(from.id + " behind " + card.id));
        }
    }
    QCOMPARE(wires, 6);
}

void TopologyTest::newBadgeJoinsTheRow()
{
    const QString text = sample().text();
    const Positions after = positionsOf(drawn(text + "  late: {kind: keypair}\n", positionsOf(drawn(text))));
    QCOMPARE(after["late"].y(), after["wall"].y());
}

void TopologyTest::portIsOnTheNetworkOfItsSubnet()
{
    const Topology topology =
        drawn(sample().text()
              + "  nic: {kind: port, network: \"${v4.network}\", fixed_ips: [{subnet: v4}]}\n"
                "  box: {kind: server, networks: [{port: nic}]}\n");
    for (const char *key : {"nic", "box"})
        QCOMPARE(topology.nodes[topology.index[key]].host, topology.index["net"]);
}

void TopologyTest::connections_data()
{
    QTest::addColumn<bool>("possible");
    QTest::addColumn<QString>("expected");
    QTest::newRow("net web") << true << "networks: [{existing: office}, net]";
    QTest::newRow("web v4") << true << "networks: [{existing: office}, net]";
    QTest::newRow("vip web") << true << "networks: [{existing: office}, {port: vip}]";
    QTest::newRow("fleet network/office") << true << "networks: [net, {existing: office}]";
    QTest::newRow("edge net") << true << "subnets: [v4]";
    QTest::newRow("disks fleet") << true << "${disks[count.index]}";
    QTest::newRow("fleet ip") << true << "fleet[0]";
    QTest::newRow("wall fleet") << true << "security_groups: [wall]";
    QTest::newRow("edge bare") << false << "has none";
    QTest::newRow("fleet net") << false << "already";
    QTest::newRow("disk fleet") << false << "cannot share one volume";
    QTest::newRow("used fleet") << false << "taken by web";
    QTest::newRow("disk theirs") << false << "only read";
    QTest::newRow("disk edge") << false << "only to these kinds: server, volume snapshot, image.";
    QTest::newRow("img fleet") << true << "image: img";
    QTest::newRow("disk moment") << true << "snapshot: moment";
    QTest::newRow("used moment") << false << "already";
    QTest::newRow("disk used") << false << "only to these kinds";
    QTest::newRow("moment web") << false << "only to these kinds: volume.";
}

void TopologyTest::connections()
{
    QFETCH(QString, expected);
    const QStringList ends = QString(QTest::currentDataTag()).split(' ');
    YamlEditor yaml = sample();
    const Result<Connection> connection = connectionBetween(sketchOf(yaml.tree()), ends[0], ends[1]);
    QTEST(bool(connection), "possible");
    if (connection) {
        VERIFY_OK(connection->writeTo(yaml));
        QCOMPARE(problemsIn(yaml.text()), "");
    }
    const QString outcome = connection ? yaml.text() : connection.diagnostics()[0].message;
    QVERIFY2(outcome.contains(expected), qPrintable(outcome));
}

void TopologyTest::everyNewItemIsValid()
{
    YamlEditor empty("");
    VERIFY_OK(addItem(empty, "network", {}, {}));
    QCOMPARE(problemsIn(empty.text()), "");

    YamlEditor yaml = sample();
    const QMap<QString, QString> places{
        {"router_route", "edge"},    {"volume_snapshot", "disk"}, {"dns_recordset", "zone"},
        {"lb_listener", "balancer"}, {"lb_pool", "listener"},     {"lb_member", "pool"},
        {"lb_monitor", "pool"},      {"lb_l7policy", "http"},     {"lb_l7rule", "policy"}};
    for (const NewItem &item : newItems()) {
        // It needs a folder for its file; ModuleStudioTest has one.
        if (item.id == "module")
            continue;
        if (item.id == "lb_l7policy") {
            QVERIFY(!acceptsItem(sketchOf(yaml.tree()), item.id, "listener"));
            VERIFY_OK(yaml.set({"resources", "http"}, Value::Map{{"kind", "lb_listener"},
                                                                 {"load_balancer", "balancer"},
                                                                 {"protocol", "HTTP"},
                                                                 {"port", 8080}}));
        }
        const bool needsNetwork = !acceptsItem(sketchOf(yaml.tree()), item.id, {});
        const QString target = places.value(item.id, isSoftwareKind(item.kind) ? "host"
                                                     : needsNetwork            ? "bare"
                                                                               : "");
        VERIFY_OK(addItem(yaml, item.id, target, {.externalNetworks = {"unused"}}));
        QCOMPARE(problemsIn(yaml.text()), "");
    }
    QVERIFY(yaml.text().contains("key: {kind: keypair}"));
    QCOMPARE(nodeAt(yaml.tree(), {"resources", "net_2_v4", "cidr"})->text, "10.10.2.0/24");
    QCOMPARE(nodeAt(yaml.tree(), {"resources", "subnet", "cidr"})->text, "10.10.3.0/24");
    QCOMPARE(nodeAt(yaml.tree(), {"resources", "router", "external_network"})->text, "public");
}

void TopologyTest::balancedSiteIsDrawnByDragging()
{
    YamlEditor yaml = sample();
    QVERIFY(!addItem(yaml, "load_balancer", {}, {}));
    VERIFY_OK(addItem(yaml, "load_balancer", "net", {}));
    VERIFY_OK(addItem(yaml, "dns_zone", {}, {}));
    VERIFY_OK(addItem(yaml, "dns_recordset", "zone", {}));
    for (const auto &[from, to] : {std::pair{"fleet", "balancer"}, {"balancer", "ip"}, {"ip", "record"}}) {
        const Result<Connection> connection = connectionBetween(sketchOf(yaml.tree()), from, to);
        VERIFY_OK(connection);
        VERIFY_OK(connection->writeTo(yaml));
    }
    QCOMPARE(problemsIn(yaml.text()), "");
    QVERIFY(!connectionBetween(sketchOf(yaml.tree()), "balancer", "fleet"));
    QCOMPARE(nodeAt(yaml.tree(), {"resources", "balancer", "subnet"})->text, "v4");
    QCOMPARE(nodeAt(yaml.tree(), {"resources", "ip", "port"})->text, "${balancer.vip_port}");
    QCOMPARE(nodeAt(yaml.tree(), {"resources", "record", "records", "0"})->text, "${ip.address}");

    const Topology topology = drawn(yaml.text());
    const TopologyNode &balancer = topology.nodes[topology.index["balancer"]];
    QCOMPARE(balancer.host, topology.index["net"]);
    QCOMPARE(balancer.children, {topology.index["ip"]});
    QCOMPARE(balancer.rows[0].title + ": " + balancer.rows[0].aside, "HTTP 80: fleet");
    QCOMPARE(topology.nodes[topology.index["record"]].host, topology.index["zone"]);
}

void TopologyTest::exportsEachFormat()
{
    const QTemporaryDir folder;
    Picture picture{"a <&> b", drawn(sample().text()), {}, Colors::light()};
    for (const TopologyNode &node : std::as_const(picture.topology.nodes))
        picture.looks += {.glyph = "kind-server", .title = node.title + " <&>", .facts = {"1\u00a0Gio"}};
    for (const char *name : {"a.svg", "a.PNG", "a.pdf"})
        VERIFY_OK(exportPicture(picture, folder.filePath(name)));

    QStringList texts;
    QXmlStreamReader svg(readFile(folder.filePath("a.svg")));
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::Characters)
            texts += svg.text().toString();
        QVERIFY(svg.name() != u"image");
    }
    QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
    QVERIFY(texts.contains("web <&>") && texts.contains("a <&> b"));
    QVERIFY(texts.contains("1 Gio"));
    QCOMPARE(QImage(folder.filePath("a.PNG")).width(), qRound(2 * (picture.topology.bounds().width() + 64)));
    QVERIFY(readFile(folder.filePath("a.pdf")).startsWith("%PDF"));
    QCOMPARE(codes(exportPicture(picture, folder.filePath("a.bmp")).diagnostics()), {"unknown-format"});
    QCOMPARE(codes(exportPicture(picture, folder.filePath("absent/a.svg")).diagnostics()),
             {"file-unwritable"});
}

STACKWRIGHT_SUITE(TopologyTest)
#include "TopologyTest.moc"
