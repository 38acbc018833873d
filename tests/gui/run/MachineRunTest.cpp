#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"
#include "tests/support/TestSshd.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

/// Runs with no cloud, against a real sshd on loopback.
class MachineRunTest : public QObject {
    Q_OBJECT

    using Phase = StackSession::Phase;

    void open(const QString &steps, const QString &keyFile = {})
    {
        const QString text =
            QStringLiteral(
                "stackwright: 1\nname: shop\nresources:\n  box:\n    kind: host\n    address: 127.0.0.1\n"
                "    ssh: {user: %1, port: %2, key: \"%3\", host_key: \"%4\"}\n"
                "  setup:\n    kind: provision\n    hosts: [box]\n    steps:\n")
                .arg(TestSshd::user(), QString::number(m_sshd->port()),
                     keyFile.isEmpty() ? m_sshd->keyFile() : keyFile, m_sshd->hostKey().toString());
        m_studio->start({.file = m_studio->write("shop.yaml", (text + steps).toUtf8())});
    }

    QString output() const
    {
        m_studio->window().selection()->select("setup");
        m_studio->trigger("show:detailsPane");
        if (auto *pages = m_studio->find<QTabBar>("detailPages"))
            QTest::mouseClick(pages, Qt::LeftButton, {}, pages->tabRect(3).center());
        const auto *text = m_studio->find<QPlainTextEdit>("outputText");
        return text ? text->toPlainText() : QString();
    }

    StackSession &session() const { return m_studio->session(); }
    bool becomesIdle() const
    {
        return m_studio->waitFor([this] { return !session().isBusy(); });
    }

    std::unique_ptr<TestSshd> m_sshd;
    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init()
    {
        m_sshd = std::make_unique<TestSshd>();
        m_studio = std::make_unique<StudioDriver>();
        START_SSHD(*m_sshd);
    }

    void cleanup()
    {
        m_studio.reset();
        m_sshd.reset();
    }

    void outputStreamsToTheNodeAndStaysInTheHistory()
    {
        open(
            "      - echo warming up; until test -e ~/go; do sleep 0.05; done\n      - local: |\n          cd .\n          echo here\n");
        QCOMPARE(m_studio->find<QComboBox>("cloud")->currentText(), "None needed");
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QVERIFY(session().review()->target.withoutCloud);
        QVERIFY2(m_studio->rows("planPane").contains("steps[1].local · Runs here\ncd .\necho here\n"),
                 qPrintable(m_studio->rows("planPane")));
        QVERIFY(m_studio->find<QLabel>("localCommands"));
        m_studio->click("apply");
        QVERIFY(m_studio->waitFor([&] {
            return session().resources()->find("setup")->caption() == "warming up" || !session().isBusy();
        }));
        QCOMPARE(output(), "warming up");
        writeFile(m_sshd->path("go"), "");
        QVERIFY(becomesIdle());
        VERIFY_STUDIO(*m_studio, m_studio->banner().contains("2 created"));
        QCOMPARE(output(), "warming up\nhere");
        for (const RunEvent &event : session().run()->latest().traces["setup"].events)
            QVERIFY(event.output.isEmpty());

        m_studio->start({.file = m_studio->path("shop.yaml")});
        m_studio->trigger("show:historyPane");
        QVERIFY(m_studio->waitFor([&] { return m_studio->rows("historyPane").contains("2 created"); }));
        m_studio->find("historyPane")->findChild<QTreeView *>()->setFocus();
        m_studio->press(Qt::Key_End);
        m_studio->press(Qt::Key_Return);
        QVERIFY(m_studio->waitFor([&] { return session().run()->isPast(); }));
        QCOMPARE(output(), "warming up\nhere");
    }

    void runAgainResumesAFailureAndRepeatsASuccess()
    {
        open("      - echo x >>~/count\n      - test -e ~/mended\n");
        VERIFY_STUDIO(*m_studio, m_studio->plan() && !m_studio->apply());
        QCOMPARE(m_studio->find<QPushButton>("offer")->text(), "Run again");
        writeFile(m_sshd->path("mended"), "");
        m_studio->click("offer");
        QVERIFY(becomesIdle());
        VERIFY_STUDIO(*m_studio, session().notice().tone == Tone::Success);
        QCOMPARE(readFile(m_sshd->path("count")), "x\n");

        output();
        QTRY_VERIFY(session().resources()->find("setup")->live
                    && !session().resources()->find("setup")->live->unfinished);
        VERIFY_STUDIO(*m_studio, m_studio->plan("runAgain"));
        QCOMPARE(session().review()->changes.size(), 1);
        VERIFY_STUDIO(*m_studio, m_studio->apply());
        QCOMPARE(readFile(m_sshd->path("count")), "x\nx\n");
        VERIFY_STUDIO(*m_studio, m_studio->plan() && session().review()->isEmpty());
    }

    void runAgainResumesInANewWindow()
    {
        open("      - echo x >>~/count\n      - test -e ~/mended\n");
        VERIFY_STUDIO(*m_studio, m_studio->plan() && !m_studio->apply());
        writeFile(m_sshd->path("mended"), "");
        m_studio->start({.file = m_studio->path("shop.yaml")});
        output();
        QTRY_VERIFY(session().canRunAgain("setup"));
        VERIFY_STUDIO(*m_studio, m_studio->plan("runAgain") && m_studio->apply());
        QCOMPARE(readFile(m_sshd->path("count")), "x\n");
    }

    void aLockedKeyIsAskedForOnce()
    {
        const QString key = m_sshd->path("locked");
        m_sshd->authorize(TestSshd::makeKey(key, {"-N", "open sesame"}));
        open("      - uptime\n", key);
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        m_studio->click("apply");
        m_studio->click("cancelUnlock");
        QCOMPARE(session().phase(), Phase::Reviewing);
        m_studio->click("apply");
        auto *field = m_studio->find<QLineEdit>("passphrase");
        QVERIFY(field);
        QTest::keyClicks(field, "wrong");
        m_studio->click("unlockKey");
        QVERIFY(m_studio->waitFor([&] { return field->isEnabled(); }));
        QCOMPARE(session().phase(), Phase::Reviewing);
        QTest::keyClicks(field, "open sesame");
        m_studio->click("unlockKey");
        QVERIFY(m_studio->reaches(Phase::Idle));
        VERIFY_STUDIO(*m_studio, session().notice().tone == Tone::Success);
        output();
        QTRY_VERIFY(session().canRunAgain("setup"));
        VERIFY_STUDIO(*m_studio, m_studio->plan("runAgain") && m_studio->apply());
    }

    void aFloodLeavesOnlyItsEnd()
    {
        open("      - seq -f %0499.0f 200000; echo the end\n");
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        output();
        VERIFY_STUDIO(*m_studio, m_studio->apply());
        QVERIFY(output().endsWith("0200000\nthe end"));
        QVERIFY(output().size() <= OutputTail::whileWatched.characters + OutputTail::whileWatched.lines);
        QVERIFY(session().log()->rowCount() < 50);
    }
};

STACKWRIGHT_SUITE(MachineRunTest)
#include "MachineRunTest.moc"
