#include "gui/widgets/Question.h"
#include "tests/gui/canvas/CanvasDriver.h"
#include "tests/support/Suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>

using namespace sw;
using namespace sw::test;

class CanvasTest : public QObject {
    Q_OBJECT

    static constexpr auto stack =
        "stackwright: 1\nname: shop\nresources:\n"
        "  # The front\n  net: {kind: network}\n  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24}\n"
        "  back: {kind: network}\n  back_v4: {kind: subnet, network: back, cidr: 10.2.0.0/24}\n"
        "  edge: {kind: router}\n"
        "  web:\n    kind: server\n    image: stub   # small\n    flavor: m1.tiny\n    networks: [net]\n    volumes: [data]\n"
        "  db:\n    kind: server\n    image: stub\n    flavor: m1.tiny\n    networks: [back]\n"
        "  data: {kind: volume, size: 1}\n  wall: {kind: security_group}\n";

    Document &document() const { return *m_studio->session().document(); }
    QStringList selected() const { return m_studio->window().selection()->keys(); }
    NodeLook look(const QString &id) const
    {
        return m_canvas->scene()->lookOf(m_canvas->scene()->topology().index[id]);
    }

    std::unique_ptr<StudioDriver> m_studio;
    std::unique_ptr<CanvasDriver> m_canvas;

private slots:
    void init()
    {
        m_studio = std::make_unique<StudioDriver>();
        m_canvas = std::make_unique<CanvasDriver>(*m_studio);
        m_studio->start({.file = m_studio->write("shop.yaml", stack), .cloud = "sandbox"});
        m_canvas->settle();
        m_canvas->view()->setZoom(0.5);
    }

    void cleanup() { m_studio.reset(); }

    void droppedServerJoinsTheNetworkInOneStep()
    {
        const QPointF elsewhere = m_canvas->node("net").box.topLeft();
        m_canvas->dropFromPalette("vm", m_canvas->at("back"));
        QCOMPARE(m_canvas->hostOf("server"), "back");
        QCOMPARE(selected(), {"server"});
        QCOMPARE(m_canvas->node("net").box.topLeft(), elsewhere);
        m_studio->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(document().text(), stack);
        QVERIFY(document().positions().isEmpty());
    }

    void linkSaysWhatItWouldDoOrWhyNot()
    {
        m_canvas->pullLink("edge", "db");
        QVERIFY2(m_canvas->remark().contains("connects only to"), qPrintable(m_canvas->remark()));
        m_canvas->release(m_canvas->at("db"));
        QCOMPARE(document().text(), stack);

        m_canvas->pullLink("edge", "net");
        QCOMPARE(m_canvas->remark(), "Connect edge to v4");
        m_canvas->release(m_canvas->at("net"));
        QCOMPARE(document().text(),
                 QString(stack).replace("{kind: router}", "{kind: router, subnets: [v4]}"));

        const QPainterPath wire = m_canvas->scene()->topology().edges.value(2).route;
        QTest::mouseClick(m_canvas->view()->viewport(), Qt::LeftButton, {},
                          m_canvas->view()->mapFromScene(wire.pointAtPercent(0.5)));
        m_studio->press(Qt::Key_Delete);
        m_canvas->settle();
        QVERIFY2(!document().text().contains("[v4]") && document().text().contains("edge:"),
                 qPrintable(document().text()));
    }

    void draggingMovesThingsBetweenHosts()
    {
        m_canvas->drag(m_canvas->at("data"), m_canvas->at("db"));
        QCOMPARE(m_canvas->hostOf("data"), "db");
        m_canvas->drag(m_canvas->at("web"), m_canvas->at("back"));
        QVERIFY2(
            document().text().contains("image: stub   # small\n    flavor: m1.tiny\n    networks: [back]"),
            qPrintable(document().text()));
        const QRectF shelf = m_canvas->node("wall").box;
        m_canvas->drag(m_canvas->at("wall"), m_canvas->at("web"));
        QCOMPARE(m_canvas->node("web").badges.size(), 1);
        QCOMPARE(m_canvas->node("wall").box.left(), shelf.left());
        m_canvas->drag(m_canvas->at("data"), m_canvas->nowhere());
        QCOMPARE(m_canvas->hostOf("data"), "");
        QCOMPARE(document().undoStack()->count(), 4);
    }

    void movesSnapAndAreSavedBesideTheFile()
    {
        const QPointF start = m_canvas->node("edge").box.topLeft();
        const QPoint grip = m_canvas->at("edge");
        m_canvas->pressAndMove(grip, grip - QPoint(51, 30));
        m_studio->press(Qt::Key_Escape);
        m_canvas->release(grip - QPoint(51, 30));
        QCOMPARE(m_canvas->node("edge").box.topLeft(), start);

        m_canvas->drag(grip, grip - QPoint(51, 32));
        m_studio->press(Qt::Key_Left);
        QCOMPARE(m_canvas->node("edge").box.topLeft(), start - QPointF(112, 64));
        QCOMPARE(document().text(), stack);
        m_studio->press(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!m_studio->session().file()->isModified());

        m_studio->start({.file = m_studio->path("shop.yaml")});
        m_canvas->settle();
        QCOMPARE(m_canvas->node("edge").box.topLeft(), start - QPointF(112, 64));
        m_studio->trigger("arrange");
        QCOMPARE(m_canvas->node("edge").box.topLeft(), start);
    }

    void selectsSeveralAndCopiesThemAsYaml()
    {
        const QRect around = m_canvas->view()
                                 ->mapFromScene(m_canvas->node("back").box.marginsAdded(QMarginsF() + 16))
                                 .boundingRect();
        m_canvas->drag(around.bottomRight(), around.topLeft());
        QCOMPARE(selected(), QStringList({"back", "back_v4", "db"}));
        m_canvas->click("web");
        m_canvas->click("data", Qt::ShiftModifier);
        m_studio->press(Qt::Key_C, Qt::ControlModifier);
        m_canvas->settle();
        QVERIFY(QGuiApplication::clipboard()->text().contains("image: stub   # small"));
        m_studio->press(Qt::Key_V, Qt::ControlModifier);
        m_canvas->settle();
        QCOMPARE(m_canvas->hostOf("data_2"), "web_2");

        m_canvas->click("back");
        m_studio->press(Qt::Key_D, Qt::ControlModifier);
        m_canvas->settle();
        QCOMPARE(m_canvas->hostOf("back_v4_2"), "back_2");
        QCOMPARE(document().text().count("10.2.0.0/24"), 1);
        m_studio->window().selection()->select("web");
        m_studio->press(Qt::Key_D, Qt::ControlModifier);
        m_canvas->settle();
        QCOMPARE(document().sketch()->usersOf("data"), {"web"});
        QCOMPARE(m_canvas->hostOf("web_3"), "net");
    }

    void deleteSaysWhatDependsOnIt()
    {
        m_canvas->click("wall");
        m_studio->press(Qt::Key_Delete);
        m_canvas->settle();
        QVERIFY(!document().text().contains("wall"));

        m_canvas->click("back");
        m_studio->press(Qt::Key_Delete);
        QVERIFY(m_studio->find<Question>());
        QCOMPARE(std::ranges::count(m_studio->find<Question>()->findChildren<QLabel *>(), "Used by db.",
                                    &QLabel::text),
                 1);
        m_studio->click("accept");
        m_canvas->settle();
        QVERIFY2(!document().text().contains("back"), qPrintable(document().text()));
    }

    void keyboardDoesItAll()
    {
        m_studio->press(Qt::Key_K, Qt::ControlModifier);
        QTest::keyClicks(QApplication::activePopupWidget()->findChild<QLineEdit *>(), "db\r");
        QCOMPARE(selected(), {"db"});
        m_studio->press(Qt::Key_1, Qt::AltModifier);
        QTest::keyClicks(m_studio->find<QLineEdit>("paletteSearch"), "float\r");
        m_canvas->settle();
        QCOMPARE(m_canvas->hostOf("address"), "db");

        m_studio->press(Qt::Key_T, Qt::ControlModifier);
        m_studio->press(Qt::Key_C, Qt::ShiftModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        m_canvas->settle();
        QCOMPARE(m_canvas->hostOf("address"), "");
        m_studio->press(Qt::Key_C);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        m_canvas->settle();
        QCOMPARE(m_canvas->hostOf("address"), "web");
        m_studio->press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(selected(), {"data"});
    }

    void brokenTextKeepsTheLastPictureAndSaysSo()
    {
        document().type({document().text().size(), {}, "  oops: [\n"});
        m_canvas->settle();
        QVERIFY(m_studio->find<QLabel>("topologyStatus")->text().contains("last good picture"));
        m_canvas->drag(m_canvas->at("data"), m_canvas->at("db"));
        QCOMPARE(m_canvas->hostOf("data"), "web");
        QVERIFY(document().text().endsWith("oops: [\n"));
    }

    void planColoursTheCanvas()
    {
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        QCOMPARE(look("web").badge.tone, Tone::Create);
        VERIFY_STUDIO(*m_studio, m_studio->apply());
        document().replace({},
                           QString(stack)
                               .remove("  wall: {kind: security_group}\n")
                               .replace("[back]", "[back]\n    user_data: x")
                               .replace("{kind: router}", "{kind: router, subnets: [v4]}"),
                           {});
        VERIFY_STUDIO(*m_studio, m_studio->plan());
        m_studio->click("showTopology");

        QCOMPARE(look("db").caption.mid(0, 2), QStringList({"Replace", "Data loss"}));
        QCOMPARE(look("edge").badge.tone, Tone::Update);
        QCOMPARE(look("wall").badge.tone, Tone::Delete);
        QVERIFY(!look("web").filled);
    }

    void minimapLeadsToWhatIsOutOfSight()
    {
        m_canvas->view()->fit();
        QVERIFY(!m_studio->find("minimap"));
        m_canvas->view()->setZoom(3);
        QWidget *map = m_studio->find("minimap");
        QVERIFY(map);
        const QPoint before = m_canvas->at("db");
        QTest::mouseClick(map, Qt::LeftButton, {}, {map->width() - 20, map->height() / 2});
        QVERIFY(m_canvas->at("db").x() < before.x());
    }
};

STACKWRIGHT_SUITE(CanvasTest)
#include "CanvasTest.moc"
