#include "gui/models/ReportRows.h"
#include "gui/panes/OutputView.h"
#include "gui/session/NewsBatch.h"
#include "services/history/RunCodec.h"
#include "services/secrets/Redactor.h"
#include "tests/support/Suite.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace sw;

/// What commands print, from the engine's thread to the view and the history.
class OutputTest : public QObject {
    Q_OBJECT

    static QStringList numbered(int first, int count)
    {
        QStringList lines;
        for (int number = first; number < first + count; ++number)
            lines += QString::number(number);
        return lines;
    }

private slots:
    void aBatchKeepsOnlyTheEndOfAFlood()
    {
        NewsBatch batch;
        const QStringList lines(500, QString(100, 'x'));
        for (int round = 0; round < 300; ++round)
            batch.add({.address = "setup", .output = lines, .host = QString::number(round % 30)});
        batch.add({.address = "setup", .output = {QString(1'000'000, 'y'), "the end", " "}, .host = "0"});
        QVERIFY(batch.events.isEmpty());
        qint64 total = 0;
        qsizetype kept = 0;
        for (const HostOutput &host : batch.output["setup"].tail.hosts()) {
            total += host.total();
            kept += host.lines.join(QString()).size();
        }
        QCOMPARE(total, 150'003);
        QVERIFY(kept <= OutputTail::whileWatched.characters);
        QCOMPARE(batch.output["setup"].lastLine, "the end");
        batch.add({.address = "setup", .state = NodeState::Working, .detail = "step 2"});
        QCOMPARE(batch.output["setup"].lastLine, "");
    }

    void theHistoryKeepsATailThatCanBeScrubbed()
    {
        Trace trace;
        trace.output.add("box", numbered(0, 300) << "token s3cr3t-value", OutputTail::inHistory);
        Redactor redactor;
        redactor.learn("s3cr3t-value", true);
        const Trace read =
            runCodec::readTrace(runCodec::cleaned(runCodec::write(trace), redactor).toObject(), "setup");
        const HostOutput output = read.output.hosts().value(0);
        QCOMPARE(output.host, "box");
        QCOMPARE(output.omitted, 101);
        QCOMPARE(output.lines.first(), "101");
        QVERIFY(output.lines.last().startsWith("token ") && !output.lines.last().contains("s3cr3t"));
    }

    void theViewFollowsUntilTheUserTakesOver()
    {
        ResourceModel resources;
        RunModel run(&resources);
        OutputView view(&run);
        view.resize(300, 300);
        view.show();
        auto *text = view.findChild<QPlainTextEdit *>();
        QScrollBar *bar = text->verticalScrollBar();
        const auto print = [&](const QString &host, const QStringList &lines) {
            OutputTail tail;
            tail.add(host, lines, OutputTail::whileWatched);
            run.record("setup", tail);
            view.showOutputOf({"setup"});
        };
        print("a", numbered(0, 100));
        print("a", {"<b>bold</b>"});
        QCOMPARE(text->toPlainText(), (numbered(0, 100) << "<b>bold</b>").join('\n'));
        QVERIFY(bar->value() > 0 && bar->value() == bar->maximum());

        bar->setValue(0);
        print("a", numbered(100, 5000));
        QVERIFY(text->toPlainText().endsWith("</b>"));
        QCOMPARE(bar->value(), 0);
        bar->setValue(bar->maximum());
        QTRY_COMPARE(text->toPlainText(), numbered(3100, 2000).join('\n'));

        text->selectAll();
        print("a", {"more"});
        QVERIFY(text->textCursor().selectedText().endsWith("5099"));
        print("b", {"another"});
        QTest::keyClick(view.findChild<QComboBox *>(), Qt::Key_Down);
        QCOMPARE(text->toPlainText(), "another");
    }

    void aLocalCommandIsShownInFull()
    {
        const auto shown = [](const Value &command) {
            QStringList lines;
            for (const RowLine &line :
                 fieldRow({.action = Action::Delete}, {.path = "on_destroy[1].local", .after = command})
                     .lines)
                lines += line.text;
            return lines;
        };
        QCOMPARE(shown("cd site\nmake\n"), QStringList({"cd site", "make"}));
        QCOMPARE(shown(QString(1000, 'x') + "; rm"), QStringList({QString(1000, 'x'), "; rm"}));
        QCOMPARE(shown("rm x\rls"), QStringList("rm x<U+000D>ls"));
        QVERIFY(!shown(Value("echo hunter2").asSensitive()).join(QString()).contains("hunter2"));
    }
};

STACKWRIGHT_SUITE(OutputTest)
#include "OutputTest.moc"
