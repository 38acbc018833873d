#include "services/async/Blocking.h"
#include "services/local/DiskFile.h"
#include "tests/cloud/engine/EngineSuite.h"

#include <QDir>
#include <QDirIterator>

using namespace sw;
using namespace sw::test;

class LocalFileTest : public EngineSuite {
    Q_OBJECT

    /// Without a cloud a run is a real one.
    void describe(const QByteArray &fields, const QString &cloud = {}) const
    {
        m_stack->options.cloud = cloud;
        m_stack->write("  note: {kind: local_file, path: out/note, " + fields + "}\n");
    }

    QString notePath() const { return m_stack->path("out/note"); }
    QByteArray note() const { return QFile::exists(notePath()) ? readFile(notePath()) : "(missing)"; }
    QStringList warnings(PlanMode mode = PlanMode::Apply) const
    {
        return codes(m_stack->plan(mode).diagnostics());
    }

private slots:
    void goesThroughItsLife_data();
    void goesThroughItsLife();
    void secretStaysPrivate();
    void anothersFileIsOverwrittenOnlyWhenAllowed();
    void whatAppearsAfterThePlanIsLeft();
    void sandboxYieldsToARealRun();
    void environmentsDoNotShareAFile();
    void refuses_data();
    void refuses();
    void failedWriteIsTriedAgain();
    void moduleRendersAndWritesBesideItself();
};

void LocalFileTest::goesThroughItsLife_data()
{
    QTest::addColumn<QString>("cloud");
    QTest::newRow("no cloud") << "";
    QTest::newRow("sandbox") << "sandbox";
}

void LocalFileTest::goesThroughItsLife()
{
    QFETCH(QString, cloud);
    describe("content: é, mode: 0440", cloud);
    QCOMPARE(m_stack->planned(), QStringList{"create note"});
    VERIFY_SUCCEEDED(m_stack->rehearse(false));
    QVERIFY(!QFile::exists(m_stack->path("out")));
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(note(), "é");
    QCOMPARE(DiskFile::at(notePath()).mode, "0440");
    QCOMPARE(m_stack->planned(), QStringList());

    const auto putsBack = [&](const QString &planned) {
        QCOMPARE(m_stack->planned(), QStringList{planned});
        VERIFY_SUCCEEDED(m_stack->run());
        QCOMPARE(note(), "two");
        QCOMPARE(DiskFile::at(notePath()).mode, "0644");
        QCOMPARE(m_stack->planned(), QStringList());
    };
    describe("content: two", cloud);
    putsBack("update note");
    QVERIFY(QFile::remove(notePath()));
    putsBack("update note");
    writeFile(notePath(), "edited");
    putsBack("update note data-loss");
    VERIFY_OK(changeMode(notePath(), "0600"));
    putsBack("update note");

    m_stack->edit("  note:", "  renamed:");
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(note(), "two");
    m_stack->edit("out/note", "out/other");
    QCOMPARE(m_stack->planned(), QStringList{"replace renamed"});
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(QDir(m_stack->path("out")).entryList(QDir::Files | QDir::Hidden), QStringList{"other"});

    VERIFY_OK(m_stack->plan(PlanMode::Destroy));
    VERIFY_SUCCEEDED(m_stack->rehearse(false));
    QVERIFY(QFile::exists(m_stack->path("out/other")));
    VERIFY_SUCCEEDED(m_stack->run());
    QVERIFY(QDir(m_stack->path("out")).isEmpty());
}

void LocalFileTest::secretStaysPrivate()
{
    describe("content: \"pw=${secret.value}\"}\n  secret: {kind: random");
    const Result<PlanReview> review = m_stack->plan();
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(note().size(), 3 + 24);
    QCOMPARE(DiskFile::at(notePath()).mode, "0600");
    const QList<FieldChange> shown = review->changes.last().fields;
    QCOMPARE(std::ranges::find(shown, "content", &FieldChange::path)->afterText(), "(sensitive)");
    for (QDirIterator files(m_stack->path(".stackwright"), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QByteArray stored = readFile(files.next());
        QVERIFY(!stored.contains(note().mid(3))
                && !stored.contains(DiskFile::at(notePath()).digest.toUtf8()));
    }
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(note(), "(missing)");
}

void LocalFileTest::anothersFileIsOverwrittenOnlyWhenAllowed()
{
    writeFile(notePath(), "mine");
    describe("content: new");
    QCOMPARE(m_stack->planned(), QStringList{"file-exists"});

    describe("content: mine");
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(m_stack->planned(), QStringList());
    QCOMPARE(warnings(PlanMode::Destroy), QStringList{"file-left-alone"});
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(note(), "mine");

    describe("content: new, overwrite: true");
    QCOMPARE(m_stack->planned(), QStringList{"create note data-loss"});
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(note(), "new");
}

void LocalFileTest::whatAppearsAfterThePlanIsLeft()
{
    describe("content: one");
    VERIFY_OK(m_stack->plan());
    writeFile(notePath(), "mine");
    QCOMPARE(codes(m_stack->run().diagnostics), QStringList{"file-exists"});
    QVERIFY(QFile::remove(notePath()));
    VERIFY_SUCCEEDED(m_stack->apply());

    describe("content: two");
    VERIFY_OK(m_stack->plan());
    writeFile(notePath(), "edited");
    QCOMPARE(codes(m_stack->run().diagnostics), QStringList{"beyond-plan"});
    describe("content: two, protect: true");
    QCOMPARE(m_stack->planned(), QStringList{"protected"});
    describe("content: two, ignore_changes: [content], mode: 0600");
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(m_stack->planned(), QStringList());
    QCOMPARE(DiskFile::at(notePath()).mode, "0600");
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(note(), "edited");
}

void LocalFileTest::sandboxYieldsToARealRun()
{
    describe("content: tried", "sandbox");
    VERIFY_SUCCEEDED(m_stack->apply());
    describe("content: real");
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(note(), "real");

    describe("content: again, overwrite: true", "sandbox");
    QCOMPARE(warnings(), QStringList{"file-left-alone"});
    VERIFY_SUCCEEDED(m_stack->run());
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(note(), "real");

    // Nor does it take a file whose writer it cannot know.
    m_stack->options.stateDirectory = m_stack->path("elsewhere");
    VERIFY_SUCCEEDED(m_stack->apply());
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(note(), "real");
}

void LocalFileTest::environmentsDoNotShareAFile()
{
    describe("content: \"${stack.environment}\"}\nenvironments: {a: {}, b: {}");
    m_stack->options.environment = "a";
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->options.environment = "b";
    const Diagnostic refusal = m_stack->plan().diagnostics().last();
    QCOMPARE(refusal.code, "file-exists");
    QVERIFY(refusal.hint.contains("${stack.environment}"));
}

void LocalFileTest::refuses_data()
{
    QTest::addColumn<QByteArray>("fields");
    QTest::addColumn<QString>("code");
    const auto row = [](const char *fields, const char *code) {
        QTest::newRow(fields) << QByteArray(fields) << code;
    };
    row("path: ''", "invalid-value");
    row("path: out/", "invalid-value");
    row("path: a, mode: 0999", "invalid-value");
    row("path: a, mode: 0200", "invalid-value");
    row("path: folder, overwrite: true", "file-not-regular");
    row("path: link, overwrite: true", "file-not-regular");
    row("path: stack.yaml", "file-exists");
    row("path: a, count: 2", "conflicting-resources");
}

void LocalFileTest::refuses()
{
    QFETCH(QByteArray, fields);
    QFETCH(QString, code);
    QVERIFY(QFile::link(writeFile(m_stack->path("folder/file"), "x"), m_stack->path("link")));
    m_stack->write("  note: {kind: local_file, content: x, " + fields + "}\n");
    QCOMPARE(m_stack->planned(), QStringList{code});
}

void LocalFileTest::failedWriteIsTriedAgain()
{
    writeFile(m_stack->path("out"), "in the way");
    describe("content: one");
    QCOMPARE(codes(m_stack->apply().diagnostics), QStringList{"file-unwritable"});
    QVERIFY(QFile::remove(m_stack->path("out")));
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(note(), "one");
    QCOMPARE(m_stack->planned(), QStringList());
}

void LocalFileTest::moduleRendersAndWritesBesideItself()
{
    m_stack->write("  part: {kind: module, source: out/part.yaml}\n");
    writeFile(
        m_stack->path("out/part.yaml"),
        "stackwright: 1\nresources:\n  note:\n    kind: local_file\n    path: note\n"
        "    content: ${templatefile(\"note.tftpl\", {files = fileset(\".\", \"*.yaml\")})}\n"
        "  gate: {kind: host, address: gate.invalid, ssh: {user: debian}}\n"
        "  send: {kind: provision, hosts: [gate], steps: [{upload: {from: '${note.path}', to: /tmp/note}}]}\n");
    writeFile(m_stack->path("out/note.tftpl"), "one ${files[0]}");
    QCOMPARE(warnings(), QStringList());
    Workspace &planner = m_stack->newWorkspace();
    VERIFY_OK(runToEnd(planner.plan(PlanMode::Apply, {})));
    VERIFY_OK(runToEnd(planner.savePlan(m_stack->path("plan"))));

    writeFile(m_stack->path("out/note.tftpl"), "two ${files[0]}");
    QCOMPARE(codes(runToEnd(m_stack->newWorkspace().loadPlan(m_stack->path("plan"), {})).diagnostics()),
             QStringList{"stale-plan"});
    VERIFY_SUCCEEDED(m_stack->apply());
    QCOMPARE(note(), "two part.yaml");
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_SUCCEEDED(m_stack->destroy());
    QCOMPARE(note(), "(missing)");
}

STACKWRIGHT_SUITE(LocalFileTest)
#include "LocalFileTest.moc"
