#include "services/language/Language.h"
#include "tests/cli/Project.h"
#include "tests/support/Suite.h"

using namespace sw::test;

/// Text for people follows the language. What programs read does not.
class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void choosesAsGettextDoes_data();
    void choosesAsGettextDoes();
    void speaksToPeople();
    void printsTheSameJson_data();
    void printsTheSameJson();
    void printsTheSameEvents();
    void appliesAPlanFromAnotherLanguage();
    void writesTheSameFiles_data();
    void writesTheSameFiles();
    void writesTheManPageInEnglish();
};

namespace {

const QByteArray stackToTranslate = R"(stackwright: 1
name: shop
resources:
  net: {kind: network}
  net_v4: {kind: subnet, network: net, cidr: 10.0.0.0/24}
  web: {kind: server, image: stub, flavor: m1.tiny, networks: [net]}
  note: {kind: local_file, path: note.txt, content: "${web.id}"}
  box: {kind: host, address: 127.0.0.1, ssh: {user: demo}}
  setup: {kind: provision, hosts: [box], steps: [{upload: {content: a, to: /tmp/a}}, {reboot: true}]}
)";

Outcome runInLanguage(Project &project, const QString &language, const QString &words)
{
    project.environment.insert("STACKWRIGHT_LANGUAGE", language);
    return project.run(words);
}

} // namespace

void LanguageTest::choosesAsGettextDoes_data()
{
    QTest::addColumn<QString>("setting");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *variables, const char *expected, const char *setting = "") {
        QTest::newRow(variables) << setting << expected;
    };
    row("LANG=de_AT.UTF-8", "de");
    row("LANG=de_DE@euro LC_MESSAGES=fr_CA", "fr");
    row("LC_MESSAGES=fr_FR LC_ALL=de_DE", "de");
    row("LC_ALL= LANG=fr_FR", "fr");
    row("LANG=en_US.UTF-8 LANGUAGE=nl:fr:de", "fr");
    row("LANG=de_DE LANGUAGE=en:de", "en");
    row("LC_ALL=C LANGUAGE=de", "en");
    row("LANG=ja_JP.UTF-8", "en");
    row("LANG=de_DE", "fr", "fr");
    row("LANG=de_CH", "de", "no such language");
    row("LC_ALL=C STACKWRIGHT_LANGUAGE=de", "de", "fr");
    row("LANG=de_DE STACKWRIGHT_LANGUAGE=C", "en");
}

void LanguageTest::choosesAsGettextDoes()
{
    QFETCH(QString, setting);
    QProcessEnvironment environment;
    for (const QString &variable : QString(QTest::currentDataTag()).split(' '))
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    QTEST(sw::chooseLanguage(environment, setting), "expected");
}

void LanguageTest::speaksToPeople()
{
    Project project(stackToTranslate + "  odd: {kind: network, mut: 1400}\n");
    const Outcome english = project.run("validate");
    project.environment.remove("STACKWRIGHT_LANGUAGE");
    project.environment.insert("LANGUAGE", "de");
    const Outcome german = project.run("validate");
    VERIFY_STATUS(german, 1);
    VERIFY_CONTAINS(english.err, "Did you mean");
    VERIFY_CONTAINS(german.err, "Meinten Sie");
    QCOMPARE(german.codes(), QStringList{"unknown-key"});
    QCOMPARE(german.codes(), english.codes());
}

void LanguageTest::printsTheSameJson_data()
{
    QTest::addColumn<QString>("words");
    QTest::addColumn<QByteArray>("more");
    QTest::addColumn<QString>("sample");
    QTest::newRow("plan") << "plan --json" << QByteArray() << "It is new in the file.";
    QTest::newRow("diagnostics") << "validate --json" << QByteArray("  odd: {kind: netwrk}\n")
                                 << "Did you mean";
    QTest::newRow("arguments") << "plan --jsno --json" << QByteArray() << "Did you mean";
    QTest::newRow("system error") << "apply --json --plan none" << QByteArray() << "none";
    QTest::newRow("schema") << "" << QByteArray() << "description";
}

void LanguageTest::printsTheSameJson()
{
    QFETCH(QString, words);
    QFETCH(QByteArray, more);
    QFETCH(QString, sample);
    Project project(stackToTranslate + more);
    const auto printed = [&](const QString &language) {
        project.environment.insert("STACKWRIGHT_LANGUAGE", language);
        const QStringList command =
            words.isEmpty() ? QStringList{STACKWRIGHT_PROGRAM, "schema"} : project.command(words);
        return Running(command, project.path("."), project.environment).finish().out;
    };
    const QString english = printed("en");
    VERIFY_CONTAINS(english, sample);
    QCOMPARE(printed("de"), english);
    QCOMPARE(printed("fr"), english);
}

void LanguageTest::printsTheSameEvents()
{
    const auto lines = [](const QString &language) {
        Project project(stackToTranslate);
        QStringList all;
        for (const QJsonObject &event :
             runInLanguage(project, language, "apply --auto-approve --json").events()) {
            if (event["event"] == "output")
                all += event["lines"].toVariant().toStringList();
        }
        return all;
    };
    const QStringList english = lines("en");
    VERIFY_CONTAINS(english.join('\n'), "step 1 of 2");
    QCOMPARE(lines("de"), english);
}

void LanguageTest::appliesAPlanFromAnotherLanguage()
{
    Project project(stackToTranslate);
    const Outcome planned = runInLanguage(project, "de", "plan --out saved.plan");
    VERIFY_STATUS(planned, 0);
    VERIFY_CONTAINS(planned.out, "(erst nach dem Anwenden bekannt)");
    VERIFY_STATUS(runInLanguage(project, "fr", "apply --plan saved.plan"), 0);
    VERIFY_STATUS(runInLanguage(project, "en", "plan --detailed-exitcode"), 0);
    VERIFY_STATUS(runInLanguage(project, "de", "plan --detailed-exitcode"), 0);
}

void LanguageTest::writesTheSameFiles_data()
{
    QTest::addColumn<QString>("words");
    QTest::addColumn<QString>("file");
    QTest::newRow("terraform") << "export terraform --force --out exported" << "exported/main.tf";
    QTest::newRow("heat") << "export heat --force --out heat.yaml" << "heat.yaml";
}

void LanguageTest::writesTheSameFiles()
{
    QFETCH(QString, words);
    QFETCH(QString, file);
    Project project(stackToTranslate);
    project.options.clear();
    VERIFY_STATUS(runInLanguage(project, "en", words), 3);
    const QByteArray english = readFile(project.path(file));
    VERIFY_CONTAINS(QString::fromUtf8(english), "no resource like");
    const Outcome german = runInLanguage(project, "de", words);
    VERIFY_STATUS(german, 3);
    VERIFY_CONTAINS(german.out, "keine Ressource wie");
    QCOMPARE(readFile(project.path(file)), english);
}

void LanguageTest::writesTheManPageInEnglish()
{
    Project project(stackToTranslate);
    project.environment.insert("STACKWRIGHT_LANGUAGE", "de");
    const auto printed = [&](const QString &option) {
        return Running({STACKWRIGHT_PROGRAM, option}, project.path("."), project.environment).finish().out;
    };
    VERIFY_CONTAINS(printed("--help"), "Die Cloud an die Datei angleichen");
    VERIFY_CONTAINS(printed("--man-page"), "Make the cloud match the file");
}

STACKWRIGHT_SUITE(LanguageTest)
#include "LanguageTest.moc"
