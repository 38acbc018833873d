#include "tests/gui/inspector/InspectorSuite.h"

#include <QTreeView>

using namespace sw;
using namespace sw::test;

class InspectorTest : public InspectorSuite {
    Q_OBJECT

    QString offered() const
    {
        const QWidget *list = m_studio.find("choices");
        QStringList rows;
        const QAbstractItemModel *model = list ? list->findChild<QTreeView *>()->model() : nullptr;
        for (int row = 0; model && row < model->rowCount(); ++row)
            rows += model->index(row, 0).data(Qt::AccessibleTextRole).toString();
        return rows.join('\n');
    }

private slots:
    void init()
    {
        open();
        selectInOutline(m_studio, "web");
    }

    void changesOneLine_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        const QString last = "    networks: [net]\n";
        QTest::newRow("the comment stays") << "image" << "ubuntu" << "debian-13" << "ubuntu";
        QTest::newRow("a new field") << "name" << "front" << last << last + "    name: front\n";
        QTest::newRow("a number") << "count" << "3" << last << last + "    count: 3\n";
        QTest::newRow("a number as an expression")
            << "count" << "${var.size}" << last << last + "    count: ${var.size}\n";
        QTest::newRow("a key of the file")
            << "security_groups.+" << "wall" << last << last + "    security_groups: [wall]\n";
        QTest::newRow("another name is in the cloud")
            << "networks.+" << "office" << "[net]" << "[net, {existing: office}]";
        QTest::newRow("emptying resets") << "networks.0" << "" << last << "";
    }

    void changesOneLine()
    {
        QFETCH(QString, field);
        QFETCH(QString, typed);
        QFETCH(QString, from);
        QFETCH(QString, to);
        setField(m_studio, field, typed);
        QCOMPARE(text(), changed(from, to));
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(text(), original());
    }

    void showsEveryFieldOfEveryKind()
    {
        QString stack = "stackwright: 1\nname: all\nresources:\n";
        for (const Kind &kind : resourceKinds())
            stack += QStringLiteral("  a_%1: {kind: %1}\n").arg(kind.name);
        open(stack);
        for (const Kind &kind : resourceKinds()) {
            selectInOutline(m_studio, "a_" + kind.name);
            for (const QString &key :
                 fieldKeys(kind.fields) + QStringList{"count", "depends_on", "protect", "timeouts"})
                QVERIFY2(inspectorWidget(m_studio, "row:" + key), qPrintable(kind.name + '.' + key));
        }
    }

    void editsAMap()
    {
        setField(m_studio, "metadata", "role", "web");
        setField(m_studio, "metadata", "app.tier", "1");
        setField(m_studio, "metadata", "role", "db");
        QCOMPARE(valueAt("resources/web/metadata"), Value(Value::Map{{"role", "db"}, {"app.tier", 1}}));

        clickInInspector(m_studio, "key:metadata.+");
        typeKeys("role\nagain\n");
        settleEdits(m_studio);
        QVERIFY(inspectorSays(m_studio, "problem:metadata.+").contains("already"));
        QCOMPARE(shownInField(m_studio, "metadata.+"), "again");

        removeField(m_studio, "metadata.role");
        removeField(m_studio, "metadata.app.tier");
        QCOMPARE(text(), original());
    }

    void picksFromTheFile()
    {
        clickInInspector(m_studio, "field:volumes.+");
        QTRY_VERIFY2(offered().contains("disks[1]"), qPrintable(offered()));
        QVERIFY(!offered().contains("net"));
        press(Qt::Key_Escape);
        chooseInField(m_studio, "volumes.+", "disks[1]");
        chooseInField(m_studio, "volumes.+", "data");
        QCOMPARE(valueAt("resources/web/volumes"), Value(Value::List{"disks[1]", "data"}));
    }

    void picksFromTheCloud()
    {
        chooseInField(m_studio, "flavor", "m1.tiny");
        QCOMPARE(text(), changed("m1.small", "m1.tiny"));
        press(Qt::Key_Down);
        QVERIFY2(offered().contains("vCPU"), qPrintable(offered()));
    }

    void completesExpressions()
    {
        clickInInspector(m_studio, "expression:name");
        typeKeys("var.si");
        QCOMPARE(offered(), "var.size · number");
        press(Qt::Key_Down);
        typeKeys("\n\n");
        settleEdits(m_studio);
        QCOMPARE(valueAt("resources/web/name"), Value("${var.size}"));
    }

    void switchesAFlagAndItsExpression()
    {
        clickInInspector(m_studio, "field:protect");
        QCOMPARE(valueAt("resources/web/protect"), Value(true));
        press(Qt::Key_Delete);
        press(Qt::Key_Space);
        QCOMPARE(text(), original());
        press(Qt::Key_Equal, Qt::AltModifier);
        typeKeys("var.size > 9\n");
        settleEdits(m_studio);
        QCOMPARE(valueAt("resources/web/protect"), Value("${var.size > 9}"));
        press(Qt::Key_Delete, Qt::AltModifier);
        QCOMPARE(text(), original());
        QCOMPARE(focused(), "field:protect");
    }

    void aListStaysUntilItsExpressionIsTyped()
    {
        clickInInspector(m_studio, "expression:networks");
        press(Qt::Key_Tab);
        QCOMPARE(text(), original());
        setField(m_studio, "networks", "${[net]}");
        QCOMPARE(valueAt("resources/web/networks"), Value("${[net]}"));
    }

    void expandsAnItemIntoARecord()
    {
        clickInInspector(m_studio, "expand:networks.0");
        setField(m_studio, "networks.0.fixed_ip", "10.0.0.9");
        QCOMPARE(text(), changed("[net]", "[{network: net, fixed_ip: 10.0.0.9}]"));
    }

    void takesSeveralLines()
    {
        setField(m_studio, "user_data", "#!/bin/sh\necho 'a: b'\n");
        QCOMPARE(valueAt("resources/web/user_data"), Value("#!/bin/sh\necho 'a: b'\n"));
    }

    void becomesALookup()
    {
        setField(m_studio, "existing", "legacy");
        QCOMPARE(valueAt("resources/web"), Value(Value::Map{{"kind", "server"}, {"existing", "legacy"}}));
        QCOMPARE(focused(), "field:existing");
        QVERIFY(!inspectorWidget(m_studio, "field:image"));
    }

    void showsProblemsBesideTheirField()
    {
        setField(m_studio, "count", "many");
        QTRY_VERIFY(inspectorSays(m_studio, "problem:count").contains("whole number"));
        removeField(m_studio, "count");
        setField(m_studio, "flavor", "");
        QTRY_COMPARE(inspectorSays(m_studio, "problem:flavor"), "This needs a value.");
        retype("    image:", "    imgae:");
        QTRY_VERIFY(inspectorSays(m_studio, "problem:imgae").contains("image"));
    }

    void saysWhatAChangeCosts()
    {
        clickInInspector(m_studio, "field:keypair");
        QVERIFY(inspectorSays(m_studio, "fieldHelp").contains("its data is lost"));
    }

    void keepsTypingThroughUpdates()
    {
        clickInInspector(m_studio, "field:name");
        typeKeys("fro");
        retype("m1.small", "m1.large\n    name: other\n    stray: 1");
        QCOMPARE(shownInField(m_studio, "flavor"), "m1.large");
        typeKeys("n");

        retype("name: shop", "name: [shop");
        QVERIFY(inspectorSays(m_studio, "readOnly").contains("syntax error"));
        const QString broken = text();
        typeKeys("x\n");
        settleEdits(m_studio);
        QCOMPARE(text(), broken);

        retype("name: [shop", "name: shop");
        typeKeys("t\n");
        settleEdits(m_studio);
        QCOMPARE(valueAt("resources/web/name"), Value("front"));
    }

    void typingGoesToTheEntryThatItWasFor()
    {
        clickInInspector(m_studio, "field:name");
        typeKeys("front");
        emit document().edited({"net"});
        settleEdits(m_studio);
        settleEdits(m_studio);
        QCOMPARE(valueAt("resources/web/name"), Value("front"));
        QCOMPARE(shownInField(m_studio, "name"), "");
    }

    void typingDoesNotReviveADeletedEntry()
    {
        selectInOutline(m_studio, "disks");
        clickInInspector(m_studio, "field:name");
        typeKeys("late");
        const QString line = "  disks: {kind: volume, count: 2, size: 1}\n";
        retype(line, "");
        settleEdits(m_studio);
        QCOMPARE(text(), changed(line, ""));
    }

    void savingTakesWhatIsBeingTyped()
    {
        clickInInspector(m_studio, "field:name");
        typeKeys("front");
        press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(readUserFile(m_studio.session().options().file)->contains("name: front"));
    }

    void tabsThroughTheFieldsInOrder()
    {
        m_studio.trigger("rename");
        QStringList stops;
        for (int stop = 0; stop < 5; ++stop) {
            press(Qt::Key_Tab);
            stops += focused();
        }
        QCOMPARE(stops.join(' '), "field:image field:flavor field:keypair field:networks.0 field:networks.+");
    }
};

STACKWRIGHT_SUITE(InspectorTest)
#include "InspectorTest.moc"
