#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

class DnsTest : public EngineSuite {
    Q_OBJECT

    static inline const QByteArray zone =
        "  zone: {kind: dns_zone, name: Shop.Example, email: dns@shop.example}\n";

    static QByteArray recordset(const QByteArray &key, const QByteArray &fields)
    {
        return "  " + key + ": {kind: dns_recordset, zone: zone, " + fields + "}\n";
    }

    QString pathOf(const QString &address) const
    {
        return "dns/zones/" + m_stack->stored(address).id.replace('/', "/recordsets/");
    }

    QStringList recordsOf(const QString &address) const
    {
        QStringList records =
            m_stack->someoneElse.object("GET " + pathOf(address))["records"].toVariant().toStringList();
        records.sort();
        return records;
    }

private slots:
    void spellingNeverCausesAChange()
    {
        m_stack->write(zone + "  front: {kind: floating_ip, pool: public}\n"
                       + recordset("www", "name: WWW, type: a, records: ['${front.address}', 10.0.0.1]")
                       + recordset("six", "name: www.shop.example, type: AAAA, records: ['FD00:0::1']")
                       + recordset("mail", "name: '@', type: MX, records: ['20  Relay.Example.org', 10 www]")
                       + recordset("spf", "name: '@', type: TXT, records: ['v=spf1 \"a\" -all', "
                                              + QByteArray(300, 'k') + "]"));
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(recordsOf("www"),
                 QStringList({"10.0.0.1", m_stack->stored("front").attributes["address"].asString()}));
        QCOMPARE(recordsOf("mail"), QStringList({"10 www.shop.example.", "20 relay.example.org."}));
        QCOMPARE(recordsOf("spf"), QStringList({'"' + QString(253, 'k') + "\" \"" + QString(47, 'k') + '"',
                                                "\"v=spf1 \\\"a\\\" -all\""}));
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->edit("name: Shop.Example", "name: shop.example.");
        m_stack->edit("['20  Relay.Example.org', 10 www]", "[10 www.shop.example., 20 relay.example.org.]");
        m_stack->someoneElse.object("PUT " + pathOf("six"), "{'records': ['fd00:0:0:0:0:0:0:1']}");
        QVERIFY(m_stack->someoneElse.waitForStatus(pathOf("six"), "ACTIVE"));
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->loseState();
        QCOMPARE(codes(m_stack->recover().diagnostics()), QStringList());
        QCOMPARE(m_stack->planned(), QStringList());
    }

    void changesSurviveLostReplies()
    {
        m_stack->write(zone + recordset("www", "name: www, type: A, records: [10.0.0.1], ttl: 60"));
        setFaults("{'fault': 'drop_reply', 'service': 'dns', 'method': 'POST'},"
                  "{'fault': 'drop_reply', 'service': 'dns', 'method': 'DELETE', 'times': 1}");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->requests("POST", "/zones"), 2);

        m_stack->edit("[10.0.0.1], ttl: 60", "[10.0.0.2], description: " + QByteArray(90, 'd'));
        m_stack->edit("dns@", "ops@");
        QCOMPARE(m_stack->planned(), QStringList({"update www", "update zone"}));
        VERIFY_SUCCEEDED(m_stack->rehearse(false));
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(recordsOf("www"), {"10.0.0.2"});
        QVERIFY(m_stack->someoneElse.object("GET " + pathOf("www"))["ttl"].isNull());
        QCOMPARE(m_stack->planned(), QStringList());

        m_stack->write(zone + recordset("alias", "name: www, type: CNAME, records: [other.example]"));
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(recordsOf("alias"), {"other.example."});
    }

    void othersZoneIsLookedUpAndAddedTo()
    {
        Probe &other = m_stack->someoneElse;
        other.create("zone", "dns/zones", "{'name': 'Shop.example.', 'email': 'a@b.example'}");
        other.create("db", "dns/zones/$zone/recordsets",
                     "{'name': 'db.Shop.example.', 'type': 'A', 'records': ['10.0.0.7']}");
        m_stack->write("  zone: {kind: dns_zone, existing: shop.example}\n"
                       "  db: {kind: dns_recordset, existing: {name: DB.shop.example, type: a}}\n"
                       + recordset("copy", "name: copy, type: A, records: '${db.records}'"));
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(recordsOf("copy"), {"10.0.0.7"});
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(m_stack->cloud().census(), QJsonObject({{"dns_zones", 1}, {"dns_recordsets", 1}}));
    }

    void zoneWithOthersRecordsIsNotDeleted()
    {
        m_stack->write(zone);
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->reveal("zone");
        m_stack->someoneElse.create("db", "dns/zones/$zone/recordsets",
                                    "{'name': 'db.shop.example.', 'type': 'A', 'records': ['10.0.0.7']}");
        QCOMPARE(codes(m_stack->destroy().diagnostics), {"dns-zone-in-use"});
        QVERIFY(m_stack->someoneElse.send("DELETE dns/zones/$zone/recordsets/$db").ok());
    }
};

STACKWRIGHT_SUITE(DnsTest)
#include "DnsTest.moc"
