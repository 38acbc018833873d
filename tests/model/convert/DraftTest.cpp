#include "model/convert/Draft.h"
#include "tests/model/convert/Converted.h"

using namespace sw;
using namespace sw::convert;
using namespace sw::test;

namespace {

Node resourceOf(const QString &kind, std::initializer_list<std::pair<QString, Node>> fields = {})
{
    Node node = Node::map({{"kind", Node::literal(kind)}});
    for (const auto &[key, value] : fields)
        node.set(key, value);
    return node;
}

} // namespace

class DraftTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Draft draft() const { return {m_folder.filePath("out/stack.yaml"), "my shop!"}; }

private slots:
    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text : {"${HOME} $${x} %{y}", "ends with $", "100%", "a: b # c", "true", "007", "",
                                 "*a", "two\n  lines\n", "\"q\" \\ \t", "ends\n\n\n", " \x01 ü"})
            QTest::newRow(QByteArray(text).toPercentEncoding().prepend('.')) << QString::fromUtf8(text);
    }

    void textStaysText()
    {
        QFETCH(QString, text);
        Draft made = draft();
        Node &outputs = made.stack().outputs;
        outputs.set("plain", Node::literal(text)).comment = text + "\nkey: value";
        outputs.set("code", Node::expression(quotedCode(text)));
        const Node both = joined({Node::literal(text), Node::expression("\"{\""), Node::literal(text)});
        outputs.set("joined", both);
        outputs.set("nested", Node::expression(codeOf(Node::list({both})) + "[0]"));
        const Converted result(made.finish());
        VERIFY_WHOLE(result);
        QCOMPARE(result.output("plain"), Value(text));
        QCOMPARE(result.output("code"), Value(text));
        QCOMPARE(result.output("joined"), Value(text + '{' + text));
        QCOMPARE(result.output("nested"), Value(text + '{' + text));
    }

    void leavesOutTheLeastThatMustGo()
    {
        Draft made = draft();
        Node &resources = made.stack().resources;
        resources.set("net", resourceOf("network", {{"mtu", Node::literal("wide")}})).origin = {"main.tf", 7,
                                                                                                1};
        resources.set(
            "v4", resourceOf("subnet", {{"network", Node::literal("net")}, {"cidr", Node::literal("none")}}));
        resources.set("router", resourceOf("router", {{"subnets", Node::list({Node::literal("v4")})}}));
        resources.set("disk",
                      resourceOf("volume", {{"size", Node::plain("1")}, {"count", Node::literal("many")}}));
        const auto rule = [](const char *port) {
            return Node::map({{"protocol", Node::literal("tcp")},
                              {"port", Node::literal(port)},
                              {"from", Node::literal("10.0.0.0/8")}});
        };
        resources.set("wall",
                      resourceOf("security_group", {{"rules", Node::list({rule("ssh"), rule("80")})}}));
        made.stack().outputs.set("range", Node::expression("v4.cidr"));
        const Converted result(made.finish());
        VERIFY_VALID(result);
        QCOMPARE(result.addresses(),
                 QStringList({"net", "router", "wall", "wall.rules[\"tcp 80 from 10.0.0.0/8\"]"}));
        QCOMPARE(result.conversion.converted, 3);
        for (const char *what :
             {"net.mtu", "v4", "disk", "an item of wall.rules", "an item of router.subnets", "outputs.range"})
            QVERIFY2(result.skipped.contains(what) && result.text.contains("# LEFT OUT: " + QString(what)),
                     what);
        QVERIFY(result.text.contains("# LEFT OUT: net.mtu (main.tf:7)."));
    }

    void namesModuleFilesThatEverySystemCanHold()
    {
        Draft made = draft();
        QStringList names;
        for (const char *name : {"Web", "web", "AUX", "com1"})
            names += QFileInfo(made.addModule(name).path).fileName();
        QCOMPARE(names, (QStringList{"web.yaml", "web_2.yaml", "aux_2.yaml", "com1_2.yaml"}));
    }

    void withholdsSecrets()
    {
        Draft made = draft();
        DraftFile &module = made.addModule("db");
        module.variables.set("root_password", Node::map({{"default", Node::literal("hunter-1")}}));
        DraftFile &stack = made.stack();
        stack.resources.set("db",
                            resourceOf("module", {{"source", Node::literal(stack.pathTo(module.path))}}));
        stack.variables.set(
            "pin", Node::map({{"default", Node::literal("hunter-2")}, {"sensitive", Node::flag(true)}}));
        stack.locals.set("login", Node::map({{"password", Node::literal("hunter-3")}}));
        stack.outputs.set("script", Node::literal("export DB_PASSWORD=hunter-4\necho ${HOME}\n")).comment =
            "token: hunter-5";
        stack.locals.set(
            "pem",
            Node::literal("-----BEGIN RSA PRIVATE KEY-----\nhunter6\n-----END RSA PRIVATE KEY-----\n"));
        const QString harmless =
            "ALL=(ALL) NOPASSWD: /bin/ls\nlock_passwd: false\nTOKEN=$(cat t)\nsecret: /etc/key\n";
        stack.outputs.set("harmless", Node::literal(harmless));
        const Converted result(made.finish(), {.typed = {{"script_db_password", "given"}}});
        VERIFY_WHOLE(result);
        QVERIFY2(!result.text.contains("hunter"), qPrintable(result.text));
        QCOMPARE(codes(result.conversion.warnings).count("secret-withheld"), 5);
        QVERIFY(result.text.contains("${var.db_root_password}"));
        QCOMPARE(result.output("script"), Value("export DB_PASSWORD=given\necho ${HOME}\n"));
        QVERIFY(result.output("script").holdsSecret());
        QCOMPARE(result.output("harmless"), Value(harmless));
    }

    void withholdsSecretsWithinText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("secret");
        int row = 0;
        for (const char *text :
             {"postgres://app:@@@db/app", "DB_PASS=@@\n", "export AWS_SECRET_ACCESS_KEY=@@",
              "docker run -e ROOT_PASSWORD=@@ mysql", "kubeadm join --token @@ host", "{\"password\":\"@@\"}",
              "TOKEN=\"@@\"\n", "echo \"root:@@\" | sudo chpasswd"})
            QTest::addRow("%d", ++row) << text << "hunter2";
        QTest::newRow("dollar") << "PASSWORD='@@'" << "hunter$2";
        QTest::newRow("slash") << "SECRET=@@" << "/hunter2Xy";
        QTest::newRow("hash") << "passwd: @@\n" << "$6$rounds=4096$salt$hunter2hunter2hunter2./";
    }

    void withholdsSecretsWithinText()
    {
        QFETCH(QString, text);
        QFETCH(QString, secret);
        text.replace("@@", secret);
        for (const Node &value :
             {Node::literal(text), Node::expression("join(\"\", [" + quotedCode(text) + "])")}) {
            Draft made = draft();
            made.stack().outputs.set("out", value);
            const Result<Conversion> conversion = made.finish();
            QCOMPARE(made.stack().withheld.size(), 1);
            const Converted result(conversion, {.typed = {{made.stack().withheld.first(), secret}}});
            VERIFY_WHOLE(result);
            QVERIFY2(!result.text.contains("hunter"), qPrintable(result.text));
            QCOMPARE(result.output("out"), Value(text));
        }
    }

    void withholdsSecretsWithinValues()
    {
        Draft made = draft();
        DraftFile &module = made.addModule("db");
        module.variables.set("pins", Node::map({{"sensitive", Node::flag(true)}}));
        DraftFile &stack = made.stack();
        const Node pins = Node::map({{"root", Node::literal("hunter-1")}});
        stack.resources.set("db", resourceOf("module", {{"source", Node::literal(stack.pathTo(module.path))},
                                                        {"inputs", Node::map({{"pins", pins}})}}));
        stack.variables.set("passwords", Node::map({{"default", pins}}));
        stack.variables.set("db_password_prod", Node::map({{"default", Node::literal("hunter-2")}}));
        stack.locals.set("declared", Node::expression("sensitive(\"hunter-3\")"));
        stack.locals.set("token", Node::expression(R"(stack.name == "prod" ? "hunter-4" : "hunter-5")"));
        stack.locals.set("chpasswd", Node::map({{"list", Node::list({Node::literal("root:hunter-6")})}}));
        stack.locals.set(
            "config", Node::literal("chpasswd:\n  list: |\n    a:hunter-7\n    b:RANDOM\n    c:hunter-8\n"));
        stack.outputs.set("pin",
                          Node::map({{"value", Node::literal("hunter-9")}, {"sensitive", Node::flag(true)}}));
        const QString harmless =
            "http://host:8080/a@b\nlogin --password-stdin --token $T\npassword: is asked for";
        stack.outputs.set("harmless", Node::literal(harmless));
        stack.resources.set("db_password", resourceOf("random", {{"length", Node::plain("9")}}));
        stack.outputs.set("glued", Node::expression(R"(join("", ["TOKEN=", "a", "b"]))"));
        const Converted result(made.finish());
        VERIFY_WHOLE(result);
        QVERIFY2(!result.text.contains("hunter"), qPrintable(result.text));
        QVERIFY(result.text.contains("\"prod\"") && result.text.contains("b:RANDOM"));
        QCOMPARE(result.output("harmless"), Value(harmless));
        QCOMPARE(result.field("db_password", "length"), Value(9));
        QCOMPARE(result.output("glued"), Value("TOKEN=ab"));
    }

    void makesFreeKeys()
    {
        QCOMPARE(freeKey("web server"), "web_server");
        QCOMPARE(freeKey("count"), "count_");
        QCOMPARE(freeKey("1st"), "_1st");
        QCOMPARE(freeKey("x-ray"), "_x-ray");
        QCOMPARE(freeKey("web", {"web", "web_2"}), "web_3");
    }
};

STACKWRIGHT_SUITE(DraftTest)
#include "DraftTest.moc"
