#include "model/expressions/FileQueries.h"
#include "model/expressions/Functions.h"
#include "model/expressions/functions/Format.h"
#include "model/stack/Variables.h"
#include "tests/model/language/Evaluation.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace sw;
using namespace sw::test;

namespace {

const QString tofuFolder = TESTS_DIRECTORY "/model/language/tofu/";
const QString anError = "an error";

/// What we give where we differ on purpose. docs/expressions.md lists the reasons.
const QMap<QString, QString> deliberateDifferences{
    {"-0", "0"},
    {"0.1 + 0.2", "0.30000000000000004"},
    {"1 / 3", "0.3333333333333333"},
    {"1 % 0", anError},
    {"9007199254740993", "9007199254740992"},
    {"1e400 > 1", anError},
    {"parseint(\"ffffffffffffffff\", 16)", anError},
    {"true ? {a = 1} : {b = [1]}", "{\"a\":1}"},
    {"[[1, 2]].0.1", "2"},
    {"{}[*]", "[]"},
    {"[for i, x in toset([\"b\", \"a\"]) : i]", "[0,1]"},
    {"tolist([1, [2]])", "[1,[2]]"},
    {"tolist([{a = 1}, {a = \"x\"}])", "[{\"a\":1},{\"a\":\"x\"}]"},
    {"length(range(1025))", "1025"},
    {"list(1, \"a\")", "[\"1\",\"a\"]"},
    {"map(\"a\", 1, \"b\", \"x\")", "{\"a\":\"1\",\"b\":\"x\"}"},
    {"lower(\"ÄBÇ İ\")", "\"äbç İ\""},
    {"regex(\"a(?=b)\", \"ab\")", "\"a\""},
    {"base64gzip(\"test\")", "\"H4sIAAAAAAAA/ytJLS4BAAx+f9gEAAAA\""},
    {"jsondecode(\"1] [\")", anError},
    {"yamldecode(\"{on: push}\")", "{\"on\":\"push\"}"},
    {"yamldecode(\"2024-01-02\")", "\"2024-01-02\""},
    {"yamldecode(\"\")", "null"},
    {"yamldecode(\"{a: 1, a: 2}\")", anError},
    {"timestamp() != \"\"", anError},
};

QString ourAnswerTo(const QString &source)
{
    QProcessEnvironment environment;
    environment.insert("HOME", "/home/me");
    StackFiles files(tofuFolder + "stack.yaml", environment);
    int seeds = 0;
    const Result<Value> value = evaluated(
        Expression::parse(source), {.readFile = [&](const QString &path) { return files.read(path); },
                                    .absolutePath = [&](const QString &path) { return files.absolute(path); },
                                    .files = files.queries(),
                                    .nextSeed = [&] { return QString::number(++seeds); }});
    EvaluationBudget budget;
    language::Meter meter(budget);
    return value ? language::encodeJson(*value, meter).asString() : anError;
}

QList<QJsonObject> recordedAnswers()
{
    QList<QJsonObject> rows;
    for (const QByteArray &line : readFile(tofuFolder + "answers.jsonl").split('\n')) {
        if (const QJsonObject row = QJsonDocument::fromJson(line).object(); row.contains("case"))
            rows += row;
    }
    return rows;
}

} // namespace

/// Replays what `tofu console` answered to tofu/ask.py.
class TofuAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void agrees_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("tofu");
        for (const QJsonObject &row : recordedAnswers())
            QTest::newRow(qPrintable(row["case"].toString().replace('\n', "\\n")))
                << row["case"].toString() << row["json"].toString(anError);
    }

    void agrees()
    {
        QFETCH(QString, source);
        QFETCH(QString, tofu);
        QCOMPARE(ourAnswerTo(source), deliberateDifferences.value(source, tofu));
        QVERIFY2(deliberateDifferences.value(source) != tofu, "This is no longer a difference.");
    }

    void everyCaseAndFunctionWasAsked()
    {
        QStringList asked;
        for (const QJsonObject &row : recordedAnswers())
            asked += row["case"].toString().trimmed();
        QStringList cases =
            QString(readFile(tofuFolder + "cases.txt")).replace("\n|", "\r").split('\n', Qt::SkipEmptyParts);
        cases.removeIf([](const QString &line) { return line.startsWith('#'); });
        QCOMPARE(asked, cases.replaceInStrings("\r", "\n"));
        for (const QString &source : deliberateDifferences.keys())
            QVERIFY2(asked.contains(source), qPrintable(source));
        for (const Function &function : functions())
            QVERIFY2(!asked.filter(QRegularExpression("\\b" + function.name + "\\(")).isEmpty(),
                     qPrintable(function.name));
    }
};

STACKWRIGHT_SUITE(TofuAnswersTest)
#include "TofuAnswersTest.moc"
