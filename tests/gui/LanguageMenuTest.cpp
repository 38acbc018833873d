#include "gui/models/Quoting.h"
#include "gui/session/Preferences.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QAction>

using namespace sw;

class LanguageMenuTest : public QObject {
    Q_OBJECT

private slots:
    void remembersTheChoice()
    {
        test::StudioDriver studio;
        studio.start();
        const auto choice = [&](const QString &code) {
            return studio.window().findChild<QAction *>("language:" + code);
        };
        QVERIFY(choice("")->isChecked());
        choice("de")->trigger();
        QCOMPARE(Preferences().language(), "de");
        studio.start();
        QVERIFY(choice("de")->isChecked());
        choice("")->trigger();
        QCOMPARE(Preferences().language(), "");
    }

    void findsANameInAnyQuotationMarks()
    {
        QVERIFY(quotesName("It needs \"a.b\".", "a.b"));
        QVERIFY(quotesName("Es fehlt „a.b“.", "a.b"));
        QVERIFY(quotesName("Il manque «\u00a0a.b\u00a0».", "a.b"));
        QVERIFY(!quotesName("It needs \"a-b\" or a.b.", "a.b"));
    }
};

STACKWRIGHT_SUITE(LanguageMenuTest)
#include "LanguageMenuTest.moc"
