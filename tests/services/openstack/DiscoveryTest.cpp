#include "tests/services/openstack/MockCloud.h"
#include "tests/support/Suite.h"

using namespace sw;
using namespace sw::test;

class DiscoveryTest : public QObject {
    Q_OBJECT

    /// Where a request goes, or the code of its failure.
    static QString destination(MockCloud &cloud, Service service)
    {
        const ApiReply reply = cloud.send({.service = service, .path = {"x"}});
        return reply.ok() ? QString::fromLatin1(cloud.calls.last().target) : reply.problem.code;
    }

private slots:
    void completesListedAddress_data()
    {
        QTest::addColumn<Service>("service");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("listed");
        QTest::addColumn<QString>("expected");
        using enum Service;
        QTest::newRow("bare") << Compute << "compute" << "" << "/v2.1/x";
        QTest::newRow("version and slash") << Compute << "compute" << "/v2.1/" << "/v2.1/x";
        QTest::newRow("prefix, version, project")
            << Compute << "compute" << "/a/b/v2.1/p1" << "/a/b/v2.1/p1/x";
        QTest::newRow("legacy Nova") << Compute << "compute" << "/v2/p1" << "/v2.1/p1/x";
        QTest::newRow("version within the prefix") << Network << "network" << "/v1/net" << "/v1/net/v2.0/x";
        QTest::newRow("Neutron with version") << Network << "network" << "/v2.0" << "/v2.0/x";
        QTest::newRow("Glance") << Image << "image" << "/image/" << "/image/v2/x";
        QTest::newRow("volumev3") << Volume << "volumev3" << "/v3/p1" << "/v3/p1/x";
        QTest::newRow("placeholder") << Volume << "block-store" << "/v3/%(project_id)s" << "/v3/p1/x";
        QTest::newRow("oldest alias") << Volume << "volume" << "/v1/$(tenant_id)s" << "/v3/p1/x";
        QTest::newRow("missing") << Volume << "compute" << "" << "service-not-found";
    }

    void completesListedAddress()
    {
        QFETCH(Service, service);
        QFETCH(QString, type);
        QFETCH(QString, listed);
        MockCloud cloud;
        cloud.offer(type, listed);
        QTEST(destination(cloud, service), "expected");
    }

    void selectsByRegionAndInterface_data()
    {
        QTest::addColumn<QString>("region");
        QTest::addColumn<QString>("interfaceName");
        QTest::addColumn<QString>("expected");
        QTest::newRow("public") << "Two" << "public" << "/two/v2.0/x";
        QTest::newRow("internal") << "Two" << "internal" << "/inside/v2.0/x";
        QTest::newRow("no such interface") << "One" << "internal" << "interface-not-found";
        QTest::newRow("no such region") << "Four" << "public" << "region-not-found";
        QTest::newRow("not in this region") << "Three" << "public" << "region-not-found";
        QTest::newRow("no region chosen") << "" << "public" << "region-required";
    }

    void selectsByRegionAndInterface()
    {
        QFETCH(QString, region);
        QFETCH(QString, interfaceName);
        MockCloud cloud;
        cloud.offer("network", "/one");
        cloud.offer("network", "/inside", "Two", "internal");
        cloud.offer("network", "/two", "Two");
        cloud.offer("compute", "/three", "Three");
        cloud.config.region = region;
        cloud.config.interfaceName = interfaceName;
        QTEST(destination(cloud, Service::Network), "expected");
    }

    void overridesBeatTheCatalog()
    {
        MockCloud cloud;
        cloud.offer("network", "/listed");
        cloud.offer("pictures", "/own", "Two", "admin");
        cloud.config.services = {
            {Service::Network, {.endpoint = cloud.server.url() + "/given"}},
            {Service::Image, {.type = "pictures", .interfaceName = "admin", .region = "Two"}},
            {Service::Compute, {.endpoint = "file:nova"}}};
        QCOMPARE(destination(cloud, Service::Network), "/given/v2.0/x");
        QCOMPARE(destination(cloud, Service::Image), "/own/v2/x");
        QCOMPARE(destination(cloud, Service::Compute), "invalid-endpoint");
        QVERIFY(cloud.discoveries.isEmpty());
    }

    void negotiatesMicroversions_data()
    {
        QTest::addColumn<QString>("offered");
        QTest::addColumn<QString>("nova");
        QTest::addColumn<QString>("cinder");
        QTest::addColumn<QString>("volumes");
        QTest::newRow("new") << "100" << "2.79" << "3.60" << "/block-storage/v3/x";
        QTest::newRow("Cinder needs the project") << "66" << "2.66" << "3.60" << "/block-storage/v3/p1/x";
        QTest::newRow("old") << "9" << "2.9" << "3.9" << "/block-storage/v3/p1/x";
    }

    void negotiatesMicroversions()
    {
        QFETCH(QString, offered);
        QFETCH(QString, nova);
        QFETCH(QString, cinder);
        MockCloud cloud;
        cloud.novaVersion = "2." + offered.toLatin1();
        cloud.cinderVersion = "3." + offered.toLatin1();
        for (int i = 0; i < 2; ++i) {
            QCOMPARE(destination(cloud, Service::Compute), "/compute/v2.1/x");
            QCOMPARE(cloud.calls.last().headers["openstack-api-version"], "compute " + nova.toLatin1());
            QCOMPARE(cloud.calls.last().headers["x-openstack-nova-api-version"], nova.toLatin1());
            QTEST(destination(cloud, Service::Volume), "volumes");
            QCOMPARE(cloud.calls.last().headers["openstack-api-version"], "volume " + cinder.toLatin1());
        }
        QCOMPARE(cloud.discoveries.size(), 2);
    }

    void copesWithHiddenVersions()
    {
        const MockReply hidden{404, "<h1>Not Found</h1>"};
        MockCloud cloud;
        cloud.versionScript = {hidden, hidden};
        QCOMPARE(destination(cloud, Service::Compute), "version-discovery-failed");
        cloud.versionScript = {
            {200, quoted("{'versions': [{'id': 'v2.1', 'min_version': '2.90', 'version': '2.120'}]}")}};
        QCOMPARE(destination(cloud, Service::Compute), "unsupported-api-version");
        cloud.versionScript = {hidden, {200, quoted("{'version': {'id': 'v2.1', 'version': '2.53'}}")}};
        QCOMPARE(*runToEnd(cloud.client().microversion(Service::Compute, {})), 53);

        MockCloud configured;
        configured.config.services[Service::Compute].fallbackMicroversion = 60;
        configured.versionScript = {hidden, hidden};
        QCOMPARE(*runToEnd(configured.client().microversion(Service::Compute, {})), 60);
    }
};

STACKWRIGHT_SUITE(DiscoveryTest)
#include "DiscoveryTest.moc"
