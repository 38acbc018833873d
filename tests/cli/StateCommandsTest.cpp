#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>

using namespace sw::test;

namespace {

const QByteArray twoWalls = R"(stackwright: 1
name: shop
resources:
  net: {kind: network}
  wall: {kind: security_group, count: 2, rules: [{protocol: tcp, port: 22, from: 10.0.0.0/8}]}
outputs:
  id: ${net.id}
)";

void deleteDatabase(const Project &project)
{
    QVERIFY(QFile::remove(project.path(".stackwright/state.db")));
}

} // namespace

/// `state recover`, `forget`, `move`, `export` and `import`.
class StateCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Project> m_project;

private slots:
    void init()
    {
        m_project = std::make_unique<Project>(twoWalls);
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
    }

    void recoversALostState()
    {
        const QString outputs = m_project->run("output").out;
        deleteDatabase(*m_project);
        VERIFY_CONTAINS(m_project->run("plan").err, "state recover");
        const QJsonObject recovered = m_project->run("state recover --json").json();
        QCOMPARE(recovered["resources"].toArray().size(), 5);
        QCOMPARE(recovered["diagnostics"], QJsonArray());
        QCOMPARE(m_project->run("output").out, outputs);
        VERIFY_STATUS(m_project->run("plan --detailed-exitcode"), 0);
    }

    void forgetsAMemberWithItsShorthands()
    {
        QCOMPARE(m_project->run("state forget").codes(), {"missing-argument"});
        VERIFY_CONTAINS(m_project->run("state forget wal").err, "unknown-address");
        const Outcome forgotten = m_project->run("state forget wall[1]");
        VERIFY_CONTAINS(forgotten.out, "Forgotten: 2.");
        QCOMPARE(forgotten.codes(), {"still-in-file"});
        m_project->write(QByteArray(twoWalls).replace("count: 2", "count: 1"));
        VERIFY_STATUS(m_project->run("plan --detailed-exitcode"), 0);
    }

    void movesAGroupAndAMember()
    {
        QCOMPARE(m_project->run("state move wall").codes(), {"missing-argument"});
        QCOMPARE(m_project->run("state move wall[0] wall[1]").codes(), {"address-taken"});
        QCOMPARE(m_project->run("state move wall fence[0]").codes(), {"invalid-address"});
        QCOMPARE(m_project->run("state move net a/b").codes(), {"invalid-address"});
        m_project->write(QByteArray(twoWalls).replace("wall:", "fence:"));
        QCOMPARE(m_project->run("state move net fence[0]").codes(), {"moved-from-other-kind"});

        const Outcome moved = m_project->run("state move wall fence");
        VERIFY_CONTAINS(moved.out, "Moved: 2.");
        QCOMPARE(moved.codes(), {"marks-unmoved"});
        VERIFY_STATUS(m_project->run("plan --detailed-exitcode"), 0);
        QCOMPARE(m_project->run("state move fence[1] spare").codes(),
                 QStringList({"not-in-file", "marks-unmoved"}));
    }

    void exportComesBackAndStalesSavedPlans()
    {
        const Outcome printed = m_project->run("state export");
        VERIFY_STATUS(m_project->run("state export --out backup.json"), 0);
        QCOMPARE(readFile(m_project->path("backup.json")), printed.out.toUtf8());
        VERIFY_STATUS(m_project->run("state export --out backup.json"), 0);
        QCOMPARE(m_project->run("state export --out stack.yaml").codes(), {"export-would-overwrite"});

        deleteDatabase(*m_project);
        QCOMPARE(m_project->run("state export").codes(), {"no-state"});
        VERIFY_CONTAINS(m_project->run("state import backup.json").out, "Imported: 5.");
        VERIFY_STATUS(m_project->run("plan --detailed-exitcode --out saved.plan"), 0);
        VERIFY_STATUS(m_project->run("state import backup.json"), 0);
        QCOMPARE(m_project->run("apply --plan saved.plan").codes(), {"stale-plan"});
    }

    void importNeverLosesTrack()
    {
        VERIFY_STATUS(m_project->run("state export --out backup.json"), 0);
        m_project->write(QByteArray(twoWalls).replace("count: 2", "count: 3"));
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
        const Outcome older = m_project->run("state import backup.json");
        QCOMPARE(older.codes(), {"import-would-lose"});
        VERIFY_CONTAINS(older.err, "wall[2]");
        m_project->write(QByteArray(twoWalls).replace("shop", "blog"));
        QCOMPARE(m_project->run("state import backup.json").codes(), {"import-other-stack"});
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
        QCOMPARE(m_project->run("state export --out backup.json").codes(), {"export-would-overwrite"});
    }

    void olderExportLiftsNoProtection()
    {
        VERIFY_STATUS(m_project->run("state export --out backup.json"), 0);
        m_project->write(QByteArray(twoWalls).replace("kind: network", "kind: network, protect: true"));
        VERIFY_STATUS(m_project->run("apply --auto-approve"), 0);
        VERIFY_STATUS(m_project->run("state forget wall[1]"), 0);
        QCOMPARE(m_project->run("state import backup.json").codes(), {"import-brings-back"});
        m_project->write(twoWalls);
        QCOMPARE(m_project->run("plan --destroy").codes(), {"protected"});
    }

    void damagedExportsAreRefused()
    {
        const QByteArray whole = m_project->run("state export").out.toUtf8();
        const auto edited = [&](const char *before, const char *after) {
            return QByteArray(whole).replace(before, after);
        };
        for (const QByteArray &damaged : {QByteArray(), whole.left(whole.size() / 2),
                                          edited("\"protect\"", "\"x\""), edited("\"network\"", "\"teapot\""),
                                          edited("wall[1]\"", "wall[0]\""), edited("\"objects\"", "\"x\"")}) {
            writeFile(m_project->path("damaged.json"), damaged);
            QCOMPARE(m_project->run("state import damaged.json").codes(), {"invalid-state-file"});
        }
        writeFile(m_project->path("later.json"), edited("_state\": 1", "_state\": 2"));
        QCOMPARE(m_project->run("state import later.json").codes(), {"state-too-new"});
        QCOMPARE(m_project->run("state export").out.toUtf8(), whole);
    }

    void secretsTravelEncrypted()
    {
        Project project(
            "stackwright: 1\nname: shop\nvariables: {word: {type: string, sensitive: true, default: hunter2}}\n"
            "resources:\n  gate: {kind: host, address: gate.invalid}\noutputs: {word: '${var.word}'}\n");
        project.options.clear();
        project.environment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
        VERIFY_STATUS(project.run("apply --auto-approve"), 0);
        VERIFY_STATUS(project.run("state export --out backup.json"), 0);
        QVERIFY(!readFile(project.path("backup.json")).contains("hunter2"));

        project.options = {"--state-dir", "elsewhere"};
        project.environment.insert("STACKWRIGHT_PASSPHRASE", "wrong");
        VERIFY_STATUS(project.run("state import backup.json"), 1);
        project.environment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
        VERIFY_STATUS(project.run("state import backup.json"), 0);
        QCOMPARE(project.run("output word").out, "hunter2");
    }
};

STACKWRIGHT_SUITE(StateCommandsTest)
#include "StateCommandsTest.moc"
