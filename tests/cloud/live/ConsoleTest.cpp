#include "services/live/Console.h"
#include "services/machines/TerminalCodes.h"
#include "tests/services/openstack/MockCloud.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace sw::test;

/// Neither the sandbox nor the lab has a web console, so a scripted Nova stands in.
class ConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void logBecomesPlainText_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("shown");
        QTest::newRow("colours") << "[\x1b[0;32m  OK  \x1b[0m] Started\r\n" << "[  OK  ] Started\n";
        QTest::newRow("title") << "\x1b]0;root\a$ ls" << "$ ls";
        QTest::newRow("reset and character set") << "\033c\x1b(Bboot" << "boot";
        QTest::newRow("progress") << "10%\r90%\r\n\r\ndone" << "90%\n\ndone";
        QTest::newRow("controls") << "a\ab\tc\x7f" + QString(QChar(0)) + QChar(0x202e) << "ab\tc";
        QTest::newRow("cut off") << "Läden\x1b[0;" << "Läden";
    }

    void logBecomesPlainText()
    {
        QFETCH(QString, written);
        QTEST(withoutTerminalCodes(written), "shown");
    }

    void onlyWebAddressesAreOpened_data()
    {
        QTest::addColumn<QByteArray>("url");
        QTest::addColumn<bool>("opened");
        QTest::newRow("https") << QByteArray("https://vnc.example/?path=%3Ftoken%3Dt0ken") << true;
        QTest::newRow("file") << QByteArray("file://host/t0ken") << false;
        QTest::newRow("websocket") << QByteArray("ws://vnc.example/?t0ken") << false;
        QTest::newRow("none") << QByteArray() << false;
    }

    void onlyWebAddressesAreOpened()
    {
        QFETCH(QByteArray, url);
        QFETCH(bool, opened);
        MockCloud cloud;
        cloud.script = {{400, quoted("{'badRequest': {'message': 'Unavailable console type novnc.'}}")},
                        {200, quoted("{'remote_console': {'url': '" + url + "'}}")}};
        const Errand errand{.cloud = &cloud.client(), .clock = &cloud.clock};
        const Result<QUrl> console = runToEnd(requestWebConsole(&errand, "id"));
        QCOMPARE(console ? console->toEncoded() : QByteArray(), opened ? url : QByteArray());
        QVERIFY(!toString(console.diagnostics()).contains("t0ken"));
        QCOMPARE(cloud.calls.size(), 2);
        QVERIFY(cloud.calls.last().body.contains("spice-html5"));
    }
};

STACKWRIGHT_SUITE(ConsoleTest)
#include "ConsoleTest.moc"
