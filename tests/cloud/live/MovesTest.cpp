#include "model/edit/StackEdits.h"
#include "services/live/StoredKeys.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QRegularExpression>

using namespace sw;
using namespace sw::test;

/// `moved_from` renames in the state, and the cloud never hears of it.
class MovesTest : public EngineSuite {
    Q_OBJECT

    /// Every word that ends in "_old" comes to end in "_new", and each such resource says where it was.
    void renameAll() const
    {
        QString text = readFile(m_stack->options.file);
        text.replace("_old", "_new");
        text.replace(QRegularExpression(R"((\w+)_new: \{kind)"), "\\1_new: {moved_from: \\1_old, kind");
        writeFile(m_stack->options.file, text.toUtf8());
    }

    void verifyMovesQuietly()
    {
        m_stack->cloud().clearRequestLog();
        const Result<PlanReview> review = m_stack->plan();
        VERIFY_OK(review);
        QVERIFY(codes(review.diagnostics()).contains("moved"));
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(m_stack->requests("PUT", ".") + m_stack->requests("DELETE", "."), 0);
        QCOMPARE(m_stack->requests("POST", "."), m_stack->requests("POST", "/auth/tokens"));
        QVERIFY(!codes(m_stack->plan().diagnostics()).contains("moved"));
        QCOMPARE(m_stack->planned(), QStringList());
    }

private slots:
    void everyKindMovesWithItsPartsAndShorthands();
    void destroyFollowsAMoveThatWasNeverApplied();
    void membersMove_data();
    void membersMove();
    void mistakesAreRefused_data();
    void mistakesAreRefused();
    void renamingAgainOrBackKeepsTheObject();
    void protectionMovesAlong();
    void lostKeypairComesBackUnderItsPinnedName();
    void lateTwinIsFoundUnderItsOldMark();
};

void MovesTest::everyKindMovesWithItsPartsAndShorthands()
{
    m_stack->write(
        "  net_old: {kind: network}\n"
        "  v4_old: {kind: subnet, network: net_old, cidr: 10.1.0.0/24}\n"
        "  gate_old: {kind: router, external_network: public, subnets: [v4_old]}\n"
        "  wall_old: {kind: security_group, rules: [{protocol: tcp, port: 22, from_group: wall_old}]}\n"
        "  spread_old: {kind: server_group, policy: soft-anti-affinity}\n"
        "  data_old: {kind: volume, size: 1}\n"
        "  ip_old: {kind: floating_ip, pool: public, server: 'web_old[0]'}\n"
        "  key_old: {kind: keypair, public_key: "
        + QByteArray(Deployment::publicKey) + "}\n"
        + server("web_old",
                 "count: 1, networks: [net_old], keypair: key_old, server_group: spread_old,"
                 " security_groups: [wall_old], volumes: [data_old], user_data: '${net_old.name}'"));
    VERIFY_SUCCEEDED(m_stack->apply());
    const QString id = m_stack->stored("web_old[0]").id;
    renameAll();
    verifyMovesQuietly();
    QCOMPARE(m_stack->stored("web_new[0]").id, id);
    QCOMPARE(m_stack->stored("web_new[0]").attributes["name"], "shop-web-old-0");
    QCOMPARE(m_stack->stored("web_old[0]").id, QString());

    QString text = readFile(m_stack->options.file);
    writeFile(m_stack->options.file, text.remove(QRegularExpression(R"(moved_from: \w+, )")).toUtf8());
    QCOMPARE(m_stack->planned(), QStringList());
    m_stack->edit("{kind: volume,", "{kind: volume, name: shop-data-new,");
    QCOMPARE(m_stack->planned(), QStringList{"update data_new"});
}

void MovesTest::destroyFollowsAMoveThatWasNeverApplied()
{
    m_stack->write("  net_old: {kind: network}\n"
                   "  v4_old: {kind: subnet, count: 4, network: net_old, cidr: '10.1.${count.index}.0/24'}\n"
                   "  vip_old: {kind: port, network: net_old, depends_on: [v4_old]}\n"
                   "  gate_old: {kind: router, subnets: ['v4_old[0]']}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    renameAll();
    const QStringList planned = m_stack->planned(PlanMode::Destroy);
    QVERIFY2(planned.contains("delete gate_new.subnets[\"v4_new[0]\"] outage"),
             qPrintable(planned.join('\n')));
    QCOMPARE(planned.filter("_old"), QStringList());
    VERIFY_SUCCEEDED(m_stack->run());
    QVERIFY(m_stack->story("v4_new[3]").value(0).startsWith("waiting"));
    QCOMPARE(m_stack->cloud().census(), QJsonObject());
}

void MovesTest::membersMove_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QByteArray>("after");
    QTest::addColumn<QStringList>("planned");
    const auto row = [](const char *name, const QByteArray &before, const QByteArray &after,
                        const QStringList &planned = {}) {
        QTest::newRow(name) << before << after << planned;
    };
    row("keyed group", "a: {for_each: [eu, 'u.s']", "b: {for_each: [eu, 'u.s'], moved_from: a");
    row("single to first member", "a: {mtu: 1300", "a: {count: 2, moved_from: a", {"create a[1]"});
    row("single to only member", "a: {mtu: 1300", "b: {for_each: [eu], moved_from: a");
    row("member to single", "a: {count: 2", "a: {moved_from: 'a[1]'", {"delete a[0] outage"});
    row("group shrinks", "a: {count: 2", "b: {count: 1, moved_from: a", {"delete b[1] outage"});
    row("count to for_each", "a: {count: 2", "a: {for_each: [eu, us], moved_from: {eu: 'a[1]', us: 'a[0]'}");
    row("second rename", "a: {mtu: 1300", "c: {moved_from: [b, a]");
    row("said twice", "a: {count: 1", "b: {count: 1, moved_from: [a, a]");
    row("never there", "a: {mtu: 1300", "a: {moved_from: z");
    row("unclear heir", "a: {mtu: 1300", "a: {for_each: [eu, us], moved_from: a", {"moved-from-ambiguous"});
}

void MovesTest::membersMove()
{
    QFETCH(QByteArray, before);
    QFETCH(QByteArray, after);
    QFETCH(QStringList, planned);
    m_stack->write("  " + before + ", kind: network}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write("  " + after + ", kind: network}\n");
    QCOMPARE(m_stack->planned(), planned);
}

void MovesTest::mistakesAreRefused_data()
{
    QTest::addColumn<QByteArray>("resources");
    QTest::addColumn<QString>("code");
    const auto row = [](const char *name, const QByteArray &resources, const QString &code) {
        QTest::newRow(name) << resources << code;
    };
    const QByteArray heir = "  b: {kind: network, moved_from: a}\n";
    row("key still there", "  a: {kind: network, count: 1}\n" + heir, "moved-from-in-use");
    row("member still there", "  a: {kind: network, count: 2}\n  b: {kind: network, moved_from: 'a[1]'}\n",
        "moved-from-in-use");
    row("claimed twice", heir + "  c: {kind: network, moved_from: a}\n", "moved-from-twice");
    row("member of a claimed group", heir + "  c: {kind: network, moved_from: 'a[0]'}\n", "moved-from-twice");
    row("no address", "  b: {kind: network, moved_from: a..b}\n", "invalid-value");
    row("expression", "  b: {kind: network, moved_from: '${stack.name}'}\n", "invalid-value");
    row("other kind", "  b: {kind: router, moved_from: a}\n", "moved-from-other-kind");
}

void MovesTest::mistakesAreRefused()
{
    QFETCH(QByteArray, resources);
    QFETCH(QString, code);
    m_stack->write("  a: {kind: network}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write(resources);
    QCOMPARE(m_stack->planned(), QStringList{code});
}

void MovesTest::renamingAgainOrBackKeepsTheObject()
{
    m_stack->write("  a: {kind: network}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    for (const auto &[key, newKey] : {std::pair{"a", "b"}, {"b", "c"}, {"c", "a"}}) {
        YamlEditor editor(readFile(m_stack->options.file));
        VERIFY_OK(
            edits::renameResource(editor, key, newKey, storedKeys(m_stack->options, "shop")->contains(key)));
        writeFile(m_stack->options.file, editor.text().toUtf8());
        verifyMovesQuietly();
    }
}

void MovesTest::protectionMovesAlong()
{
    m_stack->write("  a: {kind: network, protect: true}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write("  b: {kind: network, moved_from: a}\n");
    QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList{"protected"});
    QCOMPARE(m_stack->planned(), QStringList{"update b"});
    VERIFY_SUCCEEDED(m_stack->run());
}

void MovesTest::lostKeypairComesBackUnderItsPinnedName()
{
    m_stack->write("  key_old: {kind: keypair, public_key: " + QByteArray(Deployment::publicKey) + "}\n"
                   + server("web", "networks: [], keypair: key_old"));
    VERIFY_SUCCEEDED(m_stack->apply());
    renameAll();
    verifyMovesQuietly();
    QVERIFY(m_stack->someoneElse.send("DELETE compute/os-keypairs/shop-key-old").ok());
    QCOMPARE(m_stack->planned(), QStringList{"create key_new"});
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->stored("key_new").id, "shop-key-old");
}

void MovesTest::lateTwinIsFoundUnderItsOldMark()
{
    m_stack->write("  net_old: {kind: network}\n");
    setFaults(
        "{'fault': 'late_request', 'status': 504, 'seconds': 20, 'method': 'POST', 'path': '/networks$',"
        " 'times': 1}");
    VERIFY_SUCCEEDED(m_stack->apply());
    QVERIFY(m_stack->cloud().waitUntil([&] { return m_stack->cloud().census()["networks"] == 2; }));
    renameAll();
    setFaults("{'fault': 'refuse', 'status': 403, 'method': 'DELETE', 'times': 1}");
    QCOMPARE(m_stack->apply().failed, 1);
    m_stack->edit("moved_from: net_old, ", "");
    const QStringList planned = m_stack->planned();
    QCOMPARE(planned.size(), 1);
    QVERIFY2(planned.first().startsWith("delete net_new (twin"), qPrintable(planned.first()));
}

STACKWRIGHT_SUITE(MovesTest)
#include "MovesTest.moc"
