#include "model/instances/NamedValues.h"
#include "tests/model/modules/ModuleFolder.h"

using namespace sw;
using namespace sw::test;

class ModulesTest : public QObject {
    Q_OBJECT

    static QStringList addresses(const Plan &plan)
    {
        QStringList all;
        for (const PlannedObject &object : plan.objects) {
            if (object.instance.owner.isEmpty())
                all += object.instance.address;
        }
        all.sort();
        return all;
    }

    std::unique_ptr<ModuleFolder> m_folder;

private slots:
    void init()
    {
        m_folder = std::make_unique<ModuleFolder>();
        m_folder->write(
            "modules/tier.yaml",
            "stackwright: 1\n"
            "variables:\n"
            "  network: {type: network}\n"
            "  walls: {type: list(security_group), default: []}\n"
            "  size: {type: number, default: 1, validation: [{condition: '${var.size < 9}', message: Too many.}]}\n"
            "  flavor: {type: string, default: small, choices: [small, big]}\n"
            "resources:\n"
            "  web: {kind: server, count: '${var.size}', image: debian, flavor: '${var.flavor}',\n"
            "        networks: ['${var.network}'], security_groups: '${var.walls}'}\n"
            "outputs: {servers: '${web}', names: '${web[*].name}'}\n");
        m_folder->write("net.yaml", "resources:\n"
                                    "  lan: {kind: network}\n"
                                    "  v4: {kind: subnet, network: lan, cidr: 10.0.0.0/24}\n"
                                    "  gate: {kind: router, subnets: [v4]}\n"
                                    "outputs: {network: '${lan}', router: '${gate}'}\n");
    }

    void addressesAndNamesFollowThePath()
    {
        m_folder->write("site/module.yaml",
                        "resources:\n"
                        "  net: {kind: module, source: ../net.yaml}\n"
                        "  front_end: {kind: module, source: ../modules/tier.yaml, count: 2,\n"
                        "              inputs: {network: net.network, size: '${count.index + 1}'}}\n"
                        "outputs: {names: '${flatten(front_end[*].names)}'}\n");
        const Plan plan = m_folder->check("  site: {kind: module, source: site, for_each: [eu.west]}\n"
                                          "  off: {kind: module, source: net.yaml, enabled: false}\n"
                                          "outputs: {names: '${site[*].names}', off: '${off == null}'}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        const QString site = "site[\"eu.west\"].";
        QCOMPARE(addresses(plan), QStringList({site + "front_end[0].web[0]", site + "front_end[1].web[0]",
                                               site + "front_end[1].web[1]", site + "net.gate",
                                               site + "net.gate.subnets" + subscript(site + "net.v4"),
                                               site + "net.lan", site + "net.v4"}));
        QCOMPARE(
            plan.outputs[0].value.asList().value(0),
            Value(Value::List{"shop-site-eu.west-front-end-0-web-0", "shop-site-eu.west-front-end-1-web-0",
                              "shop-site-eu.west-front-end-1-web-1"}));
        QCOMPARE(plan.outputs[1].value, Value(true));
    }

    void resourcesPassInAndOut()
    {
        const Plan plan = m_folder->check(
            "  app: {kind: network}\n"
            "  wall: {kind: security_group, for_each: [a, b]}\n"
            "  pool: {kind: module, source: modules/tier.yaml,\n"
            "         inputs: {network: app, walls: [wall, {existing: default}], size: 4}}\n"
            "  ip: {kind: floating_ip, pool: public, server: 'pool.servers[1]'}\n"
            "  setup: {kind: security_group, description: \"${join(\\\",\\\", pool.names)}\"}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        QCOMPARE(instanceAt(plan, "pool.web[0].networks[\"app\"]").dependencies,
                 QStringList({"app", "wall[\"a\"]", "wall[\"b\"]"}));
        QCOMPARE(instanceAt(plan, "pool.web[0].networks[\"app\"]").labels["security_groups"],
                 "[wall[\"a\"], wall[\"b\"], default]");
        QCOMPARE(instanceAt(plan, "ip.server[\"pool.web[1]\"]").dependencies,
                 QStringList({"ip", "pool.web[1]"}));
        QCOMPARE(instanceAt(plan, "setup").dependencies, {"pool.web[*]"});
    }

    void bareKeysWorkWithinMapsAndObjects()
    {
        m_folder->write("m.yaml",
                        "variables:\n"
                        "  nets: {type: map(network)}\n"
                        "  legs: {type: 'list(object({net = network, label = string}))'}\n"
                        "resources:\n"
                        "  a: {kind: port, for_each: '${var.nets}', network: '${each.value}'}\n"
                        "  b: {kind: port, network: '${var.legs[0].net}', name: '${var.legs[0].label}'}\n");
        const Plan plan = m_folder->check(
            "  app: {kind: network}\n"
            "  m: {kind: module, source: m.yaml, inputs: {nets: {x: app, y: {existing: lan}},\n"
            "      legs: [{net: app, label: app}]}}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        QCOMPARE(instanceAt(plan, "m.a[\"x\"]").dependencies, {"app"});
        QCOMPARE(instanceAt(plan, "m.a[\"y\"]").labels["network"], "lan");
        QCOMPARE(instanceAt(plan, "m.b").fields["name"], "app");
        QCOMPARE(instanceAt(plan, "m.b").dependencies, {"app"});
    }

    void modulesMayUseEachOther()
    {
        m_folder->write("side.yaml",
                        "variables: {peer: {type: security_group}}\n"
                        "resources: {wall: {kind: security_group, rules: [{from_group: '${var.peer}'}]}}\n"
                        "outputs: {wall: '${wall}'}\n");
        const Plan plan =
            m_folder->check("  a: {kind: module, source: side.yaml, count: 1, inputs: {peer: b.wall}}\n"
                            "  b: {kind: module, source: side.yaml, inputs: {peer: 'a[0].wall'}}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        QCOMPARE(instanceAt(plan, "a[0].wall").dependencies, QStringList());
        QCOMPARE(instanceAt(plan, "b.wall.rules[\"any from group a[0].wall\"]").dependencies,
                 QStringList({"a[0].wall", "b.wall"}));
    }

    void dependsOnTakesInAllOfAModule()
    {
        m_folder->write("late.yaml",
                        "variables: {after: {type: router}}\n"
                        "resources: {disk: {kind: volume, size: 1, depends_on: '${var.after}'}}\n");
        const Plan plan =
            m_folder->check("  disk: {kind: volume, size: 1, depends_on: [net]}\n"
                            "  late: {kind: module, source: late.yaml, inputs: {after: net.router}}\n"
                            "  next: {kind: module, source: net.yaml, depends_on: [disk]}\n"
                            "  net: {kind: module, source: net.yaml}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        const QString link = "net.gate.subnets[\"net.v4\"]";
        QCOMPARE(instanceAt(plan, "disk").dependencies, QStringList({"net.gate", link, "net.lan", "net.v4"}));
        QCOMPARE(instanceAt(plan, "late.disk").dependencies, QStringList({"net.gate", link}));
        QCOMPARE(instanceAt(plan, "next.lan").dependencies, {"disk"});
    }

    void lifecyclePassesDown()
    {
        m_folder->write("inner.yaml",
                        "resources:\n"
                        "  a: {kind: volume, size: 1, protect: false}\n"
                        "  b: {kind: volume, size: 1, region: south, rolling: 3, timeouts: {create: 1m}}\n");
        m_folder->write("outer.yaml", "resources: {in: {kind: module, source: inner.yaml, keep: true}}\n");
        const Plan plan = m_folder->check(
            "  m: {kind: module, source: outer.yaml, for_each: [north], region: '${each.key}',\n"
            "      protect: true, rolling: 1, timeouts: {delete: 2m}}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        const Lifecycle a = instanceAt(plan, "m[\"north\"].in.a").lifecycle;
        const Lifecycle b = instanceAt(plan, "m[\"north\"].in.b").lifecycle;
        QVERIFY(a.protect && a.keep);
        QCOMPARE(a.region + QString::number(a.rolling), "north1");
        QCOMPARE(b.region + QString::number(b.rolling), "south3");
        QCOMPARE(b.timeouts.create.count(), 60);
        QCOMPARE(b.timeouts.remove.count(), 120);
    }

    void pathsAreRelativeToTheirFile()
    {
        m_folder->write("note.txt", "outer");
        m_folder->write("app/note.txt", "inner");
        m_folder->write("app/module.yaml",
                        "variables: {given: {}, own: {default: '${file(\"note.txt\")}'}}\n"
                        "resources:\n"
                        "  box: {kind: host, address: box.invalid, ssh: {key: keys/id}}\n"
                        "  setup: {kind: provision, hosts: [box], steps: [{script: note.txt},\n"
                        "          {upload: {from: ../note.txt, to: a}}, {download: {from: a, to: out/}}]}\n"
                        "outputs: {all: ['${var.given}', '${var.own}', '${path.module}', '${path.root}']}\n");
        const Plan plan =
            m_folder->check("  app: {kind: module, source: app, inputs: {given: '${file(\"note.txt\")}'}}\n"
                            "outputs: {all: '${app.all}'}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        QCOMPARE(plan.outputs[0].value, Value(Value::List{"outer", "inner", m_folder->path("app"),
                                                          m_folder->path("app").chopped(4)}));
        QCOMPARE(instanceAt(plan, "app.box").fields["ssh"]["key"], "app/keys/id");
        const Value::List steps = instanceAt(plan, "app.setup.hosts[\"app.box\"]").fields["steps"].asList();
        QCOMPARE(steps.value(0)["script_text"], "inner");
        QCOMPARE(steps.value(1)["upload"]["from"], "note.txt");
        QCOMPARE(steps.value(2)["download"]["to"], "app/out/");
    }

    void secretsStaySecret()
    {
        m_folder->write("m.yaml",
                        "variables: {pin: {sensitive: true, choices: [1, 2]}}\n"
                        "outputs: {echo: 'x${var.pin}', own: {value: a, sensitive: true}, open: b}\n");
        const Plan plan = m_folder->check("  m: {kind: module, source: m.yaml, inputs: {pin: 1}}\n"
                                          "outputs: {a: '${m.echo}', b: '${m.own}', c: '${m.open}'}\n");
        QVERIFY(plan.outputs[0].value.holdsSecret() && plan.outputs[1].value.holdsSecret());
        QVERIFY(!plan.outputs[2].value.holdsSecret());
        const Diagnostics refused =
            m_folder->check("  m: {kind: module, source: m.yaml, inputs: {pin: hunter2}}\n").diagnostics;
        QCOMPARE(codes(refused), {"invalid-variable"});
        QVERIFY(!toString(refused).contains("hunter2"));
    }

    void variablesOfTheStackReachAModule()
    {
        const QByteArray text =
            "  app: {kind: network}\n"
            "  pool: {kind: module, source: modules/tier.yaml, for_each: '${var.pools}',\n"
            "         inputs: {network: app, size: '${each.value}'}}\n"
            "variables: {pools: {type: map(number)}}\n";
        const Plan unknown = m_folder->check(text);
        QCOMPARE(toString(unknown.diagnostics), "");
        QCOMPARE(addresses(unknown), QStringList({"app", "pool[?].web[?]"}));
        const Plan given = m_folder->check(
            text, {.files = {writeFile(m_folder->path("v.yaml"), "pools: {a: 0, b: 1, c: null}")}});
        QCOMPARE(toString(given.diagnostics), "");
        QCOMPARE(addresses(given), QStringList({"app", "pool[\"b\"].web[0]", "pool[\"c\"].web[0]"}));
    }

    void conditionIsJudgedOnceItsValueIsKnown()
    {
        m_folder->write("m.yaml", "variables: {mtu: {validation: [{condition: '${var.mtu > 1400}'}]}}\n"
                                  "outputs: {mtu: '${var.mtu}'}\n");
        const Plan plan =
            m_folder->check("  app: {kind: network}\n"
                            "  m: {kind: module, source: m.yaml, count: 1, inputs: {mtu: '${app.mtu}'}}\n");
        QCOMPARE(toString(plan.diagnostics), "");
        plan.evaluation->setValue("app", {{"mtu", 1200}});
        // Each step that is held up by it must be able to say why.
        for (int step = 0; step < 2; ++step) {
            Answers answers(Answers::Cloud::Offline);
            Diagnostics problems;
            NamedValues(*plan.evaluation, answers, problems).refresh();
            QCOMPARE(codes(problems), {"invalid-variable"});
            QVERIFY(plan.evaluation->value("m[0]")["mtu"].isUnknown());
        }
    }

    void mistakesGiveOneErrorAtTheirPlace_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("module");
        QTest::addColumn<QString>("expected");
        const QString tier = "source: modules/tier.yaml, inputs: ";
        const auto row = [](const char *name, const QString &call, const QString &module,
                            const char *expected) { QTest::newRow(name) << call << module << expected; };
        row("no source", "count: 1", "", "stack.yaml:5 missing-field");
        row("missing file", "source: nowhere.yaml", "", "stack.yaml:5 file-not-found");
        row("folder without module.yaml", "source: modules", "", "stack.yaml:5 file-not-found");
        row("url", "source: 'https://example.com/m.yaml'", "", "stack.yaml:5 remote-module");
        row("git", "source: 'git::ssh://example.com/m'", "", "stack.yaml:5 remote-module");
        row("computed source", "source: '${path.root}/m.yaml'", "", "stack.yaml:5 invalid-value");
        row("itself", "source: stack.yaml", "", "stack.yaml:5 recursive-module");
        row("loop", "source: m.yaml", "resources: {n: {kind: module, source: ./m.yaml}}",
            "m.yaml:1 recursive-module");
        row("unknown key", "source: net.yaml, size: 1", "", "stack.yaml:5 unknown-key");
        row("missing input", tier + "{}", "", "stack.yaml:5 missing-input");
        row("unknown input", tier + "{network: app, sise: 1}", "", "stack.yaml:5 unknown-key");
        row("needless inputs", "source: empty.yaml, inputs: {a: 1, b: 2}", "", "stack.yaml:5 unknown-key");
        row("inputs as a list", tier + "[app]", "", "stack.yaml:5 wrong-type");
        row("wrong type", tier + "{network: app, size: many}", "", "stack.yaml:5 invalid-variable");
        row("no choice", tier + "{network: app, flavor: huge}", "", "stack.yaml:5 invalid-variable");
        row("condition", tier + "{network: app, size: 9}", "", "stack.yaml:5 invalid-variable");
        row("wrong kind", tier + "{network: app, walls: app}", "", "stack.yaml:5 wrong-kind");
        row("no such key", tier + "{network: ap}", "", "stack.yaml:5 unknown-reference");
        row("attribute as a key", tier + "{network: app.id}", "", "stack.yaml:5 unknown-reference");
        row("no such output", tier + "{network: net.lan}}\n  net: {kind: module, source: net.yaml", "",
            "stack.yaml:5 unknown-output");
        row("module as a resource", tier + "{network: net}}\n  net: {kind: module, source: net.yaml", "",
            "stack.yaml:5 wrong-kind");
        row("cycle", tier + "{network: app, size: '${length(m.names)}'}", "", "stack.yaml:5 cycle");
        row("broken file", "source: m.yaml", "resources: [\n", "m.yaml:2 yaml-syntax");
        row("newer format", "source: m.yaml", "stackwright: 2", "m.yaml:1 unsupported-version");
        row("wrong field", "source: m.yaml, count: 3", "\nresources: {d: {kind: volume, size: big}}",
            "m.yaml:2 wrong-type");
        row("caller's resource", "source: m.yaml", "resources: {p: {kind: port, network: app}}",
            "m.yaml:1 unknown-reference");
        row("caller's index", "source: m.yaml, count: 1", "outputs: {n: '${count.index}'}",
            "m.yaml:1 unknown-reference");
        row("computed default", "source: m.yaml", "variables: {a: {default: '${local.b}'}}",
            "m.yaml:1 unknown-reference");
        row("too many", "source: m.yaml, count: 101",
            "resources: {n: {kind: module, source: empty.yaml, count: 100}}", "m.yaml:1 too-many-modules");
    }

    void mistakesGiveOneErrorAtTheirPlace()
    {
        QFETCH(QString, call);
        QFETCH(QString, module);
        m_folder->write("m.yaml", module.toUtf8());
        m_folder->write("empty.yaml", "");
        const Diagnostics found =
            m_folder->check("  app: {kind: network}\n  m: {kind: module, " + call.toUtf8() + "}\n")
                .diagnostics;
        QVERIFY2(found.size() == 1, qPrintable(toString(found)));
        const SourceLocation &place = found[0].location;
        QTEST(QString("%1:%2 %3").arg(QFileInfo(place.file).fileName()).arg(place.line).arg(found[0].code),
              "expected");
        QVERIFY(!found[0].hint.isEmpty());
    }

    void endlessNestingIsRefused()
    {
        const auto chain = [this](int depth, const QByteArrayList &keys) {
            for (int level = 0; level < depth; ++level) {
                QByteArray text = "resources:\n";
                for (const QByteArray &key : level + 1 < depth ? keys : QByteArrayList())
                    text +=
                        "  " + key + ": {kind: module, source: " + QByteArray::number(level + 1) + ".yaml}\n";
                m_folder->write(QString::number(level) + ".yaml", text);
            }
            return codes(m_folder->check("  m: {kind: module, source: 0.yaml}\n").diagnostics);
        };
        QCOMPARE(chain(limits::moduleDepth, {"a"}), QStringList());
        QCOMPARE(chain(limits::moduleDepth + 1, {"a"}), {"modules-too-deep"});
        QCOMPARE(chain(limits::moduleDepth, {"a", "b", "c", "d"}), {"too-many-objects"});
    }
};

STACKWRIGHT_SUITE(ModulesTest)
#include "ModulesTest.moc"
