#include "gui/editor/Completions.h"
#include "model/edit/YamlEditor.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

using namespace sw;

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void offers_data()
    {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QString &rest, const QString &expected) {
            QTest::newRow(name) << rest << expected;
        };
        const QString server = "  db:\n    kind: server\n";
        row("section", "out¦", "outputs");
        row("section that is there", "reso¦", "");
        row("kind", "  db:\n    kind: vol¦", "volume volume_attachment volume_snapshot");
        row("field", server + "    fla¦", "flavor");
        row("field before the kind", "  db:\n    ci¦\n    kind: subnet\n", "cidr");
        row("field in flow", "  db: {kind: subnet, cid¦}", "cidr");
        row("field after block text", server + "    user_data: |\n      x\n    fla¦", "flavor");
        row("record in flow", "  g:\n    kind: security_group\n    rules:\n    - {port: 1, dir¦",
            "direction");
        row("record in block", server + "    networks:\n      - network: net\n        fix¦", "fixed_ip");
        row("choice", "  g: {kind: security_group, rules: [{direction: ¦", "ingress egress");
        row("reference", "  s:\n    kind: subnet\n    network: ¦", "net");
        row("reference in a list", server + "    security_groups: [a, \"¦", "wall");
        row("reference after a dash", server + "    networks:\n    - ne¦", "net network");
        row("depends_on", server + "    depends_on: [¦]", "net wall web");
        row("variable", server + "    name: a-${var.¦}", "env");
        row("local in a script", server + "    user_data: |\n      echo ${upper(local.¦", "range");
        row("attribute", "outputs:\n  a: ${web[0].stat¦", "status power_state");
        row("function", "outputs:\n  a: \"${cidr¦}\"",
            "cidrcontains cidrhost cidrnetmask cidrsubnet cidrsubnets");
        const QString steps = "  setup:\n    kind: provision\n    steps:\n";
        row("machine", "  setup:\n    kind: provision\n    hosts: [¦]", "web");
        row("step", steps + "      - uplo¦", "upload");
        row("self", steps + "      - run: |\n          echo ${sel¦", "self");
        row("attribute of self", steps + "      - run: echo ${self.stat¦", "status power_state");
        row("self outside steps", server + "    name: ${sel¦", "");
        row("comment", server + "    # fla¦", "");
        row("script", server + "    user_data: |\n      fla¦", "");
        row("escaped", server + "    name: $${va¦", "");
        row("after an expression", server + "    name: ${var.env} va¦", "");
    }
    void offers()
    {
        QFETCH(QString, rest);
        QFETCH(QString, expected);
        const QString start = "variables: {env: {}}\nlocals: {range: x}\nresources:\n  net: {kind: network}\n"
                              "  wall: {kind: security_group}\n  web: {kind: server}\n";
        QString text = start + rest;
        const qsizetype offset = text.indexOf(u'¦');
        const CursorContext context = CursorContext::at(text.remove(offset, 1), offset);
        QStringList names;
        for (const Completion &completion : completionsFor(context, sketchOf(YamlEditor(start).tree()),
                                                           text.first(offset).sliced(context.word.begin)))
            names += completion.name;
        QCOMPARE(names.join(' '), expected);
    }

    void anyTextHasAContextAtEachPlace()
    {
        const QString symbols = "ab: -\n\n[]{},#\"'|$%.\\&\t";
        QRandomGenerator random(1);
        for (int run = 0; run < 300; ++run) {
            QString text;
            while (text.size() < 30)
                text += symbols[random.bounded(int(symbols.size()))];
            for (qsizetype offset = 0; offset <= text.size(); ++offset) {
                const YamlSpan word = CursorContext::at(text, offset).word;
                QVERIFY2(word.begin <= offset && offset <= word.end, qPrintable(text));
            }
        }
    }
};

STACKWRIGHT_SUITE(CompletionTest)
#include "CompletionTest.moc"
