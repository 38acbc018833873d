#include "gui/inspector/editors/ChoiceList.h"
#include "gui/inspector/properties/StepTypes.h"
#include "model/edit/ListEdits.h"
#include "tests/gui/inspector/InspectorSuite.h"

#include <QLineEdit>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

/// The inspector on hosts and provisions.
class StepEditorTest : public InspectorSuite {
    Q_OBJECT

    static inline const QString head = "stackwright: 1\nname: shop\nresources:\n"
                                       "  box: {kind: host, address: box.example}\n"
                                       "  spare: {kind: host, address: spare.example}\n"
                                       "  setup:\n    kind: provision\n    hosts: [box]\n    steps:\n";
    static inline const QString bare = "      - uptime\n";
    static inline const QString upload =
        "      # The greeting\n      - upload: {content: hi, to: /etc/motd}   # short\n        sudo: true\n";
    static inline const QString script = "      - run: |\n          make\n          make install\n";

    QTreeView *list() const { return qobject_cast<QTreeView *>(inspectorWidget(m_studio, "list:steps")); }
    QPoint rowAt(int row) const { return list()->visualRect(list()->model()->index(row, 0)).center(); }

    void choose(int row) const
    {
        QTest::mouseClick(list()->viewport(), Qt::LeftButton, {}, rowAt(row));
        settleEdits(m_studio);
    }

    void add(const QString &key, const QString &preset) const
    {
        inspectorWidget(m_studio, "field:" + key)->findChild<QAction *>("step:" + preset)->trigger();
        settleEdits(m_studio);
    }

private slots:
    void init()
    {
        open(head + bare + upload + script);
        selectInOutline(m_studio, "setup");
        QVERIFY(list());
        new QAbstractItemModelTester(list()->model(), list()->model());
    }

    void showsOnlyTheChosenStepsFields()
    {
        QCOMPARE(shownInField(m_studio, "steps.0.run"), "uptime");
        QVERIFY(inspectorWidget(m_studio, "field:steps.0.capture"));
        choose(1);
        QCOMPARE(shownInField(m_studio, "steps.1.upload.to"), "/etc/motd");
        QVERIFY(inspectorWidget(m_studio, "field:steps.1.sudo"));
        for (const QString absent : {"0.run", "1.run", "1.upload.from", "1.capture", "1.script_text"})
            QVERIFY2(!inspectorWidget(m_studio, "field:steps." + absent), qPrintable(absent));
    }

    void aBareStepStaysBareUntilItHasAnOption()
    {
        setField(m_studio, "steps.0.run", "date");
        QCOMPARE(text(), head + "      - date\n" + upload + script);
        setField(m_studio, "steps.0.env", "TZ", "UTC");
        QCOMPARE(valueAt("resources/setup/steps/0"),
                 Value(Value::Map{{"run", "date"}, {"env", Value::Map{{"TZ", "UTC"}}}}));
        QVERIFY(text().endsWith(upload + script));
    }

    void aNewStepTakesTheKeyboardAndWritesABlock()
    {
        add("steps", "local");
        QTRY_COMPARE(focused(), "field:steps.3.local");
        typeKeys("cd site\nmake");
        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(text(),
                 head + bare + upload + script + "      - local: |-\n          cd site\n          make\n");
        QVERIFY(!inspectorWidget(m_studio, "field:steps.3.sudo"));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(text(), head + bare + upload + script);
    }

    void everyTypeCanBeAddedAndRemoved()
    {
        for (const StepPreset &preset : stepPresets()) {
            add("on_destroy", preset.name);
            QCOMPARE(valueAt("resources/setup/on_destroy/0"), preset.step);
            clickInInspector(m_studio, "removeStep:on_destroy");
            QCOMPARE(text(), head + bare + upload + script);
        }
    }

    void stepsMoveWithTheirComments()
    {
        choose(1);
        press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(text(), head + upload + bare + script);
        QCOMPARE(list()->currentIndex().row(), 0);
        clickInInspector(m_studio, "stepDown:steps");
        QCOMPARE(text(), head + bare + upload + script);

        QTest::mousePress(list()->viewport(), Qt::LeftButton, {}, rowAt(2));
        QMouseEvent move(QEvent::MouseMove, rowAt(0), rowAt(0), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(list()->viewport(), &move);
        QTest::mouseRelease(list()->viewport(), Qt::LeftButton, {}, rowAt(0));
        settleEdits(m_studio);
        QCOMPARE(text(), head + script + bare + upload);
        press(Qt::Key_Delete);
        QCOMPARE(text(), head + bare + upload);
    }

    void itemsMoveInAnyStyle()
    {
        const auto moved = [](const QString &text) {
            YamlEditor yaml(text);
            return edits::moveItem(yaml, {"a"}, 1, 0) ? yaml.text() : QStringLiteral("refused");
        };
        QCOMPARE(moved("a: [x, {y: 'z'}, w]  # c\n"), "a: [{y: 'z'}, x, w]  # c\n");
        QCOMPARE(moved("a:\n- x\n\n- y"), "a:\n- y\n\n- x");
        QCOMPARE(moved("a: [x]\n"), "refused");
        QCOMPARE(moved("a: &both [x, y]\nb: *both\n"), "refused");
    }

    void aFaultyStepIsNamed()
    {
        retype("sudo: true", "timeout: soon");
        QTRY_VERIFY(inspectorSays(m_studio, "problem:steps").startsWith("Step 2: "));
        QVERIFY(list()->model()->index(1, 0).data(Qt::AccessibleTextRole).toString().contains("Problem"));
    }

    void selfCompletesInAScript()
    {
        clickInInspector(m_studio, "field:steps.0.run");
        typeKeys(" ${self.addr");
        QVERIFY(m_studio.find<ChoiceList>());
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(valueAt("resources/setup/steps/0"), Value("uptime ${self.address}"));
    }

    void hostsAreOffered()
    {
        chooseInField(m_studio, "hosts.0", "spare");
        QCOMPARE(valueAt("resources/setup/hosts/0"), Value("spare"));
        setField(m_studio, "hosts.0", "spar");
        QCOMPARE(valueAt("resources/setup/hosts/0"), Value("spar"));
    }

    void aTypedPasswordNeverReachesTheFile()
    {
        const QString before = text();
        selectInOutline(m_studio, "box");
        setField(m_studio, "ssh.password", "hunter2");
        QVERIFY(!text().contains("hunter2"));
        QCOMPARE(valueAt("resources/box/ssh/password"), Value("${var.box_password}"));
        QCOMPARE(valueAt("variables/box_password/sensitive"), Value(true));
        QCOMPARE(m_studio.session().options().variables.value("box_password"), "hunter2");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(text(), before);
        QVERIFY(m_studio.session().options().variables.isEmpty());
    }

    void aPasswordInTheFileIsPointedOutAndMoved()
    {
        selectInOutline(m_studio, "box");
        retype("box.example", "box.example, ssh: {password: hunter2}");
        QTRY_COMPARE(codes(m_studio.session().problems()), QStringList("password-in-file"));
        QCOMPARE(qobject_cast<QLineEdit *>(inspectorWidget(m_studio, "field:ssh.password"))->echoMode(),
                 QLineEdit::Password);
        clickInInspector(m_studio, "conceal:ssh.password");
        QVERIFY(!text().contains("hunter2"));
        QCOMPARE(m_studio.session().options().variables.value("box_password"), "hunter2");
        QTRY_VERIFY(m_studio.session().problems().isEmpty());
    }
};

STACKWRIGHT_SUITE(StepEditorTest)
#include "StepEditorTest.moc"
