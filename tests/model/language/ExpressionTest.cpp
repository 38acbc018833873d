#include "tests/model/language/Evaluation.h"

using namespace sw;
using namespace sw::test;

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates_data();
    void evaluates();
    void rendersTemplates_data();
    void rendersTemplates();
    void explainsErrors_data();
    void explainsErrors();
    void printsTheEscapedLine_data();
    void printsTheEscapedLine();
    void reportsAllShellHabitsAtOnce();
    void listsFreeReferences();
};

void ExpressionTest::evaluates_data()
{
    addSourceRows({
        {"[1.5e2, true, null, größe-1,]", "[150, true, null, 7]"},
        {R"("a\n\"\u00e9\U0001F600$${x}%%{y}$")", R"("a\n\"é😀${x}%{y}$")"},
        {R"("\q")", "expression-syntax"},
        {"1 /* a */ + # b\n 2 // c", "3"},
        {"1 + 2 * 3 - 8 / 4 % 3", "5"},
        {"10 - 3 - 2", "5"},
        {"-(1 + 2) * -2", "6"},
        {"-7 % 3", "-1"},
        {"1 < 2 == 2 >= 2 && !false || false", "true"},
        {R"(["2" + 1, "true" && true, 1 == "1", [1, {a = 2}] == [1, {a = 2}]])", "[3, true, false, true]"},
        {"1 / 0", "division-by-zero"},
        {"1e308 * 10", "number-out-of-range"},
        {"true + 1", "wrong-type"},
        {"[false && null.a, true || null.a]", "[false, true]"},
        {"[later && false, later && true, later + 1, -later, later == 1]", "[false, ?, ?, ?, ?]"},
        {"[db == null, db == db, web[0] == web[1], [later, 1] == [2, 2]]", "[false, true, false, false]"},
        {"false ? 1 : true ? 2 : 3", "2"},
        {R"(true ? 1 : "a")", R"("1")"},
        {R"(true ? [1, 2] : ["a"])", R"(["1", "2"])"},
        {R"(true ? {a = 1, b = 2} : {a = "x", b = 3})", R"({a: "1", b: 2})"},
        {"true ? 1 : [1]", "inconsistent-types"},
        {"true ? 1 : web[9]", "1"},
        {"true ? null : 1", "null"},
        {"null ? 1 : 2", "wrong-type"},
        {"later ? web[9] : 1", "?"},
        {"{\n a = 1 # one\n \"b c\": (2\n + 1),\n (var.env) = 4, null = 5\n}",
         "{a: 1, b c: 3, dev: 4, null: 5}"},
        {"{a = 1 b = 2}", "expression-syntax"},
        {"{var.env = 1}", "expression-syntax"},
        {"{(later) = 1}", "?"},
        {R"([web.1.name, web["0"]["name"], [[1, 2]].0.1])", R"(["w1", "w0", 2])"},
        {"web[-1]", "index-out-of-range"},
        {"web[0.5]", "wrong-type"},
        {"[web[later], later.a[0], later[*].a]", "[?, ?, ?]"},
        {"[web[*].name, web.*.ip, site[*].name]", R"([["w0", "w1"], [?, ?], ["eu", "us"]])"},
        {"[{a = [1, 2]}, {a = [3, 4]}][*].a[0]", "[1, 3]"},
        {"[{a = [1, 2]}, {a = [3, 4]}].*.a[0]", "[1, 2]"},
        {"[{a = [{b = 1}]}][*].a[*].b", "[[1]]"},
        {"[null[*], 1[*], db[*].name, {a = 1}[*].a]", R"([[], [1], ["d"], [1]])"},
        {"[for i, x in [5, 6, 7] : x * i if x != 6]", "[0, 14]"},
        {"{for k, v in {b = 1, a = 2} : v => k}", R"({1: "b", 2: "a"})"},
        {"{for x in [1, 2, 3] : x % 2 => x...}", "{0: [2], 1: [1, 3]}"},
        {"{for x in [1, 1] : x => x}", "duplicate-key"},
        {"[for x in [1] : [for x in [x + 1] : x]]", "[[2]]"},
        {"[[for x in later : x], [for x in [1] : x if later], [for w in web : w.ip]]", "[?, ?, [?, ?]]"},
        {"[for x in 1 : x]", "wrong-type"},
        {"max(1, [2, 3]...)", "3"},
        {"upper([1, 2]...)", "argument-count"},
        {"<<EOT\n a\\n ${1}\nEOT", R"(" a\\n 1\n")"},
        {"<<-EOT\n    a\n\n      ${1}\n    EOT\n", R"("a\n\n  1\n")"},
        {"{a = <<X\nb\nX\nc = 1}", R"({a: "b\n", c: 1})"},
        {"<<EOT\na", "expression-syntax"},
        {R"("${"${[1]}"}")", "[1]"},
        {R"(" ${1}")", R"(" 1")"},
        {"1 2", "expression-syntax"},
        {"", "expression-syntax"},
    });
}

void ExpressionTest::evaluates()
{
    QFETCH(QString, source);
    QTEST(outcome(evaluated(source)), "expected");
}

void ExpressionTest::rendersTemplates_data()
{
    addSourceRows({
        {"", R"("")"},
        {R"(a\n"$x 5% $${y})", R"("a\\n\"$x 5% ${y}")"},
        {" ${[1]}\n", "[1]"},
        {" ${var.env}\n", R"(" dev\n")"},
        {"${1}${true}", R"("1true")"},
        {"a${later}", "?"},
        {"a${null}", "wrong-type"},
        {"a${web}", "wrong-type"},
        {"a ${~ 1 ~} b", R"("a1b")"},
        {"%{if true}${1}%{endif}", R"("1")"},
        {"%{ if false }a%{ else }b%{ endif }", R"("b")"},
        {"%{if later}a%{endif}", "?"},
        {"%{for i, w in web ~}\n  ${i}=${w.name}\n%{endfor ~}\n", R"("  0=w0\n  1=w1\n")"},
        {"%{for w in web}${w.ip}%{endfor}", "?"},
        {"%{if true}a", "expression-syntax"},
        {"%{if true}a%{endfor}", "expression-syntax"},
        {"a%{else}", "expression-syntax"},
        {"${1", "expression-syntax"},
        {"${}", "expression-syntax"},
    });
}

void ExpressionTest::rendersTemplates()
{
    QFETCH(QString, source);
    QTEST(outcome(evaluated(Expression::parseTemplate(source))), "expected");
}

void ExpressionTest::explainsErrors_data()
{
    addSourceRows({
        {"db.nmae", R"(3: Did you mean "name"?)"},
        {"1 + lenght(x)", R"(5: Did you mean "length"?)"},
        {"false ? lookup({}) : 1", "9: Call it as lookup(map, key, [default])."},
        {"web.name", "4: Pick one item first"},
        {"var.env-1", "4: A name may hold"},
        {"upper('a')", "7: Within an expression, text takes double quotes."},
        {"join(1, 2)", "9: Give a value of the expected type."},
    });
}

void ExpressionTest::explainsErrors()
{
    QFETCH(QString, source);
    QFETCH(QString, expected);
    const Diagnostic error = evaluated(source).diagnostics().value(0);
    QCOMPARE((QString::number(error.location.column) + ": " + error.hint).left(expected.size()), expected);
}

void ExpressionTest::printsTheEscapedLine_data()
{
    addSourceRows({
        {"set -e\n  sleep ${1:-20}\nexit", "sleep $${1:-20}"},
        {"cd ${HOME:-x}/${var.env}/${USER}", "cd $${HOME:-x}/${var.env}/$${USER}"},
        {"f() {\n echo ${#a[@]}\n ls\n}", "echo $${#a[@]}"},
        {"echo ${a[@]}", "echo $${a[@]}"},
        {"echo ${f%.*}", "echo $${f%.*}"},
        {"echo ${f##*/}", "echo $${f##*/}"},
        {"curl -w %{http_code}", "curl -w %%{http_code}"},
        {"cd ${HOME}", "cd $${HOME}"},
    });
}

void ExpressionTest::printsTheEscapedLine()
{
    QFETCH(QString, source);
    const Diagnostics errors = evaluated(Expression::parseTemplate(source)).diagnostics();
    QCOMPARE(errors.size(), 1);
    QTEST(errors[0].hint.section('\n', -1), "expected");
}

void ExpressionTest::reportsAllShellHabitsAtOnce()
{
    const Diagnostics errors = Expression::parseTemplate("${a:-1} ${b:-2}\n${#c}", columnOf).diagnostics();
    QCOMPARE(errors.size(), 3);
    QCOMPARE(errors[0].hint.section('\n', -1), "$${a:-1} $${b:-2}");
    QCOMPARE(errors[2].location.column, 17);
}

void ExpressionTest::listsFreeReferences()
{
    const auto parsed =
        Expression::parse(R"([for x in x.all : x.a + var["b"] + web[count.index].c])", columnOf);
    VERIFY_OK(parsed);
    QStringList found;
    for (const Reference &reference : parsed->references())
        found +=
            reference.root + '.' + reference.attribute + '@' + QString::number(reference.location.column);
    QCOMPARE(found.join(' '), "x.all@11 var.b@25 web.@36 count.index@40");
}

STACKWRIGHT_SUITE(ExpressionTest)
#include "ExpressionTest.moc"
