#include "model/edit/FileForm.h"
#include "model/yaml/Yaml.h"
#include "tests/support/Suite.h"

using namespace sw;

class FileFormTest : public QObject {
    Q_OBJECT

private slots:
    void savesAsItWasRead_data()
    {
        QTest::addColumn<QByteArray>("original");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("saved");
        const auto row = [](const char *name, const QByteArray &original, const QString &text,
                            const QByteArray &saved) { QTest::newRow(name) << original << text << saved; };
        const auto hex = &QByteArray::fromHex;
        row("new file", "", "é\n", "é\n");
        row("BOM", hex("efbbbf610a"), "b\n", hex("efbbbf620a"));
        row("CRLF", "a\r\nb", "a\nb\nc\n", "a\r\nb\r\nc\r\n");
        row("CR", "a\rb\r", "c\na\nb\n", "c\ra\rb\r");
        row("UTF-16 LE", hex("fffe61000d000a00"), "😀\n", hex("fffe3dd800de0d000a00"));
        row("UTF-16 BE without BOM", hex("0061003a000a"), "b:\n", hex("0062003a000a"));
        row("mixed, changed", "a\nb\r\nc\nd\r\n", "a\nB\nc\nD\n", "a\nB\r\nc\nD\r\n");
        row("mixed, added and removed", "a\r\nb\nc\r\nd\ne\r\n", "a\nx\nb\nd\ne\n", "a\r\nx\r\nb\nd\ne\r\n");
        row("mixed, equal lines", "a\n\r\nk\nb\r\n\nk\r\n", "z\na\n\nk\nb\n\nk\n",
            "z\na\n\r\nk\nb\r\n\nk\r\n");
    }
    void savesAsItWasRead()
    {
        QFETCH(QByteArray, original);
        QFETCH(QString, text);
        QFETCH(QByteArray, saved);
        QCOMPARE(encodeLike(text, original), saved);
        QCOMPARE(encodeLike(*decodeText(original, {}), original), original);
    }
};

STACKWRIGHT_SUITE(FileFormTest)
#include "FileFormTest.moc"
