#include "cli/CommandLine.h"
#include "cli/arguments/Parser.h"
#include "cli/commands/Commands.h"
#include "services/async/VirtualClock.h"
#include "tests/cli/FakeConsole.h"
#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace sw::cli;

class ArgumentsTest : public QObject {
    Q_OBJECT

    static test::Outcome runHere(const QString &words)
    {
        test::FakeConsole console;
        VirtualClock clock;
        const ExitCode code =
            runCommandLine(words.isEmpty() ? QStringList() : words.split(' '), {}, console, clock);
        return {int(code), console.out, console.err};
    }

private slots:
    void readsOptionsAnywhere()
    {
        const QString words =
            "--cloud=acme apply --var a=b=c --var empty= --var-file x --var-file y --env prod "
            "--parallelism 3 --state-dir s --take-over -- --odd.yaml";
        const Invocation invocation = parseArguments(words.split(' '), allCommands());
        QCOMPARE(toString(invocation.mistakes), "");
        QCOMPARE(invocation.command->name, "apply");
        const StackOptions &stack = invocation.stack;
        QCOMPARE(QStringList({stack.file, stack.cloud, stack.environment, stack.stateDirectory}),
                 QStringList({"--odd.yaml", "acme", "prod", "s"}));
        QCOMPARE(stack.variables, (QMap<QString, QString>{{"a", "b=c"}, {"empty", ""}}));
        QCOMPARE(stack.variableFiles, QStringList({"x", "y"}));
        QCOMPARE(stack.parallelism, 3);
        QVERIFY(stack.takeOver);
        QVERIFY(!invocation.autoApprove);
    }

    void completes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("offers");
        QTest::newRow("a command") << "ap" << "apply";
        QTest::newRow("a first word, once") << "st" << "state";
        QTest::newRow("a second word") << "state l" << "list";
        QTest::newRow("after an option and its value") << "--cloud state pl" << "plan";
        QTest::newRow("the command's own options") << "plan f --de" << "--destroy --detailed-exitcode";
        QTest::newRow("not another's") << "validate f --de" << "";
        QTest::newRow("a choice") << "graph f --format " << "dot mermaid";
        QTest::newRow("a file") << "apply " << "";
        QTest::newRow("a remote command") << "ssh f web -- ls --" << "";
    }

    void completes()
    {
        QFETCH(QString, words);
        QStringList offers;
        for (const QString &line : runHere("--complete " + words).out.split('\n'))
            offers += line.section('\t', 0, 0);
        QTEST(offers.join(' '), "offers");
    }

    void writesAManPage()
    {
        const QString page = runHere("--man-page").out;
        for (const Command &command : allCommands())
            QVERIFY2(page.contains(".SS \\&" + QString(command.name).replace('-', "\\-")),
                     qPrintable(command.name));
        QVERIFY(page.contains("\\-\\-auto\\-approve\n\\&Do not ask"));
    }

    void refusesMistakes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("advice");
        QTest::newRow("mistyped command") << "aply f" << "unknown-command" << "Did you mean \"apply\"?";
        QTest::newRow("mistyped second word") << "state lsit f" << "unknown-command" << "\"list\"?";
        QTest::newRow("no second word") << "state" << "missing-command" << "list, show";
        QTest::newRow("no command") << "--cloud x" << "missing-command" << "stackwright --help";
        QTest::newRow("mistyped option") << "plan f --clod=hunter2" << "unknown-option" << "--cloud?";
        QTest::newRow("one dash") << "apply f -auto-approve" << "unknown-option" << "--auto-approve?";
        QTest::newRow("shortened option") << "apply f --auto" << "unknown-option" << "--auto-approve?";
        QTest::newRow("another command's option")
            << "apply f --destroy" << "unknown-option" << "apply --help";
        QTest::newRow("no value") << "plan f --cloud" << "invalid-option" << "--cloud NAME";
        QTest::newRow("option in place of a value")
            << "apply f --plan --auto-approve" << "invalid-option" << "--plan PLAN";
        QTest::newRow("empty value") << "plan f --cloud=" << "invalid-option" << "--cloud NAME";
        QTest::newRow("two clouds") << "plan f --cloud a --cloud b" << "invalid-option" << "once";
        QTest::newRow("value for a switch")
            << "apply f --auto-approve=false" << "invalid-option" << "no value";
        QTest::newRow("variable with no name") << "plan f --var hunter2" << "invalid-option" << "NAME=VALUE";
        QTest::newRow("variable with a space") << "plan f --var key= hunter2" << "extra-argument" << "Usage";
        QTest::newRow("no parallelism") << "apply f --parallelism 0" << "invalid-option" << "from 1";
        QTest::newRow("unknown format") << "graph f --format svg" << "invalid-option" << "mermaid";
        QTest::newRow("no file") << "plan" << "missing-argument" << "plan FILE";
        QTest::newRow("empty name") << "output f " << "missing-argument" << "NAME";
        QTest::newRow("command without dashes") << "ssh f web uptime" << "extra-argument" << "[-- COMMAND]";
        QTest::newRow("empty command") << "ssh f web -- " << "missing-argument" << "COMMAND is empty";
        QTest::newRow("unknown export") << "export ansibel f" << "unknown-command" << "\"ansible\"?";
        QTest::newRow("JSON cannot ask") << "destroy f --json" << "approval-needed" << "--auto-approve";
    }

    void refusesMistakes()
    {
        QFETCH(QString, words);
        QFETCH(QString, code);
        QFETCH(QString, advice);
        const test::Outcome outcome = runHere(words);
        VERIFY_STATUS(outcome, 1);
        QCOMPARE(outcome.codes(), {code});
        VERIFY_CONTAINS(outcome.err, advice);
        QVERIFY(!outcome.err.contains("hunter2"));
    }

    void reportsMistakesAsJson()
    {
        const QJsonObject document = runHere("plan f --nonsense --json").json();
        QCOMPARE(document["diagnostics"][0]["code"], "unknown-option");
        QVERIFY2(!document.contains("summary"), "A failure must not look like an empty plan");

        const QList<QJsonObject> events = runHere("apply --json").events();
        QCOMPARE(events.size(), 1);
        QCOMPARE(events[0]["outcome"], "failed");
        QCOMPARE(events[0]["diagnostics"][0]["code"], "missing-argument");
    }

    void helpsWithEveryCommand()
    {
        const test::Outcome overview = runHere("--help");
        VERIFY_STATUS(overview, 0);
        QCOMPARE(runHere("").err, overview.out);
        QCOMPARE(runHere("state -h").out, overview.out);
        for (const Command &command : allCommands()) {
            VERIFY_CONTAINS(overview.out, command.summary);
            const test::Outcome help = runHere(command.name + " --help");
            VERIFY_STATUS(help, 0);
            VERIFY_CONTAINS(help.out, "Examples:\n  stackwright " + command.name);
            QCOMPARE(runHere("help " + command.name).out, help.out);
            for (const QString &line : (overview.out + help.out).split('\n'))
                QVERIFY2(line.size() <= 80, qPrintable(line));
        }
    }

    void listsVersions()
    {
        const test::Outcome outcome = runHere("--version");
        VERIFY_STATUS(outcome, 0);
        VERIFY_CONTAINS(outcome.out, "stackwright " STACKWRIGHT_VERSION "\nQt 6.");
        VERIFY_CONTAINS(outcome.out, "\nlibssh2 1.");
    }
};

STACKWRIGHT_SUITE(ArgumentsTest)
#include "ArgumentsTest.moc"
