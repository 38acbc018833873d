#include "gui/inspector/FieldRow.h"
#include "gui/widgets/Label.h"
#include "tests/gui/inspector/InspectorSuite.h"

using namespace sw;
using namespace sw::test;

class InspectorEntriesTest : public InspectorSuite {
    Q_OBJECT

    void rename(const QString &name) const
    {
        m_studio.trigger("rename");
        QCOMPARE(focused(), "entryKey");
        typeKeys(name + '\n');
        settleEdits(m_studio);
    }

private slots:
    void init() { open(); }

    void showsTheStackWhileNothingIsSelected()
    {
        setField(m_studio, "name", "store");
        QCOMPARE(text(), changed("name: shop", "name: store"));
    }

    void keyOfAnL7RuleIsNoKeyFile()
    {
        retype("  net: {kind: network}\n", "  net: {kind: network}\n  rule: {kind: lb_l7rule}\n");
        selectInOutline(m_studio, "rule");
        QCOMPARE(inspectorWidget(m_studio, "field:key")->accessibleName(), "Header or cookie");
    }

    void longHelpIsShownWhole()
    {
        selectInOutline(m_studio, "web");
        auto *help = m_studio.find<QLabel>("fieldHelp");
        help->setFixedWidth(help->width() * 2 / 3);
        const int usual = help->height();
        setField(m_studio, "image", "stub");
        QVERIFY(help->height() > usual);
        QVERIFY(help->height() >= help->heightForWidth(help->width()));
    }

    void longMessageLeavesRoomForTheNextStep()
    {
        Label label;
        showDiagnostics(&label, {Diagnostic::error("refused", QString(1000, u'x'), "Add a router.")});
        QVERIFY(label.text().endsWith("x… Add a router."));
    }

    void summarizesSeveral()
    {
        selectInOutline(m_studio, "data");
        selectInOutline(m_studio, "disks", "resources", Qt::ControlModifier);
        QCOMPARE(inspectorSays(m_studio, "entryTitle"), "2 resources");
        QCOMPARE(inspectorSays(m_studio, "entrySubtitle"), "Volume ×2");
    }

    void renamesAResource()
    {
        document().move("Place", {{"net", {40, 80}}});
        selectInOutline(m_studio, "net");
        rename("lan");
        QCOMPARE(valueAt("resources/net_v4/network"), Value("lan"));
        QCOMPARE(valueAt("resources/web/networks/0"), Value("lan"));
        QCOMPARE(document().positions().value("lan"), QPointF(40, 80));
        QVERIFY(!document().positions().contains("net"));
        setField(m_studio, "name", "office");
        QCOMPARE(valueAt("resources/lan/name"), Value("office"));
    }

    void aDeployedResourceRemembersItsOldKey()
    {
        VERIFY_STUDIO(m_studio, m_studio.plan());
        VERIFY_STUDIO(m_studio, m_studio.apply());
        selectInOutline(m_studio, "data");
        rename("store");
        QCOMPARE(valueAt("resources/store/moved_from"), Value("data"));
    }

    void refusesABadName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("taken") << "web";
        QTest::newRow("not a key") << "my net";
        QTest::newRow("reserved") << "var";
    }

    void refusesABadName()
    {
        QFETCH(QString, name);
        selectInOutline(m_studio, "net");
        rename(name);
        QCOMPARE(text(), original());
        QVERIFY(inspectorSays(m_studio, "entryProblems").contains(name));
        QCOMPARE(inspectorWidget(m_studio, "entryKey")->property("text"), name);
    }

    void renamesVariablesAndLocals()
    {
        selectInOutline(m_studio, "size", "variables");
        rename("gigs");
        selectInOutline(m_studio, "range", "locals");
        rename("block");
        QCOMPARE(valueAt("resources/data/size"), Value("${var.gigs}"));
        QCOMPARE(valueAt("environments/prod/variables/gigs"), Value(50));
        QCOMPARE(valueAt("resources/net_v4/cidr"), Value("${local.block}"));
    }

    void editsAVariable()
    {
        selectInOutline(m_studio, "size", "variables");
        setField(m_studio, "default", "8");
        addToField(m_studio, "choices", "8");
        clickInInspector(m_studio, "field:sensitive");
        clickInInspector(m_studio, "field:validation.+");
        setField(m_studio, "validation.0.condition", "${var.size > 1}");
        const Value::Map rule{{"condition", "${var.size > 1}"}};
        QCOMPARE(valueAt("variables/size"), Value(Value::Map{{"type", "number"},
                                                             {"default", 8},
                                                             {"choices", Value::List{8}},
                                                             {"sensitive", true},
                                                             {"validation", Value::List{rule}}}));
    }

    void editsAnEnvironment()
    {
        selectInOutline(m_studio, "prod", "environments");
        QCOMPARE(shownInField(m_studio, "variables.size"), "50");
        setField(m_studio, "variables.size", "");
        clickInInspector(m_studio, "field:production");
        QCOMPARE(text(), changed("variables: {size: 50}", "production: true"));
    }

    void anOutputGrowsItsLongForm()
    {
        selectInOutline(m_studio, "address", "outputs");
        setField(m_studio, "description", "Where it is");
        setField(m_studio, "value", "${web.id}");
        QCOMPARE(valueAt("outputs/address"),
                 Value(Value::Map{{"value", "${web.id}"}, {"description", "Where it is"}}));
    }

    void aLocalTakesAnyShape()
    {
        selectInOutline(m_studio, "range", "locals");
        setField(m_studio, "value", "[a, \"2\"]");
        QCOMPARE(shownInField(m_studio, "value.1"), "\"2\"");
        addToField(m_studio, "value", "3");
        removeField(m_studio, "value.0");
        QCOMPARE(valueAt("locals/range"), Value(Value::List{"2", 3}));
    }

    void toleratesAnyShapeInTheFile()
    {
        open(
            "stackwright: 1\nname: {a: b}\nvariables: {v: 3}\nenvironments: {e: [1]}\noutputs: {o: }\nresources:\n"
            "  a: 3\n  b: {kind: srever, image: x}\n  c: {kind: server, networks: {x: 1}, image: [1], metadata: 2}\n"
            "  d: {kind: security_group, rules: [1, [2], {port: {a: b}}]}\n");
        for (const auto &[section, key] : {std::pair{"variables", "v"},
                                           {"environments", "e"},
                                           {"outputs", "o"},
                                           {"resources", "a"},
                                           {"resources", "c"},
                                           {"resources", "d"},
                                           {"resources", "b"}}) {
            selectInOutline(m_studio, key, section);
            QCOMPARE(inspectorWidget(m_studio, "entryKey")->property("text"), key);
        }
        chooseInField(m_studio, "kind", "server");
        QCOMPARE(valueAt("resources/b/kind"), Value("server"));
    }
};

STACKWRIGHT_SUITE(InspectorEntriesTest)
#include "InspectorEntriesTest.moc"
