#include "tests/cloud/changes/ChangeSuite.h"

#include <QDir>

using namespace sw;
using namespace sw::test;

/// The template with a module, a load balancer and a protected volume, through all of its life.
class ShopLifeTest : public ChangeSuite {
    Q_OBJECT

    QString balancerMembers()
    {
        Probe &someone = m_stack->someoneElse;
        const QString pool = m_stack->stored(R"(balancer.listeners["HTTP 80 pool"])").id;
        QStringList addresses;
        for (const QJsonValue member :
             someone.list("load-balancer/lbaas/pools/" + pool + "/members", "members"))
            addresses += member["address"].toString();
        addresses.sort();
        return addresses.join(' ');
    }

    QString addressesOf(const QStringList &servers)
    {
        QStringList addresses;
        for (const QString &server : servers)
            addresses += m_stack->stored(server).attributes["ip"].asString();
        addresses.sort();
        return addresses.join(' ');
    }

    /// As the cloud tells them: the volume and who has it, the public address and where it leads.
    QString whatMustStay()
    {
        const QJsonObject volume = m_stack->someoneElse.object("GET volume/volumes/$data");
        const QJsonObject front = m_stack->someoneElse.object("GET network/floatingips/$front");
        return QStringList{volume["id"].toString(), volume["status"].toString(),
                           volume["attachments"][0]["server_id"].toString(),
                           front["floating_ip_address"].toString(), front["port_id"].toString()}
            .join(' ');
    }

    static QString member(int index)
    {
        return QStringLiteral(R"(balancer.listeners["HTTP 80 to web.node[%1]"])").arg(index);
    }

    void writeTemplate()
    {
        QDir(m_stack->path({})).mkpath("modules");
        writeFile(m_stack->options.file, readFile(TESTS_DIRECTORY "/../resources/templates/shop.yaml"));
        writeFile(m_stack->path("modules/web-tier.yaml"),
                  readFile(TESTS_DIRECTORY "/../resources/templates/modules/web-tier.yaml"));
        m_stack->options.environment = "staging";
        m_stack->options.variables = {
            {"web_image", "stub"}, {"database_image", "stub"}, {"web_flavor", "m1.tiny"}};
    }

private slots:
    void theDataAndTheAddressOutliveEveryChange()
    {
        writeTemplate();
        QMap<QString, QString> &variables = m_stack->options.variables;
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->planned(), QStringList());
        m_stack->reveal("data");
        m_stack->reveal("front");
        const QString lasting = whatMustStay();
        QVERIFY2(lasting.contains("in-use " + m_stack->stored("database").id), qPrintable(lasting));
        QVERIFY(lasting.endsWith(m_stack->stored("balancer").attributes["vip_port"].asString()));
        const QString firstTwo = addressesOf({"web.node[0]", "web.node[1]"});
        QCOMPARE(balancerMembers(), firstTwo);

        variables["web_servers"] = "3";
        verifyConverges({"create " + member(2), "create web.node[2]"});
        QCOMPARE(balancerMembers(), addressesOf({"web.node[0]", "web.node[1]", "web.node[2]"}));
        variables["web_servers"] = "2";
        verifyConverges({"delete " + member(2) + " outage", "delete web.node[2] data-loss"});
        QVERIFY(isBefore('-' + member(2), "+web.node[2]"));
        QCOMPARE(whatMustStay(), lasting);

        variables["database_flavor"] = "m1.medium";
        variables["database_size"] = "6";
        verifyConverges({"update data", "update database outage"});
        QCOMPARE(whatMustStay(), lasting);

        variables["web_image"] = "debian-13";
        verifyConverges({"update web.node[0] data-loss", "update web.node[1] data-loss"});
        QCOMPARE(startsAndEnds(),
                 QStringList({"+web.node[0]", "-web.node[0]", "+web.node[1]", "-web.node[1]"}));
        QCOMPARE(whatMustStay(), lasting);

        QByteArray text = readFile(m_stack->options.file);
        text.replace("  web:\n", "  frontend:\n    moved_from: web\n").replace("${web.", "${frontend.");
        text.replace("  data:\n", "  store:\n    moved_from: data\n").replace("[data]", "[store]");
        writeFile(m_stack->options.file, text);
        verifyConverges({});
        QCOMPARE(addressesOf({"frontend.node[0]", "frontend.node[1]"}), firstTwo);
        QCOMPARE(balancerMembers(), firstTwo);
        QCOMPARE(whatMustStay(), lasting);

        // Production is another stack, of which nothing is built.
        m_stack->options.environment = "production";
        const auto production = m_stack->plan();
        m_stack->options.environment = "staging";
        VERIFY_OK(production);
        QVERIFY(production->target.production && production->target.stack == "shop-production");
        QCOMPARE(summarize(production->changes).create, production->changes.size());

        QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList{"protected"});
        variables["protect_data"] = "false";
        verifyConverges({"update store"});
        QCOMPARE(whatMustStay(), lasting);
        VERIFY_SUCCEEDED(m_stack->destroy());
        QCOMPARE(m_stack->cloud().census(), QJsonObject());
    }
};

STACKWRIGHT_SUITE(ShopLifeTest)
#include "ShopLifeTest.moc"
