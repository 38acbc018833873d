#include "tests/gui/clouds/CloudsDriver.h"
#include "tests/services/clouds/FakeKeystone.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QProcess>

using namespace sw;

/// From the form, through a real Secret Service, to the next studio and the command line.
class SavedCloudTest : public QObject {
    Q_OBJECT

private slots:
    void servesTheNextStudioAndTheCommandLine()
    {
        if (!test::CloudsDriver::inPrivateSession())
            QSKIP("This would use your own keychain. CTest runs it in a private session.");
        const test::FakeKeystone keystone;
        CloudConfig cloud = keystone.config();
        cloud.password = keystone.password;
        if (test::StudioDriver::cloud() == u"lab")
            cloud = test::CloudsDriver::lab();
        test::StudioDriver studio;
        const QString file = studio.write("saved.yaml", "stackwright: 1\nname: saved-cloud\nresources: {}\n");
        studio.start({.file = file});
        QVERIFY(test::CloudsDriver(studio).addAndUse(cloud));
        QCOMPARE(studio.session().cloud(), cloud.name);

        studio.start({.file = file, .cloud = cloud.name});
        VERIFY_STUDIO(studio, studio.plan());
        QCOMPARE(studio.session().project(), cloud.projectName);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(studio.session().options().processEnvironment);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(STACKWRIGHT_PROGRAM, {"plan", file, "--cloud", cloud.name});
        QVERIFY(program.waitForStarted());
        QVERIFY(studio.waitFor([&] { return program.state() == QProcess::NotRunning; }));
        QVERIFY2(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0,
                 program.readAllStandardError());
        QVERIFY(program.readAllStandardOutput().contains(cloud.name.toUtf8()));

        for (QDirIterator files(studio.path({}), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            QVERIFY2(!test::readFile(files.next()).contains(cloud.password.toUtf8()),
                     qPrintable(files.filePath()));
    }
};

STACKWRIGHT_SUITE(SavedCloudTest)
#include "SavedCloudTest.moc"
