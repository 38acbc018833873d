#include "tests/cloud/changes/ChangeSuite.h"

#include <QRegularExpression>

using namespace sw;
using namespace sw::test;

/// `create_before_destroy`, and copies that are saved before data is lost.
class OverlapTest : public ChangeSuite {
    Q_OBJECT

    void build(const QByteArray &fields, const QByteArray &others = {})
    {
        m_stack->write(network + server("web", "create_before_destroy: true, user_data: one, " + fields)
                       + others);
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->someoneElse.remember("old", m_stack->stored("web").id);
        m_stack->edit("user_data: one", "user_data: two");
    }

    QString statusOfOld()
    {
        return m_stack->someoneElse.send("GET compute/servers/$old")
            .body.value("server")["status"]
            .toString();
    }

private slots:
    void theOldServerServesUntilAllHasMovedOver()
    {
        build(
            "networks: [net], volumes: [data]",
            gateway
                + "  data: {kind: volume, size: 1}\n  front: {kind: floating_ip, pool: public, server: web}\n");
        const Value oldAddress = m_stack->stored("web").attributes["ip"];
        m_stack->reveal("front");
        m_stack->reveal("data");
        m_stack->cloud().clearRequestLog();
        verifyConverges({R"(replace front.server["web"] outage)", "replace web data-loss",
                         R"(replace web.volumes["data"])"});

        static const QRegularExpression ofInterest(
            "/(servers|floatingips|os-volume_attachments)(/[0-9a-f-]{36})?$");
        QStringList requests;
        for (const QJsonValue request : m_stack->cloud().requestLog()) {
            if (const auto match = ofInterest.match(request["path"].toString());
                match.hasMatch() && request["method"] != "GET")
                requests += request["method"].toString() + ' ' + match.captured(1);
        }
        QCOMPARE(requests.size(), 6);
        QCOMPARE(requests.first(), "POST servers");
        QCOMPARE(requests.last(), "DELETE servers");
        const StoredResource web = m_stack->stored("web");
        QVERIFY(web.attributes["ip"] != oldAddress);
        Probe &someone = m_stack->someoneElse;
        QCOMPARE(someone.object("GET network/floatingips/$front").value("fixed_ip_address"),
                 web.attributes["ip"].asString());
        QCOMPARE(someone.object("GET volume/volumes/$data").value("attachments")[0]["server_id"], web.id);
        QCOMPARE(m_stack->cloud().census()["ports"], 2);
    }

    void aFailedSuccessorLeavesTheOldOneInService()
    {
        build("networks: [net], volumes: [data]", "  data: {kind: volume, size: 1}\n");
        m_stack->reveal("data");
        m_stack->edit("lab_boot_seconds: 0", "lab_boot_seconds: 0, lab_fail: build");
        for (int attempt = 0; attempt < 2; ++attempt) {
            QCOMPARE(m_stack->apply().failed, 1);
            QCOMPARE(statusOfOld(), "ACTIVE");
            QCOMPARE(m_stack->someoneElse.object("GET volume/volumes/$data").value("status"), "in-use");
        }

        m_stack->edit(", lab_fail: build", "");
        m_stack->edit("user_data: two", "user_data: one");
        VERIFY_SUCCEEDED(m_stack->apply());
        QCOMPARE(m_stack->planned(), QStringList());
        QCOMPARE(m_stack->stored("web").id, m_stack->someoneElse.expand("$old"));
        QCOMPARE(m_stack->cloud().census()["servers"], 1);
        QCOMPARE(m_stack->cloud().census()["ports"], 1);
    }

    void aRefusedSuccessorGivesTheOldOneItsPlaceBack()
    {
        build("networks: [net]");
        const StoredResource old = m_stack->stored("web");
        setFaults("{'method': 'POST', 'path': '/servers$', 'fault': 'refuse', 'status': 400}");
        QCOMPARE(m_stack->apply().failed, 1);
        m_stack->edit("user_data: two", "user_data: one");
        verifyConverges({"update web"});
        QCOMPARE(m_stack->stored("web").id, old.id);
        QCOMPARE(m_stack->stored("web").attributes["ip"], old.attributes["ip"]);
        QCOMPARE(m_stack->cloud().census()["ports"], 1);
    }

    void whatOnlyOneCanHaveIsRefused()
    {
        if (TestCloud::isLab())
            QSKIP("It is decided in the plan.");
        build("networks: [{network: net, fixed_ip: 10.1.0.9}]");
        QCOMPARE(m_stack->planned(), QStringList{"cannot-create-first"});
    }

    void disksAreCopiedBeforeTheyAreLost()
    {
        m_stack->write("  data: {kind: volume, size: 1}\n" + server("web", "networks: []"));
        VERIFY_SUCCEEDED(m_stack->apply());
        const QString data = m_stack->reveal("data");
        m_stack->write(server("web", "networks: []").replace("stub", "debian-13"));
        m_stack->controls.saveFirst = true;
        const auto review = m_stack->plan();
        VERIFY_OK(review);
        QCOMPARE(std::ranges::count(review->changes, true, &Change::savable), 2);
        setFaults("{'method': 'POST', 'path': '/volumes$', 'fault': 'drop_reply', 'times': 1}");
        const RunResult result = m_stack->run();
        m_stack->controls.saveFirst = false;
        VERIFY_SUCCEEDED(result);
        QCOMPARE(codes(result.diagnostics), QStringList({"copy-saved", "copy-saved"}));

        Probe &someone = m_stack->someoneElse;
        const QJsonArray volumes = someone.list("volume/volumes/detail", "volumes");
        QJsonObject image;
        for (const QJsonValue each : someone.list("image/images", "images")) {
            if (each["name"].toString().startsWith("shop-web-saved-"))
                image = each.toObject();
        }
        someone.remember("image", image["id"].toString());
        someone.remember("copy", volumes[0]["id"].toString());
        QVERIFY(someone.send("DELETE image/images/$image").ok());
        QVERIFY(someone.send("DELETE volume/volumes/$copy").ok()
                && someone.waitUntilGone("volume/volumes/$copy"));
        QCOMPARE(image["status"], "active");
        QCOMPARE(volumes.size(), 1);
        QCOMPARE(volumes[0]["source_volid"], data);
    }

    void withoutItsCopyADiskStays()
    {
        m_stack->write("  data: {kind: volume, size: 1}\n");
        VERIFY_SUCCEEDED(m_stack->apply());
        m_stack->controls.saveFirst = true;
        setFaults("{'method': 'POST', 'path': '/volumes$', 'fault': 'refuse', 'status': 400}");
        QCOMPARE(m_stack->destroy().failed, 1);
        m_stack->controls.saveFirst = false;
        QCOMPARE(m_stack->planned(), QStringList());
    }
};

STACKWRIGHT_SUITE(OverlapTest)
#include "OverlapTest.moc"
