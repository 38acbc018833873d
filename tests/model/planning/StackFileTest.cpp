#include "tests/model/planning/Offline.h"

#include <QStringEncoder>

using namespace sw;
using namespace sw::test;

class StackFileTest : public QObject {
    Q_OBJECT

private slots:
    void mistakeHasPlaceCodeAndNextStep_data();
    void mistakeHasPlaceCodeAndNextStep();
    void allMistakesComeAtOnce();
    void textFromAWebPageIsRecognised();
    void fieldsTypeDecidesHowAScalarIsRead();
    void addressesAndNames();
    void ruleMayNameAnAddressOfItsOwnGroup();
    void encodingDoesNotMatter();
    void secretsStayOutOfAddressesAndMessages();
};

namespace {

const QByteArray withNetwork = stackHeader + "resources:\n  net: {kind: network}\n";

QStringList addresses(const Plan &plan)
{
    QStringList all;
    for (const PlannedObject &object : plan.objects)
        all += object.instance.address;
    return all;
}

} // namespace

void StackFileTest::mistakeHasPlaceCodeAndNextStep_data()
{
    // Each row is the file's fifth line, and "^" stands before the place of the mistake.
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("hint");
    const auto row = [](const char *line, const char *code, const char *hint) {
        QTest::newRow(line) << code << hint;
    };
    row("a: {kind: ^netwrok}", "unknown-kind", "\"network\"");
    row("a: {kind: network, ^mut: 1400}", "unknown-key", "\"mtu\"");
    row("^net: {kind: network}", "duplicate-key", "");
    row("^count: {kind: network}", "reserved-key", "");
    row("^1st: {kind: network}", "invalid-key", "");
    row("^a: {kind: subnet, network: net}", "missing-field", "cidr");
    row("a: {kind: subnet, network: ^nett, cidr: 10.0.0.0/24}", "unknown-reference", "\"net\"");
    row("a: {kind: port, network: ^public}", "unknown-reference", "{existing: public}");
    row("a: {kind: subnet, network: net, cidr: ^10.0.0.7/24}", "invalid-value", "10.0.0.0/24");
    row("a: {kind: router, subnets: [^net]}", "wrong-kind", "subnet");
    row("a: {kind: volume, size: ^big}", "wrong-type", "GiB");
    row("a: {kind: volume, size: ^0}", "invalid-value", "from 1");
    row("a: {kind: network, count: ^-1}", "invalid-value", "");
    row("a: {kind: network, count: ^10001}", "group-too-large", "fewer");
    row("a: {kind: network, name: '${^count.index}'}", "unknown-reference", "\"count\"");
    row("a: {kind: network, name: '${^HOME}'}", "unknown-reference", "$${HOME}");
    row("a: {kind: network, name: '${^var.x}'}", "unknown-variable", "variables");
    row("^a: {kind: network, name: '${a.id}'}", "cycle", "Remove one");
    row("a: {kind: network, timeouts: {create: ^soon}}", "invalid-value", "90s");
    row("a: {kind: network, existing: x, ^mtu: 1400}", "conflicting-fields", "existing: {mtu");
    row("a: {kind: security_group, rules: [^{protocol: tcp, port: 22}]}", "missing-field", "Add one");
    row("a: {kind: security_group, rules: [{port: ^22, from: 0.0.0.0/0}]}", "conflicting-fields", "tcp");
    row("a: {kind: security_group, rules: [{protocol: tcp, port: ^90-80, from: 0.0.0.0/0}]}", "invalid-value",
        "8000-8100");
    row("a: {kind: keypair, public_key: ^BEGIN OPENSSH PRIVATE KEY}", "private-key-given", ".pub");
    row("a: {kind: server_group, policy: ^antiaffinity}", "invalid-value", "\"anti-affinity\"");
    row("a: {kind: volume, size: 1, metadata: {stackwright: ^x}}", "reserved-key", "another key");
}

void StackFileTest::mistakeHasPlaceCodeAndNextStep()
{
    QFETCH(QString, code);
    QFETCH(QString, hint);
    QByteArray line = QByteArray("  ") + QTest::currentDataTag();
    const qsizetype place = line.indexOf('^');
    const Diagnostics found = checked(withNetwork + line.remove(place, 1)).diagnostics;
    QCOMPARE(codes(found), {code});
    QCOMPARE(found[0].location.toString(), QString("stack.yaml:5:%1").arg(place + 1));
    QVERIFY2(!found[0].hint.isEmpty() && found[0].hint.contains(hint), qPrintable(found[0].hint));
}

void StackFileTest::allMistakesComeAtOnce()
{
    const Plan plan = checked(withNetwork
                              + "  a: {kind: subnet, network: nett, cidr: nonsense}\n"
                                "  b: {kind: vlume}\n"
                                "  c: {kind: volume, size: 1, count: 50, colour: red}\n"
                                "  d: {kind: port, network: net, name: '${b.name}'}\n"
                                "outputs: {x: '${1 +}'}\n");
    QCOMPARE(codes(plan.diagnostics), QStringList({"unknown-reference", "invalid-value", "unknown-kind",
                                                   "unknown-key", "expression-syntax"}));
}

void StackFileTest::textFromAWebPageIsRecognised()
{
    QVERIFY(toString(checked("```yaml\n" + withNetwork + "```\n").diagnostics).contains("Markdown"));
    QVERIFY(toString(checked(QByteArray(withNetwork).replace("name: ", "name:\u00a0")).diagnostics)
                .contains("Line 2 has a no-break space"));
}

void StackFileTest::fieldsTypeDecidesHowAScalarIsRead()
{
    const Plan plan =
        checked(stackHeader
                + "x-shared: &shared {kind: volume, size: '2'}\n"
                  "locals: {version: 1.30, three: 3}\n"
                  "resources:\n"
                  "  a: {<<: *shared, name: 1.30, description: {literal: '${x}'}, x-note: mine,\n"
                  "      metadata: {mode: 0644, on: no, v: '${local.version}', n: '${local.three + 1}'}}\n");
    QCOMPARE(toString(plan.diagnostics), "");
    const Value::Map metadata{{"mode", "0644"}, {"on", "no"}, {"v", "1.30"}, {"n", "4"}};
    QCOMPARE(
        Value(instanceAt(plan, "a").fields),
        Value(Value::Map{{"size", 2}, {"name", "1.30"}, {"description", "${x}"}, {"metadata", metadata}}));
}

void StackFileTest::addressesAndNames()
{
    const Plan plan = checked(stackHeader
                              + "resources:\n"
                                "  app_net: {kind: network, count: 2}\n"
                                "  disk: {kind: volume, for_each: {us: 2, eu: 1}, size: '${each.value}'}\n"
                                "  off: {kind: network, enabled: false}\n"
                                "outputs: {sizes: '${disk[*].size}', off: '${off}'}\n");
    QCOMPARE(toString(plan.diagnostics), "");
    QCOMPARE(addresses(plan), QStringList({"app_net[0]", "app_net[1]", "disk[\"eu\"]", "disk[\"us\"]"}));
    QCOMPARE(instanceAt(plan, "app_net[1]").fields["name"], "shop-app-net-1");
    QCOMPARE(instanceAt(plan, "disk[\"eu\"]").fields["name"], "shop-disk-eu");
    QCOMPARE(plan.outputs[0].value, Value(Value::List{1, 2}));
    QCOMPARE(plan.outputs[1].value, Value());
}

void StackFileTest::ruleMayNameAnAddressOfItsOwnGroup()
{
    const Plan plan = checked(
        withNetwork
        + "  wall: {kind: security_group, rules: [{protocol: tcp, port: 80, from: '${front.address}/32'}]}\n"
          "  web: {kind: server, image: i, flavor: f, networks: [net], security_groups: [wall]}\n"
          "  front: {kind: floating_ip, pool: public, server: web}\n");
    QCOMPARE(toString(plan.diagnostics), "");
    QCOMPARE(instanceAt(plan, "wall.rules[\"tcp 80 from front\"]").dependencies,
             QStringList({"front", "wall"}));
}

void StackFileTest::encodingDoesNotMatter()
{
    const QString text =
        stackHeader
        + "resources:\n  net:\n    kind: network\n    description: |\n      网络 🌐\n      شبكة\n";
    const QString windows = QString(text).replace('\n', "\r\n");
    const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
        return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(windows);
    };
    for (const QByteArray &file : {text.toUtf8(), encoded(QStringConverter::Utf8),
                                   encoded(QStringConverter::Utf16LE), encoded(QStringConverter::Utf16BE)})
        QCOMPARE(instanceAt(checked(file), "net").fields["description"], "网络 🌐\nشبكة\n");
}

void StackFileTest::secretsStayOutOfAddressesAndMessages()
{
    const Plan plan = checked(stackHeader
                              + "variables: {s: {default: 10.66.0.0/16, sensitive: true}}\nresources:\n"
                                "  wall: {kind: security_group, rules: [{from: '${var.s}'}]}\n"
                                "  a: {kind: network, name: '${var.s}'}\n"
                                "  b: {kind: volume, size: '${var.s}'}\n"
                                "  c: {kind: network, for_each: ['${var.s}']}\n");
    QCOMPARE(codes(plan.diagnostics), QStringList({"sensitive-name", "wrong-type", "sensitive-name"}));
    QVERIFY(!(toString(plan.diagnostics) + addresses(plan).join(' ')).contains("10.66"));
}

STACKWRIGHT_SUITE(StackFileTest)
#include "StackFileTest.moc"
