#include "tests/model/planning/Offline.h"

using namespace sw;
using namespace sw::test;

/// Fields that do not go together are refused before any cloud is asked.
class KindChecksTest : public QObject {
    Q_OBJECT

private slots:
    void refuses_data()
    {
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const QByteArray &fields, const QString &code) {
            QTest::newRow(name) << fields << code;
        };
        const QByteArray server = "server, flavor: a, networks: [], ";
        const QByteArray subnet = "subnet, network: net, ";
        const QByteArray conflict = "conflicting-fields";
        row("nothing to boot", server + "name: a", "missing-field");
        row("an empty boot volume", server + "boot_volume: 10", "missing-field");
        row("a boot volume of no size", server + "image: a, boot_volume: {volume_type: a}", "missing-field");
        row("a boot volume of half a GiB", server + "image: a, boot_volume: 0.5", "wrong-type");
        row("an unused image", server + "image: a, boot_volume: disk", conflict);
        row("a size for a named volume", server + "boot_volume: {volume: disk, size: 1}", conflict);
        row("a type for a named volume", server + "boot_volume: {volume: disk, volume_type: a}", conflict);
        row("a network to boot from", server + "boot_volume: net", "wrong-kind");
        row("hints as text", server + "image: a, scheduler_hints: near", "wrong-type");
        row("a group among hints", server + "image: a, scheduler_hints: {group: a}", "invalid-value");
        row("two sources", "volume, size: 1, image: a, source_volume: disk", conflict);
        row("a mode for IPv4", subnet + "cidr: 10.0.0.0/24, ipv6_ra_mode: slaac", conflict);
        row("SLAAC on a /48", subnet + "cidr: 'fd00::/48', ipv6_address_mode: slaac", conflict);
        row("two modes",
            subnet + "cidr: 'fd00::/64', ipv6_address_mode: slaac, ipv6_ra_mode: dhcpv6-stateful", conflict);
        row("a short MAC address", "port, network: net, mac_address: 'fa:16'", "invalid-value");
        row("a name as an address pair", "port, network: net, allowed_address_pairs: [db]", "invalid-value");
        row("pairs without port security",
            "port, network: net, allowed_address_pairs: [10.0.0.1], port_security_enabled: false", conflict);
        row("a route across versions", "router, routes: [{destination: 'fd00::/8', nexthop: 10.0.0.1}]",
            conflict);
        row("a route with no next hop", "router, routes: [{destination: 10.0.0.0/8}]", "missing-field");
        row("a list as a file", "image, file: [a]", "wrong-type");
        row("a property that Glance keeps", "image, file: a, properties: {status: a}", "reserved-key");
        row("an expiry in words", "application_credential, expires_at: tomorrow", "invalid-value");
        row("a flavor to be made", "flavor, name: a", "missing-field");
    }

    void refuses()
    {
        QFETCH(QByteArray, fields);
        QFETCH(QString, code);
        const Diagnostics problems =
            checked(stackHeader
                    + "resources:\n  net: {kind: network}\n  disk: {kind: volume, size: 1}\n  it: {kind: "
                    + fields + "}\n")
                .diagnostics;
        QCOMPARE(codes(problems), {code});
        QCOMPARE(problems[0].location.line, 6);
        QVERIFY(!problems[0].hint.isEmpty());
    }
};

STACKWRIGHT_SUITE(KindChecksTest)
#include "KindChecksTest.moc"
