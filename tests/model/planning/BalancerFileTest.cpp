#include "tests/model/planning/Offline.h"

using namespace sw;
using namespace sw::test;

namespace {

const QByteArray balancedTier = stackHeader
                                + "resources:\n"
                                  "  net: {kind: network}\n"
                                  "  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24}\n"
                                  "  web: {kind: server, count: 2, image: i, flavor: f, networks: [net]}\n"
                                  "  zone: {kind: dns_zone, name: shop.example, email: a@b.example}\n";

} // namespace

/// How load balancers and DNS are read from a file.
class BalancerFileTest : public QObject {
    Q_OBJECT

private slots:
    void listenerBecomesNodes_data()
    {
        QTest::addColumn<QString>("contents");
        const auto row = [](const char *listener, const char *contents) {
            QTest::newRow(listener) << contents;
        };
        row("{protocol: tcp, port: 22}", "TCP 22");
        row("{protocol: udp, port: 53, monitor: {}}", "UDP 53, UDP 53 pool, UDP 53 monitor");
        row("{protocol: tcp, port: 1, members: [web, 'web[0]']}",
            "TCP 1, TCP 1 pool, TCP 1 to web[0], TCP 1 to web[1]");
        row("{protocol: tcp, port: 1, members: '${web[*].ip}'}",
            "TCP 1, TCP 1 pool, TCP 1 to web[0], TCP 1 to web[1]");
        row("{protocol: tcp, port: 1, members: ['FD00::0:1', {address: 10.0.0.1, port: 2}]}",
            "TCP 1, TCP 1 pool, TCP 1 to fd00::1, TCP 1 to 10.0.0.1 port 2");
    }

    void listenerBecomesNodes()
    {
        QFETCH(QString, contents);
        const Plan plan = checked(balancedTier + "  lb: {kind: load_balancer, subnet: v4, listeners: ["
                                  + QTest::currentDataTag() + "]}\n");
        QCOMPARE(codes(plan.diagnostics), QStringList());
        QStringList labels;
        for (const PlannedObject &object : plan.objects) {
            if (object.instance.parent == "lb")
                labels += object.instance.label;
        }
        QCOMPARE(labels.join(", "), contents);
    }

    void memberWaitsForItsOwnServerAlone()
    {
        const Plan plan = checked(
            balancedTier
            + "  lb: {kind: load_balancer, subnet: v4, listeners: [{protocol: tcp, port: 1, members: web}]}\n");
        QCOMPARE(instanceAt(plan, "lb.listeners[\"TCP 1 to web[1]\"]").dependencies,
                 QStringList({"lb.listeners[\"TCP 1 pool\"]", "web[1]"}));
    }

    void floatingAddressWaitsForTheRouterInterface()
    {
        const Plan plan = checked(balancedTier
                                  + "  front: {kind: floating_ip, pool: public, port: '${lb.vip_port}'}\n"
                                    "  lb: {kind: load_balancer, subnet: v4}\n"
                                    "  gateway: {kind: router, external_network: public, subnets: [v4]}\n");
        QCOMPARE(instanceAt(plan, "front.port[\"lb\"]").inferred, {"gateway.subnets[\"v4\"]"});
    }

    void mistakeHasPlaceAndCode_data()
    {
        // "^" stands before the place of the mistake.
        QTest::addColumn<QString>("code");
        const auto row = [](const QByteArray &line, const char *code) { QTest::newRow(line) << code; };
        const auto listeners = [&](const QByteArray &items, const char *code) {
            row("lb: {kind: load_balancer, subnet: v4, listeners: [" + items + "]}", code);
        };
        const auto recordset = [&](const QByteArray &fields, const char *code) {
            row("r: {kind: dns_recordset, zone: zone, " + fields + "}", code);
        };
        row("^lb: {kind: load_balancer}", "missing-field");
        listeners("{protocol: ^ftp, port: 21}", "invalid-value");
        listeners("{protocol: tcp, port: 80}, ^{protocol: http, port: 80}", "conflicting-resources");
        listeners("{protocol: tcp, port: 80, members: [^net]}", "wrong-kind");
        listeners("{protocol: tcp, port: 80, members: [^wbe]}", "unknown-reference");
        listeners("{protocol: tcp, port: 80, monitor: {type: ping, url_path: ^/}}", "conflicting-fields");
        listeners("{protocol: http, port: 80, monitor: {url_path: ^health}}", "invalid-value");
        row("^z: {kind: dns_zone, name: a.example}", "missing-field");
        row("z: {kind: dns_zone, email: a@b.example, name: ^a b.example}", "invalid-value");
        recordset("name: ^www.other.example., type: A, records: [10.0.0.1]", "invalid-value");
        recordset("name: www, type: A, records: ^[fd00::1]", "invalid-value");
        recordset("name: www, type: CNAME, records: ^[a, b]", "invalid-value");
        row("^r: {kind: dns_recordset, count: 2, zone: zone, name: www, type: A, records: [10.0.0.1]}",
            "conflicting-resources");
    }

    void mistakeHasPlaceAndCode()
    {
        QFETCH(QString, code);
        QByteArray line = QByteArray("  ") + QTest::currentDataTag();
        const qsizetype column = line.indexOf('^') + 1;
        const Diagnostics problems = checked(balancedTier + line.remove(column - 1, 1) + '\n').diagnostics;
        QCOMPARE(codes(problems), {code});
        QCOMPARE(problems[0].location.column, column);
        QVERIFY(!problems[0].hint.isEmpty());
    }
};

STACKWRIGHT_SUITE(BalancerFileTest)
#include "BalancerFileTest.moc"
