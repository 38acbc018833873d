#include "tests/model/planning/Offline.h"

#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

class VariablesTest : public QObject {
    Q_OBJECT

    static Plan withVariable(const QByteArray &declaration, const VariableSources &sources)
    {
        return checked(
            stackHeader + "variables: {x: " + declaration
                + "}\n"
                  "environments: {prod: {variables: {x: environment}}}\noutputs: {x: '${var.x}'}\n",
            sources);
    }

private slots:
    void precedence();
    void typedTextIsReadByItsType_data();
    void typedTextIsReadByItsType();
    void wrongValueIsRefused_data();
    void wrongValueIsRefused();
    void missingValueIsUnknown();
    void misspeltNamesAreRefused();
};

void VariablesTest::precedence()
{
    const QTemporaryDir folder;
    VariableSources sources;
    const auto value = [&] { return withVariable("{default: default}", sources).outputs.value(0).value; };
    QCOMPARE(value(), "default");
    sources.environment = "prod";
    QCOMPARE(value(), "environment");
    sources.process.insert("STACKWRIGHT_VAR_x", "process");
    QCOMPARE(value(), "process");
    sources.files += writeFile(folder.filePath("a.yaml"), "x: first file");
    QCOMPARE(value(), "first file");
    sources.files += writeFile(folder.filePath("b.json"), "{\"x\": \"${second} file\"}");
    QCOMPARE(value(), "${second} file");
    sources.typed["x"] = "typed";
    QCOMPARE(value(), "typed");
}

void VariablesTest::typedTextIsReadByItsType_data()
{
    QTest::addColumn<QString>("typed");
    QTest::addColumn<Value>("expected");
    QTest::newRow("string") << "1.30" << Value("1.30");
    QTest::newRow("number") << "1.30" << Value(1.3);
    QTest::newRow("bool") << "true" << Value(true);
    QTest::newRow("any") << "007" << Value("007");
    QTest::newRow("list(string)") << "[1.30, no]" << Value(Value::List{"1.30", "no"});
    QTest::newRow("map(number)") << "{a: '1'}" << Value(Value::Map{{"a", 1}});
    QTest::newRow("object({n = number})") << "{n: 2}" << Value(Value::Map{{"n", 2}});
}

void VariablesTest::typedTextIsReadByItsType()
{
    QFETCH(QString, typed);
    const Plan plan =
        withVariable(QByteArray("{type: '") + QTest::currentDataTag() + "'}", {.typed = {{"x", typed}}});
    QCOMPARE(toString(plan.diagnostics), "");
    QTEST(plan.outputs[0].value, "expected");
}

void VariablesTest::wrongValueIsRefused_data()
{
    QTest::addColumn<QString>("hint");
    QTest::newRow("{type: number}") << "Give a number.";
    QTest::newRow("{type: list(string)}") << "[a, b]";
    QTest::newRow("{choices: [dev, prod]}") << "dev, prod";
    QTest::newRow("{validation: [{condition: '${length(var.x) < 3}', message: Too long.}]}") << "Too long.";
}

void VariablesTest::wrongValueIsRefused()
{
    QFETCH(QString, hint);
    const Diagnostics found = withVariable(QTest::currentDataTag(), {.typed = {{"x", "three"}}}).diagnostics;
    QCOMPARE(codes(found), {"invalid-variable"});
    QVERIFY2(found[0].hint.contains(hint), qPrintable(found[0].hint));
}

void VariablesTest::missingValueIsUnknown()
{
    const Plan plan = withVariable("{type: string}", {});
    QCOMPARE(toString(plan.diagnostics), "");
    QVERIFY(plan.outputs[0].value.isUnknown());
    QCOMPARE(codes(missingVariables(plan.evaluation->inputs())), {"missing-variable"});
}

void VariablesTest::misspeltNamesAreRefused()
{
    QCOMPARE(codes(withVariable("{}", {.typed = {{"y", "1"}}}).diagnostics), {"unknown-variable"});
    QCOMPARE(codes(withVariable("{}", {.environment = "prdo"}).diagnostics), {"unknown-environment"});
}

STACKWRIGHT_SUITE(VariablesTest)
#include "VariablesTest.moc"
