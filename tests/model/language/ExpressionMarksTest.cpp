#include "tests/model/language/Evaluation.h"

using namespace sw;
using namespace sw::test;

class ExpressionMarksTest : public QObject {
    Q_OBJECT

private slots:
    void carriesMarks_data();
    void carriesMarks();
    void resourcesKeepTheirAddress();
    void errorsHideSecrets();
};

void ExpressionMarksTest::carriesMarks_data()
{
    addSourceRows({
        {"web[1].name", "web[1]"},
        {"web[*].name[0]", "error"},
        {"(web[*].name)[0]", "web[0]"},
        {"web[*].ip", "web[0] web[1]"},
        {"length(web)", ""},
        {"keys(site)", ""},
        {"element(concat(web, [db]), 2).ip", "db"},
        {"[for w in web : w.name][1]", "web[1]"},
        {R"([for w in web : 1 if w.name != ""][0])", "web[0] web[1]"},
        {R"(formatlist("%s", web[*].name)[0])", "web[0]"},
        {"web[later]", "web[0] web[1]"},
        {"true ? db.name : web[0].name", "db"},
        {"later ? db.name : web[0].name", "db web[0]"},
        {"later ? var.env : 1", ""},
        {"later ? var.secret : 1", "secret"},
        {"[for x in later : db.name]", "db"},
        {"[for w in web : w.name if later]", "web[0] web[1]"},
        {"{(later) = db.name, a = web[0].name}", "db web[0]"},
        {"concat(later, web)", "web[0] web[1]"},
        {"try(later, db.name)", "db"},
        {R"("%{if later}${db.name}%{endif}")", "db"},
        {R"("${db.ip}:${var.secret}")", "db secret"},
        {R"(var.secret == "a" ? 1 : 2)", "secret"},
        {"[var.secret, 1][1]", ""},
        {"length([var.secret])", ""},
        {"length(var.secret)", "secret"},
        {"keys(var.vault)[0]", "secret"},
        {"[for k, v in var.vault : 1][0]", "secret"},
        {"keys({(var.secret) = 1})", "secret"},
        {"jsonencode([var.secret])", "secret"},
        {R"(contains([var.secret], "a"))", "secret"},
        {R"(length(distinct([var.secret, "a"])))", "secret"},
        {"can(tonumber(var.secret))", "secret"},
        {"flatten([sensitive([1])])[0]", "secret"},
        {R"(coalesce(sensitive(""), "a"))", "secret"},
        {R"(nonsensitive("${db.name}${var.secret}"))", "db"},
    });
}

void ExpressionMarksTest::carriesMarks()
{
    QFETCH(QString, source);
    const auto result = evaluated(source);
    const Marks marks = result ? result->deepMarks() : Marks{.sources = {"error"}};
    QTEST((marks.sources + QStringList(marks.sensitive ? 1 : 0, "secret")).join(' '), "expected");
}

void ExpressionMarksTest::resourcesKeepTheirAddress()
{
    for (const char *source :
         {"db", R"("${db}")", "true ? db : null", R"(true ? db : "name")", "(true ? [db] : [])[0]",
          "[for x in [db] : x][0]", "(db[*])[0]", "element(concat(web, [db]), 2)", "flatten([[db]])[0]",
          "try(db, null)", "coalesce(null, db)", "toset([web[0], db])[0]", "values(merge({a = db}))[0]",
          R"(lookup({}, "a", db))"}) {
        const auto result = evaluated(source);
        VERIFY_OK(result);
        QVERIFY2(result->resourceAddress() == "db", source);
    }
}

void ExpressionMarksTest::errorsHideSecrets()
{
    for (const char *source :
         {"var.secret + 1", "db[var.secret]", "web[var.secret]", "var.vault.hunter", "var.vault[*].hunter",
          "file(var.secret)", "cidrhost(var.secret, 1)", "{for x in [1, 2] : var.secret => x}",
          "[for k, v in var.vault : db[k]]", "[for k, v in var.vault : db[v]]", "lookup(db, var.secret)",
          "file(values(var.vault)...)", R"(format("%d", var.secret))", "{(var.secret) = 1}.hunter"}) {
        const Diagnostics errors = evaluated(source).diagnostics();
        QVERIFY2(hasErrors(errors) && !toString(errors).contains("hunter2"), source);
    }
}

STACKWRIGHT_SUITE(ExpressionMarksTest)
#include "ExpressionMarksTest.moc"
