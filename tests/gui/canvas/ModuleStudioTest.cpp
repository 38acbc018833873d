#include "gui/canvas/ModuleView.h"
#include "gui/editor/CodeView.h"
#include "gui/editor/Completions.h"
#include "gui/widgets/Question.h"
#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/gui/inspector/InspectorDriver.h"
#include "tests/support/Suite.h"

#include <QTreeView>

using namespace sw;
using namespace sw::test;

class ModuleStudioTest : public QObject {
    Q_OBJECT

    static constexpr auto stack = "stackwright: 1\nname: shop\nresources:\n"
                                  "  net: {kind: network}\n"
                                  "  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24}\n"
                                  "  wall: {kind: security_group}\n"
                                  "  ip: {kind: floating_ip, pool: public}\n"
                                  "  pool:\n    kind: module\n    source: modules/tier.yaml\n"
                                  "    inputs:\n      network: net\n";
    static constexpr auto tier =
        "variables:\n"
        "  network: {type: network}\n"
        "  walls: {type: list(security_group), default: []}\n"
        "  size: {type: number, default: 2, description: How many servers.}\n"
        "resources:\n"
        "  web: {kind: server, count: '${var.size}', image: stub, flavor: m1.tiny, networks: ['${var.network}']}\n"
        "  store: {kind: module, source: store.yaml, for_each: [a, b]}\n"
        "outputs: {servers: '${web}'}\n";

    Document &document() const { return *m_studio->session().document(); }
    ModuleView *inside() const { return m_studio->window().findChild<ModuleView *>(); }
    TopologyScene *innerScene() const { return qobject_cast<TopologyScene *>(inside()->view()->scene()); }
    static NodeLook look(TopologyScene *scene, const QString &id)
    {
        return scene->lookOf(scene->topology().index.value(id));
    }
    QStringList problems() const { return codes(m_studio->session().problems()); }

    std::unique_ptr<StudioDriver> m_studio;
    std::unique_ptr<CanvasDriver> m_canvas;

private slots:
    void init()
    {
        m_studio = std::make_unique<StudioDriver>();
        m_canvas = std::make_unique<CanvasDriver>(*m_studio);
        writeFile(m_studio->path("modules/tier.yaml"), tier);
        writeFile(m_studio->path("modules/store.yaml"), "resources:\n  disk: {kind: volume, size: 1}\n");
        m_studio->start({.file = m_studio->write("shop.yaml", stack), .cloud = "sandbox"});
        m_canvas->settle();
    }

    void cleanup() { m_studio.reset(); }

    void foldedNodeRollsUpItsResources()
    {
        QCOMPARE(m_canvas->hostOf("pool"), "net");
        QCOMPARE(m_canvas->node("pool").rows.size(), 2);
        QCOMPARE(look(m_canvas->scene(), "pool").caption, {"tier.yaml"});
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QCOMPARE(look(m_canvas->scene(), "pool").caption.value(0), "4 to create");
        QVERIFY(m_studio->rows("planPane").contains("pool.store[\"b\"].disk"));
        VERIFY_STUDIO(*m_studio, m_studio->apply());

        m_studio->trigger("show:livePane");
        m_studio->window().selection()->select("pool.store.disk");
        QTRY_VERIFY(m_studio->rows("livePane").contains("pool.store[\"b\"].disk"));
        QVERIFY(!m_studio->rows("livePane").contains("pool.web"));

        m_studio->start({.file = m_studio->path("shop.yaml"), .cloud = "sandbox"});
        QTRY_COMPARE(summaryBadge(m_studio->session().resources()->named("pool")).word,
                     dotted({"2 ACTIVE", "2 available"}));
    }

    void goesInsideAndBack()
    {
        QTest::mouseClick(m_canvas->view()->viewport(), Qt::LeftButton, {}, m_canvas->at("pool"));
        QTest::mouseDClick(m_canvas->view()->viewport(), Qt::LeftButton, {}, m_canvas->at("pool"));
        QCOMPARE(inside()->path(), "pool");
        const Topology topology = innerScene()->topology();
        QCOMPARE(topology.nodes[topology.nodes[topology.index["web"]].host].title, "net");
        QCOMPARE(look(innerScene(), "web").members, 2);

        QTest::mouseClick(inside()->view()->viewport(), Qt::LeftButton, {},
                          inside()->view()->mapFromScene(innerScene()->rectOf("store").center()));
        QCOMPARE(m_studio->window().selection()->address(), "pool.store");
        m_studio->press(Qt::Key_Delete);
        m_studio->press(Qt::Key_Return);
        QCOMPARE(inside()->path(), "pool.store");
        QCOMPARE(look(innerScene(), "disk").title, "disk");
        m_studio->press(Qt::Key_Escape);
        QCOMPARE(inside()->path(), "pool");
        QTRY_VERIFY(m_studio->find("crumb:"));
        m_studio->click("crumb:");
        QVERIFY(!inside()->isVisible());
        m_canvas->settle();
        QCOMPARE(document().text(), stack);

        m_canvas->view()->setFocus();
        m_studio->press(Qt::Key_Return);
        QCOMPARE(inside()->path(), "pool");
        m_studio->window().selection()->select("net");
        QVERIFY(m_canvas->view()->isVisible());
    }

    void linksFillInputsAndUseOutputs()
    {
        m_canvas->link("pool", "wall");
        m_canvas->link("ip", "pool");
        QVERIFY2(document().text().contains("      walls: [wall]\n"), qPrintable(document().text()));
        QCOMPARE(nodeAt(document().sketch()->root, {"resources", "ip", "server"})->text, "pool.servers[0]");
        QTRY_COMPARE(problems(), QStringList());
    }

    void inspectorEditsTypedInputsAndRenamesFollow()
    {
        selectInOutline(*m_studio, "pool");
        setField(*m_studio, "inputs.size", "3");
        addToField(*m_studio, "inputs.walls", "wall");
        QVERIFY2(document().text().endsWith("      network: net\n      size: 3\n      walls: [wall]\n"),
                 qPrintable(document().text()));
        selectInOutline(*m_studio, "ip");
        chooseInField(*m_studio, "server", "pool.servers[0]");
        for (const QString key : {"net", "pool"}) {
            selectInOutline(*m_studio, key);
            m_studio->trigger("rename");
            typeKeys(key + "2");
            m_studio->press(Qt::Key_Return);
            QTRY_VERIFY(document().sketch()->find(key + "2"));
        }
        QVERIFY(document().text().contains("      network: net2\n")
                && document().text().contains("pool2.servers[0]"));
        QTRY_COMPARE(look(m_canvas->scene(), "pool2").problem, "");
        QTRY_COMPARE(problems(), QStringList());
    }

    void completionKnowsInputsAndOutputs()
    {
        const auto offered = [this](const QString &rest) {
            const QString text = stack + rest;
            const CursorContext context = CursorContext::at(text, text.size());
            QStringList names;
            for (const Completion &completion :
                 completionsFor(context, *document().sketch(), text.mid(context.word.begin)))
                names += completion.name;
            return names.join(' ');
        };
        QCOMPARE(offered("      "), "walls size");
        QCOMPARE(offered("      walls: ["), "wall");
        QCOMPARE(offered("  x:\n    kind: modu"), "module");
        QCOMPARE(offered("  x:\n    kind: floating_ip\n    server: "), "pool.servers");
        QCOMPARE(offered("outputs:\n  a: ${pool."), "servers");
    }

    void problemInAModuleIsNoticedAndMendedInPlace()
    {
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        writeFile(m_studio->path("modules/store.yaml"), "resources:\n  disk: {kind: volume, size: big}\n");
        QTRY_COMPARE(problems(), QStringList("wrong-type"));
        QVERIFY(!m_studio->session().review());
        QTRY_VERIFY(look(m_canvas->scene(), "pool").problem.contains("whole number"));
        QCOMPARE(look(m_canvas->scene(), "net").problem, "");

        m_studio->trigger("show:problemsPane");
        auto *list = m_studio->find("problemsPane")->findChild<QTreeView *>();
        emit list->activated(list->model()->index(0, 0));
        auto *text = m_studio->find<CodeView>("moduleText");
        QVERIFY(text);
        QTRY_COMPARE(text->marks().size(), 1);
        QCOMPARE(text->toPlainText().mid(text->textCursor().position(), 3), "big");
        for (int letter = 0; letter < 3; ++letter)
            QTest::keyClick(text, Qt::Key_Delete);
        QTest::keyClicks(text, "5");
        m_studio->click("closeModule");
        QVERIFY(m_studio->find<Question>());
        m_studio->find<Question>()->accept();
        QTRY_COMPARE(problems(), QStringList());
        QCOMPARE(readFile(m_studio->path("modules/store.yaml")),
                 "resources:\n  disk: {kind: volume, size: 5}\n");
    }

    void missingFileIsNoticedWhenItComes()
    {
        selectInOutline(*m_studio, "pool");
        setField(*m_studio, "source", "later/on/m.yaml");
        QTRY_COMPARE(problems(), QStringList("file-not-found"));
        writeFile(m_studio->path("later/on/m.yaml"), "variables: {network: {type: network}}\n");
        QTRY_COMPARE(problems(), QStringList());
        QTRY_VERIFY(document().sketch()->findModule("pool"));
    }

    void paletteBringsAModuleAndItsFile()
    {
        m_canvas->dropFromPalette("module", m_canvas->at("net"));
        QCOMPARE(m_canvas->hostOf("servers"), "net");
        QVERIFY(readFile(m_studio->path("modules/servers.yaml")).contains("kind: server"));
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QVERIFY(m_studio->rows("planPane").contains("servers.server[1]"));
    }

    void bundledModulesAreSavedWithANewStack()
    {
        m_studio->start({.cloud = "sandbox"});
        m_studio->click("template:empty");
        QVERIFY(m_studio->reaches(StackSession::Phase::Idle));
        m_studio->trigger("add:module");
        m_canvas->settle();
        QTRY_COMPARE(m_studio->session().overview().graph.size(), 2);
        QCOMPARE(problems(), QStringList());

        const QString taken = writeFile(m_studio->path("taken/modules/servers.yaml"), "mine");
        QStringList refusal;
        m_studio->session().file()->save(m_studio->path("taken/s.yaml"),
                                         [&](const Status &saved) { refusal = codes(saved.diagnostics()); });
        QTRY_COMPARE(refusal, QStringList("module-in-the-way"));
        QCOMPARE(readFile(taken), "mine");

        m_studio->saveAs(m_studio->path("new.yaml"));
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QCOMPARE(m_studio->session().overview().moduleFiles, {m_studio->path("modules/servers.yaml")});
    }
};

STACKWRIGHT_SUITE(ModuleStudioTest)
#include "ModuleStudioTest.moc"
