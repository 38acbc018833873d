#include "model/expressions/FileQueries.h"
#include "model/stack/Variables.h"
#include "tests/model/language/Evaluation.h"

#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

/// What OpenTofu cannot be asked about files and templates: places, marks, limits and what a plan binds.
class TemplateFilesTest : public QObject {
    Q_OBJECT

    void write(const QString &name, const QByteArray &content) const
    {
        writeFile(m_folder->filePath(name), content);
    }
    void startRun() { m_files.emplace(m_folder->filePath("stack.yaml"), QProcessEnvironment()); }

    Result<Value> value(const QString &source)
    {
        Scope scope = sampleScope();
        scope.readFile = [this](const QString &path) { return m_files->read(path); };
        scope.absolutePath = [this](const QString &path) { return m_files->absolute(path); };
        scope.files = m_files->queries();
        return evaluated(Expression::parse(source, columnOf), scope);
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<StackFiles> m_files;

private slots:
    void init();
    void errorNamesTheCallAndThePlaceInTheTemplate_data();
    void errorNamesTheCallAndThePlaceInTheTemplate();
    void shellVariableGetsItsCorrectedLine();
    void windowsFileRendersLikeAnyOther();
    void resultHasTheMarksOfWhatItUses();
    void errorsQuoteNoSecret_data();
    void errorsQuoteNoSecret();
    void pathsInATemplateAreRelativeToIt();
    void endlessTemplateStopsDespiteTry();
    void runSeesEachFileOnceAndBindsIt_data();
    void runSeesEachFileOnceAndBindsIt();
};

void TemplateFilesTest::init()
{
    m_folder.emplace();
    startRun();
}

void TemplateFilesTest::errorNamesTheCallAndThePlaceInTheTemplate_data()
{
    addSourceRows({{"a\n  ${nmae}", "t.tftpl:2:5: The template is given no \"nmae\""},
                   {"a\n\n${name[0]}", "t.tftpl:3:7: Cannot pick an attribute or item from text"},
                   {"${uper(name)}", "t.tftpl:1:3: There is no function \"uper\""}});
}

void TemplateFilesTest::errorNamesTheCallAndThePlaceInTheTemplate()
{
    QFETCH(QString, source);
    write("t.tftpl", source.toUtf8());
    const Diagnostic error = value(R"([templatefile("t.tftpl", {name = "x"})])").diagnostics().value(0);
    QTEST(error.message, "expected");
    QCOMPARE(error.location, columnOf(1));
}

void TemplateFilesTest::shellVariableGetsItsCorrectedLine()
{
    write("t.sh", "cd ${HOME}/app\n");
    QVERIFY(value(R"(templatefile("t.sh", {}))").diagnostics().value(0).hint.contains("cd $${HOME}/app"));
}

void TemplateFilesTest::windowsFileRendersLikeAnyOther()
{
    write("t.tftpl", "\xEF\xBB\xBF%{ if true ~}\r\n${a}\r\n%{ endif ~}\r\n");
    QCOMPARE(outcome(value(R"(templatefile("t.tftpl", {a = 1}))")), R"("1\n")");
}

void TemplateFilesTest::resultHasTheMarksOfWhatItUses()
{
    write("t.tftpl", "${a}!");
    const Result<Value> waiting = value(R"(templatefile("t.tftpl", {a = db.ip, b = web[0].ip}))");
    QVERIFY(waiting->isUnknown());
    QCOMPARE(waiting->marks().sources, QStringList{"db"});
    QCOMPARE(outcome(value(R"(templatefile("t.tftpl", {a = 1, b = later, c = var.secret}))")), R"("1!")");
    QVERIFY(value(R"(templatefile("t.tftpl", {a = var.secret}))")->holdsSecret());
    QVERIFY(value(R"(templatefile("t.tftpl", sensitive({a = 1})))")->holdsSecret());
}

void TemplateFilesTest::errorsQuoteNoSecret_data()
{
    QTest::addColumn<QString>("source");
    for (const char *source :
         {R"(templatestring(sensitive("$${hunter2}"), {}))",
          R"(templatestring(sensitive("hunter2 $${"), {}))", R"(templatestring("$${hunter}", var.vault))",
          R"(templatestring("$${{a = 1}[k]}", {k = var.secret}))", "templatefile(var.secret, {})",
          "filesha256(var.secret)", R"(yamldecode("a: *${var.secret}"))", "jsondecode(var.secret)",
          "parseint(var.secret, 10)", R"(regex("^x", var.secret))"})
        QTest::newRow(source) << source;
}

void TemplateFilesTest::errorsQuoteNoSecret()
{
    QFETCH(QString, source);
    const QString told = toString(value(source).diagnostics());
    QVERIFY2(told.contains("error") && !told.contains("hunter2"), qPrintable(told));
}

void TemplateFilesTest::pathsInATemplateAreRelativeToIt()
{
    write("parts/outer.tftpl", R"(${templatefile("deep/inner.tftpl", {})} ${fileexists("note")})");
    write("parts/deep/inner.tftpl", R"(<${file("../note")}>)");
    write("parts/note", "n");
    QCOMPARE(outcome(value(R"(templatefile("parts/outer.tftpl", {}))")), R"("<n> true")");
}

void TemplateFilesTest::endlessTemplateStopsDespiteTry()
{
    write("t.tftpl", R"(${try(templatefile("t.tftpl", {}), "")})");
    QCOMPARE(outcome(value(R"(templatefile("t.tftpl", {}))")), "template-too-deep");
}

void TemplateFilesTest::runSeesEachFileOnceAndBindsIt_data()
{
    QTest::addColumn<QString>("source");
    for (const char *source : {R"(templatefile("a", {}))", R"(filesha256("a"))", R"(filebase64("a"))"})
        QTest::newRow(source) << source;
}

void TemplateFilesTest::runSeesEachFileOnceAndBindsIt()
{
    QFETCH(QString, source);
    write("a", "one");
    const QString whole = '[' + source + R"(, fileset(".", "*"), fileexists("b")])";
    const QString before = outcome(value(whole));
    const QByteArray digest = m_files->digest();
    write("a", "two");
    write("b", "");
    QCOMPARE(outcome(value(whole)), before);
    startRun();
    QVERIFY(outcome(value(whole)).endsWith(R"(["a", "b"], true])"));
    QVERIFY(m_files->digest() != digest);
}

STACKWRIGHT_SUITE(TemplateFilesTest)
#include "TemplateFilesTest.moc"
