#include "gui/clouds/Verdict.h"
#include "gui/editor/CodeView.h"
#include "gui/widgets/Question.h"
#include "tests/gui/StudioDriver.h"
#include "tests/support/Suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QGraphicsView>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QTreeWidget>
#include <QUuid>

using namespace sw;
using namespace sw::test;

class StudioConvertTest : public QObject {
    Q_OBJECT

    static inline const QByteArray terraform = R"(variable "range" {}
resource "openstack_networking_network_v2" "net" {
  tenant_id = "other"
}
resource "openstack_networking_subnet_v2" "inner" {
  network_id = openstack_networking_network_v2.net.id
  cidr       = var.range
}
resource "aws_s3_bucket" "backups" {
  bucket = "<b>backups</b>"
}
)";

    void fill(const QString &field, const QString &text) const
    {
        auto *edit = m_studio->find<QLineEdit>(field);
        QVERIFY2(edit, qPrintable(field));
        edit->setText(text);
    }

    QString verdict() const
    {
        const auto *shown = m_studio->find<Verdict>("conversionVerdict");
        return shown && shown->tone() != Tone::Muted ? shown->accessibleName() : QString();
    }

    /// Until the report, a refusal or a question is in sight.
    void proceed() const
    {
        m_studio->click("proceed");
        QVERIFY(m_studio->waitFor(
            [this] { return isReported() || !verdict().isEmpty() || m_studio->find<Question>(); }));
    }

    bool isReported() const { return !m_studio->find("proceed") && m_studio->find("report"); }

    void beginTerraformImport() const
    {
        m_studio->write("infra/main.tf", terraform);
        m_studio->write("infra/terraform.tfvars", "range = \"10.1.0.0/24\"");
        m_studio->write("infra/prod.tfvars", "range = \"10.2.0.0/24\"");
        m_studio->start({.cloud = "sandbox"});
        m_studio->click("importFiles");
        fill("terraformFolder", m_studio->path("infra"));
    }

    void selectReportRow(const QString &title) const
    {
        auto *view = m_studio->find<QTreeView>("report");
        const QModelIndex row =
            view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, title).value(0);
        QVERIFY2(row.isValid(), qPrintable(m_studio->rows("reportPane")));
        view->scrollTo(row);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(row).center());
    }

    QString lineAtCursor() const
    {
        const auto *text = m_studio->find<CodeView>();
        return text ? text->textCursor().block().text() : QString();
    }

    void buildNetwork(const QString &name) const
    {
        const QString text = "stackwright: 1\nname: %1\nresources:\n  net: {kind: network, name: %1}\n"
                             "  inner: {kind: subnet, name: %1-v4, network: net, cidr: 10.77.0.0/24}\n";
        m_studio->start(
            {.file = m_studio->write("built.yaml", text.arg(name).toUtf8()), .cloud = StudioDriver::cloud()});
        VERIFY_STUDIO(*m_studio, m_studio->plan() && m_studio->apply());
        m_studio->write("built", {});
    }

    static QString freshName() { return "wizard-" + QUuid::createUuid().toString(QUuid::Id128).left(8); }

    std::unique_ptr<StudioDriver> m_studio;

private slots:
    void init() { m_studio = std::make_unique<StudioDriver>(); }

    void cleanup()
    {
        const std::unique_ptr<StudioDriver> studio = std::move(m_studio);
        if (StudioDriver::cloud() == u"sandbox" || !QFile::exists(studio->path("built")))
            return;
        studio->start({.file = studio->path("built.yaml"), .cloud = StudioDriver::cloud()});
        VERIFY_STUDIO(*studio, studio->plan("destroy") && studio->apply());
    }

    void terraformEndsOnTheTopologyWithAReport()
    {
        beginTerraformImport();
        QTRY_VERIFY(m_studio->find<QLabel>("folderHelp")->text().contains("prod.tfvars, terraform.tfvars"));
        m_studio->press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(isReported(), 60'000);
        QCOMPARE(m_studio->session().file()->path(), m_studio->path("infra/stack.yaml"));
        QVERIFY(m_studio->find("topology"));
        Document &document = *m_studio->session().document();
        QTRY_VERIFY(document.sketch()->find("inner"));
        QVERIFY(document.text().contains("10.1.0.0/24") && document.text().contains("10.2.0.0/24"));
        QCOMPARE(m_studio->find<QLabel>("reportVerdict")->text(), "2 left out");
        QVERIFY(m_studio->rows("reportPane").contains("aws_s3_bucket.backups · main.tf:9:1\n"));

        selectReportRow("openstack_networking_network_v2.net");
        QCOMPARE(m_studio->window().selection()->key(), "net");
        selectReportRow("aws_s3_bucket.backups");
        QTRY_VERIFY(m_studio->find("sourceExcerpt"));
        QTRY_COMPARE(
            m_studio->find<QPlainTextEdit>("sourceExcerpt")->extraSelections().first().cursor.block().text(),
            " 9  resource \"aws_s3_bucket\" \"backups\" {");
        document.type({0, {}, "# one\n# two\n"});
        m_studio->press(Qt::Key_Return);
        QVERIFY2(lineAtCursor().contains("LEFT OUT: aws_s3_bucket.backups"), qPrintable(lineAtCursor()));
        m_studio->click("copyReport");
        QVERIFY(QGuiApplication::clipboard()->text().contains("aws_s3_bucket.backups"));

        m_studio->trigger("new");
        m_studio->click("discard");
        QVERIFY(!m_studio->find("reportPane"));
        QVERIFY(!m_studio->window().findChild<QAction *>("show:reportPane")->isEnabled());
    }

    void replacesAFileOnlyWhenTold()
    {
        beginTerraformImport();
        fill("importOut", m_studio->path("infra/main.tf"));
        proceed();
        QVERIFY(verdict().endsWith("is one of the files that were read"));
        QCOMPARE(readFile(m_studio->path("infra/main.tf")), terraform);

        const QString mine = m_studio->write("mine.yaml", "mine");
        fill("importOut", mine);
        proceed();
        QVERIFY(m_studio->find<Question>());
        m_studio->press(Qt::Key_Return);
        QTRY_VERIFY(!m_studio->find<Question>());
        QCOMPARE(readFile(mine), "mine");
        proceed();
        m_studio->click("accept");
        QTRY_VERIFY_WITH_TIMEOUT(isReported(), 60'000);
        QVERIFY(readFile(mine).contains("kind: subnet"));

        m_studio->session().document()->type({0, {}, "# unsaved\n"});
        m_studio->trigger("importFiles");
        fill("terraformFolder", m_studio->path("infra"));
        fill("importOut", mine);
        proceed();
        QVERIFY(verdict().endsWith("is open, with unsaved edits"));
    }

    void badInputIsNamedAndWritesNothing()
    {
        beginTerraformImport();
        fill("terraformState", m_studio->path("gone.tfstate"));
        proceed();
        QVERIFY2(verdict().contains("gone.tfstate"), qPrintable(verdict()));
        fill("terraformState", {});
        QCOMPARE(verdict(), "");
        m_studio->write("infra/broken.tf", "\nresource {{");
        proceed();
        QVERIFY2(verdict().startsWith("broken.tf, line 2: "), qPrintable(verdict()));
        QVERIFY(!QFile::exists(m_studio->path("infra/stack.yaml")));
    }

    void stateIsTakenOver()
    {
        beginTerraformImport();
        fill("terraformState", m_studio->write("infra/terraform.tfstate", R"({"version": 4, "resources": [
            {"mode": "managed", "type": "openstack_networking_network_v2", "name": "net",
             "instances": [{"attributes": {"id": "0b0e1c52-6f0a-4d0c-9d57-3f1f6f3a1111", "name": "net"}}]}]})"));
        proceed();
        QVERIFY2(isReported(), qPrintable(verdict()));
        QVERIFY(m_studio->session().document()->text().contains("0b0e1c52-6f0a-4d0c-9d57-3f1f6f3a1111"));
    }

    void laterHeatEnvironmentWins()
    {
        m_studio->start();
        m_studio->click("importFiles");
        m_studio->click("source:heat");
        QVERIFY(!m_studio->find("proceed")->isEnabled());
        fill("heatTemplate", m_studio->write("web.hot.yaml", R"(heat_template_version: 2018-08-31
parameters: {title: {type: string}}
resources: {net: {type: "OS::Neutron::Net", properties: {name: {get_param: title}}}}
)"));
        fill("heatEnvironment1", m_studio->write("a.yaml", "parameters: {title: earlier}"));
        QTRY_VERIFY(m_studio->find("heatEnvironment2"));
        m_studio->write("b.yaml", "parameters: {title: later}");
        fill("heatEnvironment2", "b.yaml");
        proceed();
        QVERIFY2(isReported(), qPrintable(verdict()));
        QVERIFY(readFile(m_studio->path("web.stack.yaml")).contains("default: later"));
        QCOMPARE(m_studio->find<QLabel>("reportVerdict")->text(), "Nothing left out");
    }

    void rkeBecomesACluster()
    {
        m_studio->start();
        m_studio->click("importFiles");
        m_studio->click("source:rke");
        fill("rkeCluster",
             m_studio->write(
                 "cluster.yml",
                 "nodes:\n- {address: node.example, user: debian, role: [controlplane, etcd, worker]}\n"));
        proceed();
        QVERIFY2(isReported(), qPrintable(verdict()));
        QVERIFY(m_studio->session().document()->text().contains("kind: kubernetes_cluster"));
        QVERIFY(m_studio->rows("reportPane").contains("new cluster"));
    }

    void exportTakesUnsavedEditsAndLeadsToWhatItLeftOut()
    {
        m_studio->start(
            {.file = m_studio->write("shop.yaml",
                                     "stackwright: 1\nname: shop\nresources:\n  net: {kind: network}\n")});
        Document &document = *m_studio->session().document();
        document.type({document.text().size(), {}, "  old: {kind: host, address: old.example}\n"});
        m_studio->trigger("exportHeat");
        QVERIFY(!m_studio->find("importBlocks"));
        proceed();
        QVERIFY2(isReported(), qPrintable(verdict()));
        QVERIFY(readFile(m_studio->path("shop.hot.yaml")).contains("OS::Neutron::Net"));
        selectReportRow("old");
        QCOMPARE(m_studio->window().selection()->key(), "old");
        m_studio->click("showInStack");
        QVERIFY(lineAtCursor().startsWith("  old:"));
    }

    void exportHandsOverWhatIsBuilt()
    {
        buildNetwork(freshName());
        m_studio->trigger("exportTerraform");
        m_studio->find<QCheckBox>("importBlocks")->click();
        proceed();
        QVERIFY2(isReported(), qPrintable(verdict()));
        QCOMPARE(readFile(m_studio->path("built-terraform/main.tf")).count("import {"), 2);
    }

    void chosenObjectsAreAdopted()
    {
        const QString name = freshName();
        buildNetwork(name);
        m_studio->trigger("importProject");
        QTRY_COMPARE(m_studio->find<QComboBox>("projectCloud")->currentText(), StudioDriver::cloud());
        fill("importOut", m_studio->path("taken.yaml"));
        m_studio->click("proceed");
        QVERIFY(m_studio->waitFor([this] { return m_studio->find("objects") || !verdict().isEmpty(); }));
        QVERIFY2(m_studio->find("objects"), qPrintable(verdict()));
        const auto *objects = m_studio->find<QTreeWidget>("objects");
        QTreeWidgetItem *network = objects->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        QVERIFY(network);
        // Another stack manages it.
        QCOMPARE(network->checkState(0), Qt::Unchecked);
        m_studio->click("tickNone");
        QVERIFY(!m_studio->find("proceed")->isEnabled());
        fill("objectFilter", name);
        m_studio->click("tickAll");
        QCOMPARE(network->checkState(0), Qt::Checked);
        proceed();
        QVERIFY2(isReported(), qPrintable(verdict()));
        QCOMPARE(m_studio->session().file()->path(), m_studio->path("taken.yaml"));
        QCOMPARE(m_studio->session().cloud(), StudioDriver::cloud());
        const QString text = m_studio->session().document()->text();
        QVERIFY2(text.contains("adopt:") && text.contains("10.77.0.0/24"), qPrintable(text));
        QCOMPARE(text.count("kind: network"), 1);
    }

    void pickerStartsNearAFileThatIsYetToBeWritten()
    {
        beginTerraformImport();
        fill("importOut", m_studio->path("infra/new/deep/stack.yaml"));
        m_studio->click("choose:importOut");
        const auto *picker = m_studio->find<QFileDialog>();
        QVERIFY(picker);
        QCOMPARE(picker->selectedFiles(), QStringList{m_studio->path("infra/stack.yaml")});
    }

    void projectIsShownAndNothingIsWritten()
    {
        const QString name = freshName();
        buildNetwork(name);
        const QStringList files = QDir(m_studio->path(".")).entryList();
        m_studio->trigger("showProject");
        QTRY_VERIFY_WITH_TIMEOUT(m_studio->rows("projectWindow").contains("Network"), 120'000);
        auto *list = m_studio->find<QTreeView>("projectObjects");
        const auto *details = m_studio->find<QPlainTextEdit>("projectDetails");
        const auto *canvas = m_studio->find<QGraphicsView>("projectTopology");
        QVERIFY(list && canvas);
        // What is on the screen is what a fresh painting gives.
        const auto isPaintedWhole = [view = canvas->viewport()] {
            const QPoint at = view->mapTo(view->window(), QPoint());
            const QImage shown =
                view->screen()
                    ->grabWindow(view->window()->winId(), at.x(), at.y(), view->width(), view->height())
                    .toImage();
            return shown.convertToFormat(QImage::Format_RGB32)
                   == view->grab().toImage().convertToFormat(QImage::Format_RGB32);
        };
        QTRY_VERIFY(isPaintedWhole());
        for (int row = 0; row < list->model()->rowCount() && !details->toPlainText().contains("10.77.0.0/24");
             ++row)
            list->setCurrentIndex(list->model()->index(row, 0));
        QVERIFY(details->toPlainText().contains("10.77.0.0/24"));
        QCOMPARE(QDir(m_studio->path(".")).entryList(), files);
        QCOMPARE(m_studio->session().file()->path(), m_studio->path("built.yaml"));

        m_studio->click("importShown");
        QVERIFY(m_studio->find("importWizard") && !m_studio->find("projectWindow"));
    }
};

STACKWRIGHT_SUITE(StudioConvertTest)
#include "StudioConvertTest.moc"
