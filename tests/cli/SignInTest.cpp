#include "cli/CommandLine.h"
#include "services/async/Clock.h"
#include "tests/cli/FakeConsole.h"
#include "tests/services/clouds/FakeKeystone.h"
#include "tests/services/clouds/Home.h"

using namespace sw;

namespace {

struct TerminalScene {
    TerminalScene()
    {
        home.write("clouds.yaml", keystone.cloudsYaml());
        keystone.needsPasscode = true;
        keystone.passcodes = {"123456"};
        console.keyboard = true;
        console.terminalSize = QSize(200, 24);
    }

    bool applies()
    {
        const QString file = home.write("stack.yaml", "stackwright: 1\nname: shop\nresources: {}\n");
        return cli::runCommandLine({"apply", file, "--cloud", "acme"}, home.environment, console, clock)
               == cli::ExitCode::Done;
    }

    test::FakeKeystone keystone;
    test::Home home;
    test::FakeConsole console;
    SystemClock clock;
};

} // namespace

class SignInTest : public QObject {
    Q_OBJECT

private slots:
    void asksOnATerminalWithoutEcho()
    {
        TerminalScene scene;
        scene.console.input = {"mistyped", scene.keystone.password, "123456"};
        QVERIFY2(scene.applies(), qPrintable(scene.console.err));
        QVERIFY(scene.console.err.contains("Password of ada at http://127.0.0.1:"));
        QVERIFY(scene.console.err.contains("refused the password"));
        QCOMPARE(scene.console.err.count("Passcode of ada"), 1);
        QCOMPARE(scene.console.echoed, QStringList());
        QVERIFY(!scene.console.inputHidden);
    }

    void stopsBeforeTheAccountIsLocked()
    {
        TerminalScene scene;
        scene.console.input = {"a", "b", "c", "d", "e"};
        QVERIFY(!scene.applies());
        QCOMPARE(scene.keystone.refusals, 3);
        QVERIFY(scene.console.err.contains("[wrong-password]"));
    }

    void tellsAScriptWhatToSet()
    {
        TerminalScene scene;
        scene.console.keyboard = false;
        scene.console.input = {"yes"};
        QVERIFY(!scene.applies());
        QVERIFY(scene.console.err.contains("secure.yaml"));
        scene.home.write("clouds.yaml", scene.keystone.cloudsYaml("password: open-sesame"));
        QVERIFY(!scene.applies());
        QVERIFY(scene.console.err.contains("OS_PASSCODE"));
        scene.home.environment.insert("OS_PASSCODE", "123456");
        QVERIFY2(scene.applies(), qPrintable(scene.console.err));
        QCOMPARE(scene.console.input, {"yes"});
    }
};

STACKWRIGHT_SUITE(SignInTest)
#include "SignInTest.moc"
