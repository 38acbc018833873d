#include "model/edit/YamlEditor.h"
#include "tests/support/Suite.h"

using namespace sw;

namespace {

using Map = Value::Map;
using List = Value::List;
using EditCall = std::function<Status(YamlEditor &)>;

EditCall setting(const QString &path, const Value &value)
{
    return [=](YamlEditor &editor) { return editor.set(path.split('.'), value); };
}

EditCall appending(const QString &path, const Value &value)
{
    return [=](YamlEditor &editor) { return editor.append(path.split('.'), value); };
}

EditCall removing(const QString &path)
{
    return [=](YamlEditor &editor) { return editor.remove(path.split('.')); };
}

EditCall renaming(const QString &path, const QString &key)
{
    return [=](YamlEditor &editor) { return editor.renameKey(path.split('.'), key); };
}

void editRow(const char *name, const QString &before, const EditCall &change, const QString &after)
{
    QTest::newRow(name) << before << change << after;
}

void addEditColumns()
{
    QTest::addColumn<QString>("before");
    QTest::addColumn<EditCall>("change");
    QTest::addColumn<QString>("after");
}

void checkEditRow()
{
    QFETCH(QString, before);
    QFETCH(EditCall, change);
    QFETCH(QString, after);
    YamlEditor editor(before);
    const Status done = change(editor);
    QVERIFY2(done, qPrintable(toString(done.diagnostics())));
    QCOMPARE(editor.text(), after);
}

} // namespace

class YamlEditorTest : public QObject {
    Q_OBJECT

private slots:
    void sets_data()
    {
        addEditColumns();
        editRow("comment stays", "a:   x  # why\nb: y\n", setting("a", "z"), "a:   z  # why\nb: y\n");
        editRow("quotes stay", "a: 'x'\n", setting("a", "it's"), "a: 'it''s'\n");
        editRow("number sheds quotes", "a: \"5\"\n", setting("a", 6), "a: 6\n");
        editRow("same value", "a: 1.30\n", setting("a", "1.30"), "a: 1.30\n");
        editRow("empty value", "a: # c\nb: {x, y: }\n", setting("a", 1), "a: 1 # c\nb: {x, y: }\n");
        editRow("no colon", "b: {x, y: 1}\n", setting("b.x", 1), "b: {x: 1, y: 1}\n");
        editRow("tag goes", "a: !!str 5\n", setting("a", 6), "a: 6\n");
        editRow("other type", "a: x\n", setting("a", "true"), "a: \"true\"\n");
        editRow("expression", "a: x\n", setting("a", "${web[0].ip}"), "a: ${web[0].ip}\n");
        editRow("conditional", "a: x\n", setting("a", "${p ? \"q\" : r}"), "a: '${p ? \"q\" : r}'\n");
        editRow("quoted in flow", "a: []\n", setting("a", List{"web[0]", "${x}", "::/0", "0.0.0.0/0"}),
                "a: [\"web[0]\", \"${x}\", \"::/0\", 0.0.0.0/0]\n");
        editRow("lines", "a: x # c\nb: y\n", setting("a", "1\n\n2\n"), "a: | # c\n  1\n\n  2\nb: y\n");
        editRow("block text", "a: | # c\n     1\n     2\n\nb: y\n", setting("a", "1\n3"),
                "a: |- # c\n     1\n     3\n\nb: y\n");
        editRow("lines unfold a map", "a: {k: 'v'} # c\n", setting("a.t", "1\n2\n"),
                "a: # c\n  k: 'v'\n  t: |\n    1\n    2\n");
        editRow("lines before a comment", "a: x\n  # c\n", setting("a", "1\n2\n"),
                "a: \"1\\n2\\n\"\n  # c\n");
        editRow("list differs in one item", "a:\n- x # 1\n- y # 2\n- z\n",
                setting("a", List{"x", "w", "y", "z"}), "a:\n- x # 1\n- w\n- y # 2\n- z\n");
        editRow("map differs in one entry", "a:\n  z: 1 # c\n  b: 2\n", setting("a", Map{{"b", 3}, {"z", 1}}),
                "a:\n  z: 1 # c\n  b: 3\n");
        editRow("map becomes text", "a: # c\n  b: 1\nd: 2\n", setting("a", "x"), "a: x # c\nd: 2\n");
    }
    void sets() { checkEditRow(); }

    void inserts_data()
    {
        addEditColumns();
        const Map server{{"kind", "server"}, {"networks", List{"net"}}, {"flavor", "f"}, {"image", "i"}};
        const QString block = "  web:\n    kind: server\n    image: i\n    flavor: f\n    networks: [net]\n";
        editRow("empty file", "", setting("resources.web", server), "resources:\n" + block);
        editRow("only a comment", "# c", setting("name", "x"), "# c\nname: x");
        editRow("empty section", "resources: {} # c\n", setting("resources.web", server),
                "resources: # c\n" + block);
        editRow("null section", "resources:\noutputs: {}\n", setting("resources.web", server),
                "resources:\n" + block + "outputs: {}\n");
        editRow("block neighbour", "resources:\n  a:\n    kind: network\n", setting("resources.web", server),
                "resources:\n  a:\n    kind: network\n\n" + block);
        editRow("flow neighbour", "resources:\n    a: { kind: network }\n\n# c\nz: 1\n",
                setting("resources.b", Map{{"kind", "router"}}),
                "resources:\n    a: { kind: network }\n    b: { kind: router }\n\n# c\nz: 1\n");
        editRow("section in its place", "name: x\n\n# c\nresources: {}\n",
                setting("variables.v.type", "bool"),
                "name: x\n\nvariables:\n  v: {type: bool}\n\n# c\nresources: {}\n");
        editRow("rule in table order", "resources:\n  g:\n    kind: security_group\n",
                appending("resources.g.rules", Map{{"from", "::/0"}, {"port", 22}, {"protocol", "tcp"}}),
                "resources:\n  g:\n    kind: security_group\n    rules:\n"
                "      - {protocol: tcp, port: 22, from: \"::/0\"}\n");
        editRow("flow list", "a: ['x']\n", appending("a", "z"), "a: ['x', 'z']\n");
        editRow("item a line", "a: [\n  x,\n  z # c\n]\n", appending("a", "w"),
                "a: [\n  x,\n  z, # c\n  w\n]\n");
        editRow("lone value", "a: 'x'\n", appending("a", "z"), "a: ['x', z]\n");
        editRow("json", "{\"a\": \"x\"}", setting("b", "z"), "{\"a\": \"x\", \"b\": \"z\"}");
        editRow("after unended text", "a: |\n  x", setting("b", 1), "a: |-\n  x\nb: 1");
        editRow("after kept blank lines", "a: |+\n  x\n\n", setting("b", 1), "a: |+\n  x\n\nb: 1\n");
    }
    void inserts() { checkEditRow(); }

    void removes_data()
    {
        addEditColumns();
        editRow("comments above stay", "a: 1\n# c\nb: 2 # b\nd: 3\n", removing("b"), "a: 1\n# c\nd: 3\n");
        editRow("comments within go", "a: |\n  x\nb:\n  k: 1\n  # b\n# c\n", removing("b"),
                "a: |\n  x\n# c\n");
        editRow("one gap stays", "a: 1\n\nb: 2\n\nd: 3\n", removing("b"), "a: 1\n\nd: 3\n");
        editRow("last entry", "a: # c\n  b: 1\nd: 2\n", removing("a.b"), "a: {} # c\nd: 2\n");
        editRow("last item", "a:\n- x\n", removing("a.0"), "a: []\n");
        editRow("beside a dash", "a:\n- b: 1\n  c: 2\n", removing("a.0.b"), "a:\n- c: 2\n");
        editRow("alone beside a dash", "a:\n- b: 1\n", removing("a.0.b"), "a:\n- {}\n");
        editRow("flow first", "a: [ x, y ]\n", removing("a.0"), "a: [ y ]\n");
        editRow("flow last", "a: { x: 1, y: 2 }\n", removing("a.y"), "a: { x: 1 }\n");
        editRow("flow lines", "a: [\n  x, # c\n  y\n]\n", removing("a.1"), "a: [\n  x # c\n]\n");
        editRow("absent", "a: 1\n", removing("a.b.c"), "a: 1\n");
    }
    void removes() { checkEditRow(); }

    void keepsOtherUsersOfAnAnchor_data()
    {
        addEditColumns();
        const QString base = "x: &x {k: 1, l: [p]}\n";
        editRow("merged field", base + "a:\n  <<: *x\n", setting("a.k", 2), base + "a:\n  <<: *x\n  k: 2\n");
        editRow("merged list", base + "a: {<<: *x}\n", appending("a.l", "q"),
                base + "a: {<<: *x, l: [p, q]}\n");
        editRow("merged goes", base + "a: {<<: *x}\n", removing("a.k"), base + "a: {<<: *x, k: null}\n");
        editRow("override goes", base + "a: {<<: *x, k: 2}\n", removing("a.k"), base + "a: {<<: *x}\n");
        editRow("alias of a map", base + "a: *x\n", setting("a.k", 2), base + "a:\n  <<: *x\n  k: 2\n");
        editRow("alias in a list", "x: &x p\na: [*x, *x]\n", setting("a.1", "q"), "x: &x p\na: [*x, q]\n");
        editRow("unused anchor", "a: &x 1\n", setting("a", 2), "a: &x 2\n");
    }
    void keepsOtherUsersOfAnAnchor() { checkEditRow(); }

    void refuses_data()
    {
        addEditColumns();
        editRow("shared value", "a: &x {k: 1}\nb: *x\n", setting("a.k", 2), "edit-shared");
        editRow("used anchor", "a: {k: &x 1}\nb: *x\n", removing("a"), "edit-shared");
        editRow("through text", "a: ${x}\n", setting("a.b", 1), "edit-no-place");
        editRow("past the end", "a: [x]\n", setting("a.3", 1), "edit-no-place");
        editRow("absent key", "a: 1\n", renaming("b", "c"), "edit-no-place");
        editRow("key in use", "a: 1\nb: 2\n", renaming("a", "b"), "duplicate-key");
        editRow("syntax error", "a: [\n", setting("b", 1), "text-broken");
        editRow("repaired", "a: [web[0]]\n", setting("b", 1), "text-broken");
        editRow("repeated key", "a: 1\na: 2\n", removing("a"), "text-broken");
    }
    void refuses()
    {
        QFETCH(QString, before);
        QFETCH(EditCall, change);
        QFETCH(QString, after);
        YamlEditor editor(before);
        QCOMPARE(change(editor).diagnostics().value(0).code, after);
        QCOMPARE(editor.text(), before);
    }
};

STACKWRIGHT_SUITE(YamlEditorTest)
#include "YamlEditorTest.moc"
