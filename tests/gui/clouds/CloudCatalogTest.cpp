#include "gui/clouds/CloudCatalog.h"
#include "services/async/Blocking.h"
#include "services/clouds/Credentials.h"
#include "services/openstack/SessionSecrets.h"
#include "tests/services/clouds/FakeKeystone.h"
#include "tests/services/clouds/Home.h"

#include <QSignalSpy>

using namespace sw;

namespace {

struct CatalogScene {
    explicit CatalogScene(const QString &cloud, const QByteArray &auth = {})
    {
        home.write("clouds.yaml", keystone.cloudsYaml(auth));
        session.create({.cloud = cloud,
                        .stateDirectory = home.folder.filePath("state"),
                        .secrets = secrets,
                        .processEnvironment = home.environment},
                       "stackwright: 1\nname: shop\nresources: {}\n");
    }

    test::FakeKeystone keystone;
    test::Home home;
    std::shared_ptr<SessionSecrets> secrets = std::make_shared<SessionSecrets>();
    StackSession session;
    CloudCatalog catalog{&session};
};

constexpr int catalogPatience = 60'000;

} // namespace

class CloudCatalogTest : public QObject {
    Q_OBJECT

private slots:
    void servesTheSandboxToAnUntitledDocument()
    {
        CatalogScene scene("sandbox");
        for (const char *subject : {"image", "flavor", "volume_type", "external_network", "compute_zone",
                                    "volume_zone", "network", "security_group"})
            QTRY_VERIFY2_WITH_TIMEOUT(!scene.catalog.choices(subject).isEmpty(), subject, catalogPatience);
        QCOMPARE(scene.catalog.choices("flavor").first().value, "m1.tiny");
        QVERIFY(scene.catalog.choices("no such kind").isEmpty());
        QVERIFY(!QFileInfo::exists(scene.home.folder.filePath("state")));
    }

    void readsOnceAndKeepsEachCloudApart()
    {
        CatalogScene scene("acme", "password: open-sesame");
        QSignalSpy changes(&scene.catalog, &CloudCatalog::changed);
        scene.catalog.choices("image");
        QVERIFY(scene.catalog.choices("flavor").isEmpty());
        QVERIFY(changes.wait(catalogPatience));
        const QList<CatalogChoice> flavors{{"small", "1 vCPU · 512 MiB RAM · no disk"},
                                           {"large", "4 vCPU · 8 GiB RAM · 80 GiB disk"}};
        QCOMPARE(scene.catalog.choices("flavor"), flavors);
        scene.session.setCloud("sandbox");
        QTRY_COMPARE_WITH_TIMEOUT(scene.catalog.choices("flavor").value(0).value, "m1.tiny", catalogPatience);
        scene.session.setCloud("acme");
        QCOMPARE(scene.catalog.choices("flavor"), flavors);
        QCOMPARE(scene.keystone.passwordsSeen, 1);
    }

    void waitsForABetterPassword()
    {
        CatalogScene scene("acme", "password: stale");
        scene.catalog.choices("flavor");
        // Keystone has counted a refusal before the engine has read it.
        CloudConfig stale = scene.keystone.config();
        stale.password = "stale";
        QTRY_VERIFY_WITH_TIMEOUT(!scene.secrets->refusal(stale).isEmpty(), catalogPatience);
        scene.catalog.choices("image");
        scene.session.plan(PlanMode::Apply);
        QTRY_VERIFY_WITH_TIMEOUT(wantedSecrets(scene.session.problems()).secret, catalogPatience);

        SystemClock clock;
        VERIFY_OK(
            runToEnd(signIn(scene.keystone.config(), {scene.keystone.password}, scene.secrets, &clock, {})));
        QSignalSpy changes(&scene.catalog, &CloudCatalog::changed);
        scene.session.reload();
        QVERIFY(changes.wait(catalogPatience));
        QCOMPARE(scene.catalog.choices("flavor").size(), 2);
        QCOMPARE(scene.keystone.refusals, 2);
    }
};

STACKWRIGHT_SUITE(CloudCatalogTest)
#include "CloudCatalogTest.moc"
