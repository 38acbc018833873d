#include "model/plan/Retirement.h"
#include "model/plan/reconcile/MovedFrom.h"
#include "tests/model/modules/ModuleFolder.h"

using namespace sw;
using namespace sw::test;

/// Each row has a stack and its module m.yaml, before and after. DISK stands for a volume's fields.
class ModuleMovesTest : public QObject {
    Q_OBJECT

    static Plan planOf(const ModuleFolder &folder, QString text)
    {
        text.replace("DISK", "kind: volume, size: 1").replace("MOD", "kind: module, source: m.yaml");
        folder.write("m.yaml", "resources: {" + text.section('|', 1).toUtf8() + "}\n");
        return folder.check("  {" + text.section('|', 0, 0).toUtf8() + "}\n");
    }

private slots:
    void retiredObjectMovesWithItsSuccessor()
    {
        const ModuleFolder folder;
        const Record old = retired({.address = "m.d", .kind = "volume", .id = "1"});
        const Reconciled known{.state = {.records = {{old.address, old}}}};
        const Reconciled moved = afterMoves(planOf(folder, "n: {MOD, moved_from: m} | d: {DISK}"), known);
        QCOMPARE(moved.state.records.keys(), {'n' + old.address.mid(1)});
    }

    void moves_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *before, const char *after, const char *expected) {
            QTest::newRow(name) << before << after << expected;
        };
        row("into", "d: {DISK}", "m: {MOD, moved_from: {data: d}} | data: {DISK}", "d>m.data");
        row("group into", "d: {DISK, count: 2}", "m: {MOD, moved_from: {d: d}} | d: {DISK, count: 2}",
            "d[0]>m.d[0] d[1]>m.d[1]");
        row("into its namesake", "d: {DISK}", "d: {MOD, moved_from: {d: d}} | d: {DISK}", "d>d.d");
        row("into one member", "d: {DISK}",
            "m: {MOD, for_each: [a, b], moved_from: {b: {'d[1]': d}}} | d: {DISK, count: 2}",
            "d>m[\"b\"].d[1]");
        row("into, said within", "d: {DISK, count: 1}", "m: {MOD} | d: {DISK, count: 1, moved_from: d}",
            "d[0]>m.d[0]");
        row("a module takes nothing that is still there", "d: {DISK}",
            "d: {DISK}, m: {MOD} | e: {DISK, moved_from: d}", "");
        row("out", "m: {MOD} | d: {DISK}", "m: {MOD}, d: {DISK, moved_from: m.d}", "m.d>d");
        row("between", "m: {MOD} | d: {DISK}", "n: {MOD, moved_from: {e: m.d}} | e: {DISK}", "m.d>n.e");
        row("within each", "m: {MOD, count: 2} | d: {DISK}", "m: {MOD, count: 2} | e: {DISK, moved_from: d}",
            "m[0].d>m[0].e m[1].d>m[1].e");
        row("renamed", "m: {MOD, for_each: [a.b]} | d: {DISK, for_each: [x]}",
            "n: {MOD, for_each: [a.b], moved_from: m} | d: {DISK, for_each: [x]}",
            "m[\"a.b\"].d[\"x\"]>n[\"a.b\"].d[\"x\"]");
        row("renamed outside and in", "m: {MOD} | d: {DISK}",
            "n: {MOD, moved_from: m} | e: {DISK, moved_from: d}", "m.d>n.e");
        row("renamed, less one", "m: {MOD} | d: {DISK}, e: {DISK}",
            "n: {MOD, moved_from: m}, e: {DISK, moved_from: m.e} | d: {DISK}", "m.d>n.d m.e>e");
        row("given a count", "m: {MOD} | d: {DISK}", "m: {MOD, count: 2, moved_from: m} | d: {DISK}",
            "m.d>m[0].d");
        row("given keys", "m: {MOD, count: 1} | d: {DISK}",
            "m: {MOD, for_each: [a, b], moved_from: {b: 'm[0]'}} | d: {DISK}", "m[0].d>m[\"b\"].d");
        row("with its shorthands", "m: {MOD} | w: {kind: security_group, rules: [{from_group: w}]}",
            "n: {MOD, moved_from: m} | w: {kind: security_group, rules: [{from_group: w}]}",
            "m.w>n.w m.w.rules[\"any from group m.w\"]>n.w.rules[\"any from group n.w\"]");
        row("a resource is no module", "d: {DISK}", "m: {MOD, moved_from: d} | d: {DISK}",
            "moved-from-other-kind");
        row("which member", "m: {MOD} | d: {DISK}", "n: {MOD, for_each: [a, b], moved_from: m} | d: {DISK}",
            "moved-from-ambiguous");
        row("module still there", "m: {MOD} | d: {DISK}", "m: {MOD}, n: {MOD, moved_from: m} | d: {DISK}",
            "moved-from-in-use");
        row("resource still there", "m: {MOD} | d: {DISK}",
            "m: {MOD}, d: {DISK, moved_from: m.d} | d: {DISK}", "moved-from-in-use");
        row("no such heir", "d: {DISK}", "m: {MOD, moved_from: {e: d}} | d: {DISK}", "invalid-value");
    }

    void moves()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const ModuleFolder folder;
        Reconciled known;
        const Plan built = planOf(folder, before);
        QCOMPARE(toString(built.diagnostics), "");
        for (const PlannedObject &object : built.objects) {
            Record &record = known.state.records[object.instance.address] = recordFor(object.instance);
            record.id = record.address;
        }
        const Plan edited = planOf(folder, after);
        const Reconciled moved = afterMoves(edited, known);
        QStringList told = codes(edited.diagnostics + moved.diagnostics);
        told.removeAll("moved");
        Diagnostics ignored;
        const auto rounds = movesOf(*edited.evaluation->inputs().stack, ignored);
        QMap<QString, QString> renames;
        for (const Record &record : moved.state.records) {
            if (record.id == record.address)
                continue;
            renames[record.id] = record.id + '>' + record.address;
            // Recovery goes the other way, from the marks.
            QVERIFY2(!record.parent.isEmpty() || formerAddresses(rounds, record.address).contains(record.id),
                     qPrintable(record.id));
        }
        QTEST((told + renames.values()).join(' '), "expected");
        if (told.isEmpty())
            QCOMPARE(afterMoves(edited, {.state = moved.state}).state.records, moved.state.records);
    }
};

STACKWRIGHT_SUITE(ModuleMovesTest)
#include "ModuleMovesTest.moc"
