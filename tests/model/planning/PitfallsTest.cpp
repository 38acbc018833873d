#include "tests/model/planning/Offline.h"

using namespace sw;
using namespace sw::test;

namespace {

/// The plan for an empty project in a cloud that has whatever is asked for.
Plan plannedOnline(const QByteArray &resources)
{
    static const QMap<QString, QJsonObject> catalog{
        {"tiny", {{"disk", 1}, {"ram", 512}}},
        {"diskless", {{"disk", 0}, {"ram", 4096}}},
        {"large", {{"disk", 20}, {"ram", 4096}}},
        {"declared", {{"min_disk", 20}}},
        {"unpacks", {{"size", 1 << 20}, {"virtual_size", (qint64(2) << 30) + 1}}},
        {"hungry", {{"min_ram", 1024}}}};
    Diagnostics reading;
    const Inputs inputs = bindVariables(
        parseStack(stackHeader + "resources:\n" + resources, "stack.yaml", reading), {}, reading);
    Answers answers(Answers::Cloud::Online);
    for (;;) {
        Plan plan = makePlan(inputs, {}, answers);
        plan.diagnostics += reading;
        if (!answers.hasQuestions())
            return plan;
        for (const Lookup &lookup : answers.questions()) {
            const QString name = lookup.query.asString();
            QJsonObject json = catalog.value(name);
            json["name"] = name;
            answers.answer(lookup,
                           RemoteObject{.kind = lookup.kind->name,
                                        .id = name,
                                        .attributes = {{"id", name}, {"name", name}, {"cidr", "10.9.0.0/16"}},
                                        .json = json});
        }
    }
}

QByteArray subnet(const QByteArray &key, const QByteArray &network, const QByteArray &cidr,
                  const QByteArray &more = {})
{
    return "  " + key + ": {kind: subnet, network: " + network + ", cidr: \"" + cidr + '"' + more + "}\n";
}

} // namespace

class PitfallsTest : public QObject {
    Q_OBJECT

private slots:
    void warns_data();
    void warns();
    void userDataIsEncodedOnce();
};

void PitfallsTest::warns_data()
{
    QTest::addColumn<QByteArray>("resources");
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("words");
    const auto row = [](const char *name, const QByteArray &resources, const char *code = "",
                        const char *words = "") { QTest::newRow(name) << resources << code << words; };
    const QByteArray networks = "  a: {kind: network}\n  b: {kind: network}\n";
    const QByteArray wide = networks + subnet("wide", "a", "10.0.0.0/16");
    row("neighbours", wide + subnet("next", "a", "10.1.0.0/16") + subnet("six", "a", "a00::/16"));
    row("one network", wide + subnet("part", "a", "10.0.7.0/24"), "ranges-overlap", "Both are on a");
    row("one router",
        wide + subnet("part", "b", "10.0.0.0/24") + "  r: {kind: router, subnets: [wide, part]}\n",
        "ranges-overlap", "Both are on r");
    row("networks apart", wide + subnet("same", "b", "10.0.0.0/16", ", count: 50"), "ranges-overlap",
        "of same[0] overlaps 10.0.0.0/16 of wide");
    row("a looked-up subnet",
        networks + subnet("ours", "a", "10.0.0.0/8") + "  theirs: {kind: subnet, existing: x}\n",
        "ranges-overlap", "10.9.0.0/16 of theirs");
    row("regions apart",
        wide + "  c: {kind: network, region: far}\n" + subnet("same", "c", "10.0.0.0/16", ", region: far"));

    const QByteArray exposed =
        wide
        + "  web: {kind: server, image: i, flavor: large, networks: [a]}\n  front: {kind: floating_ip, pool: public, server: web}\n";
    row("routed", exposed + "  r: {kind: router, external_network: public, subnets: [wide]}\n");
    row("no router", exposed, "network-without-router");
    row("no gateway", exposed + "  r: {kind: router, subnets: [wide]}\n", "no-route-to-pool",
        "router r does not lead to the pool of front");
    row("another gateway", exposed + "  r: {kind: router, external_network: campus, subnets: [wide]}\n",
        "no-route-to-pool");
    row("another's router", exposed + "  i: {kind: router_interface, router: {existing: r}, subnet: wide}\n");

    const auto server = [](const QByteArray &fields) {
        return "  web: {kind: server, count: 2, networks: [], " + fields + "}\n";
    };
    row("just enough", server("image: declared, flavor: large"));
    row("a flavor that grows", server("image: declared, flavor: diskless"));
    row("the image's minimum", server("image: declared, flavor: tiny"), "disk-too-small",
        "a disk of 1 GiB, but the image declared needs 20");
    row("the image's size", server("image: unpacks, flavor: tiny"), "disk-too-small", "needs 3");
    row("a boot volume that suffices", server("image: declared, flavor: tiny, boot_volume: {size: 20}"));
    row("one that does not", server("image: declared, flavor: tiny, boot_volume: {size: 19}"),
        "disk-too-small", "web[0] has a volume of 19 GiB");
    row("a volume", "  data: {kind: volume, size: 2, image: unpacks}\n", "disk-too-small", "needs 3");
    row("memory", server("image: hungry, flavor: tiny"), "memory-too-small", "needs 1024");

    const auto rule = [](const QByteArray &fields) {
        return "  db: {kind: security_group, rules: [{" + fields + "}]}\n";
    };
    row("a database", rule("protocol: tcp, port: 5432, from: 0.0.0.0/0"), "open-to-world",
        "db opens PostgreSQL (5432)");
    row("Docker within a range", rule("protocol: 6, port: 2300-2375, from: \"::/0\""), "open-to-world",
        "Docker (2375) to");
    row("everything", rule("from: 0.0.0.0/0"), "open-to-world", "a wide range");
    row("the web", rule("protocol: tcp, port: 80-443, from: 0.0.0.0/0"));
    row("ping", rule("protocol: icmp, from: 0.0.0.0/0"));
    row("an office", rule("protocol: tcp, port: 5432, from: 192.0.2.0/24"));
    row("outwards", rule("direction: egress, protocol: tcp, port: 5432, to: 0.0.0.0/0"));
}

void PitfallsTest::warns()
{
    QFETCH(QByteArray, resources);
    QFETCH(QString, words);
    const Diagnostics found = plannedOnline(resources).diagnostics;
    QTEST(codes(found).join(' '), "code");
    QVERIFY2(!hasErrors(found) && toString(found).contains(words), qPrintable(toString(found)));
    QVERIFY(found.isEmpty() || found.first().location.line > 0);
}

void PitfallsTest::userDataIsEncodedOnce()
{
    const auto sent = [](const QByteArray &userData) {
        const Plan plan = plannedOnline(
            "  web: {kind: server, image: i, flavor: f, networks: [], user_data: '" + userData + "'}\n");
        const Instance server = instanceAt(plan, "web");
        return QByteArray::fromBase64(
            encodeFields(*server.kind, server.fields, {}, 0)["user_data"].toString().toLatin1());
    };
    QVERIFY(sent("${base64gzip(\"#!/bin/sh\")}").startsWith("\x1f\x8b"));
    QCOMPARE(sent("${base64encode(\"#!/bin/sh\")}"), "#!/bin/sh");
    QCOMPARE(sent("#!/bin/sh"), "#!/bin/sh");
    QCOMPARE(sent("word"), "word");
}

STACKWRIGHT_SUITE(PitfallsTest)
#include "PitfallsTest.moc"
