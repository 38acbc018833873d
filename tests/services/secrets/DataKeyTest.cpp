#include "services/secrets/DataKey.h"
#include "services/async/Blocking.h"
#include "services/secrets/WrappedKey.h"
#include "tests/support/Suite.h"

#include <QCryptographicHash>

using namespace sw;

class DataKeyTest : public QObject {
    Q_OBJECT

private slots:
    void opensAgainWithItsPassphrase();
    void readsVersionOne();
    void roundTrips_data();
    void roundTrips();
    void refusesToUnlock_data();
    void refusesToUnlock();
    void tellsDamageToAnyByteOfTheKey();
    void tellsDamageToAnyByteOfAValue();
};

namespace {

// Made with Python's hashlib and cryptography, so that it checks the format as well as pins it.
const QByteArray fixtureKey = "1:scrypt:10:8:1:6W8KqxnKODPp17gNfUemIA==:ASrikAa7K3C/7TrbC0Vo4HUBXugdp"
                              "bsQfmAvfXNOescTTv4C19fX/qakYEbud/76EC/QOeITRm+kk0xB0w==:24615619d892f611";
const QByteArray fixtureValue = QByteArray::fromBase64("AYWy/D+blExjq8Ev/LoDFU8xw8Bst0sCOOL8ztHH1MNc2NN6");
const QString fixturePassphrase = QStringLiteral(u"caf\u00e9 au lait");

Result<DataKey> unlockNow(const QByteArray &wrapped, const QString &passphrase = fixturePassphrase)
{
    return runToEnd(DataKey::unlock(wrapped, passphrase));
}

QByteArray checksummed(const QByteArray &body)
{
    return body + ':' + QCryptographicHash::hash(body, QCryptographicHash::Sha256).first(8).toHex();
}

QByteArray withBitFlipped(QByteArray bytes, qsizetype index)
{
    bytes[index] = char(bytes[index] ^ 1);
    return bytes;
}

} // namespace

void DataKeyTest::opensAgainWithItsPassphrase()
{
    const auto made = runToEnd(DataKey::create("open sesame"));
    VERIFY_OK(made);
    QVERIFY(!made->wrapped().contains("sesame"));

    const auto opened = unlockNow(made->wrapped(), "open sesame");
    VERIFY_OK(opened);
    QCOMPARE(opened->wrapped(), made->wrapped());
    const auto plain = opened->decrypt(made->encrypt("secret"));
    VERIFY_OK(plain);
    QCOMPARE(*plain, "secret");
    QCOMPARE(test::codes(made->decrypt(fixtureValue).diagnostics()), {"secret-damaged"});
}

void DataKeyTest::readsVersionOne()
{
    for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D}) {
        const auto key = unlockNow(fixtureKey, fixturePassphrase.normalized(form));
        VERIFY_OK(key);
        const auto plain = key->decrypt(fixtureValue);
        VERIFY_OK(plain);
        QCOMPARE(*plain, "hunter2");
    }
    QCOMPARE(WrappedKey::fromText(fixtureKey)->toText(), fixtureKey);
}

void DataKeyTest::roundTrips_data()
{
    QTest::addColumn<QByteArray>("plain");
    QTest::newRow("empty") << QByteArray();
    QTest::newRow("binary") << QByteArray("a\0\xff", 3);
    QTest::newRow("large") << QByteArray(1 << 20, 'x');
}

void DataKeyTest::roundTrips()
{
    QFETCH(QByteArray, plain);
    const auto key = unlockNow(fixtureKey);
    VERIFY_OK(key);
    const QByteArray sealed = key->encrypt(plain);
    QVERIFY2(sealed != key->encrypt(plain), "Each value has a nonce of its own");
    const auto opened = key->decrypt(sealed);
    VERIFY_OK(opened);
    QCOMPARE(*opened, plain);
}

void DataKeyTest::refusesToUnlock_data()
{
    QTest::addColumn<QByteArray>("wrapped");
    QTest::addColumn<QString>("passphrase");
    QTest::addColumn<QString>("code");
    QTest::newRow("another passphrase") << fixtureKey << "tea" << "passphrase-wrong";
    QTest::newRow("no passphrase") << fixtureKey << "" << "passphrase-needed";
    QTest::newRow("empty") << QByteArray() << "tea" << "key-damaged";
    QTest::newRow("cut short") << fixtureKey.chopped(20) << "tea" << "key-damaged";
    QTest::newRow("unknown method") << checksummed("1:rot13:AAAA") << "tea" << "key-damaged";
    QTest::newRow("ruinous cost") << checksummed("1:scrypt:40:8:1:AAAA:AAAA") << "tea" << "key-damaged";
    QTest::newRow("later version") << checksummed("2:argon2:AAAA") << "tea" << "key-too-new";
}

void DataKeyTest::refusesToUnlock()
{
    QFETCH(QByteArray, wrapped);
    QFETCH(QString, passphrase);
    QFETCH(QString, code);
    const auto key = unlockNow(wrapped, passphrase);
    QVERIFY(!key);
    QCOMPARE(test::codes(key.diagnostics()), {code});
    QVERIFY(!key.diagnostics().first().hint.isEmpty());
}

void DataKeyTest::tellsDamageToAnyByteOfTheKey()
{
    for (qsizetype i = 0; i < fixtureKey.size(); ++i)
        QCOMPARE(test::codes(unlockNow(withBitFlipped(fixtureKey, i)).diagnostics()), {"key-damaged"});
}

void DataKeyTest::tellsDamageToAnyByteOfAValue()
{
    const auto key = unlockNow(fixtureKey);
    VERIFY_OK(key);
    for (qsizetype i = 0; i < fixtureValue.size(); ++i) {
        QCOMPARE(test::codes(key->decrypt(withBitFlipped(fixtureValue, i)).diagnostics()),
                 {"secret-damaged"});
        QCOMPARE(test::codes(key->decrypt(fixtureValue.first(i)).diagnostics()), {"secret-damaged"});
    }
}

STACKWRIGHT_SUITE(DataKeyTest)
#include "DataKeyTest.moc"
