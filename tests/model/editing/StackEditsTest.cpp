#include "model/edit/StackEdits.h"
#include "model/edit/Sketch.h"
#include "tests/support/Suite.h"

using namespace sw;

#define VERIFY_EDIT(edit)                                                                                    \
    do {                                                                                                     \
        const auto &outcome = (edit);                                                                        \
        QVERIFY2(outcome, qPrintable(toString(outcome.diagnostics())));                                      \
    } while (false)

namespace {

/// `@` stands where the name is a reference, and `web` where it only looks like one.
const char *const mentionsOfWeb = R"(variables:
  size: {description: "${web}"}
locals:
  first: ${@[0].ip}   # web
  loop: "${[for web in @ : web.ip]}"
  map: {"${@[0].name}": web}
resources:
  @: {kind: server, count: 2, name: web}
  ip: {kind: floating_ip, server: "@[0]", depends_on: [@], description: web}
  other:
    kind: server
    x-note: ${web}
    name: {literal: "${web}"}
    description: >
      Behind ${@[0].name}
      and "${local.web}", $${web}
    user_data: |
      %{ for s in @ }${s.web} web${"web"}
      %{ endfor }
outputs:
  web: {value: "\t${length(@)}", description: "${web}"}
)";

} // namespace

class StackEditsTest : public QObject {
    Q_OBJECT

private slots:
    void renameFollowsReferencesOnly()
    {
        YamlEditor editor(QString(mentionsOfWeb).replace('@', "web"));
        VERIFY_EDIT(edits::renameResource(editor, "web", "front", false));
        QCOMPARE(editor.text(), QString(mentionsOfWeb).replace('@', "front"));
        QCOMPARE(sketchOf(editor.tree()).usersOf("front"),
                 QStringList({"ip", "other", "local.first", "local.loop", "local.map", "output.web"}));
    }

    void imagesKeyIsAReferenceButOtherKeysAreNames()
    {
        const QString file = "resources:\n  %1: {kind: image}\n  %2: {kind: network}\n"
                             "  web: {kind: server, image: %1, flavor: big}\n";
        YamlEditor editor(file.arg("base", "big"));
        VERIFY_EDIT(edits::renameResource(editor, "base", "golden", false));
        VERIFY_EDIT(edits::renameResource(editor, "big", "wide", false));
        QCOMPARE(editor.text(), file.arg("golden", "wide"));
        QCOMPARE(sketchOf(editor.tree()).usersOf("golden"), {"web"});
    }

    void renameRefuses_data()
    {
        QTest::addColumn<QString>("code");
        QTest::newRow("ip") << "duplicate-key";
        QTest::newRow("s") << "name-captured";
        for (const char *key : {"var", "null", "2nd", "a b", "x-web"})
            QTest::newRow(key) << "invalid-key";
    }
    void renameRefuses()
    {
        QFETCH(QString, code);
        YamlEditor editor(
            "resources:\n  web: {kind: server}\n  ip: {name: '%{for s in [1]}${web.id}%{endfor}'}\n");
        QCOMPARE(
            edits::renameResource(editor, "web", QTest::currentDataTag(), false).diagnostics().value(0).code,
            code);
    }

    void renameRemembersTheFirstKey()
    {
        const QString original = "resources:\n  a:\n    kind: network\n";
        YamlEditor editor(original);
        VERIFY_EDIT(edits::renameResource(editor, "a", "b", true));
        VERIFY_EDIT(edits::renameResource(editor, "b", "c", false));
        QCOMPARE(editor.text(), "resources:\n  c:\n    kind: network\n    moved_from: a\n");
        QCOMPARE(edits::freeKey(editor, "a"), "a_2");
        VERIFY_EDIT(edits::renameResource(editor, "c", "a", false));
        QCOMPARE(editor.text(), original);
    }

    void renameAfterAnAppliedOneKeepsBothKeys()
    {
        YamlEditor editor("resources:\n  b: {kind: network, moved_from: a}\n");
        VERIFY_EDIT(edits::renameResource(editor, "b", "c", true));
        QCOMPARE(editor.text(), "resources:\n  c: {kind: network, moved_from: [a, b]}\n");
        VERIFY_EDIT(edits::renameResource(editor, "c", "a", false));
        QCOMPARE(editor.text(), "resources:\n  a: {kind: network, moved_from: b}\n");
    }

    void referencesInAnAnchorChangeThere()
    {
        const QString file = "x-base: &base {kind: server, networks: [%1]}\nresources:\n%2"
                             "  a: {<<: *base}\n  b: *base\n";
        YamlEditor editor(file.arg("net", "  net: {kind: network}\n"));
        VERIFY_EDIT(edits::renameResource(editor, "net", "lan", false));
        QCOMPARE(editor.text(), file.arg("lan", "  lan: {kind: network}\n"));
        VERIFY_EDIT(edits::removeResources(editor, {"lan"}));
        QCOMPARE(editor.text(), file.arg("", ""));
    }

    void anAnchorThatIsAlsoTextStays()
    {
        const QString file =
            "resources:\n  %1: {kind: network, name: &n net}\n  s: {kind: subnet, network: %2}\n";
        YamlEditor editor(file.arg("net", "*n"));
        VERIFY_EDIT(edits::renameResource(editor, "net", "lan", false));
        QCOMPARE(editor.text(), file.arg("lan", "lan"));
    }

    void renamesAVariable()
    {
        const QString file =
            "name: env-${var.%1}\nvariables:\n  %1: {validation: [{condition: '${var[\"%1\"]}'}]}\n"
            "environments:\n  env: {variables: {%1: env}}\nlocals: {env: '${var.env2}'}\n";
        YamlEditor editor(file.arg("env"));
        VERIFY_EDIT(edits::renameVariable(editor, "env", "stage"));
        QCOMPARE(editor.text(), file.arg("stage"));
    }

    void removalTakesWholeReferences()
    {
        YamlEditor editor(R"(resources:
  a: {kind: network}

  b: {kind: network}

  c: {kind: network}
  web:
    kind: server
    networks: [a, c, {network: b, fixed_ip: 10.0.0.5}]
    name: ${a.name}
  sub: {kind: subnet, network: "${a.id}", depends_on: [b]}
)");
        VERIFY_EDIT(edits::removeResources(editor, {"a", "b"}));
        QCOMPARE(editor.text(), R"(resources:
  c: {kind: network}
  web:
    kind: server
    networks: [c]
    name: ${a.name}
  sub: {kind: subnet, depends_on: []}
)");
    }

    void pasteRelinksTheCopies()
    {
        const QString original = "x-s: &s {cidr: 10.0.0.0/24}\nresources:\n  # Ours\n"
                                 "  net: &n {kind: network, moved_from: old} # c\n"
                                 "  sub: {kind: subnet, network: net, <<: *s}\n";
        YamlEditor editor(original);
        const auto keys = edits::pasteResources(editor, edits::copyResources(editor, {"sub", "net"}));
        VERIFY_EDIT(keys);
        QCOMPARE(keys->values(), QStringList({"net_2", "sub_2"}));
        QCOMPARE(editor.text(),
                 original
                     + "  # Ours\n  net_2: {kind: network} # c\n"
                       "  sub_2:\n    kind: subnet\n    network: net_2\n    cidr: 10.0.0.0/24\n");
    }

    void pasteTakesAFileButNotProse()
    {
        YamlEditor editor("resources: {}\n");
        QCOMPARE(edits::pasteResources(editor, "hello").diagnostics().value(0).code, "paste-no-resources");
        QCOMPARE(edits::pasteResources(editor, "a: [").diagnostics().value(0).code, "paste-not-yaml");
        VERIFY_EDIT(edits::pasteResources(editor, "name: x\r\nresources:\r\n    n: {kind: network}"));
        QCOMPARE(editor.text(), "resources:\n  n: {kind: network}\n");
    }

    void sketchTellsEachLink()
    {
        const Sketch sketch = sketchOf(YamlEditor(R"(resources:
  net: {kind: network, existing: office}
  web:
    kind: server
    count: 2
    image: ${var.image}
    networks: [{network: net}]
    security_groups: [{existing: default}]
    name: in-${net.name}
)")
                                           .tree());
        QVERIFY(sketch.find("net")->existing && sketch.find("web")->group && !sketch.find("image"));
        QStringList links;
        for (const SketchLink &link : sketch.find("web")->links)
            links += QStringList{link.path.mid(2).join('.'), link.kind, link.key, link.existing,
                                 link.whole ? "whole" : ""}
                         .join('|');
        QCOMPARE(links,
                 QStringList({"image|image||${var.image}|whole", "networks.0.network|network|net||whole",
                              "security_groups.0|security_group||default|whole", "name||net||"}));
    }

    /// The times that it prints are to be compared with that of "parse".
    void largeFile_data()
    {
        QTest::addColumn<int>("left");
        for (const char *name : {"parse", "sketch", "set", "rename"})
            QTest::newRow(name) << 1001;
        QTest::newRow("remove") << 500;
        QTest::newRow("paste") << 1101;
    }
    void largeFile()
    {
        QFETCH(int, left);
        QString text = "resources:\n  net: {kind: network}\n";
        QStringList keys{"net"};
        for (int number = 0; number < 1000; ++number) {
            keys += "s" + QString::number(number);
            text +=
                "  " + keys.last() + ":\n    kind: server\n    image: ${var.image}\n    networks: [net]\n";
        }
        const YamlEditor original(text);
        const QString copied = edits::copyResources(original, keys.first(100));
        const QMap<QString, std::function<bool(YamlEditor &)>> work{
            {"parse", [&](YamlEditor &editor) { return bool((editor = YamlEditor(text)).tree()); }},
            {"sketch", [](YamlEditor &editor) { return bool(sketchOf(editor.tree()).find("net")); }},
            {"set", [](YamlEditor &editor) { return bool(editor.set({"resources", "s500", "image"}, "x")); }},
            {"rename",
             [](YamlEditor &editor) { return bool(edits::renameResource(editor, "net", "n", true)); }},
            {"remove",
             [&](YamlEditor &editor) { return bool(edits::removeResources(editor, keys.first(501))); }},
            {"paste", [&](YamlEditor &editor) { return bool(edits::pasteResources(editor, copied)); }}};
        QBENCHMARK_ONCE
        {
            YamlEditor editor = original;
            QVERIFY(work[QTest::currentDataTag()](editor));
            QCOMPARE(editor.tree()->find("resources")->entries.size(), left);
        }
    }
};

STACKWRIGHT_SUITE(StackEditsTest)
#include "StackEditsTest.moc"
