#include "model/kinds/Mark.h"
#include "tests/support/Suite.h"

using namespace sw;

class MarkTest : public QObject {
    Q_OBJECT

private slots:
    void formatIsFixed();
    void fitsAndComesOffAgain_data();
    void fitsAndComesOffAgain();
    void ordinaryTextIsNoMark();
};

// Marks outlive releases in users' clouds.
void MarkTest::formatIsFixed()
{
    const Mark mark{"0123456789", "abcdef0123", "shop", "web[0]"};
    QCOMPARE(mark.appendedTo("Mine."), "Mine. [stackwright 0123456789.abcdef0123 shop/web[0]]");
    QCOMPARE(mark.tokenTag(), "stackwright:token:abcdef0123");
    QCOMPARE(Mark::stackTag("shop"), "stackwright:stack:8d9001d32c");
}

void MarkTest::fitsAndComesOffAgain_data()
{
    QTest::addColumn<QString>("description");
    QTest::addColumn<QString>("stack");
    QTest::addColumn<QString>("address");
    QTest::newRow("bare") << "" << "shop" << "web";
    QTest::newRow("ends in a space") << "text " << "shop" << "web";
    QTest::newRow("any script") << "网络" << "магазин /1" << "web[\"東京]\"]";
    QTest::newRow("copied mark") << "[stackwright 00.11 other/web]" << "shop" << "web";
    QTest::newRow("longest") << QString(Mark::roomForDescription, 'd') << QString(120, u'ß')
                             << QString(300, 'a');
}

void MarkTest::fitsAndComesOffAgain()
{
    QFETCH(QString, description);
    QFETCH(QString, stack);
    QFETCH(QString, address);
    const Mark mark{Mark::randomId(), Mark::randomId(), stack, address};
    QString text = mark.appendedTo(description);
    QVERIFY(text.size() <= 255);
    const Mark found = Mark::takeFrom(text).value_or(Mark());
    QCOMPARE(text, description);
    QCOMPARE(found.lineage, mark.lineage);
    QCOMPARE(found.token, mark.token);
    QVERIFY(found.belongsTo(stack));
    QVERIFY(!found.belongsTo("other"));
}

void MarkTest::ordinaryTextIsNoMark()
{
    QString text = "See [stackwright docs]";
    QVERIFY(!Mark::takeFrom(text));
    QCOMPARE(text, "See [stackwright docs]");
}

STACKWRIGHT_SUITE(MarkTest)
#include "MarkTest.moc"
