#include "gui/panes/QuotaBars.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QToolButton>

using namespace sw;
using namespace sw::test;

class QuotaViewTest : public QObject {
    Q_OBJECT

    static QStringList barsIn(const QWidget &widget)
    {
        QStringList sentences;
        for (const QWidget *bar : widget.findChildren<QWidget *>(QRegularExpression("^quota-")))
            sentences += bar->accessibleName();
        return sentences;
    }

private slots:
    void fullestComeFirstAndTheRestUnfold()
    {
        QuotaBars bars;
        bars.setQuotas(
            {{"a", "A", 100, 0, 1}, {"b", "B", 10, 5, 5}, {"c", "C", 0, 0, 1}, {"d", "D", 10, 8, -2}});
        QCOMPARE(barsIn(bars), QStringList({"C: 0 in use, 1 after this plan, 1 too many",
                                            "B: 5 in use, 10 after this plan, 0 left",
                                            "D: 8 in use, 6 after this plan, 4 left"}));
        bars.findChild<QToolButton *>("allQuotas")->click();
        QCOMPARE(barsIn(bars).size(), 4);
        bars.setQuotas({});
        QVERIFY(bars.isHidden());
    }

    void planThatDoesNotFitCannotBeApplied()
    {
        if (StudioDriver::cloud() != "lab")
            QSKIP("The studio's sandbox has no limits.");
        StudioDriver studio;
        studio.start(
            {.file = studio.write(
                 "stack.yaml", "stackwright: 1\nname: roomy\nresources: {data: {kind: volume, size: 11}}\n"),
             .cloud = "lab-tight"});
        VERIFY_STUDIO(studio, studio.plan());
        QCOMPARE(barsIn(studio.window()).value(0), "Storage (GiB): 0 in use, 11 after this plan, 1 too many");
        QVERIFY(studio.find<QLabel>("quotaExceeded"));
        QVERIFY(!studio.find<QPushButton>("apply")->isEnabled());
    }
};

STACKWRIGHT_SUITE(QuotaViewTest)
#include "QuotaViewTest.moc"
