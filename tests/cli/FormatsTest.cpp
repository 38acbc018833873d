#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

#include <QDirIterator>

using namespace sw::test;

/// What earlier releases have stored. The fixtures never change; a new format adds a folder and a row.
class FormatsTest : public QObject {
    Q_OBJECT

    static void fill(Project &project, const QString &folder)
    {
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QString path = file.next();
            writeFile(project.path(QDir(folder).relativeFilePath(path)), readFile(path));
        }
        project.options << "--state-dir" << "state";
        project.environment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
    }

private slots:
    void workOnMachinesOpensWhole()
    {
        Project project({});
        fill(project, TESTS_DIRECTORY "/formats/state-2-machines");
        VERIFY_CONTAINS(project.run("output key").out, "BEGIN OPENSSH PRIVATE KEY");
        VERIFY_STATUS(project.run("plan --detailed-exitcode"), 0);
        VERIFY_CONTAINS(project.run("apply --plan rerun.plan").out, "1 updated");
        VERIFY_CONTAINS(project.run("destroy --auto-approve").out, "6 deleted");
    }

    void exportOpensWhole()
    {
        Project project(readFile(TESTS_DIRECTORY "/formats/state-2-machines/stack.yaml"));
        project.environment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
        writeFile(project.path("export.json"), readFile(TESTS_DIRECTORY "/formats/export-1/machines.json"));
        VERIFY_CONTAINS(project.run("state import export.json").out, "Imported: 6.");
        VERIFY_CONTAINS(project.run("output key").out, "BEGIN OPENSSH PRIVATE KEY");
    }

    void stateAndSavedPlanOpenWhole_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("1") << TESTS_DIRECTORY "/formats/state-1";
        QTest::newRow("2") << TESTS_DIRECTORY "/formats/state-2";
    }

    void stateAndSavedPlanOpenWhole()
    {
        QFETCH(QString, folder);
        Project project({});
        fill(project, folder);

        QCOMPARE(project.run("state list").out.count('\n'), 13);
        QCOMPARE(project.run("output token").out, "hunter2");
        VERIFY_STATUS(project.run("plan --detailed-exitcode --var token=hunter2"), 0);
        const Outcome applied = project.run("apply --plan grow.plan");
        VERIFY_STATUS(applied, 0);
        VERIFY_CONTAINS(applied.out, "1 updated");
        VERIFY_CONTAINS(project.run("destroy --auto-approve").out, "13 deleted");
    }
};

STACKWRIGHT_SUITE(FormatsTest)
#include "FormatsTest.moc"
