#include "gui/clouds/StatePassphraseDialog.h"
#include "tests/gui/clouds/CloudsDriver.h"
#include "tests/services/clouds/FakeKeystone.h"
#include "tests/support/Suite.h"

#include <QDirIterator>

using namespace sw;

namespace {

struct PromptScene {
    PromptScene() { studio.start({.file = file}); }

    bool planAsks() const
    {
        return !studio.plan() && studio.waitFor([this] { return studio.find("signInDialog"); });
    }

    QString answer(const QString &field, const QString &text) const
    {
        clouds.type(field, text);
        studio.press(Qt::Key_Return);
        return clouds.verdict("signInVerdict");
    }

    test::FakeKeystone keystone;
    test::StudioDriver studio;
    test::CloudsDriver clouds{studio};
    QString file = studio.write("shop.yaml", "stackwright: 1\nname: shop\ncloud: acme\nresources: {}\n");
};

} // namespace

/// On a desktop with no keychain.
class SignInDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!test::CloudsDriver::inPrivateSession())
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
    }

    void asksForWhatAPlanLacksAndPlansAgain()
    {
        PromptScene scene;
        scene.keystone.needsPasscode = true;
        scene.keystone.passcodes = {"123456"};
        scene.studio.write("clouds.yaml", scene.keystone.cloudsYaml());
        QVERIFY(scene.planAsks());
        QVERIFY(scene.answer("signInSecret", "mistyped").contains("refused the password"));
        QCOMPARE(scene.answer("signInSecret", scene.keystone.password), "");
        QVERIFY(scene.answer("signInPasscode", "000000").contains("refused the passcode"));
        QCOMPARE(scene.answer("signInPasscode", "123456"), "");
        VERIFY_STUDIO(scene.studio, scene.studio.reaches(StackSession::Phase::Reviewing));
        VERIFY_STUDIO(scene.studio, scene.studio.plan());
        QCOMPARE(scene.keystone.refusals, 2);
    }

    void decliningLeavesTheFailure()
    {
        const PromptScene scene;
        scene.studio.write("clouds.yaml", scene.keystone.cloudsYaml());
        QVERIFY(scene.planAsks());
        scene.studio.press(Qt::Key_Escape);
        QVERIFY(scene.studio.banner().contains("needs the password"));
        QCOMPARE(scene.studio.session().notice().offer, Notice::Offer::PlanAgain);
        scene.studio.trigger("signInToCloud");
        QVERIFY(scene.studio.waitFor([&] { return scene.studio.find("signInDialog"); }));
        QCOMPARE(scene.answer("signInSecret", scene.keystone.password), "");
        QCOMPARE(scene.studio.banner(), "Signed in to acme.");
    }

    void asksForAPassphraseInPlaceOfTheKeychain()
    {
        test::StudioDriver studio;
        const test::CloudsDriver clouds(studio);
        const QString file =
            studio.write("shop.yaml", "stackwright: 1\nname: shop\nresources:\n  key: {kind: keypair}\n");
        const auto openWithoutPassphrase = [&] {
            studio.start({.file = file, .cloud = "sandbox"});
            studio.session().setStatePassphrase({});
        };
        const auto asks = [&] {
            return studio.waitFor([&] { return studio.find("statePassphraseDialog"); });
        };
        openWithoutPassphrase();
        QVERIFY(!studio.plan() || !studio.apply());
        VERIFY_STUDIO(studio, asks());
        clouds.type("statePassphrase", "open-sesame");
        clouds.type("statePassphraseAgain", "open-sesami");
        QVERIFY(studio.find("statePassphraseFault"));
        QVERIFY(!studio.find("usePassphrase")->isEnabled());
        clouds.type("statePassphraseAgain", "open-sesame");
        studio.press(Qt::Key_Return);
        VERIFY_STUDIO(studio, studio.reaches(StackSession::Phase::Reviewing) && studio.apply());

        openWithoutPassphrase();
        QVERIFY(!studio.plan("destroy"));
        VERIFY_STUDIO(studio, asks());
        QVERIFY(!studio.find("statePassphraseAgain"));
        clouds.type("statePassphrase", "mistyped");
        studio.press(Qt::Key_Return);
        VERIFY_STUDIO(studio, studio.waitFor([&] { return studio.find("statePassphraseFault"); }));
        clouds.type("statePassphrase", "open-sesame");
        studio.press(Qt::Key_Return);
        VERIFY_STUDIO(studio, studio.reaches(StackSession::Phase::Reviewing));
        QCOMPARE(studio.session().review()->mode, PlanMode::Destroy);
        for (QDirIterator files(studio.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(!test::readFile(files.next()).contains("open-sesame"), qPrintable(files.filePath()));
    }

    void offersNoPassphraseForAKeyThatTheKeychainHolds()
    {
        QVERIFY(!StatePassphraseDialog::needIn(
            {Diagnostic::error("keychain-unavailable", "It is locked", "Unlock it.")}));
    }

    void keepsTheSecretInMemoryAndSaysSo()
    {
        PromptScene scene;
        CloudConfig acme = scene.keystone.config();
        acme.password = scene.keystone.password;
        QVERIFY(scene.clouds.open());
        scene.clouds.fillIn(acme);
        QVERIFY(scene.clouds.verdictOf("useCloud").contains("no system keychain"));
        scene.studio.press(Qt::Key_Escape);
        VERIFY_STUDIO(scene.studio, scene.studio.plan());

        scene.studio.start({.file = scene.file});
        QVERIFY(scene.planAsks());
        QVERIFY(scene.answer("signInSecret", acme.password).contains("no system keychain"));
        scene.studio.click("signIn");
        VERIFY_STUDIO(scene.studio, scene.studio.reaches(StackSession::Phase::Reviewing));
        for (const QString &folder : {scene.studio.path({}), QDir::homePath()}) {
            for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();)
                QVERIFY2(!test::readFile(files.next()).contains("open-sesame"), qPrintable(files.filePath()));
        }
    }
};

STACKWRIGHT_SUITE(SignInDialogTest)
#include "SignInDialogTest.moc"
