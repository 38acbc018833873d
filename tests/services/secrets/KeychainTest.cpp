#include "services/secrets/Keychain.h"
#include "services/async/Blocking.h"
#include "services/secrets/DataKey.h"
#include "services/secrets/WrappedKey.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>

#include <csignal>

using namespace sw;
using namespace std::chrono_literals;

namespace {

using KeychainOutcome = keychain::Reply::Outcome;

QByteArray keyHeldIn(const QByteArray &entry)
{
    return WrappedKey{.keychainEntry = entry, .sealedKey = "sealed"}.toText();
}

pid_t keyringProcess()
{
    return qEnvironmentVariableIntValue("PRIVATE_KEYRING_PID");
}

} // namespace

/// Against a real Secret Service.
class KeychainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (keyringProcess() <= 0)
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
    }

    void holdsAKeyWithoutAPassphrase()
    {
        const auto made = runToEnd(DataKey::create({}));
        VERIFY_OK(made);
        for (const char *passphrase : {"", "set later"}) {
            const auto opened = runToEnd(DataKey::unlock(made->wrapped(), passphrase));
            VERIFY_OK(opened);
            const auto plain = opened->decrypt(made->encrypt("secret"));
            VERIFY_OK(plain);
            QCOMPARE(*plain, "secret");
        }
    }

    void neverReplacesAMissingEntry()
    {
        const auto key = runToEnd(DataKey::unlock(keyHeldIn("gone"), {}));
        QCOMPARE(test::codes(key.diagnostics()), {"keychain-entry-missing"});
        QCOMPARE(runToEnd(keychain::read("gone")).outcome, KeychainOutcome::NoEntry);
    }

    void refusesAnotherKeyInItsEntry()
    {
        const QString other = cipher::randomBytes(cipher::keyBytes).toBase64();
        QCOMPARE(runToEnd(keychain::write("other", other)).outcome, KeychainOutcome::Done);
        const auto key = runToEnd(DataKey::unlock(keyHeldIn("other"), {}));
        QCOMPARE(test::codes(key.diagnostics()), {"keychain-entry-missing"});
    }

    void servesAnotherThread()
    {
        QString secret;
        const std::unique_ptr<QThread> thread(QThread::create([&secret] {
            runToEnd(keychain::write("threaded", "value"));
            secret = runToEnd(keychain::read("threaded")).secret;
        }));
        thread->start();
        QTRY_VERIFY_WITH_TIMEOUT(thread->isFinished(), 60'000);
        thread->wait();
        QCOMPARE(secret, "value");
    }

    void outlivesADestroyedTask()
    {
        {
            const auto dropped = keychain::write("dropped", "value");
            QCoreApplication::processEvents();
        }
        QCOMPARE(runToEnd(keychain::read("dropped")).secret, "value");
    }

    void givesUpOnASilentKeychain()
    {
        QCOMPARE(runToEnd(keychain::write("slow", "value")).outcome, KeychainOutcome::Done);
        {
            kill(keyringProcess(), SIGSTOP);
            const auto resume = qScopeGuard([] { kill(keyringProcess(), SIGCONT); });
            const keychain::Reply reply = runToEnd(keychain::read("slow", 50ms));
            QCOMPARE(reply.outcome, KeychainOutcome::Unavailable);
            QCOMPARE(reply.cause, "it did not answer in time");
        }
        QCOMPARE(runToEnd(keychain::read("slow")).secret, "value");
    }
};

/// On a session bus that has no Secret Service.
class NoKeychainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("PRIVATE_SESSION"))
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
    }

    void asksForAPassphraseAndWritesNothing()
    {
        const auto homeEntries = [] { return QDir::home().entryList(QDir::AllEntries | QDir::Hidden); };
        const QStringList before = homeEntries();
        const auto key = runToEnd(DataKey::create({}));
        QCOMPARE(test::codes(key.diagnostics()), {"keychain-unavailable"});
        QVERIFY(key.diagnostics().first().hint.contains("Set STACKWRIGHT_PASSPHRASE"));
        QCOMPARE(homeEntries(), before);
    }

    void doesNotCallTheEntryMissing()
    {
        const auto key = runToEnd(DataKey::unlock(keyHeldIn("elsewhere"), {}));
        QCOMPARE(test::codes(key.diagnostics()), {"keychain-unavailable"});
    }
};

STACKWRIGHT_SUITE(KeychainTest)
STACKWRIGHT_SUITE(NoKeychainTest)
#include "KeychainTest.moc"
