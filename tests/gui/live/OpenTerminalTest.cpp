#include "gui/live/Terminal.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QFileInfo>

using namespace sw;
using namespace sw::test;

class OpenTerminalTest : public QObject {
    Q_OBJECT

    /// A program that writes down its arguments and one variable.
    static QString recorder(const QTemporaryDir &folder, const QString &name)
    {
        const QString path = writeFile(
            folder.filePath(name),
            "#!/bin/sh\nprintf '%s\\n' \"$@\" \"$STACKWRIGHT_VAR_token\" >\"$0.tmp\"\n/bin/mv \"$0.tmp\" \"$0.seen\"\n");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return path;
    }

private slots:
    void passesArgumentsAsTheyAre_data()
    {
        QTest::addColumn<QString>("installed");
        QTest::addColumn<QString>("terminal");
        QTest::addColumn<QStringList>("lead");
        QTest::newRow("the system's") << "x-terminal-emulator" << "" << QStringList{"-e"};
        QTest::newRow("a common one") << "gnome-terminal" << "" << QStringList{"--"};
        QTest::newRow("the user's") << "mine" << "mine --big" << QStringList{"--big", "-e"};
        QTest::newRow("the user's, with its flag") << "xterm" << "xterm -e" << QStringList{"-e"};
        QTest::newRow("one without a flag") << "kitty" << "kitty" << QStringList();
    }

    void passesArgumentsAsTheyAre()
    {
        QFETCH(QString, installed);
        QFETCH(QString, terminal);
        QFETCH(QStringList, lead);
        const QTemporaryDir folder;
        const QString seen = recorder(folder, installed) + ".seen";
        const QString program = recorder(folder, "stackwright");
        StackOptions options{.file = "/my stacks/$(a); b.yaml",
                             .cloud = "acme",
                             .environment = "prod",
                             .variables = {{"token", "s3cr3t"}},
                             .stateDirectory = "/state"};
        options.processEnvironment.insert("PATH", folder.path());
        options.processEnvironment.insert("TERMINAL", terminal);
        VERIFY_OK(openTerminal(shellLaunch(program, options, "web[\"eu\"]")));
        QTRY_VERIFY(QFileInfo::exists(seen));
        QCOMPARE(QString::fromUtf8(readFile(seen)).trimmed().split('\n'),
                 lead
                     + QStringList({program, "ssh", options.file, "web[\"eu\"]", "--wait-on-error",
                                    "--cloud=acme", "--env=prod", "--state-dir=/state", "s3cr3t"}));
    }

    void saysWhatIsMissing()
    {
        const QTemporaryDir folder;
        Launch launch{{folder.filePath("stackwright")}};
        launch.environment.insert("PATH", folder.path());
        QCOMPARE(codes(openTerminal(launch).diagnostics()), {"no-command-line"});
        recorder(folder, "stackwright");
        launch.environment.insert("TERMINAL", "absent");
        QVERIFY(openTerminal(launch).diagnostics().value(0).message.contains("absent"));
#ifndef Q_OS_MACOS
        launch.environment.remove("TERMINAL");
        QCOMPARE(codes(openTerminal(launch).diagnostics()), {"no-terminal"});
#endif
    }

    void theSandboxHasNothingToLogInToAndShowsNoSecret()
    {
        StudioDriver studio;
        studio.start(
            {.file = studio.write("shop.yaml",
                                  "stackwright: 1\nname: shop\nresources:\n  key: {kind: keypair}\n"
                                  "  box: {kind: host, address: box.example, ssh: {password: hunter2}}\n"),
             .cloud = "sandbox"});
        VERIFY_STUDIO(studio, studio.plan() && studio.apply());
        studio.trigger("show:livePane");
        QVERIFY(studio.waitFor([&] { return studio.window().findChild<QAction *>("refresh")->isEnabled(); }));
        studio.trigger("refresh");
        QVERIFY(studio.waitFor([&] { return studio.window().findChild<QAction *>("refresh")->isEnabled(); }));
        for (const auto &[address, field] :
             {std::pair("key", "copy:private_key"), std::pair("box", "copy:ssh.password")}) {
            studio.window().selection()->select(address);
            QTRY_VERIFY(studio.find(field));
            const QString shown = studio.find(field)->accessibleName();
            QVERIFY2(shown.contains("(sensitive)") && !shown.contains("hunter2"), qPrintable(shown));
        }
        QVERIFY(studio.window().rect().intersects(studio.find("livePane")->geometry()));
        studio.click("openTerminal");
        QVERIFY(studio.banner().contains("box is simulated"));
    }
};

STACKWRIGHT_SUITE(OpenTerminalTest)
#include "OpenTerminalTest.moc"
