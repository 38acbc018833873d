#include "tests/gui/inspector/InspectorSuite.h"

#include <QScrollBar>
#include <QSignalSpy>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

class OutlineTest : public InspectorSuite {
    Q_OBJECT

    QTreeView *view() const { return m_studio.find<QTreeView>("outline"); }
    QString rows() const { return m_studio.rows("outlinePane"); }

    QStringList selected() const
    {
        QStringList keys;
        for (const QModelIndex &index : view()->selectionModel()->selectedIndexes())
            keys += index.data().toString();
        return keys;
    }

private slots:
    void init()
    {
        open();
        selectInOutline(m_studio, "web");
    }

    void listsTheFile()
    {
        for (const char *row :
             {"Stack · shop\n", "Resources · 6\n", "web · Server\n", "disks · ×2 Volume\n", "size · number\n",
              "range · 10.0.0.0/24\n", "prod · acme\n", "address · ${web.ip}\n"})
            QTRY_VERIFY2(rows().contains(row), qPrintable(rows()));
    }

    void showsProblemsAndThePlan()
    {
        retype("size: 1", "size: lots");
        QTRY_VERIFY2(rows().contains("disks · Error"), qPrintable(rows()));
        retype("size: lots", "size: 1");
        VERIFY_STUDIO(m_studio, m_studio.plan());
        QTRY_VERIFY2(rows().contains("web · Create"), qPrintable(rows()));
    }

    void followsTheSelection()
    {
        emit document().edited({"net", "data"});
        QTRY_COMPARE(selected(), QStringList({"net", "data"}));
    }

    void filtersWithoutLosingTheSelection()
    {
        press(Qt::Key_F, Qt::ControlModifier);
        typeKeys("volume");
        QVERIFY(rows().contains("data") && rows().contains("disks") && !rows().contains("web"));
        press(Qt::Key_Escape);
        QCOMPARE(selected(), QStringList{"web"});
    }

    void updatesInPlace()
    {
        QString many;
        for (int number = 0; number < 100; ++number)
            many += QStringLiteral("  n%1: {kind: network}\n").arg(number);
        retype("resources:\n", "resources:\n" + many);
        const QModelIndex variables = view()->model()->index(2, 0);
        view()->collapse(variables);
        selectInOutline(m_studio, "n60");
        const int scrolled = view()->verticalScrollBar()->value();
        QVERIFY(scrolled > 0);
        const QSignalSpy resets(view()->model(), &QAbstractItemModel::modelReset);
        press(Qt::Key_F2);
        typeKeys("la");
        retype("  n98: {kind: network}\n  n99: {kind: network}\n",
               "  n99: {kind: volume}\n  n98: {kind: network}\n  z: {}\n");
        QCOMPARE(view()->verticalScrollBar()->value(), scrolled);
        QVERIFY(!view()->isExpanded(variables));
        typeKeys("n\n");
        QTRY_COMPARE(selected(), QStringList{"lan"});
        QVERIFY(rows().indexOf("n99") < rows().indexOf("n98"));
        QCOMPARE(resets.count(), 0);
    }

    void restsBehindAnotherTab()
    {
        m_studio.trigger("show:palettePane");
        settleEdits(m_studio);
        retype("  disks:", "  spares:");
        QVERIFY(!rows().contains("spares"));
        m_studio.trigger("show:outlinePane");
        QTRY_VERIFY(rows().contains("spares"));
    }

    void addsAndDeletesEntries_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("section");
        QTest::newRow("variable") << "addVariable" << "variables";
        QTest::newRow("local") << "addLocal" << "locals";
        QTest::newRow("environment") << "addEnvironment" << "environments";
        QTest::newRow("output") << "addOutput" << "outputs";
    }

    void addsAndDeletesEntries()
    {
        QFETCH(QString, command);
        QFETCH(QString, section);
        m_studio.trigger(command);
        settleEdits(m_studio);
        typeKeys("fresh\n");
        settleEdits(m_studio);
        selectInOutline(m_studio, "fresh", section);
        press(Qt::Key_Delete);
        QCOMPARE(text(), original());
    }

    void aDeletedVariableLeavesItsEnvironments()
    {
        selectInOutline(m_studio, "size", "variables");
        press(Qt::Key_Delete);
        QCOMPARE(valueAt("variables"), Value());
        QCOMPARE(valueAt("environments/prod"), Value(Value::Map{{"cloud", "acme"}}));
    }

    void deletesAResource()
    {
        selectInOutline(m_studio, "disks");
        press(Qt::Key_Delete);
        QCOMPARE(text(), changed("  disks: {kind: volume, count: 2, size: 1}\n", ""));
    }
};

STACKWRIGHT_SUITE(OutlineTest)
#include "OutlineTest.moc"
