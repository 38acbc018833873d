#include "cli/render/DiagnosticText.h"
#include "cli/render/GraphText.h"
#include "cli/render/Json.h"
#include "cli/render/PlanText.h"
#include "model/values/ValueText.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sw;
using namespace sw::cli;

class ReportTextTest : public QObject {
    Q_OBJECT

private slots:
    void showsADiffWithItsRisks();
    void masksSecretsInAPlan();
    void namesTheTargetWhenAsking();
    void pointsAtTheColumn_data();
    void pointsAtTheColumn();
    void quotesNoLineThatMayBeSecret_data();
    void quotesNoLineThatMayBeSecret();
    void quotesNoOtherFile();
    void escapesGraphLabels();

private:
    /// What is printed for an error at that place, without the first line.
    QString belowHeadline(const QByteArray &content, int line, int column,
                          const QString &name = "stack.yaml");

    QTemporaryDir m_folder;
};

QString ReportTextTest::belowHeadline(const QByteArray &content, int line, int column, const QString &name)
{
    const QString file = test::writeFile(m_folder.filePath(name), content);
    const Diagnostic problem = Diagnostic::error("wrong", "It is wrong", "Mend it.", {file, line, column});
    return rendered(diagnosticText({problem}, m_folder.filePath("stack.yaml")).mid(1), false);
}

void ReportTextTest::showsADiffWithItsRisks()
{
    const PlanReview plan{
        .target = {.stack = "shop", .cloud = "acme", .project = "web", .region = "north"},
        .changes = {{"port", "port", Action::Create, Effect::None, {}, {{"network", {}, Value::unknown()}}},
                    {"app",
                     "server",
                     Action::Update,
                     Effect::Outage,
                     {},
                     {{"flavor", "1", "2", false, "small", "large"}}},
                    {"db",
                     "server",
                     Action::Replace,
                     Effect::DataLoss,
                     "Its user data cannot change in place.",
                     {{"user_data", "same\nold\nend\n", "same\nnew\nend\n", true}}},
                    {"disk",
                     "volume",
                     Action::Delete,
                     Effect::DataLoss,
                     "It is no longer in the file.",
                     {{"size", 5, {}}}}}};
    QCOMPARE(rendered(planText(plan), false), R"(Stack "shop" on cloud "acme", project "web", region "north"

  + port (port): create
      network: (known after apply)
  ~ app (server): update, outage
      flavor: small -> large
-/+ db (server): replace, data loss
      Its user data cannot change in place.
      user_data:  (forces replacement)
        - old
        + new
  - disk (volume): delete, data loss. It is no longer in the file.
      size: 5

Plan: 1 to create, 1 to update, 1 to replace, 1 to delete.
Outage: app
Data loss: db, disk)");
}

void ReportTextTest::masksSecretsInAPlan()
{
    const Value secret = Value("hunter2\nhunter3").asSensitive();
    const QList<FieldChange> fields{{"user_data", "a\nb", secret},
                                    {"metadata", Value::Map{{"key", secret}}, {}}};
    const PlanReview plan{.changes = {{.action = Action::Update, .fields = fields}}};
    for (const QString &text : {rendered(planText(plan), true), QString(jsonText(planJson(plan, {})))}) {
        QCOMPARE(text.count(sensitivePlaceholder), 2);
        QVERIFY(!text.contains("hunter"));
    }
}

void ReportTextTest::namesTheTargetWhenAsking()
{
    const Target target{
        .stack = "shop", .cloud = "acme", .project = "web", .environment = "live", .production = true};
    QCOMPARE(rendered(confirmationText({.mode = PlanMode::Destroy, .target = target}), false), R"(
Stack "shop" on cloud "acme", project "web", environment "live" (production)
Destroy this stack? It cannot be undone.)");
}

void ReportTextTest::pointsAtTheColumn_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<int>("column");
    QTest::addColumn<QString>("expected");
    const QString plain = "    2 |   a: b\n      |      ^\n    Mend it.";
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    QTest::newRow("plain") << QByteArray("resources:\n  a: b\n") << 6 << plain;
    QTest::newRow("BOM and CRLF") << QByteArray("\xef\xbb\xbfresources:\r\n  a: b\r\n") << 6 << plain;
    QTest::newRow("UTF-16") << QByteArray(utf16(u"resources:\n  a: b\n")) << 6 << plain;
    QTest::newRow("tabs") << QByteArray("resources:\n\t\ta: b\n") << 6 << plain;
    QTest::newRow("wide characters") << QByteArray("resources:\n  \U0001f680: b\n") << 6
                                     << "    2 |   \U0001f680: b\n      |       ^\n    Mend it.";
    QTest::newRow("long line") << "resources:\n" + QByteArray(500, ' ') + QByteArray(500, 'x') << 501
                               << QString("    2 | ...%1%2...\n      |    %1^\n    Mend it.")
                                      .arg(QString(60, ' '), QString(60, 'x'));
}

void ReportTextTest::pointsAtTheColumn()
{
    QFETCH(QByteArray, content);
    QFETCH(int, column);
    QTEST(belowHeadline(content, 2, column), "expected");
}

void ReportTextTest::quotesNoLineThatMayBeSecret_data()
{
    QTest::addColumn<QByteArray>("content");
    QTest::newRow("a default") << QByteArray(
        "resources:\nvariables:\n  key: {default: hunter2, sensitve: true}");
    QTest::newRow("an environment") << QByteArray("environments:\n  prod:\n    variables: {key: hunter2}");
    QTest::newRow("wrongly indented") << QByteArray("resources:\n  variables:\n    key: hunter2");
    QTest::newRow("one flow map") << QByteArray("{\nresources: {},\n variables: {key: {default: hunter2}}}");
    QTest::newRow("through an alias")
        << QByteArray("locals:\n  a: 1\n  b: &b hunter2\nvariables:\n  key: {default: *b}");
    QTest::newRow("a literal password") << QByteArray("resources:\n  a:\n    password: hunter2");
    QTest::newRow("clouds.yaml by mistake") << QByteArray("clouds:\n  a:\n    key: hunter2");
}

void ReportTextTest::quotesNoLineThatMayBeSecret()
{
    QFETCH(QByteArray, content);
    QCOMPARE(belowHeadline(content, 3, 5), "    Mend it.");
}

void ReportTextTest::quotesNoOtherFile()
{
    const QByteArray content = "resources:\n  a: b\n";
    QVERIFY(belowHeadline(content, 2, 1).contains("a: b"));
    QCOMPARE(belowHeadline(content, 2, 1, "values.yaml"), "    Mend it.");
}

void ReportTextTest::escapesGraphLabels()
{
    const ResourceGraph graph{{.address = "net", .kind = "network", .label = "net", .existing = true},
                              {.address = R"(web["eu"])",
                               .kind = "server",
                               .label = R"("<b>&\N)",
                               .dependencies = {{.address = "net", .inferred = true}}}};
    QCOMPARE(rendered(dotText("shop", graph), false), R"(digraph "shop" {
  rankdir=LR;
  node [shape=box, style=rounded];
  "net" [label="net\nnetwork", style=dashed];
  "web[\"eu\"]" [label="\"<b>&amp;\\N\nserver"];
  "net" -> "web[\"eu\"]" [style=dashed];
})");
    QCOMPARE(rendered(mermaidText(graph), false), R"(flowchart LR
  classDef existing stroke-dasharray: 4 4
  n0["net<br>network"]:::existing
  n1["#34;#60;b#62;#38;#92;N<br>server"]
  n0 -.-> n1)");
}

STACKWRIGHT_SUITE(ReportTextTest)
#include "ReportTextTest.moc"
