#include "tests/model/language/Evaluation.h"

#include <QThread>

using namespace sw;
using namespace sw::test;

class ExpressionLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void fitsASmallStack_data();
    void fitsASmallStack();
    void refusesLargeResults_data();
    void refusesLargeResults();
    void refusesDeepResults();
    void sharesOneBudget();
    void chargesOnlyForNewData();
};

void ExpressionLimitsTest::fitsASmallStack_data()
{
    addSourceRows({});
    const auto nested = [](const char *before, const char *core, const char *after, const char *shallow) {
        for (const int depth : {limits::expressionDepth / 2 - 2, 50'000}) {
            QTest::addRow("%s%s%s x%d", before, core, after, depth)
                << QString(before).repeated(depth) + core + QString(after).repeated(depth)
                << (depth < limits::expressionDepth ? shallow : "expression-too-deep");
        }
    };
    nested("((", "1", "))", "1");
    nested("--", "1", "", "1");
    nested("[", "1", "][0]", "1");
    nested("{a = ", "1", "}.a", "1");
    nested("max(try(", "1", "))", "1");
    nested("false ? 0 : (", "1", ")", "1");
    nested("\"${\"a${", "later", "}\"}\"", "?");
    nested("[for x in [1] : ", "x", "][0]", "1");
    nested("", "null", "[*].*", "[]");
    nested("1 + (", "later", ")", "?");
    QTest::newRow("directives") << '"' + QString("%{if true}").repeated(50'000) + '"'
                                << "expression-too-deep";
    QTest::newRow("long sum") << "0" + QString(" + 1").repeated(50'000) << "50000";
    QTest::newRow("long path") << "later" + QString(".a[0]").repeated(25'000) << "?";
    QTest::newRow("endless sum") << "0" + QString("+1").repeated(1'000'000) << "expression-too-large";
}

void ExpressionLimitsTest::fitsASmallStack()
{
    QFETCH(QString, source);
    QString result;
    const std::unique_ptr<QThread> thread(QThread::create([&] { result = outcome(evaluated(source)); }));
    thread->setStackSize(512 * 1024);
    thread->start();
    thread->wait();
    QTEST(result, "expected");
}

void ExpressionLimitsTest::refusesLargeResults_data()
{
    addSourceRows({
        {R"(format("%9999999999999999999999s", "a"))", "result-too-large"},
        {R"(try(format("%999999999s", "a"), 1))", "result-too-large"},
        {R"(replace(format("%9999s", ""), " ", format("%9999s", "")))", "result-too-large"},
        {R"(join(format("%9999s", ""), range(9999)))", "result-too-large"},
        {"[for r in [range(9999)] : [for a in r : r]]", "result-too-large"},
        {R"([for a in range(9999) : format("%999999s", "") == ""])", "evaluation-too-large"},
        {R"(replace("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!", "/^(a+)+$/", ""))", "evaluation-too-long"},
    });
}

void ExpressionLimitsTest::refusesLargeResults()
{
    QFETCH(QString, source);
    QTEST(outcome(evaluated(source)), "expected");
}

void ExpressionLimitsTest::refusesDeepResults()
{
    Value deep;
    for (int i = 0; i < limits::resultDepth; ++i)
        deep = Value::List(1, deep);
    const Scope scope{.lookup = [&](const QString &) { return deep; }};
    VERIFY_OK(evaluated(Expression::parse("x"), scope));
    QCOMPARE(outcome(evaluated(Expression::parse("[x]"), scope)), "result-too-deep");
}

void ExpressionLimitsTest::sharesOneBudget()
{
    EvaluationBudget budget{.steps = 1000};
    const auto loop = Expression::parse("try([for x in range(100) : x if false], 1)");
    QCOMPARE(outcome(evaluated(loop, {.budget = &budget})), "[]");
    QCOMPARE(outcome(evaluated(loop, {.budget = &budget})), "evaluation-too-long");
}

void ExpressionLimitsTest::chargesOnlyForNewData()
{
    EvaluationBudget budget{.weight = 1000};
    const Scope scope{.lookup = [](const QString &) { return Value(QString(100'000, 'a')); },
                      .budget = &budget};
    VERIFY_OK(evaluated(Expression::parseTemplate("${true ? element([x], 0) : x}"), scope));
    QCOMPARE(outcome(evaluated(Expression::parseTemplate("${x}!"), scope)), "evaluation-too-large");
}

STACKWRIGHT_SUITE(ExpressionLimitsTest)
#include "ExpressionLimitsTest.moc"
