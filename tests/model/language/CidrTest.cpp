#include "model/values/Cidr.h"
#include "tests/support/Suite.h"

using namespace sw;

class CidrTest : public QObject {
    Q_OBJECT

private slots:
    void printsCanonically_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("10.0.0.5/24") << "10.0.0.5/24";
        QTest::newRow("0.0.0.0/0") << "0.0.0.0/0";
        QTest::newRow("::/0") << "::/0";
        QTest::newRow("2001:0DB8:0:0:1:0:0:1/128") << "2001:db8::1:0:0:1/128";
        QTest::newRow("1:0:2:3:4:5:6:7/64") << "1:0:2:3:4:5:6:7/64";
        QTest::newRow("1:0:0:2:0:0:0:0/64") << "1:0:0:2::/64";
        QTest::newRow("::ffff:1.2.3.4/96") << "::ffff:1.2.3.4/96";
    }
    void printsCanonically()
    {
        QFETCH(QString, expected);
        QCOMPARE(Cidr::parse(QTest::currentDataTag()).value_or(Cidr()).toString(), expected);
    }

    void refusesLooseSpellings()
    {
        for (const char *text : {"",
                                 "10.0.0.0",
                                 "10.0.0/8",
                                 "10.0.0.256/8",
                                 "010.0.0.0/8",
                                 "10.0.0.0/33",
                                 "10.0.0.0/08",
                                 "10.0.0.0/+8",
                                 " 10.0.0.0/8",
                                 "10.0.0.0/8 ",
                                 "10.0.0.0/",
                                 "::/129",
                                 ":::/0",
                                 "1::2::3/64",
                                 "1:2:3:4:5:6:7/64",
                                 "1:2:3:4::5:6:7:8/64",
                                 "12345::/16",
                                 "g::/16",
                                 "fe80::1%eth0/64",
                                 "1.2.3.4::/64",
                                 ":1::/64"})
            QVERIFY2(!Cidr::parse(text), text);
    }

    void comparesRanges()
    {
        const Cidr range = *Cidr::parse("10.1.2.3/23");
        QCOMPARE(range.network().toString(), "10.1.2.0/23");
        QVERIFY(range.contains(*IpAddress::parse("10.1.3.255")));
        QVERIFY(!range.contains(*IpAddress::parse("10.1.4.0")));
        QVERIFY(range.overlaps(*Cidr::parse("10.0.0.0/8")));
        QVERIFY(!range.overlaps(*Cidr::parse("10.1.0.0/23")));
        QVERIFY(!range.overlaps(*Cidr::parse("::/0")));
    }

    void numbersHostsAndSubnets()
    {
        const Cidr range = *Cidr::parse("10.0.0.0/24");
        QCOMPARE(range.host(255)->toString(), "10.0.0.255");
        QCOMPARE(range.host(-256)->toString(), "10.0.0.0");
        QVERIFY(!range.host(256) && !range.host(-257));
        QCOMPARE(range.subnet(2, 3)->toString(), "10.0.0.192/26");
        QVERIFY(!range.subnet(2, 4) && !range.subnet(9, 0) && !range.subnet(2, -1));
        QCOMPARE(Cidr::parse("fd00::/32")->host(-1)->toString(), "fd00:0:ffff:ffff:ffff:ffff:ffff:ffff");
    }
};

STACKWRIGHT_SUITE(CidrTest)
#include "CidrTest.moc"
