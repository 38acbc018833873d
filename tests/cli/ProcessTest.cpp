#include "services/sandbox/Sandbox.h"
#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

#include <QFile>

#include <csignal>

using namespace sw::test;

/// The real program under signals, closed streams and a memory cap.
class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void resumesAfterASignal_data();
    void resumesAfterASignal();
    void stopsAtThePrompt();
    void exitsAtOnceOnASecondSignal();
    void refusesASecondWriter();
    void outlivesItsReader();
    void takesAClosedInputAsNoAnswer();
    void failsWhenOutputIsLost();
    void refusesOversizedInput_data();
    void refusesOversizedInput();
};

namespace {

QByteArray serverStack(int bootSeconds)
{
    return R"(stackwright: 1
name: shop
resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}
  web: {kind: server, image: stub, flavor: m1.tiny, networks: [net], metadata: {lab_boot_seconds: )"
           + QByteArray::number(bootSeconds) + "}}\n";
}

const QString serverIsBuilding = "^web: creating.*BUILD";

void sendSignal(const Running &program, int number)
{
    // 0 would mean our whole process group.
    if (program.processId() > 0)
        kill(pid_t(program.processId()), number);
}

QJsonObject sandboxCensus(const Project &project)
{
    sw::SystemClock clock;
    const auto sandbox = sw::Sandbox::open(project.path(".stackwright/sandbox.jsonl"), &clock);
    return sandbox ? (*sandbox)->census() : QJsonObject();
}

} // namespace

void ProcessTest::resumesAfterASignal_data()
{
    QTest::addColumn<int>("number");
    QTest::newRow("SIGINT") << SIGINT;
    QTest::newRow("SIGTERM") << SIGTERM;
    QTest::newRow("SIGKILL") << SIGKILL;
}

void ProcessTest::resumesAfterASignal()
{
    QFETCH(int, number);
    const Project project(serverStack(4));
    const auto apply = project.start("apply --auto-approve");
    QVERIFY(apply->waitForLine(serverIsBuilding));
    sendSignal(*apply, number);
    const Outcome stopped = apply->finish();
    VERIFY_STATUS(stopped, number == SIGKILL ? -1 : 1);
    if (number != SIGKILL) {
        VERIFY_CONTAINS(stopped.err, "Stopping cleanly");
        VERIFY_CONTAINS(stopped.out, "Cancelled after");
    }
    const auto serverId = [&] {
        return project.run("state show web --json").json().value("resources")[0]["id"];
    };
    const QString id = serverId().toString();
    QVERIFY(!id.isEmpty());

    VERIFY_STATUS(project.run("apply --auto-approve"), 0);
    VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
    QCOMPARE(serverId(), id);
    const QJsonObject census = sandboxCensus(project);
    for (const char *kind : {"servers", "ports", "subnets", "networks"})
        QCOMPARE(census[kind], 1);
}

void ProcessTest::stopsAtThePrompt()
{
    const Project project(serverStack(0));
    const auto apply = project.start("apply");
    QVERIFY(apply->waitForError("to go ahead"));
    sendSignal(*apply, SIGINT);
    QVERIFY(apply->waitForError("[cancelled]"));
    VERIFY_STATUS(apply->finish(), 1);
    QCOMPARE(project.run("state list").out, "");
}

void ProcessTest::exitsAtOnceOnASecondSignal()
{
    // Nobody reads the rest of this plan, so the program blocks and cannot stop cleanly.
    const Project project("stackwright: 1\nname: shop\nresources:\n  net: {kind: network, count: 3000}\n");
    const Outcome outcome = project.runInShell(R"(mkfifo pipe
        "$@" >pipe &
        exec 3<pipe
        read -r -n1 -u3
        while kill -TERM $! 2>/dev/null; do sleep 0.05; done
        wait $!)",
                                               "plan");
    VERIFY_STATUS(outcome, 1);
    VERIFY_CONTAINS(outcome.err, "Stopped at once");
}

void ProcessTest::refusesASecondWriter()
{
    const Project project(serverStack(600));
    const auto first = project.start("apply --auto-approve");
    QVERIFY(first->waitForLine(serverIsBuilding));
    const Outcome second = project.run("destroy --auto-approve");
    VERIFY_STATUS(second, 1);
    QCOMPARE(second.codes(), {"state-locked"});
    sendSignal(*first, SIGINT);
    VERIFY_STATUS(first->finish(), 1);
    VERIFY_STATUS(project.run("destroy --auto-approve"), 0);
    QCOMPARE(sandboxCensus(project).value("servers").toInt(), 0);
}

void ProcessTest::outlivesItsReader()
{
    const Project project(serverStack(0));
    VERIFY_STATUS(project.runInShell(R"(set -o pipefail; "$@" 2>&1 | head -n1)", "apply --auto-approve"), 0);
    VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
}

void ProcessTest::takesAClosedInputAsNoAnswer()
{
    QCOMPARE(Project(serverStack(0)).runInShell(R"("$@" <&-)", "apply").codes(), {"no-answer"});
}

void ProcessTest::failsWhenOutputIsLost()
{
    if (!QFile::exists("/dev/full"))
        QSKIP("This system has no /dev/full.");
    const Outcome outcome = Project(serverStack(0)).runInShell(R"("$@" >/dev/full)", "graph");
    VERIFY_STATUS(outcome, 1);
    VERIFY_CONTAINS(outcome.err, "cannot be written");
}

void ProcessTest::refusesOversizedInput_data()
{
    QTest::addColumn<QByteArray>("body");
    const auto doubling = [](const QString &first, const QString &next) {
        QString text = "locals:\n  v0: " + first + '\n';
        for (int i = 1; i < 60; ++i)
            text +=
                QString("  v%1: ").arg(i)
                + QString(next).replace("THIS", QString::number(i)).replace("LAST", QString::number(i - 1))
                + '\n';
        return (text + "outputs:\n  all: ${local.v59}\n").toUtf8();
    };
    QTest::newRow("file size") << QByteArray(20 << 20, '#');
    QTest::newRow("nesting") << "locals:\n  a: " + QByteArray(100'000, '[');
    QTest::newRow("aliases") << doubling("&v0 [x, x]", "&vTHIS [*vLAST, *vLAST]");
    QTest::newRow("count") << QByteArray("resources:\n  net: {kind: network, count: 1000000000}\n");
    QTest::newRow("expression depth") << "locals:\n  a: ${" + QByteArray(100'000, '(') + "1}\n";
    QTest::newRow("result size") << doubling("text", "${local.vLAST}${local.vLAST}");
}

void ProcessTest::refusesOversizedInput()
{
    if (STACKWRIGHT_SANITIZED)
        QSKIP("AddressSanitizer cannot start under a cap on address space.");
    QFETCH(QByteArray, body);
    const Project project("stackwright: 1\nname: shop\n" + body);
    for (const char *words : {"validate", "plan"}) {
        const Outcome outcome = project.runInShell(R"(ulimit -v 1048576 && exec "$@")", words);
        VERIFY_STATUS(outcome, 1);
        QVERIFY2(outcome.codes().value(0).contains("too-"), qPrintable(outcome.err));
        QCOMPARE_LT(outcome.err.size(), 2000);
    }
}

STACKWRIGHT_SUITE(ProcessTest)
#include "ProcessTest.moc"
