#include "services/machines/ConsoleKeys.h"
#include "services/machines/OutputLines.h"
#include "tests/support/Suite.h"

using namespace sw;

/// Reading what machines print.
class MachineTextTest : public QObject {
    Q_OBJECT

    static inline const QString hostKey =
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJDA3VxIFsmzlPlrEPanDWrYmGGBGdcqJXtpdyDuLAXz";
    static inline const QString otherKey =
        "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIJDA3VxIFsmzlPlrEPanDWrYmGGBGdcqJXtpdyDuLAAA";

    static QString block(const QString &title, const QString &line)
    {
        return "[ 9.1] cloud-init[7]: -----BEGIN SSH HOST KEY " + title + "-----\r\n[ 9.1] cloud-init[7]: "
               + line + " root@web\r\n[ 9.1] cloud-init[7]: -----END SSH HOST KEY " + title + "-----\r\n";
    }

private slots:
    void onlyTheLastWholeBlockOfTheConsoleCounts()
    {
        const QString fingerprint = PublicKey::parse(hostKey)->fingerprint();
        const QString authorized =
            "ci-info: | " + otherKey + " | " + PublicKey::parse(otherKey)->fingerprint() + '\n';
        const QString cutOff = "-----BEGIN SSH HOST KEY KEYS-----\n" + otherKey;
        const ConsoleKeys found =
            ConsoleKeys::in(block("KEYS", otherKey) + authorized + block("FINGERPRINTS", "256 " + fingerprint)
                            + block("KEYS", hostKey) + authorized + cutOff);
        QCOMPARE(found.keys, {*PublicKey::parse(hostKey)});
        QCOMPARE(found.fingerprints, {fingerprint});
        QVERIFY(ConsoleKeys::in(authorized + cutOff).keys.isEmpty());
    }

    void theConsoleTellsWhetherCloudInitRuns()
    {
        const QString running = "Cloud-init v. 25.1.4 running 'modules:final' at Fri\n";
        const QString finished = "Cloud-init v. 25.1.4 finished at Fri\n";
        QCOMPARE(ConsoleKeys::in("login:").cloudInit, ConsoleKeys::CloudInit::Unseen);
        QCOMPARE(ConsoleKeys::in(running + finished).cloudInit, ConsoleKeys::CloudInit::Finished);
        QCOMPARE(ConsoleKeys::in(finished + running).cloudInit, ConsoleKeys::CloudInit::Running);
    }

    void secretsAndCharactersSurviveAnyChunking()
    {
        Redactor redactor;
        redactor.learn("hunter2-hunter2", true);
        redactor.learn("first line of it\nsecond line of it\n", true);
        const QByteArray text =
            "grüß hunter2-hunter2\r\n\n10%\r\x1b[32m100%\x1b[0m\nfirst line of it\nsecond line of it\nend";
        OutputLines reader(&redactor);
        QStringList lines;
        for (const char byte : text)
            lines += reader.add(QByteArray(1, byte));
        QCOMPARE(lines + reader.finish(),
                 (QStringList{"grüß (sensitive)", "", "100%", "(sensitive)", "(sensitive)", "end"}));
    }

    void aLineWithNoEndComesInPiecesWithItsSecretsRemoved()
    {
        Redactor redactor;
        redactor.learn("hunter2-hunter2", true);
        const QByteArray text = QByteArray("hunter2-hunter2.").repeated(40000);
        OutputLines reader(&redactor);
        QStringList lines;
        for (qsizetype from = 0; from < text.size(); from += 1001)
            lines += reader.add(text.mid(from, 1001));
        QVERIFY(lines.size() > 10);
        QVERIFY((lines + reader.finish()).join(QString()) == QString("(sensitive).").repeated(40000));
    }
};

STACKWRIGHT_SUITE(MachineTextTest)
#include "MachineTextTest.moc"
