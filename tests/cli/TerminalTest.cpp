#include "cli/terminal/Terminal.h"
#include "tests/cli/FakeConsole.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace sw;
using namespace sw::cli;

class TerminalTest : public QObject {
    Q_OBJECT

private slots:
    void coloursOnlyATerminal_data()
    {
        QTest::addColumn<bool>("isTerminal");
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("expected");
        QTest::newRow("terminal") << true << "TERM" << "xterm" << "\033[32mnew\033[0m\n";
        QTest::newRow("pipe") << false << "TERM" << "xterm" << "new\n";
        QTest::newRow("dumb terminal") << true << "TERM" << "dumb" << "new\n";
        QTest::newRow("NO_COLOR") << true << "NO_COLOR" << "1" << "new\n";
        QTest::newRow("empty NO_COLOR") << true << "NO_COLOR" << "" << "\033[32mnew\033[0m\n";
    }

    void coloursOnlyATerminal()
    {
        QFETCH(bool, isTerminal);
        QFETCH(QString, variable);
        QFETCH(QString, value);
        test::FakeConsole console;
        if (isTerminal)
            console.terminalSize = QSize(80, 24);
        QProcessEnvironment environment;
        environment.insert(variable, value);
        Terminal(console, environment).print(Stream::Output, indentedLines("new", 0, Style::Create));
        QTEST(console.out, "expected");
    }

    void spellsOutControlCharacters()
    {
        const QString text = QStringLiteral(u"a\033[2J\r\n\177\u009b\u202e\u00e9");
        test::FakeConsole console;
        Terminal terminal(console, {});
        terminal.print(Stream::Error, Page{Line{{text}}});
        QCOMPARE(console.err, QStringLiteral(u"a\\u001b[2J\\u000d\\u000a\\u007f\\u009b\\u202e\u00e9\n"));

        terminal.printJsonLine(QJsonObject{{"text", text}});
        QVERIFY(std::ranges::none_of(console.out.chopped(1), isControl));
        QCOMPARE(QJsonDocument::fromJson(console.out.toUtf8())["text"], text);
    }

    void fitsByColumns_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("exact") << "abcd" << "> abcd";
        QTest::newRow("one over") << "abcde" << "> abc\u2026";
        QTest::newRow("wide") << "\u65e5\u672c\u8a9e" << "> \u65e5\u2026";
        QTest::newRow("combining") << "abce\u0301" << "> abce\u0301";
        QTest::newRow("surrogate pairs") << "a\U0001f680\U0001f680" << "> a\U0001f680\u2026";
    }

    void fitsByColumns()
    {
        QFETCH(QString, text);
        QTEST(rendered(fitted({{"> "}, {text}}, 6), false), "expected");
    }

    void keepsTheStatusWithinTheScreenAndBelowTheRest()
    {
        test::FakeConsole console;
        console.terminalSize = QSize(8, 3);
        Terminal terminal(console, {});
        terminal.redraw(Stream::Output, indentedLines("a lasting line", 0),
                        indentedLines("1\n2\na passing line", 0));
        QCOMPARE(console.screen(), QStringList({"a lasting line", "2", "a pass\u2026"}));
        terminal.redraw(Stream::Output, {}, indentedLines("3", 0));
        QCOMPARE(console.screen(), QStringList({"a lasting line", "3"}));
        terminal.print(Stream::Error, indentedLines("trouble", 0));
        QCOMPARE(console.screen(), {"a lasting line"});
    }
};

STACKWRIGHT_SUITE(TerminalTest)
#include "TerminalTest.moc"
