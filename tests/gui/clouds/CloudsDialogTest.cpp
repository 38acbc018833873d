#include "gui/clouds/CloudsDialog.h"
#include "gui/widgets/Question.h"
#include "tests/gui/clouds/CloudsDriver.h"
#include "tests/services/clouds/FakeKeystone.h"
#include "tests/support/Suite.h"

#include <QLineEdit>
#include <QTreeWidget>

using namespace sw;

namespace {

struct DialogScene {
    DialogScene()
    {
        studio.start({.file = studio.write("shop.yaml", "stackwright: 1\nname: shop\nresources: {}\n")});
        acme.password = keystone.password;
    }

    Result<CloudConfig> saved(const QString &name) const
    {
        return loadCloudConfig(name, studio.session().options().processEnvironment);
    }
    QString text(const QString &field) const { return studio.find<QLineEdit>(field)->text(); }

    test::FakeKeystone keystone;
    CloudConfig acme = keystone.config();
    test::StudioDriver studio;
    test::CloudsDriver clouds{studio};
};

} // namespace

class CloudsDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!test::CloudsDriver::inPrivateSession())
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
    }

    void leadsThroughPasscodeProjectAndRegion()
    {
        DialogScene scene;
        scene.keystone.needsPasscode = true;
        scene.keystone.passcodes = {"123456"};
        scene.keystone.projects = {"shop", "blog"};
        scene.keystone.regions = {"North", "South"};
        scene.acme.projectName.clear();
        QVERIFY(scene.clouds.open());
        scene.clouds.fillIn(scene.acme);
        QVERIFY(scene.clouds.verdictOf("useCloud").contains("asks for a passcode"));
        scene.clouds.type("cloudPasscode", "123456");
        scene.studio.press(Qt::Key_Return);
        QVERIFY(scene.clouds.verdict().contains("choose a project"));
        scene.clouds.pick("cloudProject", "shop");
        QVERIFY(scene.clouds.verdict().contains("choose a region"));
        scene.clouds.pick("cloudRegion", "South");
        QCOMPARE(scene.clouds.verdict(), "Connected as ada to the project shop");
        QCOMPARE(scene.clouds.verdictOf("useCloud"), "");

        VERIFY_STUDIO(scene.studio, scene.studio.plan());
        QCOMPARE(scene.studio.session().review()->target.region, "South");
        QCOMPARE(scene.saved("acme")->projectId, "id-shop");
    }

    void addsAnApplicationCredential()
    {
        const DialogScene scene;
        QVERIFY(scene.clouds.open());
        scene.clouds.type("cloudName", "ci");
        scene.clouds.type("cloudUrl", scene.keystone.url());
        scene.clouds.pick("cloudMethod", "Application credential");
        scene.clouds.type("cloudCredential", "5f0c");
        scene.clouds.type("cloudSecret", "mistyped");
        QVERIFY(scene.clouds.verdictOf("testCloud").contains("refused the application credential"));
        scene.clouds.type("cloudSecret", scene.keystone.password);
        QVERIFY(scene.clouds.verdictOf("saveCloud").startsWith("Saved."));
        QCOMPARE(scene.text("cloudSecret"), "");
        QVERIFY(scene.clouds.verdictOf("testCloud").startsWith("Connected"));
        QVERIFY(scene.studio.waitFor([&] { return scene.studio.session().clouds() == QStringList{"ci"}; }));
    }

    void asksAgainForAnotherHost()
    {
        const DialogScene scene;
        const test::FakeKeystone other;
        QVERIFY(scene.clouds.addAndUse(scene.acme));
        QVERIFY(scene.clouds.open());
        scene.clouds.type("cloudUrl", other.url());
        QVERIFY(scene.clouds.verdictOf("testCloud").contains("needs the password"));
        QCOMPARE(other.passwordsSeen, 0);
    }

    void savesNothingInvalidAndLosesNothingTyped()
    {
        DialogScene scene;
        scene.acme.name = "sandbox";
        scene.acme.authUrl = QUrl("cloud.test");
        QVERIFY(scene.clouds.open());
        scene.clouds.fillIn(scene.acme);
        scene.studio.click("saveCloud");
        QCOMPARE(scene.studio.find("cloudsDialog")->focusWidget(), scene.studio.find("cloudName"));
        QVERIFY(!scene.studio.find("cloudVerdict"));
        scene.clouds.select(0);
        QVERIFY(scene.studio.find<Question>());
        scene.studio.press(Qt::Key_Escape);
        QCOMPARE(scene.text("cloudUrl"), "cloud.test");
        scene.studio.press(Qt::Key_Escape);
        scene.studio.click("accept");
        QVERIFY(!scene.studio.find("cloudsDialog"));
    }

    void importsAnOpenrcIntoTheForm()
    {
        const DialogScene scene;
        QVERIFY(scene.clouds.open());
        scene.studio.find<CloudsDialog>()->importFile(
            scene.studio.write("shop-openrc.sh", "export OS_USERNAME=ada OS_PASSWORD=open-sesame OS_AUTH_URL="
                                                     + scene.keystone.url().toUtf8()));
        QVERIFY(scene.studio.waitFor([&] { return scene.text("cloudName") == u"shop"; }));
        QVERIFY(scene.clouds.verdictOf("testCloud").startsWith("Connected"));
        scene.clouds.type("cloudUrl", "https://other.test");
        QCOMPARE(scene.text("cloudSecret"), "");
    }

    void importsTheChosenEntriesAndRemovesOne()
    {
        const DialogScene scene;
        const QByteArray entry = ": {auth: {auth_url: '" + scene.keystone.url().toUtf8()
                                 + "', username: ada, password: open-sesame}}\n";
        QVERIFY(scene.clouds.open());
        scene.studio.find<CloudsDialog>()->importFile(
            scene.studio.write("team.yaml", "clouds:\n  a" + entry + "  b" + entry + "  c" + entry));
        QVERIFY(scene.studio.waitFor([&] { return scene.studio.find("importList"); }));
        scene.studio.press(Qt::Key_End);
        scene.studio.press(Qt::Key_Space);
        scene.studio.click("importChosen");
        QVERIFY(scene.studio.waitFor([&] { return scene.studio.find("cloudVerdict"); }));
        QCOMPARE(scene.clouds.verdict(), "Imported.");
        QVERIFY(scene.saved("a") && scene.saved("b") && !scene.saved("c"));

        scene.clouds.select(1);
        scene.studio.click("removeCloud");
        scene.studio.click("accept");
        QVERIFY(scene.studio.waitFor([&] { return scene.clouds.verdict().contains("was removed"); }));
        QVERIFY(scene.saved("a") && !scene.saved("b"));
    }
};

STACKWRIGHT_SUITE(CloudsDialogTest)
#include "CloudsDialogTest.moc"
