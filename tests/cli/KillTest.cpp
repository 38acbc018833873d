#include "tests/cli/Project.h"
#include "tests/cloud/support/Deployment.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

using namespace sw::test;

/// The real program on the lab, stopped in the worst places. The next run finishes, with one of everything.
class KillTest : public QObject {
    Q_OBJECT

    /// `fault` applies to every request that changes something.
    void setFault(QJsonObject fault) const
    {
        QJsonArray rules;
        for (const char *service : {"compute", "network", "volume"}) {
            for (const char *method : {"POST", "PUT", "DELETE"}) {
                fault["service"] = service;
                fault["method"] = method;
                rules += fault;
            }
        }
        m_cloud->setFaults(QJsonDocument(rules).toJson());
    }

    bool hasSeenAChange(bool answered) const
    {
        for (const QJsonValue request : m_cloud->requestLog()) {
            if (request["method"] != "GET" && request["service"] != "identity"
                && (!answered || request["status"].isDouble()))
                return true;
        }
        return false;
    }

    void verifyEnd(const QString &command) const
    {
        QCOMPARE(m_cloud->census(), command == "apply" ? Deployment::clusterCensus() : QJsonObject());
        VERIFY_STATUS(m_project->run(command == "apply" ? "plan --detailed-exitcode"
                                                        : "plan --detailed-exitcode --destroy"),
                      0);
    }

    std::unique_ptr<TestCloud> m_cloud;
    std::unique_ptr<Project> m_project;

private slots:
    void initTestCase()
    {
        if (!TestCloud::isLab())
            QSKIP("This needs the lab: tests/run --faults");
        m_cloud = std::make_unique<TestCloud>();
    }

    void init()
    {
        m_project = std::make_unique<Project>(readFile(TESTS_DIRECTORY "/stacks/cluster.yaml"));
        m_project->environment.insert("OS_CLIENT_CONFIG_FILE", qEnvironmentVariable("OS_CLIENT_CONFIG_FILE"));
        m_project->options = {"--cloud",        "lab",   "--var",
                              "boot_seconds=1", "--var", QString("public_key=") + Deployment::publicKey};
        QCOMPARE(m_cloud->census(), QJsonObject());
    }

    void cleanup()
    {
        m_cloud->setFaults("[]");
        VERIFY_STATUS(m_project->run("destroy --auto-approve"), 0);
    }

    void killedAtEveryChange_data()
    {
        QTest::addColumn<QJsonObject>("fault");
        QTest::newRow("before the reply") << QJsonObject{{"fault", "hold_reply"}, {"seconds", 20}};
        QTest::newRow("before the request lands") << QJsonObject{{"fault", "delay"}, {"seconds", 2}};
    }

    /// No run ever learns the outcome of a change, so each gets one step further than the last.
    void killedAtEveryChange()
    {
        QFETCH(QJsonObject, fault);
        setFault(fault);
        for (const QString command : {"apply", "destroy"}) {
            int kills = 0;
            for (;; ++kills) {
                QCOMPARE_LT(kills, 60);
                m_cloud->clearRequestLog();
                const auto program = m_project->start(command + " --auto-approve");
                QVERIFY(m_cloud->waitUntil([&] {
                    return program->hasEnded() || hasSeenAChange(fault.value("fault") == "hold_reply");
                }));
                program->kill();
                const Outcome outcome = program->finish();
                if (outcome.status == 0)
                    break;
                VERIFY_STATUS(outcome, -1);
            }
            qInfo("%s was killed %d times", qPrintable(command), kills);
            QCOMPARE_GE(kills, 3);
            verifyEnd(command);
        }
    }

    void fullDiskLosesNothing()
    {
        // The state is on a file system that grows a little after each failure.
        const QString script = R"sh(mkdir -p .stackwright && exec unshare --mount bash -c '
            cp -a .stackwright before && mount -t tmpfs -o size=64m tmpfs .stackwright && cp -a before/. .stackwright
            rm -r before
            for room in $(seq 40 60 2000); do
                mount -o remount,size=$(($(du -sk .stackwright | cut -f1) + room))k .stackwright
                "$@" >/dev/null && break
            done
            cp -a .stackwright after && umount .stackwright && rm -r .stackwright && mv after .stackwright
            ' bash "$@")sh";
        for (const QString command : {"apply", "destroy"}) {
            const Outcome outcome = m_project->runInShell(script, command + " --auto-approve");
            VERIFY_STATUS(outcome, 0);
            QStringList codes = outcome.codes();
            QVERIFY2(codes.removeAll("state-unwritable") > 0, qPrintable(outcome.err));
            codes.removeAll("history-unwritable");
            QCOMPARE(codes, QStringList());
            verifyEnd(command);
        }
    }

    void secondRunIsTurnedAway()
    {
        for (const QString command : {"apply", "destroy"}) {
            const auto first = m_project->start(command + " --auto-approve");
            const auto second = m_project->start(command + " --auto-approve");
            const Outcome one = first->finish();
            const Outcome other = second->finish();
            QCOMPARE(one.codes() + other.codes(), {"state-locked"});
            QCOMPARE(one.status + other.status, 1);
            verifyEnd(command);
        }
    }

    void deletedStateIsRecovered()
    {
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
        const QString outputs = m_project->run("output").out;
        QVERIFY(QDir(m_project->path(".stackwright")).removeRecursively());
        QCOMPARE(m_project->run("apply --auto-approve").codes(), {"unknown-lineage"});
        VERIFY_CONTAINS(m_project->run("state recover").out, "Recovered: 24.");
        QCOMPARE(m_project->run("output").out, outputs);
        verifyEnd("apply");
        VERIFY_STATUS(m_project->run("destroy --auto-approve"), 0);
        verifyEnd("destroy");
    }
};

STACKWRIGHT_SUITE(KillTest)
#include "KillTest.moc"
