#include "services/async/Blocking.h"
#include "tests/services/machines/HostStack.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

using namespace sw;
using namespace sw::test;

/// Each kind of step, against a real sshd.
class StepsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<HostStack> m_stack;

    static qint64 peakMemory()
    {
        const QByteArray status = readFile("/proc/self/status");
        return status.mid(status.indexOf("VmHWM:") + 6, 12)
                   .replace("kB", "")
                   .simplified()
                   .split(' ')
                   .first()
                   .toLongLong()
               * 1024;
    }

    static bool isRunning(const QByteArray &pid)
    {
        QFile status("/proc/" + pid.trimmed() + "/status");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("State:\tZ");
    }

private slots:
    void init()
    {
        m_stack = std::make_unique<HostStack>();
        START_SSHD(m_stack->sshd);
    }

    void cleanup() { m_stack.reset(); }

    void stepsRunOnceWithNoCloudAndTheirOutputStreams()
    {
        m_stack->writeSteps("      - echo on ${self.name} at ${self.ip}; echo x >>$DIR/count\n"
                            "      - {run: echo warning >&2}\n");
        m_stack->options.processEnvironment.insert("OS_CLOUD", "not-there");
        QCOMPARE(m_stack->planned(), (QStringList{"create box", "create job"}));
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(m_stack->lines.mid(1), (QStringList{"box| on shop-box at 127.0.0.1", "box| warning"}));
        QVERIFY(m_stack->details.contains("box: step 2 of 2 (echo warning >&2)"));
        QCOMPARE(m_stack->sshd.logins(), 1);
        QCOMPARE(m_stack->planned(), QStringList());
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(readFile(m_stack->path("count")), "x\n");
        VERIFY_APPLIED(m_stack->apply(PlanMode::Destroy));
        QCOMPARE(m_stack->planned(PlanMode::Destroy), QStringList());
    }

    void aScriptStopsAtItsFirstFailingCommand_data()
    {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("report");
        QTest::newRow("status") << QByteArray("ls /no/such/folder")
                                << "`ls /no/such/folder` failed with status 2";
        QTest::newRow("pipe") << QByteArray("false | cat") << "`false | cat` failed with status 1";
        QTest::newRow("function") << QByteArray("f() { grep -q x /dev/null; }; f")
                                  << "`grep -q x /dev/null` failed";
        QTest::newRow("signal") << QByteArray("sh -c 'kill -9 $$'") << "was ended by the signal KILL";
        QTest::newRow("exit") << QByteArray("x=$(false; echo); exit 7") << "the script failed with status 7";
    }

    void aScriptStopsAtItsFirstFailingCommand()
    {
        QFETCH(QByteArray, command);
        QFETCH(QString, report);
        m_stack->writeSteps("      - run: |\n          seq 100\n          " + command
                            + "\n          touch $DIR/later\n"
                              "      - touch $DIR/later\n");
        const Diagnostic error = firstError(m_stack->apply());
        QCOMPARE(error.code, "command-failed");
        VERIFY_CONTAINS(error.message, report);
        VERIFY_CONTAINS(error.message, "step 1 of 2");
        VERIFY_CONTAINS(error.hint, "  99\n  100\n");
        QVERIFY(!QFile::exists(m_stack->path("later")));
    }

    void valuesAndPathsStayText()
    {
        const QString text = "it's \"$HOME\"; `touch x` $(touch x) \\n \\c %s * ~ ü\n\tsecond\n";
        const QString name = "-a b';$(touch x)\n*.txt";
        m_stack->options.variables = {{"text", text}, {"name", name}};
        m_stack->writeSteps(
            "      - {run: 'printf %s \"$dir\" >$DIR/env', env: {dir: '${var.text}', mark: x, PATH: /none}}\n"
            "      - {local: 'printf %s \"$V\" >local', env: {V: '${var.text}'}}\n"
            "      - upload: {content: '${var.text}', to: '~/${var.name}', mode: 0640}\n"
            "      - wait_for: {file: '~/${var.name}'}\n"
            "      - download: {from: '~/${var.name}', to: back/}\n"
            "variables: {text: {type: string}, name: {type: string}}\n");
        VERIFY_APPLIED(m_stack->apply());
        for (const QString &file : {m_stack->path("env"), m_stack->path("local"), m_stack->sshd.path(name),
                                    m_stack->path("back/" + name)})
            QCOMPARE(readFile(file), text.toUtf8());
        QCOMPARE(QFile::permissions(m_stack->sshd.path(name)) & 0x7077,
                 QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup);
        QCOMPARE(QFile::permissions(m_stack->path("back/" + name)) & 0x7077,
                 QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(!QFile::exists(m_stack->sshd.path("x")) && !QFile::exists(m_stack->path("x")));
    }

    void aFolderArrivesWithItsModesAndLinks()
    {
        QByteArray binary(3 << 20, Qt::Uninitialized);
        QRandomGenerator(1).generate(reinterpret_cast<quint32 *>(binary.data()),
                                     reinterpret_cast<quint32 *>(binary.data() + binary.size()));
        writeFile(m_stack->path("site/deep er/.hidden"), binary);
        QFile::setPermissions(writeFile(m_stack->path("site/start"), "#!/bin/sh\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        for (int index = 0; index < 12; ++index)
            writeFile(m_stack->path("site/" + QString::number(index)), QByteArray(index, 'x'));
        QVERIFY(QDir().mkpath(m_stack->path("site/empty"))
                && QFile::link("start", m_stack->path("site/link")));
        QVERIFY(QFile::setPermissions(m_stack->path("site/empty"),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        m_stack->writeSteps("      - upload: {from: site, to: $DIR/new/copy}\n"
                            "      - diff -r --no-dereference $DIR/site $DIR/new/copy\n"
                            "      - test -x $DIR/new/copy/start -a ! -x $DIR/new/copy/1\n"
                            "      - upload: {from: site/3, to: $DIR/new}\n"
                            "      - upload: {content: again, to: $DIR/new/copy/link}\n"
                            "      - test -x $DIR/new/copy/start\n");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(readFile(m_stack->path("new/3")), "xxx");
        QCOMPARE(readFile(m_stack->path("new/copy/start")), "again");
        QCOMPARE(QFile::permissions(m_stack->path("new/copy/empty")) & 0x77, QFile::Permissions());
    }

    void aSavedPlanBindsWhatItUploads()
    {
        writeFile(m_stack->path("site/page"), "reviewed");
        m_stack->writeSteps("      - upload: {from: site, to: $DIR/copy}\n");
        SystemClock clock;
        Workspace workspace(m_stack->options, &clock);
        VERIFY_OK(runToEnd(workspace.plan(PlanMode::Apply, {})));
        VERIFY_OK(runToEnd(workspace.savePlan(m_stack->path("plan"))));
        VERIFY_OK(runToEnd(workspace.loadPlan(m_stack->path("plan"), {})));
        writeFile(m_stack->path("site/page"), "replaced");
        QCOMPARE(codes(runToEnd(workspace.loadPlan(m_stack->path("plan"), {})).diagnostics()),
                 {"stale-plan"});
    }

    void aFailedTransferNamesThePathAndLeavesNothing()
    {
        writeFile(m_stack->path("kept"), "as it was");
        m_stack->writeSteps("      - download: {from: /no/such/file, to: kept}\n");
        const Diagnostic error = firstError(m_stack->apply());
        VERIFY_CONTAINS(error.message, "/no/such/file could not be read");
        QCOMPARE(readFile(m_stack->path("kept")), "as it was");
        m_stack->writeSteps("      - upload: {from: missing, to: $DIR/kept}\n");
        QCOMPARE(codes(m_stack->plan().diagnostics()), {"upload-missing"});
        QCOMPARE(firstError(m_stack->apply()).code, "file-unusable");
    }

    void scriptsAreReadByTheirInterpreters()
    {
        writeFile(m_stack->path("windows.sh"), "#!/bin/sh\r\ntest ! -x \"$0\"\r\necho \"${WORD:-none}\"\r\n");
        writeFile(m_stack->path("other.py"), "#!/usr/bin/env python3\nprint(6 * 7)\n");
        m_stack->writeSteps("      - {script: windows.sh, env: {WORD: shell}}\n      - {script: other.py}\n");
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(m_stack->lines.mid(1), (QStringList{"box| shell", "box| 42"}));
        m_stack->edit("other.py", "gone.py");
        const auto refused = m_stack->plan();
        QVERIFY(!refused);
        QCOMPARE(refused.diagnostics().first().location.line, 10);
    }

    void whatIsCapturedFeedsOtherStepsAndSecretsStayOut()
    {
        const QString secret = "correct-battery-staple";
        m_stack->options.variables = {{"token", secret}};
        m_stack->writeSteps(
            "      - {run: echo plain, capture: word}\n"
            "      - {run: 'echo made-up-$((6 * 7))-secret', capture: key, sensitive: true}\n"
            "      - {run: 'echo \"is $T\"; test -z \"$(grep -alsFf <(echo \"$T\") /proc/[0-9]*/cmdline)\"', env: {T: '${var.token}'}}\n"
            "  next:\n    kind: provision\n    hosts: [box]\n"
            "    steps: ['echo ${job.results.box.word} ${job.results.box.key}; test ${upper(var.token)} = other']\n"
            "variables: {token: {type: string, sensitive: true}}\n"
            "outputs: {all: '${job.results}'}\n");
        const RunResult result = m_stack->apply();
        VERIFY_CONTAINS(firstError(result).message, "test ${upper(var.token)} = other` failed");
        QCOMPARE(m_stack->lines.mid(1), (QStringList{"box| is (sensitive)", "box| plain (sensitive)"}));
        const Value captured = m_stack->output("all")["box"];
        QCOMPARE(captured, Value(Value::Map{{"word", "plain"}, {"key", "made-up-42-secret"}}));
        QVERIFY(captured["key"].holdsSecret() && !captured["word"].holdsSecret());
        const QByteArray everything =
            m_stack->storedBytes() + (toString(result.diagnostics) + m_stack->details.join(' ')).toUtf8();
        QVERIFY(!everything.toLower().contains(secret.toUtf8()) && !everything.contains("made-up-42-secret"));
    }

    void secretsStayOutOfLaterRunsToo()
    {
        m_stack->options.variables = {{"token", "zebra's secret"}};
        m_stack->writeSteps(
            "      - {run: 'echo made-$((6 * 7))-up | tee $DIR/made; echo noise >&2', capture: key, sensitive: true}\n"
            "      - test -e $DIR/flag\n"
            "      - cat $DIR/made\n"
            "    on_destroy: ['set -x; echo \"using ${upper(var.token)}\"']\n"
            "variables: {token: {type: string, sensitive: true}}\n");
        QCOMPARE(m_stack->apply().failed, 1);
        QCOMPARE(m_stack->lines.mid(1), QStringList());
        writeFile(m_stack->path("flag"), {});
        VERIFY_APPLIED(m_stack->apply());
        QCOMPARE(m_stack->lines, {"box| (sensitive)"});
        m_stack->options.variables.clear();
        m_stack->write(HostStack::host("box", m_stack->sshd));
        VERIFY_APPLIED(m_stack->apply());
        QVERIFY(m_stack->lines.contains("box| using (sensitive)"));
        const QByteArray everything = m_stack->storedBytes() + m_stack->lines.join(' ').toUtf8();
        QVERIFY(!everything.contains("ZEBRA") && !everything.contains("made-42"));
    }

    void eachConditionIsWaitedForByName()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const quint16 port = server.serverPort();
        server.close();
        bool healthy = false;
        connect(&server, &QTcpServer::newConnection, &server, [&] {
            QTcpSocket *client = server.nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, client, [&healthy, client] {
                client->write(QByteArray("HTTP/1.0 ") + (healthy ? "200 OK" : "503 No")
                              + "\r\nContent-Length: 0\r\n\r\n");
                client->disconnectFromHost();
            });
        });
        const QByteArray number = QByteArray::number(port);
        m_stack->writeSteps("      - wait_for: {port: " + number
                            + "}\n"
                              "      - wait_for: {http: 'http://127.0.0.1:"
                            + number
                            + "/'}\n"
                              "      - wait_for: {file: $DIR/flag}\n"
                              "      - wait_for: {command: grep -q go $DIR/flag}\n"
                              "      - {wait_for: {socket: $DIR/flag}, timeout: 1s}\n");
        QStringList waited;
        m_stack->onEvent = [&](const RunEvent &event) {
            if (!event.detail.startsWith("box: waiting for "))
                return;
            waited += event.detail.section(' ', 3, 3);
            if (waited.last() == "port")
                QVERIFY(server.listen(QHostAddress::LocalHost, port));
            healthy = healthy || waited.last() == "http";
            if (waited.last() == "file" || waited.last() == "command")
                writeFile(m_stack->path("flag"), waited.last() == "file" ? "" : "go");
        };
        const Diagnostic error = firstError(m_stack->apply());
        QCOMPARE(waited, (QStringList{"port", "http", "file", "command", "socket"}));
        QCOMPARE(error.code, "wait-timeout");
        VERIFY_CONTAINS(error.message, "in vain for socket");
    }

    void retriesAndOnFailureAreHonoured()
    {
        m_stack->writeSteps(
            "      - {run: 'echo x >>$DIR/tries; test $(wc -l <$DIR/tries) = 2', retries: 3}\n"
            "      - {run: 'false', on_failure: continue}\n"
            "      - echo last\n");
        const RunResult result = m_stack->apply();
        VERIFY_APPLIED(result);
        QCOMPARE(readFile(m_stack->path("tries")), "x\nx\n");
        QVERIFY(codes(result.diagnostics).contains("step-failure-ignored"));
        QCOMPARE(m_stack->lines.last(), "box| last");
    }

    void aTimeoutOrACancelEndsAllThatTheStepStarted_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<bool>("cancels");
        QTest::newRow("timeout") << QByteArray("run") << false;
        QTest::newRow("cancel") << QByteArray("run") << true;
        QTest::newRow("local cancel") << QByteArray("local") << true;
    }

    void aTimeoutOrACancelEndsAllThatTheStepStarted()
    {
        QFETCH(QByteArray, action);
        QFETCH(bool, cancels);
        m_stack->writeSteps("      - {" + action
                            + ": 'sleep 600 & echo $! >$DIR/pid; echo started; wait', timeout: "
                            + (cancels ? "5m" : "2s") + "}\n");
        m_stack->onEvent = [&](const RunEvent &event) {
            if (cancels && event.output.contains("started"))
                m_stack->cancel();
        };
        const RunResult result = m_stack->apply();
        QCOMPARE(result.outcome, cancels ? RunResult::Outcome::Cancelled : RunResult::Outcome::Failed);
        QCOMPARE(firstError(result).code, cancels ? "" : "step-timeout");
        QTRY_VERIFY(!isRunning(readFile(m_stack->path("pid"))));
    }

    void aDaemonThatAStepLeavesBehindNeitherHoldsItUpNorDies()
    {
        m_stack->writeSteps("      - 'sleep 60 & echo $! >$DIR/pid'\n      - kill $(cat $DIR/pid)\n");
        VERIFY_APPLIED(m_stack->apply());
    }

    void aHundredMegabytesOfOutputTakeBoundedMemory()
    {
        m_stack->writeSteps("      - 'yes \"$(seq -s, 250)\" | head -c 50000000 || true'\n"
                            "      - head -c 50000000 /dev/zero | tr '\\0' x >&2\n");
        qint64 characters = 0;
        m_stack->onEvent = [&](const RunEvent &event) {
            for (const QString &line : event.output)
                characters += line.size();
        };
        VERIFY_OK(m_stack->plan());
        [[maybe_unused]] const qint64 before = peakMemory();
        VERIFY_APPLIED(m_stack->apply());
        QVERIFY(characters > 99'900'000);
#if !__has_feature(address_sanitizer) // It holds on to what is freed.
        QCOMPARE_LT(peakMemory() - before, 30 << 20);
#endif
        QCOMPARE_LT(m_stack->storedBytes().size(), 10 << 20);
    }
};

STACKWRIGHT_SUITE(StepsTest)
#include "StepsTest.moc"
