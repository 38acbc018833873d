#include "gui/inspector/editors/RuleModel.h"
#include "tests/gui/inspector/InspectorSuite.h"

#include <QTableView>

using namespace sw;
using namespace sw::test;

class RuleTableTest : public InspectorSuite {
    Q_OBJECT

    QTableView *table() const { return qobject_cast<QTableView *>(inspectorWidget(m_studio, "rules")); }

    void clickCell(int row, int column) const
    {
        QTest::mouseClick(table()->viewport(), Qt::LeftButton, {},
                          table()->visualRect(table()->model()->index(row, column)).center());
    }

private slots:
    void init()
    {
        open();
        selectInOutline(m_studio, "wall");
        QVERIFY(table());
        new QAbstractItemModelTester(table()->model(), table()->model());
    }

    void addsAndRemovesPresets()
    {
        addRule(m_studio, "ssh");
        addRule(m_studio, "group");
        QCOMPARE(text(),
                 changed("# the shop\n", "# the shop\n      - {protocol: tcp, port: 22, from: 0.0.0.0/0}\n"
                                         "      - {from_group: wall}\n"));
        QCOMPARE(table()->currentIndex().row(), 2);
        press(Qt::Key_Delete);
        clickInInspector(m_studio, "removeRule");
        QCOMPARE(text(), original());
    }

    void startsAndEndsWithNoRules()
    {
        clickCell(0, 0);
        press(Qt::Key_Delete);
        QCOMPARE(valueAt("resources/wall"), Value(Value::Map{{"kind", "security_group"}}));
        addRule(m_studio, "ping");
        QCOMPARE(valueAt("resources/wall/rules/0/protocol"), Value("icmp"));
    }

    void editsACell_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("rule");
        QTest::newRow("ports") << 2 << "8000-8100" << "protocol: tcp, port: 8000-8100, from: 0.0.0.0/0";
        QTest::newRow("ICMP has no port") << 1 << "icmp" << "protocol: icmp, from: 0.0.0.0/0";
        QTest::newRow("a range") << 3 << "10.1.0.0/16" << "protocol: tcp, port: 443, from: 10.1.0.0/16";
        QTest::newRow("a group") << 3 << "wall" << "protocol: tcp, port: 443, from_group: wall";
        QTest::newRow("a group in the cloud")
            << 3 << "default" << "protocol: tcp, port: 443, from_group: {existing: default}";
        QTest::newRow("egress goes to")
            << 0 << "egress" << "protocol: tcp, port: 443, to: 0.0.0.0/0, direction: egress";
    }

    void editsACell()
    {
        QFETCH(int, column);
        QFETCH(QString, typed);
        QFETCH(QString, rule);
        clickCell(0, column);
        press(Qt::Key_F2);
        QCOMPARE(focused(), "ruleCell");
        typeKeys(typed + '\n');
        settleEdits(m_studio);
        QCOMPARE(text(), changed("protocol: tcp, port: 443, from: 0.0.0.0/0", rule));
        QCOMPARE(focused(), "rules");
    }

    void anOpenCellSurvivesAnUpdate()
    {
        clickCell(0, RuleModel::Ports);
        typeKeys("84");
        retype("    rules:\n", "    rules:\n      - {protocol: udp, port: 53, from: 10.0.0.0/8}\n");
        typeKeys("43\n");
        settleEdits(m_studio);
        QCOMPARE(valueAt("resources/wall/rules/0/port"), Value(53));
        QCOMPARE(valueAt("resources/wall/rules/1/port"), Value(8443));
    }

    void escapeDropsTheTyping()
    {
        clickCell(0, RuleModel::Ports);
        typeKeys("84");
        press(Qt::Key_Escape);
        QCOMPARE(focused(), "rules");
        QCOMPARE(text(), original());
    }

    void opensTheOtherFields()
    {
        clickCell(0, 0);
        clickInInspector(m_studio, "ruleDetails");
        setField(m_studio, "rules.0.description", "TLS");
        QCOMPARE(valueAt("resources/wall/rules/0/description"), Value("TLS"));
    }

    void namesTheFaultyRule()
    {
        retype("port: 443", "port: 99999");
        QTRY_VERIFY(inspectorSays(m_studio, "problem:rules").startsWith("Rule 1: "));
    }
};

STACKWRIGHT_SUITE(RuleTableTest)
#include "RuleTableTest.moc"
