#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// In a project with room for two servers, one floating address and 10 GiB.
class QuotaTest : public EngineSuite {
    Q_OBJECT

    void writeTight(const QByteArray &resources) const
    {
        if (TestCloud::isLab())
            m_stack->options.cloud = "lab-tight";
        else
            m_stack->cloud().sandbox()->setQuotas({{"instances", 2},
                                                   {"floatingip", 1},
                                                   {"gigabytes", 10},
                                                   {"cores", 99},
                                                   {"security_group_rule", 99}});
        m_stack->write(resources);
    }

    /// As "instances 1+2/2".
    QStringList plannedUse(const QStringList &names = {"instances", "gigabytes", "floatingip"}) const
    {
        const Result<PlanReview> review = m_stack->plan();
        QStringList lines = review ? QStringList() : codes(review.diagnostics());
        for (const QuotaUse &quota : review ? review->quotas : QList<QuotaUse>()) {
            if (names.contains(quota.name))
                lines +=
                    quota.name + QString::asprintf(" %lld%+lld/%lld", quota.used, quota.needed, quota.limit);
        }
        return lines;
    }

    qint64 neededOf(const QString &name) const
    {
        const Result<PlanReview> review = m_stack->plan();
        const auto quota = std::ranges::find(review->quotas, name, &QuotaUse::name);
        return quota == review->quotas.cend() ? 0 : quota->needed;
    }

    int quotaRequests() const { return m_stack->requests("GET", "limits|quota"); }

private slots:
    void applyStopsBeforeTheFirstCreate();
    void fullProjectChangesWithinItsRoom();
    void unreadQuotasStopNothing_data();
    void unreadQuotasStopNothing();
    void rulesAreCountedAsTheCloudCountsThem();
    void resizesRolloutsAndRegions();
    void zonesAndBalancersAreCounted();
    void bootVolumesAndSnapshotsTakeStorage();
};

void QuotaTest::applyStopsBeforeTheFirstCreate()
{
    writeTight(network + server("web", "networks: [net], count: 3")
               + "  front: {kind: floating_ip, count: 2, pool: public}\n  data: {kind: volume, size: 11}\n");
    QCOMPARE(plannedUse(), QStringList({"instances 0+3/2", "gigabytes 0+11/10", "floatingip 0+2/1"}));
    const Result<PlanReview> review = m_stack->plan();
    VERIFY_OK(review);
    QCOMPARE(codes(review.diagnostics()), QStringList(3, "quota-exceeded"));

    m_stack->cloud().clearRequestLog();
    const RunResult result = m_stack->run();
    QCOMPARE(result.outcome, RunResult::Outcome::Failed);
    QCOMPARE(codes(result.diagnostics), QStringList(3, "quota-exceeded"));
    QCOMPARE(m_stack->cloud().requestLog().size(), 0);
}

void QuotaTest::fullProjectChangesWithinItsRoom()
{
    writeTight(server("a", "networks: []") + server("b", "networks: [], user_data: one")
               + "  data: {kind: volume, size: 8}\n");
    QCOMPARE(plannedUse(), QStringList({"instances 0+2/2", "gigabytes 0+8/10"}));
    VERIFY_SUCCEEDED(m_stack->run());

    m_stack->edit("size: 8", "size: 8, description: more");
    m_stack->cloud().clearRequestLog();
    QCOMPARE(m_stack->planned(), QStringList{"update data"});
    VERIFY_OK(m_stack->plan(PlanMode::Destroy));
    m_stack->edit("user_data: one", "user_data: two");
    QCOMPARE(m_stack->planned(), QStringList({"replace b data-loss", "update data"}));
    QCOMPARE(quotaRequests(), 0);

    m_stack->edit("user_data: two", "user_data: two, create_before_destroy: true");
    m_stack->edit("size: 8", "size: 11");
    QCOMPARE(plannedUse(), QStringList({"instances 2+1/2", "gigabytes 8+3/10"}));

    // The new ones fit only once the old ones, which they have nothing to do with, are gone.
    m_stack->write(server("a", "networks: []") + server("c", "networks: []")
                   + "  other: {kind: volume, size: 7}\n");
    QCOMPARE(plannedUse(), QStringList({"instances 2+0/2", "gigabytes 8-1/10"}));
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->planned(), QStringList());
}

void QuotaTest::unreadQuotasStopNothing_data()
{
    QTest::addColumn<QByteArray>("fault");
    QTest::newRow("forbidden") << QByteArray("'fault': 'refuse', 'status': 403");
    if (!TestCloud::isLab())
        QTest::newRow("never answered") << QByteArray("'fault': 'drop_request'");
}

void QuotaTest::unreadQuotasStopNothing()
{
    QFETCH(QByteArray, fault);
    writeTight("  data: {kind: volume, size: 1}\n  front: {kind: floating_ip, pool: public}\n");
    setFaults('{' + fault + ", 'path': 'limits'}");
    const Duration start = m_stack->cloud().clock()->elapsed();
    const Result<PlanReview> review = m_stack->plan();
    VERIFY_OK(review);
    QCOMPARE_LT((m_stack->cloud().clock()->elapsed() - start).count(), 30'000);
    QCOMPARE(codes(review.diagnostics()), QStringList{"quota-unread"});
    QCOMPARE(plannedUse(), QStringList{"floatingip 0+1/1"});
    VERIFY_SUCCEEDED(m_stack->run());
}

void QuotaTest::rulesAreCountedAsTheCloudCountsThem()
{
    writeTight(
        "  web: {kind: security_group, rules: [{protocol: tcp, port: 22, from: 10.0.0.0/8}, {direction: egress, to: 0.0.0.0/0}]}\n"
        "  again: {kind: security_group_rule, security_group: web, protocol: tcp, port: 22, from: 10.0.0.0/8}\n");
    QCOMPARE(neededOf("security_group_rule"), 3);
    VERIFY_SUCCEEDED(m_stack->run());
    const auto used = [this] {
        return plannedUse({"security_group_rule"}).value(0).section(' ', 1).section('+', 0, 0).toInt();
    };
    m_stack->edit("  again:", "  more: {kind: security_group}\n  again:");
    const int withGroup = used();
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(withGroup - used(), 3);
}

void QuotaTest::resizesRolloutsAndRegions()
{
    if (TestCloud::isLab())
        QSKIP("This is arithmetic, and needs more servers than the tight project has.");
    m_stack->cloud().sandbox()->setQuotas({{"instances", 9}, {"cores", 99}, {"gigabytes", 10}});
    m_stack->write(server("web", "networks: [], count: 4"));
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->edit("m1.tiny", "m1.large");
    QCOMPARE(neededOf("cores"), 4 * (4 - 1));
    QCOMPARE(neededOf("instances"), 0);
    m_stack->edit("count: 4", "count: 4, user_data: new, create_before_destroy: true");
    QCOMPARE(neededOf("instances"), 4);
    QCOMPARE(neededOf("cores"), 4 * 4);
    m_stack->edit("count: 4", "count: 4, rolling: 1");
    QCOMPARE(neededOf("instances"), 1);
    QCOMPARE(neededOf("cores"), 4 * (4 - 1) + 1);

    m_stack->write(
        "  near: {kind: volume, size: 2, region: RegionOne}\n  far: {kind: volume, size: 50, region: RegionTwo}\n");
    QCOMPARE(plannedUse({"gigabytes"}), QStringList{"gigabytes 0+2/10"});
}

void QuotaTest::zonesAndBalancersAreCounted()
{
    const auto numbered = [](int count) {
        return "  zone: {kind: dns_zone, count: " + QByteArray::number(count)
               + ", name: \"z${count.index}.example.\", email: a@example.org}\n";
    };
    if (!TestCloud::isLab())
        m_stack->cloud().sandbox()->setQuotas({{"zones", 1000}, {"load_balancer", 1}, {"member", 3}});
    m_stack->write(numbered(1));
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write(numbered(3));
    QCOMPARE(plannedUse({"zones"}), QStringList{"zones 1+2/1000"});

    m_stack->write(
        network
        + "  lb: {kind: load_balancer, subnet: v4, listeners: [{protocol: tcp, port: 22, members: [10.1.0.8, 10.1.0.9]}]}\n");
    QCOMPARE(codes(m_stack->plan().diagnostics()), QStringList());
    if (TestCloud::isLab())
        return; // Its Octavia sets no limits.
    QCOMPARE(plannedUse({"load_balancer", "member"}), QStringList({"load_balancer 0+1/1", "member 0+2/3"}));
    VERIFY_SUCCEEDED(m_stack->run());
    m_stack->edit("10.1.0.9", "10.1.0.9, 10.1.0.10, 10.1.0.11");
    QCOMPARE(plannedUse({"load_balancer", "member"}), QStringList{"member 2+2/3"});
}

void QuotaTest::bootVolumesAndSnapshotsTakeStorage()
{
    writeTight(server("web", "networks: [], boot_volume: {size: 3}")
               + "  data: {kind: volume, size: 2}\n  copy: {kind: volume_snapshot, volume: data}\n");
    QCOMPARE(plannedUse({"gigabytes"}), QStringList{"gigabytes 0+7/10"});
    VERIFY_SUCCEEDED(m_stack->run());
    m_stack->edit("size: 3", "size: 7");
    QCOMPARE(plannedUse({"gigabytes"}), QStringList{"gigabytes 7+4/10"});
}

STACKWRIGHT_SUITE(QuotaTest)
#include "QuotaTest.moc"
