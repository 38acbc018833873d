#include "tests/model/language/Evaluation.h"

using namespace sw;
using namespace sw::test;

class FunctionsTest : public QObject {
    Q_OBJECT

private slots:
    void gives_data();
    void gives();
};

void FunctionsTest::gives_data()
{
    addSourceRows({
        {R"([length(web), length({a = later}), length("e\u0301😀"), length(later)])", "[2, 1, 2, ?]"},
        {"length(null)", "wrong-type"},
        {"[element([1, later], 2), element([1, 2], -1)]", "[1, 2]"},
        {"element([], 0)", "invalid-argument"},
        {R"([join("-", ["a", 1], [true]), join("", web[*].ip)])", R"(["a-1-true", ?])"},
        {R"(join("", [null]))", "wrong-type"},
        {R"([split(",", "a,,b"), split(",", ""), split("", "a😀")])",
         R"([["a", "", "b"], [""], ["a", "😀"]])"},
        {"[concat([1], [later]), concat([1], later)]", "[[1, ?], ?]"},
        {R"(format("%s-%03d|%-4s|%5.2f|%+d|%%", "a", 7, "b", 3.14159, "2"))", R"("a-007|b   | 3.14|+2|%")"},
        {R"(format("%x %#X %b %o %e %g %t", 255, 255, 5, 8, 1500, 0.5, true))",
         R"("ff 0XFF 101 10 1.500000e+03 0.5 true")"},
        {R"(format("%[2]v %[1]q %v %.2s", "a", [1], "xyz"))", R"("[1] \"a\" [1] xy")"},
        {R"(format("%d", 1.5))", "wrong-type"},
        {R"(format("%s"))", "invalid-argument"},
        {R"(format("a", 1))", "invalid-argument"},
        {R"(format("%z", 1))", "invalid-argument"},
        {R"(formatlist("%s:%d", ["a", later], 80))", R"(["a:80", ?])"},
        {R"(formatlist("%s%s", [1], [1, 2]))", "invalid-argument"},
        {"merge({a = 1, b = later}, null, {a = 2})", "{a: 2, b: ?}"},
        {"[keys({b = later, a = 1}), values({b = later, a = 1})]", R"([["a", "b"], [1, ?]])"},
        {R"([lookup({a = 1}, "a", later), lookup({}, "a", null)])", "[1, null]"},
        {R"(lookup({}, "a"))", "unknown-attribute"},
        {R"([contains([later, 1], 1), contains([later], 1), contains([1], "1"), contains(web, db)])",
         "[true, ?, false, false]"},
        {"[range(2), range(3, 1), range(0, 1, 0.5), range(0)]", "[[0, 1], [3, 2], [0, 0.5], []]"},
        {"range(0, 1, 0)", "invalid-argument"},
        {"range(1e12)", "invalid-argument"},
        {"[flatten([[1, [2]], {a = [later]}]), flatten([later])]", "[[1, 2, {a: [?]}], ?]"},
        {"[distinct([2, 1, 2]), distinct([later, 1]), length(distinct([db, db, web[0]]))]", "[[2, 1], ?, 2]"},
        {R"([toset([10, 9, 10]), toset(["b", 1, "1"])])", R"([[9, 10], ["1", "b"]])"},
        {R"([coalesce(null, "", 1, "a"), coalesce(1, later), coalesce(later, 1)])", R"(["1", 1, ?])"},
        {"coalesce(null)", "invalid-argument"},
        {R"([lower("ÄB"), upper("äß"), trimspace(" a\n")])", R"(["äb", "Äß", "a"])"},
        {R"([replace("a.b.", ".", "-"), replace("ab", "", "-"), replace("a/b", "/", "")])",
         R"(["a-b-", "-a-b-", "ab"])"},
        {R"(replace("a1 b2", "/(?P<l>[a-z])(\\d)/", "$2$${l}$$"))", R"("1a$ 2b$")"},
        {R"(replace("baac", "/a*/", "-"))", R"("-b-c-")"},
        {R"(replace("a", "/(/", ""))", "invalid-argument"},
        {R"([min(2, "1"), max(2, 3), max(1, later)])", "[1, 3, ?]"},
        {R"([tostring(1), tostring(null), tonumber("1e3"), tobool("true")])", R"(["1", null, 1000, true])"},
        {R"(tonumber("x"))", "wrong-type"},
        {R"(jsonencode({b = [1.5, null], a = "<\n"}))", R"("{\"a\":\"\\u003c\\n\",\"b\":[1.5,null]}")"},
        {R"(base64encode("é"))", R"("w6k=")"},
        {R"([cidrhost("10.0.0.0/24", -2), cidrsubnet("fd00::/56", 8, 162)])",
         R"(["10.0.0.254", "fd00:0:0:a2::/64"])"},
        {R"(cidrhost("10.0.0.0/24", 256))", "invalid-argument"},
        {R"(file("motd"))", R"("hello")"},
        {R"(file("other"))", "file-not-found"},
        {"[try(web[9], db.x, 1), try(later, 1), try([tonumber(later)], [])]", "[1, ?, ?]"},
        {"try(db.x, web[9])", "index-out-of-range"},
        {"[for x in [1] : [try([for x in [2] : x.a], 0), x]]", "[[0, 1]]"},
        {"[can(db), can(db.x), can(later.x)]", "[true, false, ?]"},
        {"[alltrue([later, false]), alltrue([later, true]), anytrue([later, true]), anytrue([later])]",
         "[false, ?, true, ?]"},
        {"[index(web, web[1]), index([later, 1], 1), index([1, later], 1)]", "[1, ?, 0]"},
        {"[reverse([later, 1]), slice([later, 1], 1, 2), one([later]), chunklist([later], 1)]",
         "[[1, ?], [1], ?, [[?]]]"},
        {R"([zipmap(["a"], [later]), zipmap([later], [1]), tomap({a = later}), tolist([later])])",
         "[{a: ?}, ?, {a: ?}, [?]]"},
        {"[setunion([later], [1]), setproduct([later], [1]), length(setsubtract(web, [web[0]]))]",
         "[?, [[?, 1]], 1]"},
        {"[sort([later]), compact([later]), sum([later]), yamlencode([later]), sha256(later)]",
         "[?, ?, ?, ?, ?]"},
        {R"([zipmap([var.secret], [1]), setunion([var.secret]), index([var.secret], "hunter2"), reverse([var.secret, 1])])",
         "[(sensitive), (sensitive), (sensitive), [1, (sensitive)]]"},
        {R"(setproduct(range(999), [format("%9999s", "")], range(999)))", "result-too-large"},
        {R"(indent(1e12, "\n"))", "result-too-large"},
        {"uuid()", "invalid-argument"},
        {"[sensitive(1), nonsensitive([var.secret])]", R"([(sensitive), ["hunter2"]])"},
    });
}

void FunctionsTest::gives()
{
    QFETCH(QString, source);
    QTEST(outcome(evaluated(source)), "expected");
}

STACKWRIGHT_SUITE(FunctionsTest)
#include "FunctionsTest.moc"
