#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

using namespace sw::test;

/// The real program, on the sandbox.
class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void validates();
    void printsTheGraph();
    void plansAsTheContractSays();
    void asksFirst_data();
    void asksFirst();
    void appliesReadsAndDestroys();
    void appliesAnEmptyPlanWithoutAsking();
    void appliesASavedPlanOnce();
    void keepsTheStackFileFromAPlan();
    void narrowsAndReplacesAndSavesFirst();
    void reportsAFailedServer();
    void showsASecretOnlyByName();
    void leavesACorruptStateAlone();
    void appliesTheExample();
    void everyCommandReportsAnUnreadableFile();
};

namespace {

const QByteArray networkStack = R"(stackwright: 1
name: shop
variables:
  range: {type: string, default: 10.0.0.0/24}
resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: "${var.range}"}
outputs:
  range: ${net_v4.cidr}
  names: ["${net.name}"]
)";

} // namespace

void CommandsTest::narrowsAndReplacesAndSavesFirst()
{
    const Project project("stackwright: 1\nname: shop\nresources:\n  a: {kind: volume, size: 1}\n"
                          "  b: {kind: network}\n  c: {kind: network}\n");
    VERIFY_CONTAINS(project.run("apply --auto-approve --target a --target b").out, "2 created");
    VERIFY_STATUS(project.run("plan --detailed-exitcode --exclude c"), 0);
    const Outcome replaced = project.run("apply --auto-approve --exclude c --replace a --save-first");
    VERIFY_CONTAINS(replaced.out, "1 replaced");
    VERIFY_CONTAINS(replaced.err, "shop-a-saved-");
    VERIFY_CONTAINS(project.run("destroy --auto-approve --target b").out, "1 deleted");
    VERIFY_STATUS(project.run("plan --target d"), 1);
}

void CommandsTest::validates()
{
    const Project project(networkStack);
    QCOMPARE(project.run("validate").out, "stack.yaml is valid.\n");

    project.write(QByteArray(networkStack).replace("{kind: network}", "{kind: network, mut: 1400}"));
    const Outcome outcome = project.run("validate --json");
    VERIFY_STATUS(outcome, 1);
    const QJsonValue problem = outcome.json().value("diagnostics")[0];
    QCOMPARE(problem["severity"], "error");
    QCOMPARE(problem["code"], "unknown-key");
    QCOMPARE(problem["file"], "stack.yaml");
    QCOMPARE(problem["line"], 6);
    QCOMPARE(problem["column"], 24);
    VERIFY_CONTAINS(outcome.err, "stack.yaml:6:24: error: " + problem["message"].toString());
    VERIFY_CONTAINS(outcome.err, "6 |   net: {kind: network, mut: 1400}\n");
    QCOMPARE(project.stateFiles(), QStringList());
}

void CommandsTest::printsTheGraph()
{
    const Project project(networkStack);
    VERIFY_CONTAINS(project.run("graph").out, R"("net" -> "net_v4";)");
    VERIFY_CONTAINS(project.run("graph --format mermaid").out, "n0 --> n1");
}

void CommandsTest::plansAsTheContractSays()
{
    const Project project(networkStack);
    VERIFY_STATUS(project.run("plan"), 0);
    VERIFY_STATUS(project.run("plan --detailed-exitcode"), 2);
    VERIFY_STATUS(project.run("apply --auto-approve"), 0);
    VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
    QCOMPARE(project.run("plan --destroy --json").json().value("summary"), changeCounts(0, 0, 0, 2));

    const QJsonObject plan = project.run("plan --json --var range=10.1.0.0/24").json();
    QCOMPARE(plan["summary"], changeCounts(0, 0, 1, 0));
    QCOMPARE(plan["diagnostics"], QJsonArray());
    const QJsonValue change = plan["changes"][0];
    QCOMPARE(change["address"], "net_v4");
    QCOMPARE(change["kind"], "subnet");
    QCOMPARE(change["action"], "replace");
    QVERIFY(QStringList({"none", "outage", "data-loss"}).contains(change["effect"].toString()));
    QVERIFY(change["fields"].toArray().contains(QJsonObject{{"path", "cidr"},
                                                            {"before", "10.0.0.0/24"},
                                                            {"after", "10.1.0.0/24"},
                                                            {"forces_replacement", true}}));
}

void CommandsTest::asksFirst_data()
{
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QStringList>("refusal");
    QTest::newRow("yes") << QByteArray("yes\r\n") << QStringList();
    QTest::newRow("no") << QByteArray("no\nyes\n") << QStringList{"not-approved"};
    QTest::newRow("just Enter") << QByteArray("\n") << QStringList{"not-approved"};
    QTest::newRow("endless line") << QByteArray(20'000, 'y') << QStringList{"not-approved"};
    QTest::newRow("end of input") << QByteArray() << QStringList{"no-answer"};
}

void CommandsTest::asksFirst()
{
    QFETCH(QByteArray, input);
    QFETCH(QStringList, refusal);
    const Project project(networkStack);
    const Outcome outcome = project.run("apply", input);
    VERIFY_STATUS(outcome, refusal.isEmpty() ? 0 : 1);
    QCOMPARE(outcome.codes(), refusal);
    VERIFY_CONTAINS(outcome.err, R"(Stack "shop" on cloud "sandbox", project ")");
    VERIFY_CONTAINS(outcome.err, "(simulated)\nApply these changes?");
    QVERIFY(!outcome.out.contains('\033'));
    QCOMPARE(project.run("state list").out, refusal.isEmpty() ? "net\nnet_v4\n" : "");
}

void CommandsTest::appliesReadsAndDestroys()
{
    const Project project(networkStack);
    const Outcome applied = project.run("apply --auto-approve --json");
    VERIFY_STATUS(applied, 0);
    const QList<QJsonObject> events = applied.events();
    QCOMPARE(events.first()["event"], "plan");
    QStringList finished;
    for (const QJsonObject &event : events.mid(1, events.size() - 2)) {
        QCOMPARE(event["event"], "resource");
        if (event["state"] == "done")
            finished += event["address"].toString();
    }
    QCOMPARE(finished, QStringList({"net", "net_v4"}));
    const QJsonObject outputs{{"range", "10.0.0.0/24"}, {"names", QJsonArray{"shop-net"}}};
    QCOMPARE(events.last()["outcome"], "succeeded");
    QCOMPARE(events.last()["summary"], changeCounts(2, 0, 0, 0));
    QCOMPARE(events.last()["outputs"], outputs);

    QCOMPARE(project.run("output --json").json(), outputs);
    QCOMPARE(project.run("output range").out, "10.0.0.0/24");
    QCOMPARE(project.run("output names").out, R"(["shop-net"])");
    VERIFY_CONTAINS(project.run("output rnage").err, R"(Did you mean "range"?)");
    VERIFY_CONTAINS(project.run("state show net_v4").out, R"("10.0.0.0/24")");
    QCOMPARE(project.run("state show net --json").json().value("resources").toArray().size(), 1);
    QCOMPARE(project.run("state show nte").codes(), {"unknown-address"});

    const Outcome destroyed = project.run("destroy", "yes\n");
    VERIFY_STATUS(destroyed, 0);
    VERIFY_CONTAINS(destroyed.out, "2 deleted");
    QCOMPARE(project.run("state list").out, "");
}

void CommandsTest::appliesAnEmptyPlanWithoutAsking()
{
    const Project project(networkStack);
    VERIFY_STATUS(project.run("apply --auto-approve"), 0);
    project.write(networkStack + "  added: later\n");
    VERIFY_STATUS(project.run("apply"), 0);
    QCOMPARE(project.run("output added").out, "later");
}

void CommandsTest::appliesASavedPlanOnce()
{
    const Project project(networkStack);
    VERIFY_STATUS(project.run("plan --out saved.plan --var range=10.2.0.0/24"), 0);
    QCOMPARE(project.run("apply --plan saved.plan --var range=10.0.0.0/24").codes(), {"plan-has-inputs"});
    VERIFY_STATUS(project.run("apply --plan saved.plan --json"), 0);
    QCOMPARE(project.run("output range").out, "10.2.0.0/24");
    VERIFY_STATUS(project.run("apply --plan saved.plan"), 1);
}

void CommandsTest::keepsTheStackFileFromAPlan()
{
    const Project project(networkStack);
    QCOMPARE(project.run("plan --out ./stack.yaml").codes(), {"invalid-option"});
    QCOMPARE(readFile(project.path("stack.yaml")), networkStack);
}

void CommandsTest::reportsAFailedServer()
{
    const Project project(QByteArray(networkStack).replace("outputs:", R"(  web:
    {kind: server, image: stub, flavor: m1.tiny, networks: [net], metadata: {lab_fail: build, lab_boot_seconds: 0}}
  disk: {kind: volume, size: 1, depends_on: [web]}
outputs:)"));
    const Outcome outcome = project.run("apply --auto-approve");
    VERIFY_STATUS(outcome, 1);
    VERIFY_CONTAINS(outcome.err, "the hypervisor failed");
    VERIFY_CONTAINS(outcome.out, "disk: skipped because web failed");
    VERIFY_CONTAINS(outcome.out, "1 failed, 1 not done");
    VERIFY_CONTAINS(project.run("plan").out, "-/+ web (server): replace");
}

void CommandsTest::showsASecretOnlyByName()
{
    Project project(R"(stackwright: 1
name: shop
variables:
  key: {type: string, sensitive: true}
resources:
  net: {kind: network, description: "is ${var.key}"}
outputs:
  key: {value: "${var.key}", sensitive: true}
  name: ${net.name}
)");
    project.options << "--var" << "key=hunter2";
    QCOMPARE(project.run("apply --auto-approve").codes(), {"keychain-unavailable"});
    QCOMPARE(project.run("state list").out, "");

    project.environment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
    for (const char *words :
         {"graph", "plan --json", "plan --out saved.plan", "apply --plan saved.plan --json", "apply",
          "output", "output --json", "state show", "state list --json", "plan --destroy"}) {
        const Outcome outcome = project.run(words);
        VERIFY_STATUS(outcome, 0);
        QVERIFY2(!(outcome.out + outcome.err).contains("hunter2"), words);
    }

    for (const QString &file : project.stateFiles() + QStringList{project.path("saved.plan")})
        QVERIFY2(!readFile(file).contains("hunter2"), qPrintable(file));
    QCOMPARE(project.run("output key").out, "hunter2");

    project.environment.insert("STACKWRIGHT_PASSPHRASE", "another");
    QCOMPARE(project.run("output key").codes(), {"passphrase-wrong"});
    project.environment.remove("STACKWRIGHT_PASSPHRASE");
    QCOMPARE(project.run("output key").codes(), {"passphrase-needed"});
    QCOMPARE(project.run("output name").out, "shop-net");
}

void CommandsTest::leavesACorruptStateAlone()
{
    const Project project(networkStack);
    VERIFY_STATUS(project.run("apply --auto-approve"), 0);
    QString database;
    for (const QString &file : project.stateFiles()) {
        if (readFile(file).startsWith("SQLite format"))
            database = file;
    }
    QVERIFY(!database.isEmpty());
    const QByteArray healthy = readFile(database);
    const QByteArray damaged = QByteArray(healthy).replace(0, 200, QByteArray(200, 'x'));
    writeFile(database, damaged);

    for (const char *words : {"plan", "apply --auto-approve", "destroy --auto-approve", "state list"})
        QCOMPARE(project.run(words).codes(), {"state-corrupt"});
    QCOMPARE(readFile(database), damaged);
    writeFile(database, healthy);
    VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
}

void CommandsTest::appliesTheExample()
{
    const Project project(readFile(TESTS_DIRECTORY "/../resources/examples/web.yaml"));
    const Outcome outcome = project.run("apply --auto-approve");
    VERIFY_STATUS(outcome, 0);
    QCOMPARE(outcome.err, "");
    VERIFY_CONTAINS(outcome.out, "url = \"https:");
    VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
}

void CommandsTest::everyCommandReportsAnUnreadableFile()
{
    for (const char *file : {"", "[", "stackwright: 2", "stackwright: 1\nresources:\n\tnet: {}"}) {
        const Project project(file);
        for (const char *words : {"validate", "graph", "plan", "apply", "destroy", "output", "state list"}) {
            const Outcome outcome = project.run(words);
            VERIFY_STATUS(outcome, 1);
            VERIFY_CONTAINS(outcome.err, "stack.yaml");
        }
    }
}

STACKWRIGHT_SUITE(CommandsTest)
#include "CommandsTest.moc"
