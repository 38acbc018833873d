#include "model/plan/Diff.h"
#include "tests/model/planning/Offline.h"

using namespace sw;
using namespace sw::test;

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheFileMovesAVolumeToAnotherZone_data()
    {
        QTest::addColumn<QByteArray>("asked");
        QTest::addColumn<bool>("replaces");
        QTest::newRow("as it was applied") << QByteArray("az1") << false;
        QTest::newRow("where Cinder put it instead") << QByteArray("nova") << false;
        QTest::newRow("a third zone") << QByteArray("az2") << true;
    }

    void onlyTheFileMovesAVolumeToAnotherZone()
    {
        QFETCH(QByteArray, asked);
        QFETCH(bool, replaces);
        const Instance volume =
            instanceAt(checked(stackHeader + "resources:\n  data: {kind: volume, size: 1, availability_zone: "
                               + asked + "}\n"),
                       "data");
        QVERIFY(volume.kind);
        Record record;
        record.kind = "volume";
        record.fields = volume.fields;
        record.fields["availability_zone"] = "az1";
        RemoteObject live{.kind = "volume", .attributes = volume.fields};
        live.attributes["availability_zone"] = "nova";
        QCOMPARE(diff(volume, {}, record, live).replaces, replaces);
    }
};

STACKWRIGHT_SUITE(DiffTest)
#include "DiffTest.moc"
