#include "model/yaml/Yaml.h"
#include "model/Limits.h"
#include "model/values/ValueText.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace sw;

class YamlTest : public QObject {
    Q_OBJECT

private slots:
    void readsValues_data();
    void readsValues();
    void encodingsGiveTheSameTree_data();
    void encodingsGiveTheSameTree();
    void refuses_data();
    void refuses();
    void refusesPastTheLimits_data();
    void refusesPastTheLimits();
    void printsTheQuotedLine_data();
    void printsTheQuotedLine();
    void reportsAllMistakesAtOnce();
    void boundsItsRepairs();
    void namesACommentWithSlashes();
    void keepsSecretsOutOfMessages();
    void locatesWithinScalars_data();
    void locatesWithinScalars();
    void keepsSpans();
    void readsOnlyRegularFiles();
};

namespace {

struct ReadYaml {
    explicit ReadYaml(const QByteArray &bytes, bool secret = false)
        : root(parseYaml(bytes, "f", diagnostics, secret))
    {
    }

    QString shown() const { return root ? displayText(untypedValue(*root)) : toString(diagnostics); }
    QString findings() const
    {
        QStringList all;
        for (const Diagnostic &diagnostic : diagnostics)
            all += diagnostic.code + ' ' + diagnostic.location.toString();
        return all.join(", ");
    }

    Diagnostics diagnostics;
    YamlPtr root;
};

void addYamlColumns()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

void yamlRow(const char *name, const QByteArray &text, const QString &expected)
{
    QTest::newRow(name) << text << expected;
}

QByteArray aliasBomb(const QByteArray &seed, int levels)
{
    QByteArray text = "a0: &a0 " + seed + '\n';
    for (int i = 1; i <= levels; ++i)
        text += QString("a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1,").arg(i - 1).repeated(9)).toUtf8();
    return text;
}

} // namespace

void YamlTest::readsValues_data()
{
    addYamlColumns();
    yamlRow("empty", "# nothing\n", "null");
    yamlRow("types", "[1.30, 0644, 1.5, true, no, ~, '1', !!str 2]",
            R"(["1.30", "0644", 1.5, true, "no", null, "1", "2"])");
    yamlRow("alias", "a: &x [1]\nb: *x", "{a: [1], b: [1]}");
    yamlRow("own keys beat merged", "- &x {a: 1, b: 1}\n- {a: 2, <<: *x}", "[{a: 1, b: 1}, {a: 2, b: 1}]");
    yamlRow("earlier merge wins", "<<: [{a: 1}, {a: 2, b: 2}]", "{a: 1, b: 2}");
    yamlRow("quoted merge key", "'<<': 1", "{<<: 1}");
    yamlRow("expression with a comment", "a: ${x} # note }", R"({a: "${x}"})");
    yamlRow("JSON's escaped pairs", R"({"\ud83d\ude00": ["a\uD83D\uDE42\n", "b", 1]})",
            R"({😀: ["a🙂\n", "b", 1]})");
    yamlRow("a pair that is no escape", R"(['\ud83d\ude00'])", R"(["\\ud83d\\ude00"])");
    yamlRow("one marked document", "---\na: 1\n...\n", "{a: 1}");
}

void YamlTest::readsValues()
{
    QFETCH(QByteArray, text);
    const ReadYaml read(text);
    QCOMPARE(read.findings(), "");
    QTEST(read.shown(), "expected");
}

void YamlTest::encodingsGiveTheSameTree_data()
{
    QTest::addColumn<QByteArray>("bytes");
    for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
        for (const QString &bom : {QString(), QString(QChar::ByteOrderMark)}) {
            for (const char *end : {"\n", "\r\n", "\r"}) {
                const QString text = bom + QString("一: |\n  x\n  שלום\nb: [😀, z]\n").replace('\n', end);
                QTest::addRow("%d %d %d", encoding, int(bom.size()), end[0] + end[1])
                    << QByteArray(QStringEncoder(encoding).encode(text));
            }
        }
    }
}

void YamlTest::encodingsGiveTheSameTree()
{
    QFETCH(QByteArray, bytes);
    const ReadYaml read(bytes);
    QCOMPARE(read.shown(), R"({b: ["😀", "z"], 一: "x\nשלום\n"})");
    QCOMPARE(read.root->entries[0].keyLocation.toString(), "f:1:1");
    QCOMPARE(read.root->find("b")->items[1]->location.toString(), "f:4:8");
}

void YamlTest::refuses_data()
{
    addYamlColumns();
    yamlRow("Latin-1", "a: 1\r\nb: caf\xE9\n", "invalid-encoding f:2:7");
    yamlRow("cut UTF-16",
            QByteArray("\xFF\xFE"
                       "a\0:",
                       5),
            "invalid-encoding f:1:2");
    yamlRow("zero byte", QByteArray("a: b\0\n", 6), "yaml-control-character f:1:5");
    yamlRow("tab", "a:\n\tb: 1", "yaml-tab f:2:1");
    yamlRow("tab after a value", "a:\n  b: 1\n\tc: 2", "yaml-tab f:3:1");
    yamlRow("tab after spaces", "a:\n  b: 1\n  \tc: 2", "yaml-tab f:3:3");
    yamlRow("tab in a block", "a: |\n\tx", "yaml-tab f:2:1");
    yamlRow("duplicates", "a: 1\na: 2\nb: {c: 1, c: 2}", "duplicate-key f:2:1, duplicate-key f:3:11");
    yamlRow("two documents", "a: 1\n---\nb: 2", "yaml-several-documents f:2:1");
    yamlRow("complex key", "[a]: 1", "yaml-complex-key f:1:1");
    yamlRow("tags", "a: !Ref b\nc: !!set {}", "yaml-tag f:1:4, yaml-tag f:2:4");
    yamlRow("tag directive", "%TAG ! x\n---\na: 1", "yaml-tag f:1:1");
    yamlRow("cycle", "&a [*a]", "yaml-alias-cycle f:1:5");
    yamlRow("unknown alias", "a: *b", "yaml-unknown-alias f:1:4");
    yamlRow("merged scalar", "<<: 1", "yaml-merge f:1:1");
    yamlRow("open quote", "a: \"b\n", "yaml-syntax f:2:1");
    yamlRow("no colon", "a: 1\nb\n\nc: 2\n", "yaml-syntax f:2:1");
    yamlRow("stray comma", ",\n", "yaml-syntax f:1:1");
}

void YamlTest::refuses()
{
    QFETCH(QByteArray, text);
    QTEST(ReadYaml(text).findings(), "expected");
}

void YamlTest::refusesPastTheLimits_data()
{
    addYamlColumns();
    const QByteArray deep = QByteArray(40, '[') + "%" + QByteArray(40, ']');
    yamlRow("size", QByteArray(limits::fileBytes + 1, 'a'), "file-too-large");
    yamlRow("flow nesting", QByteArray(1'000'000, '['), "yaml-too-deep");
    yamlRow("block nesting", QByteArray("- ").repeated(500'000), "yaml-too-deep");
    yamlRow("nesting by alias",
            "a: &a " + QByteArray(deep).replace("%", "1") + "\nb: " + QByteArray(deep).replace("%", "*a"),
            "yaml-too-deep");
    yamlRow("many nodes", aliasBomb("x", 30), "yaml-too-large");
    yamlRow("much text", aliasBomb(QByteArray(100'000, 'x'), 3), "yaml-too-large");
}

void YamlTest::refusesPastTheLimits()
{
    QFETCH(QByteArray, text);
    const ReadYaml read(text);
    QVERIFY(!read.root);
    QTEST(test::codes(read.diagnostics).join(' '), "expected");
}

void YamlTest::printsTheQuotedLine_data()
{
    addYamlColumns();
    const auto row = [](const char *line, const char *corrected) { yamlRow(line, line, corrected); };
    row("a: [web[0]]", R"(a: ["web[0]"])");
    row("a: [x, web[0], db[1]] # both", R"(a: [x, "web[0]", "db[1]"] # both)");
    row(R"(a: [web["eu"]])", R"(a: ['web["eu"]'])");
    row("a: {n: ${x}}", R"(a: {n: "${x}"})");
    row("a: {n: p-${f(x, y)}-s, m: [1]}", R"(a: {n: "p-${f(x, y)}-s", m: [1]})");
    row("a: [${a.b}]", R"(a: ["${a.b}"])");
    row("a: ${a ? b : c}", R"(a: "${a ? b : c}")");
    row("a: &x ${a ? b : c}", R"(a: &x "${a ? b : c}")");
    row("- ${a ? b : c}", R"(- "${a ? b : c}")");
    row(R"(a: ${a ? "it's" : "}"})", R"(a: '${a ? "it''s" : "}"}')");
    row(R"(a: ${f("x #y")})", R"(a: '${f("x #y")}')");
    row("a: ${[for x in y: x]}", R"(a: "${[for x in y: x]}")");
    row("- {from: ::/0}", R"(- {from: "::/0"})");
    row("a: [::/0, ::1]", R"(a: ["::/0", "::1"])");
    row("a: [::1]", R"(a: ["::1"])");
    row("a: {ip: fe80::, b: 1}", R"(a: {ip: "fe80::", b: 1})");
    row("a: %{if x}y%{endif}", R"(a: "%{if x}y%{endif}")");
}

void YamlTest::printsTheQuotedLine()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, expected);
    const ReadYaml read(text);
    QCOMPARE(test::codes(read.diagnostics), QStringList{"yaml-needs-quotes"});
    QCOMPARE(read.diagnostics[0].hint.section('\n', 1), expected);
    QCOMPARE(read.shown(), ReadYaml(expected.toUtf8()).shown());
}

void YamlTest::reportsAllMistakesAtOnce()
{
    const ReadYaml read(
        "a: [web[0], z]\nb: |\n  [x[0]]\nc: {\n  n: ${x},\n  from: ::/0}\nd: ${a ? b : c}\na: 1\n");
    QCOMPARE(read.findings(), "yaml-needs-quotes f:1:5, yaml-needs-quotes f:5:6, yaml-needs-quotes f:6:9, "
                              "yaml-needs-quotes f:7:4, duplicate-key f:8:1");
    QCOMPARE(read.root->find("a")->items[1]->location.toString(), "f:1:13");
    QCOMPARE(read.root->find("d")->locationAt(2).toString(), "f:7:6");
}

void YamlTest::boundsItsRepairs()
{
    const ReadYaml read(QByteArray("- [a[0]]\n").repeated(100'000));
    QVERIFY(!read.root);
    QCOMPARE(read.diagnostics.last().code, "yaml-stopped");
}

void YamlTest::keepsSecretsOutOfMessages()
{
    for (const char *text : {"a: {password: hunter2[0]}", "password: *hunter2", "password: !hunter2"}) {
        const ReadYaml read(text, true);
        QVERIFY(hasErrors(read.diagnostics));
        QVERIFY2(!toString(read.diagnostics).contains("hunter2"), text);
    }
}

void YamlTest::locatesWithinScalars_data()
{
    addYamlColumns();
    yamlRow("plain", "a: 😀 X", "f:1:6");
    yamlRow("anchored", "a: &X !!str b X", "f:1:15");
    yamlRow("plain on two lines", "a: b\n   c X", "f:2:6");
    yamlRow("single quotes", "a: 'it''s X'", "f:1:11");
    yamlRow("escapes", R"(a: "\n\"\u00e9\U0001F600 X")", "f:1:26");
    yamlRow("JSON's escaped pair", R"({"a": "\ud83d\ude00bX"})", "f:1:21");
    yamlRow("escaped line end", "a: \"b\\\n   \\ X\"", "f:2:6");
    yamlRow("literal block", "a: | # X\n  b\n\n    c X\n", "f:4:7");
    yamlRow("folded block", "a: >-\n  b\n  c\n\n  X\n", "f:5:3");
}

void YamlTest::locatesWithinScalars()
{
    QFETCH(QByteArray, text);
    const YamlPtr scalar = ReadYaml(text).root->find("a");
    QTEST(scalar->locationAt(scalar->text.indexOf('X')).toString(), "expected");
}

void YamlTest::namesACommentWithSlashes()
{
    QVERIFY(ReadYaml("\n// sizes\n{\n  \"a\": 1\n}\n").shown().contains("Line 2 starts with //"));
}

void YamlTest::keepsSpans()
{
    const QString text = "a: &x [😀, 'q']\nb:\n  c: *x\n# note\nd: 1\n";
    const YamlPtr root = ReadYaml(text.toUtf8()).root;
    const auto at = [&](YamlSpan span) { return text.mid(span.begin, span.end - span.begin); };
    QCOMPARE(at(root->find("a")->span), "&x [😀, 'q']");
    QCOMPARE(at(root->find("a")->items[1]->span), "'q'");
    QCOMPARE(at(root->find("b")->span), "c: *x");
    QCOMPARE(at(root->find("b")->entries[0].valueSpan), "*x");
    QCOMPARE(at(root->entries[2].keySpan), "d");
}

void YamlTest::readsOnlyRegularFiles()
{
    const QTemporaryDir folder;
    const auto refusal = [](const QString &path) {
        return test::codes(readUserFile(path).diagnostics()).join(' ');
    };
    QCOMPARE(*readUserFile(test::writeFile(folder.filePath("a"), "text")), "text");
    QCOMPARE(refusal(folder.filePath("missing")), "file-not-found");
    QCOMPARE(refusal(folder.path()), "file-is-folder");
    QCOMPARE(refusal(test::writeFile(folder.filePath("big"), QByteArray(limits::fileBytes + 1, 'a'))),
             "file-too-large");
#ifdef Q_OS_UNIX
    QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
    QCOMPARE(refusal(folder.filePath("pipe")), "file-not-regular");
    QCOMPARE(refusal("/dev/zero"), "file-not-regular");
#endif
}

STACKWRIGHT_SUITE(YamlTest)
#include "YamlTest.moc"
