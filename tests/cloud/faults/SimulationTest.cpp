#include "tests/cloud/faults/Simulation.h"
#include "tests/support/Suite.h"

using namespace sw::test;

/// STACKWRIGHT_SEEDS chooses the seeds: "17", or "1-10000". With one seed, a failure tells its whole story.
class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QHashSeed::setDeterministicGlobalSeed();
        // The state syncs each change, which on a disk would be most of the time.
        if (QFileInfo("/dev/shm").isWritable())
            qputenv("TMPDIR", "/dev/shm");
    }

    void rareRacesEndWell_data()
    {
        QTest::addColumn<int>("seed");
        QTest::newRow("a late server takes the port") << 1104;
        QTest::newRow("it does so after the next plan") << 6206;
        QTest::newRow("a port is replaced under a server that is being built") << 740;
        QTest::newRow("a server that is gone has left a port that its successor does not want") << 2917;
        QTest::newRow("a late server from before an edit takes the port") << 7914;
        QTest::newRow("a late subnet blocks its network's delete") << 9739;
        QTest::newRow("a late key pair lands after the destroy") << 3516;
        QTest::newRow("a server that is to be made first stands on a subnet that is replaced") << 4958;
        QTest::newRow("Nova still lists a volume that a crashed run detached") << 7033;
        QTest::newRow("a late request grows the volume first") << 8970;
    }

    void rareRacesEndWell()
    {
        QFETCH(int, seed);
        QCOMPARE(Simulation(seed).run().section('\n', 0, 0), "");
    }

    void randomStacksKeepEveryPromise()
    {
        const QStringList range = qEnvironmentVariable("STACKWRIGHT_SEEDS", "1-200").split('-');
        const uint first = range.first().toUInt();
        const uint last = range.last().toUInt();
        QVERIFY2(first > 0 && first <= last, "STACKWRIGHT_SEEDS is a number, or a range such as 1-10000");
        int runs = 0;
        int crashes = 0;
        int faults = 0;
        int failures = 0;
        for (uint seed = first; seed <= last; ++seed) {
            Simulation simulation(seed);
            if (const QString broken = simulation.run(); !broken.isEmpty()) {
                ++failures;
                QTextStream(stderr) << "STACKWRIGHT_SEEDS=" << seed << ": "
                                    << (first == last ? broken : broken.section('\n', 0, 0)) << '\n';
            }
            runs += simulation.runs;
            crashes += simulation.crashes;
            faults += simulation.faults;
        }
        qInfo("%u seeds: %d runs, %d crashes, %d faults", last - first + 1, runs, crashes, faults);
        QCOMPARE(failures, 0);
    }
};

STACKWRIGHT_SUITE(SimulationTest)
#include "SimulationTest.moc"
