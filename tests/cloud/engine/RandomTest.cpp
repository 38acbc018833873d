#include "services/async/Blocking.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sw;
using namespace sw::test;

/// The kind `random`, and `uuid()`.
class RandomTest : public EngineSuite {
    Q_OBJECT

    Value valueOf(const QString &address) const
    {
        const Result<StoredStack> stored = runToEnd(m_stack->newWorkspace().stored(true, {}));
        const auto found = std::ranges::find(stored->resources, address, &StoredResource::address);
        return found == stored->resources.cend() ? Value() : found->attributes.value("value");
    }

private slots:
    void drawsOnce_data();
    void drawsOnce();
    void refuses_data();
    void refuses();
    void onlyKeepersAndRequestsDrawAgain();
    void passwordIsEncryptedAndNeverDrawnAgainWhileLocked();
    void recoverySaysThatTheValueIsLost();
    void uuidConvergesThroughASavedPlan();
};

void RandomTest::drawsOnce_data()
{
    QTest::addColumn<QByteArray>("fields");
    QTest::addColumn<QString>("pattern");
    const auto row = [](const char *fields, const char *pattern) {
        QTest::newRow(fields) << QByteArray(fields) << pattern;
    };
    row("type: password", "[A-Za-z0-9]{24}");
    row("length: 4, special: true", "(?=.*[a-z])(?=.*[A-Z])(?=.*[0-9])(?=.*[[:punct:]]).{4}");
    row("length: 1", "[A-Za-z0-9]");
    row("type: string", "[a-z0-9]{8}");
    row("type: string, length: 3, characters: \"é😀\"", "[é😀]{3}");
    row("type: hex, length: 5", "[0-9a-f]{5}");
    row("type: integer, min: -2, max: -1", "-[12]");
    row("type: integer, min: 7, max: 7", "7");
    row("type: uuid", "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}");
}

void RandomTest::drawsOnce()
{
    QFETCH(QByteArray, fields);
    QFETCH(QString, pattern);
    m_stack->options.cloud.clear();
    m_stack->write("  drawn: {kind: random, " + fields + "}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    const Value value = valueOf("drawn");
    const QString text = value.isNumber() ? QString::number(value.asNumber()) : value.asString();
    QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch(),
             qPrintable(text));
    QCOMPARE(value.holdsSecret(), fields.contains("password") || !fields.contains("type"));
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(valueOf("drawn"), value);
}

void RandomTest::refuses_data()
{
    QTest::addColumn<QByteArray>("resources");
    QTest::addColumn<QString>("code");
    const auto row = [](const QByteArray &fields, const char *code) {
        QTest::newRow(fields.simplified()) << "  r: {kind: random, " + fields + "}\n" << code;
    };
    row("type: uuid, length: 3", "conflicting-fields");
    row("max: 3", "conflicting-fields");
    row("type: integer", "missing-field");
    row("type: integer, min: 2, max: 1", "invalid-value");
    row("length: 0", "invalid-value");
    row("characters: ''", "invalid-value");
    row("type: pet", "invalid-value");
    row("for_each: ['${uuid()}']", "unknown-at-plan");
    row("type: password}\n  f: {kind: local_file, path: \"${r.value}\", content: x", "sensitive-name");
}

void RandomTest::refuses()
{
    QFETCH(QByteArray, resources);
    QFETCH(QString, code);
    m_stack->write(resources);
    QCOMPARE(m_stack->planned(), QStringList{code});
}

void RandomTest::onlyKeepersAndRequestsDrawAgain()
{
    m_stack->write(
        "  id: {kind: random, type: hex, keepers: {round: 1}}\n  net: {kind: network, name: \"n-${id.value}\"}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    const Value first = valueOf("id");
    QCOMPARE(m_stack->stored("net").attributes["name"], Value("n-" + first.asString()));
    m_stack->edit("type: hex", "type: hex, length: 8");
    QCOMPARE(m_stack->planned(), QStringList());

    m_stack->edit("round: 1", "round: 2");
    QCOMPARE(m_stack->planned(), QStringList({"replace id", "update net"}));
    VERIFY_SUCCEEDED(m_stack->rehearse(false));
    VERIFY_SUCCEEDED(m_stack->run());
    const Value second = valueOf("id");
    QVERIFY(second != first);
    QCOMPARE(m_stack->stored("net").attributes["name"], Value("n-" + second.asString()));

    m_stack->options.selection.replaced = {"id"};
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->options.selection = {};
    QVERIFY(valueOf("id") != second);
    QCOMPARE(m_stack->planned(), QStringList());
}

void RandomTest::passwordIsEncryptedAndNeverDrawnAgainWhileLocked()
{
    m_stack->write("  secret: {kind: random}\n"
                   + server("web", "networks: [], user_data: \"pw=${secret.value}\""));
    VERIFY_SUCCEEDED(m_stack->apply());
    const Value password = valueOf("secret");
    for (QDirIterator files(m_stack->path(".stackwright"), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        QVERIFY(!readFile(files.next()).contains(password.asString().toUtf8()));

    m_stack->options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", "another");
    QVERIFY(!m_stack->plan());
    m_stack->options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
    QCOMPARE(m_stack->planned(), QStringList());
    QCOMPARE(valueOf("secret"), password);
}

void RandomTest::recoverySaysThatTheValueIsLost()
{
    m_stack->write("  id: {kind: random, type: hex}\n  net: {kind: network, name: \"n-${id.value}\"}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->loseState();
    const Result<StoredStack> recovered = m_stack->recover();
    VERIFY_OK(recovered);
    QVERIFY(codes(recovered.diagnostics()).contains("value-lost"));
    QCOMPARE(m_stack->planned(), QStringList({"create id", "update net"}));
}

void RandomTest::uuidConvergesThroughASavedPlan()
{
    m_stack->write("  net: {kind: network, count: 2, name: \"${uuid()}\", description: \"${local.run}\"}\n"
                   "locals: {run: \"${uuid()}\"}\noutputs: {run: \"${local.run}\"}\n");
    Workspace &planner = m_stack->newWorkspace();
    VERIFY_OK(runToEnd(planner.plan(PlanMode::Apply, {})));
    VERIFY_OK(runToEnd(planner.savePlan(m_stack->path("plan"))));
    VERIFY_OK(runToEnd(m_stack->newWorkspace().loadPlan(m_stack->path("plan"), {})));
    const RunResult result = m_stack->run();
    VERIFY_SUCCEEDED(result);
    const Value::Map first = m_stack->stored("net[0]").attributes;
    const Value::Map second = m_stack->stored("net[1]").attributes;
    QCOMPARE(first["name"].asString().size(), 36);
    QVERIFY(first["name"] != second["name"]);
    QCOMPARE(first["description"], result.outputs.value(0).value);
    QCOMPARE(second["description"], result.outputs.value(0).value);
    QCOMPARE(m_stack->planned(), QStringList());
}

STACKWRIGHT_SUITE(RandomTest)
#include "RandomTest.moc"
