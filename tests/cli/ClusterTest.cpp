#include "tests/cli/Project.h"
#include "tests/cloud/support/Deployment.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

using namespace sw::test;

/// The acceptance stack's whole life on the lab, by the real program and as the real client sees it.
/// Each step goes on from the one before.
class ClusterTest : public QObject {
    Q_OBJECT

    static QJsonDocument lab(const QString &words)
    {
        const QStringList command = QStringList{TESTS_DIRECTORY "/lab/lab"} + words.split(' ');
        const Outcome outcome =
            Running(command, TESTS_DIRECTORY, QProcessEnvironment::systemEnvironment()).finish();
        if (outcome.status != 0)
            qWarning("lab %s: %s", qPrintable(words), qPrintable(outcome.err));
        return QJsonDocument::fromJson(outcome.out.toUtf8());
    }

    /// What the client lists, by the value of one column.
    static QMap<QString, QJsonObject> listed(const QString &what, const QString &column = "Name")
    {
        QMap<QString, QJsonObject> rows;
        for (const QJsonValue row : lab("openstack " + what + " list -f json").array())
            rows[row[column].toString()] = row.toObject();
        return rows;
    }

    static QJsonObject leaks()
    {
        QJsonObject counts = lab("leaks").object();
        if (counts.isEmpty())
            return {{"unreadable", 1}};
        for (const QString &kind : counts.keys()) {
            if (counts[kind] == 0)
                counts.remove(kind);
        }
        return counts;
    }

    void verifyCloud()
    {
        QCOMPARE(leaks(), Deployment::clusterCensus());

        const auto servers = listed("server");
        QCOMPARE(servers.keys(), QStringList({"cluster-node-0", "cluster-node-1", "cluster-node-2"}));
        for (const QJsonObject &server : servers)
            QCOMPARE(server["Status"], "ACTIVE");

        const QJsonArray addresses = m_project.run("output --json").json().value("addresses").toArray();
        QCOMPARE(addresses.size(), 2);
        for (int i = 0; i < 2; ++i) {
            const QJsonObject floating =
                lab("openstack floating ip show -f json " + addresses[i].toString()).object();
            const QJsonObject server = servers["cluster-node-" + QString::number(i)];
            QVERIFY(server["Networks"]["cluster-net"].toArray().contains(floating["fixed_ip_address"]));
        }

        const QJsonObject volume = listed("volume").value("cluster-data");
        QCOMPARE(volume["Status"], "in-use");
        QCOMPARE(volume["Attached to"][0]["server_id"], servers["cluster-node-0"]["ID"]);
    }

    Project m_project{readFile(TESTS_DIRECTORY "/stacks/cluster.yaml")};

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariable("STACKWRIGHT_TEST_CLOUD") != "lab")
            QSKIP("This needs the lab: tests/run --lab");
        m_project.environment.insert("OS_CLIENT_CONFIG_FILE", qEnvironmentVariable("OS_CLIENT_CONFIG_FILE"));
        m_project.options = {"--cloud",        "lab",   "--var",
                             "boot_seconds=1", "--var", QString("public_key=") + Deployment::publicKey};
        QCOMPARE(leaks(), QJsonObject());
    }

    void appliesOneOfEverything()
    {
        VERIFY_STATUS(m_project.run("apply --auto-approve"), 0);
        verifyCloud();
    }

    void plansNothingMore() { VERIFY_STATUS(m_project.run("plan --detailed-exitcode"), 0); }

    void rebuildsAServerDeletedBehindOurBack()
    {
        lab("openstack server delete --wait cluster-node-0");
        const Outcome plan = m_project.run("plan --detailed-exitcode");
        VERIFY_STATUS(plan, 2);
        VERIFY_CONTAINS(plan.out, "+ node[0] (server): create");
        VERIFY_CONTAINS(plan.out, "gone from the cloud");
        QVERIFY2(!plan.out.contains("node[1]"), qPrintable(plan.out));

        VERIFY_STATUS(m_project.run("apply --auto-approve"), 0);
        verifyCloud();
        VERIFY_STATUS(m_project.run("plan --detailed-exitcode"), 0);
    }

    void destroysWithoutALeak()
    {
        VERIFY_STATUS(m_project.run("destroy --auto-approve"), 0);
        QCOMPARE(leaks(), QJsonObject());
    }
};

STACKWRIGHT_SUITE(ClusterTest)
#include "ClusterTest.moc"
