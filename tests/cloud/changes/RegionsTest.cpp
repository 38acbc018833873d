#include "tests/cloud/changes/ChangeSuite.h"

using namespace sw;
using namespace sw::test;

class RegionsTest : public ChangeSuite {
    Q_OBJECT

    /// The lab's regions are two doors to the same services, and its log tells which was used.
    QStringList regionsAsked() const
    {
        QStringList regions;
        for (const QJsonValue request : m_stack->cloud().requestLog()) {
            if (!request["path"].toString().contains("/auth/"))
                regions += request["region"].toString();
        }
        regions.removeDuplicates();
        regions.sort();
        return regions;
    }

private slots:
    void everyRequestGoesToItsResourcesRegion()
    {
        QByteArray resources =
            network + gateway
            + "  data: {kind: volume, size: 1}\n  key: {kind: keypair}\n"
              "  front: {kind: floating_ip, pool: public, server: 'web[0]'}\n"
              "  link: {kind: volume_attachment, volume: data, server: 'web[0]'}\n"
            + server("web",
                     "count: 2, keypair: key, networks: [net], security_groups: [{existing: default}]");
        m_stack->write(resources.replace("{kind:", "{region: RegionTwo, kind:"));
        m_stack->cloud().clearRequestLog();
        setFaults("{'method': 'POST', 'path': '/networks$', 'fault': 'drop_reply', 'times': 1}");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->edit("count: 2", "count: 2, description: new");
        verifyConverges({"update web[0]", "update web[1]"});
        if (TestCloud::isLab())
            QCOMPARE(regionsAsked(), QStringList{"RegionTwo"});

        m_stack->loseState();
        VERIFY_OK(m_stack->recover());
        QCOMPARE(m_stack->planned(), QStringList());
        // The state alone knows where things are.
        m_stack->write("  {}\n");
        m_stack->cloud().clearRequestLog();
        VERIFY_SUCCEEDED(m_stack->destroy());
        if (TestCloud::isLab())
            QCOMPARE(regionsAsked(), QStringList{"RegionTwo"});
    }

    void namingTheOwnRegionChangesNothingAndAnotherReplaces()
    {
        m_stack->write(network);
        VERIFY_SUCCEEDED(m_stack->apply());
        const QByteArray own = "region: " + m_stack->plan()->target.region.toUtf8();
        m_stack->edit("kind: network", own + ", kind: network");
        QCOMPARE(m_stack->planned(), QStringList());
        m_stack->edit(own, "region: RegionTwo");
        QCOMPARE(m_stack->planned(), QStringList{"other-region"});
        m_stack->edit("kind: subnet", "region: RegionTwo, kind: subnet");
        verifyConverges({"replace net outage", "replace v4 outage"});
    }

    void aRegionThatTheCloudLacksIsNamed()
    {
        if (!TestCloud::isLab())
            QSKIP("The sandbox stands in for any region.");
        m_stack->write("  net: {kind: network, region: Atlantis}\n");
        const Result<PlanReview> review = m_stack->plan();
        QVERIFY(!review);
        QVERIFY(review.diagnostics().first().message.contains("Atlantis"));
        VERIFY_SUCCEEDED(m_stack->destroy());
    }
};

STACKWRIGHT_SUITE(RegionsTest)
#include "RegionsTest.moc"
