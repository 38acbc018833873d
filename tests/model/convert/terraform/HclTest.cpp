#include "tests/model/convert/terraform/TerraformFolder.h"

using namespace sw;
using namespace sw::test;

class HclTest : public QObject {
    Q_OBJECT

private slots:
    void anExpressionKeepsItsValue_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("value");
        const auto row = [](const char *name, const char *code, const char *value) {
            QTest::newRow(name) << QByteArray(code) << QString(value);
        };
        row("precedence", "\"${1 + 2}\" * (var.n - 1) - -1", "7");
        row("escapes", "\"a\\\"$${b}%%{c}\\\\${var.n}\"", "a\"${b}%{c}\\3");
        row("escapes within a call", "upper(\"a\\\"$${b}\\n${var.n}\")", "A\"${B}\n3");
        row("a dollar before a value", "\"\\u0024${var.n}\"", "$3");
        row("directives", "<<-E\n  %{ for x in [1, 2] ~}\n${x}%{ if x > 1 }!%{ endif }\n%{ endfor ~}\n  E",
            "  1\n2!\n");
        row("a set's keys", "join(\"\", [for k, v in toset([\"b\", \"a\"]) : k])", "ab");
        row("a loop named like a resource",
            "join(\"\", [for net in [\"x\"] : \"${net}${os_networking_network_v2.net.name}\"])", "xlan");
        row("a splat of one", "join(\"\", os_networking_network_v2.net.*.name)", "lan");
        row("grouping", "jsonencode({for x in [\"a\", \"a\"] : x => 1 ...})", R"({"a":[1,1]})");
        row("the workspace", "terraform.workspace", "default");
        row("0.11: a percent sign is text", "\"curl -w %{http_code} ${var.n}\"", "curl -w %{http_code} 3");
        row("0.11: a bool is a number", "\"${var.n * var.on}\"", "3");
        row("an attribute's default", "var.disk.size", "10");
    }

    void anExpressionKeepsItsValue()
    {
        QFETCH(QByteArray, code);
        QFETCH(QString, value);
        TerraformFolder folder;
        folder.convert(
            "variable n { default = 3 }\nvariable \"on\" { default = true }\n"
            "variable \"disk\" {\n type = object({size = optional(number, 10)})\n default = {}\n}\n"
            "resource \"os_networking_network_v2\" \"net\" {\n name = \"lan\"\n description = "
            + QByteArray(code).replace("os_networking_network_v2.net", "os_networking_network_v2.other")
            + "\n}\n"
              "resource \"os_networking_network_v2\" \"other\" { name = \"lan\" }\n");
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.field("net", "description"), Value(value));
    }

    void aMistakeHasItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("line");
        QTest::newRow("open block") << QByteArray("\nlocals {\n a = 1\n") << "hcl-syntax" << 4;
        QTest::newRow("open quote") << QByteArray("locals {\n a = \"b\n}") << "expression-syntax" << 2;
        QTest::newRow("a label short") << QByteArray("\nresource \"a\" { b = 1 }") << "hcl-syntax" << 2;
        QTest::newRow("twice") << QByteArray("variable a {}\nvariable a {}") << "duplicate-key" << 2;
        QTest::newRow("deep blocks") << QByteArray("a {").repeated(100'000) << "hcl-too-large" << 1;
        QTest::newRow("deep lists") << "a = " + QByteArray("[").repeated(100'000) << "expression-too-deep"
                                    << 1;
    }

    void aMistakeHasItsPlace()
    {
        QFETCH(QByteArray, text);
        TerraformFolder folder;
        folder.convert(text);
        QCOMPARE(folder.problems.size(), 1);
        QTEST(folder.problems.first().code, "code");
        QTEST(folder.problems.first().location.line, "line");
    }

    void jsonAndOverridesAreRead()
    {
        TerraformFolder folder;
        folder.write("more.tf.json", R"json({
            "variable": {"n": {"type": "list(string)", "default": ["a", "b\ud83d\ude00"]}},
            "resource": {"openstack_networking_subnet_v2": {"v4": {
              "\u002f/": "From JSON", "cidr": "10.0.0.0/24", "name": "${var.n[1]}",
              "network_id": "${openstack_networking_network_v2.net.id}",
              "depends_on": ["openstack_networking_network_v2.net"],
              "allocation_pool": [{"start": "10.0.0.5", "end": "10.0.0.9"}]}}}})json");
        folder.write("a_override.tf", R"(resource "openstack_networking_network_v2" "net" { mtu = 1400 })");
        folder.convert(R"(resource "os_networking_network_v2" "net" { mtu = 1500 })");
        VERIFY_WHOLE(folder);
        QCOMPARE(folder.field("net", "mtu"), Value(1400));
        QCOMPARE(folder.field("v4", "name"), Value("b\U0001F600"));
        QCOMPARE(folder.field("v4", "allocation_pools").asList().value(0)["end"], Value("10.0.0.9"));
        QVERIFY(folder.text.contains("# From JSON"));
    }

    void everyCommentIsKept()
    {
        TerraformFolder folder;
        folder.convert(
            "# c1\nresource \"os_networking_network_v2\" \"net\" { // c2\n  /* c3 */\n  name = \"#no\" # c4\n"
            "  tags = [\n    # c5\n    \"a\", # c6\n  ]\n  description = join(\"\", [\n \"a\" # c7\n])\n  # c8\n}\n"
            "# c9\nvariable \"a\" {\n default = 1 # c10\n}\n# c11\nlocals {\n # c12\n b = 1\n}\n# c13\n");
        VERIFY_WHOLE(folder);
        for (int number = 1; number <= 13; ++number)
            QVERIFY2(folder.text.contains(QStringLiteral("# c%1\n").arg(number)),
                     qPrintable(QString::number(number) + folder.text));
    }

    void theFuzzersSeedsAreImported()
    {
        for (const QString name : {"current.tf", "legacy.tf", "main.tf.json"}) {
            TerraformFolder folder;
            folder.write("seed_" + name, readFile(QFINDTESTDATA("../../../fuzz/seeds/terraform/" + name)));
            folder.convert({});
            VERIFY_WHOLE(folder);
            QVERIFY(!folder.plan.objects.isEmpty());
        }
    }
};

STACKWRIGHT_SUITE(HclTest)
#include "HclTest.moc"
