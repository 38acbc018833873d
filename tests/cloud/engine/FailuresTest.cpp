#include "tests/cloud/engine/EngineSuite.h"

using namespace sw;
using namespace sw::test;

/// One object for each resource, and a plain account of it, whatever fails.
class FailuresTest : public EngineSuite {
    Q_OBJECT

private slots:
    void f1ConnectionDroppedDuringAStatusPoll();
    void f2SlowDetachIsFollowedNotRepeated();
    void f2StuckDetachSaysStatusTimeAndNextStep();
    void lostRepliesMakeOneOfEverything();
    void lateRequestLeavesNoTwin();
    void twinThatLandsAfterTheRunIsPlannedAway();
    void cancelledRunIsResumed();
    void failedServerShowsItsFaultAndIsReplaced();
};

void FailuresTest::f1ConnectionDroppedDuringAStatusPoll()
{
    m_stack->write(server("web", "networks: []", "lab_boot_seconds: 3"));
    VERIFY_OK(m_stack->plan());
    setFaults(
        "{'fault': 'drop_request', 'method': 'GET', 'path': '/servers/[0-9a-f-]{36}$', 'skip': 1, 'times': 3}");
    VERIFY_SUCCEEDED(m_stack->run());

    const QStringList story = m_stack->story("web");
    QVERIFY2(!story.filter("retrying: Compute closed the connection").isEmpty(),
             qPrintable(story.join('\n')));
    QCOMPARE(story.last(), "done");
    QCOMPARE(m_stack->requests("POST", "/servers$"), 1);
    QCOMPARE(m_stack->stored("web").status, "ready");
    QCOMPARE(m_stack->planned(), QStringList());
}

void FailuresTest::f2SlowDetachIsFollowedNotRepeated()
{
    m_stack->write(
        "  data: {kind: volume, size: 1}\n"
        + server("web", "networks: [], volumes: [data]", "lab_boot_seconds: 0, lab_detach_seconds: 6"));
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->cloud().clearRequestLog();
    m_stack->write(server("web", "networks: []", "lab_boot_seconds: 0, lab_detach_seconds: 6"));
    VERIFY_SUCCEEDED(m_stack->apply());

    const QStringList story = m_stack->story("web.volumes[\"data\"]");
    QVERIFY2(story.contains("working: detaching"), qPrintable(story.join('\n')));
    QCOMPARE(m_stack->story("data").first(), "waiting: for web.volumes[\"data\"]");
    QCOMPARE(m_stack->requests("DELETE", "/os-volume_attachments/"), 1);
    QCOMPARE(m_stack->requests("DELETE", "/volumes/"), 1);
}

void FailuresTest::f2StuckDetachSaysStatusTimeAndNextStep()
{
    // A volume that is deleted together with its server is not detached at all.
    m_stack->someoneElse.create("data", "volume/volumes", "{'volume': {'size': 1, 'name': 'theirs'}}");
    m_stack->write(
        "  link: {kind: volume_attachment, server: web, volume: {existing: theirs}, timeouts: {delete: 3s}}\n"
        + server("web", "networks: []", "lab_boot_seconds: 0, lab_detach_seconds: 15"));
    VERIFY_SUCCEEDED(m_stack->apply());
    const QString volume = m_stack->someoneElse.expand("$data");
    m_stack->cloud().clearRequestLog();

    const RunResult stuck = m_stack->destroy();
    QCOMPARE(codes(stuck.diagnostics), {"timed-out"});
    const Diagnostic &problem = stuck.diagnostics.first();
    QVERIFY2(problem.message.contains(
                 QRegularExpression(volume + R"( has been "detaching" since 2[0-9 :-]+ UTC)")),
             qPrintable(problem.message));
    QVERIFY2(problem.hint.contains("openstack volume set --state STATE " + volume), qPrintable(problem.hint));
    QCOMPARE(m_stack->story("web").last(), "skipped: because link failed");

    m_stack->edit("3s", "2m");
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(m_stack->requests("DELETE", "/os-volume_attachments/"), 1);
}

void FailuresTest::lostRepliesMakeOneOfEverything()
{
    m_stack->write(
        network
        + "  gateway: {kind: router, external_network: public, subnets: [v4]}\n"
          "  wall: {kind: security_group, rules: [{protocol: tcp, port: 22, from: 10.0.0.0/8}]}\n"
          "  key: {kind: keypair, public_key: "
        + Deployment::publicKey
        + "}\n"
          "  spread: {kind: server_group, policy: anti-affinity}\n"
          "  data: {kind: volume, size: 1}\n"
          "  front: {kind: floating_ip, pool: public, server: web}\n"
        + server(
            "web",
            "networks: [net], security_groups: [wall], keypair: key, server_group: spread, volumes: [data]"));
    VERIFY_OK(m_stack->plan());
    setFaults("{'fault': 'drop_reply', 'method': 'POST', 'service': 'network'},"
              "{'fault': 'cut_reply', 'method': 'POST', 'service': 'compute'},"
              "{'fault': 'replace_reply', 'status': 504, 'method': 'POST', 'path': '/volumes$'},"
              "{'fault': 'drop_reply', 'method': 'PUT', 'path': '/add_router_interface$'}");
    VERIFY_SUCCEEDED(m_stack->run());

    // The router has a port too, and two egress rules come with a group.
    const QJsonObject expected{{"servers", 1},
                               {"server_groups", 1},
                               {"keypairs", 1},
                               {"networks", 1},
                               {"subnets", 1},
                               {"ports", 2},
                               {"routers", 1},
                               {"floating_ips", 1},
                               {"volumes", 1},
                               {"security_groups", 1},
                               {"security_group_rules", 3}};
    QCOMPARE(m_stack->cloud().census(), expected);
    QCOMPARE(m_stack->planned(), QStringList());

    setFaults("{'fault': 'drop_reply', 'method': 'DELETE', 'times': 6}");
    VERIFY_SUCCEEDED(m_stack->destroy());
}

void FailuresTest::lateRequestLeavesNoTwin()
{
    m_stack->write("  net: {kind: network}\n");
    VERIFY_OK(m_stack->plan());
    setFaults(
        "{'fault': 'late_request', 'status': 504, 'seconds': 2, 'method': 'POST', 'path': '/networks$', 'times': 1}");
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->requests("POST", "/networks$"), 1);
    QCOMPARE(m_stack->cloud().census(), QJsonObject({{"networks", 1}}));
}

void FailuresTest::twinThatLandsAfterTheRunIsPlannedAway()
{
    m_stack->write("  net: {kind: network}\n");
    VERIFY_OK(m_stack->plan());
    setFaults(
        "{'fault': 'late_request', 'status': 504, 'seconds': 18, 'method': 'POST', 'path': '/networks$', 'times': 1}");
    VERIFY_SUCCEEDED(m_stack->run());
    const QString kept = m_stack->stored("net").id;
    QVERIFY(m_stack->cloud().waitUntil(
        [&] { return m_stack->someoneElse.list("network/networks?name=shop-net", "networks").size() == 2; }));

    const QStringList changes = m_stack->planned();
    QVERIFY2(changes.size() == 1 && changes[0].startsWith("delete net (twin "),
             qPrintable(changes.join('\n')));
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->someoneElse.names("network/networks?name=shop-net", "networks"), kept);
}

void FailuresTest::cancelledRunIsResumed()
{
    m_stack->write("  data: {kind: volume, size: 1, depends_on: [web]}\n"
                   + server("web", "networks: []", "lab_boot_seconds: 6"));
    m_stack->onEvent = [&](const RunEvent &event) {
        if (event.detail.startsWith("BUILD"))
            m_stack->cancel();
    };
    QCOMPARE(m_stack->apply().outcome, RunResult::Outcome::Cancelled);
    QCOMPARE(m_stack->story("web").last(), "cancelled: the next run goes on from here");
    QCOMPARE(m_stack->story("data"), QStringList({"waiting: for web", "cancelled: not started"}));
    const StoredResource begun = m_stack->stored("web");
    QCOMPARE(begun.status, "unfinished");

    m_stack->onEvent = {};
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(m_stack->stored("web").id, begun.id);
    QCOMPARE(m_stack->stored("web").status, "ready");
    QCOMPARE(m_stack->cloud().census(), QJsonObject({{"servers", 1}, {"volumes", 1}}));
}

void FailuresTest::failedServerShowsItsFaultAndIsReplaced()
{
    m_stack->write("  after: {kind: network, depends_on: [web]}\n  apart: {kind: network}\n"
                   + server("web", "networks: []", "lab_boot_seconds: 0, lab_fail: build"));
    const RunResult failed = m_stack->apply();
    QCOMPARE(codes(failed.diagnostics), {"server-failed"});
    QVERIFY2(failed.diagnostics[0].message.contains("the hypervisor failed"),
             qPrintable(toString(failed.diagnostics)));
    QCOMPARE(failed.diagnostics[0].location.line, 6);
    QCOMPARE(m_stack->story("after").last(), "skipped: because web failed");
    QCOMPARE(m_stack->story("apart").last(), "done");

    m_stack->edit(", lab_fail: build", "");
    const auto review = m_stack->plan();
    VERIFY_OK(review);
    QCOMPARE(review->changes[0].action, Action::Replace);
    QCOMPARE(review->changes[0].effect, Effect::None);
    QVERIFY2(review->changes[0].reason.contains("the hypervisor failed"),
             qPrintable(review->changes[0].reason));
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->cloud().census(), QJsonObject({{"servers", 1}, {"networks", 2}}));
}

STACKWRIGHT_SUITE(FailuresTest)
#include "FailuresTest.moc"
