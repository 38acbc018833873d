#include "services/live/Drift.h"
#include "services/live/StoredKeys.h"
#include "tests/cloud/live/LiveSuite.h"

using namespace sw;
using namespace sw::test;

/// Reading a deployed stack, and taking what others changed into its file.
class DriftTest : public EngineSuite {
    Q_OBJECT

    void refresh()
    {
        const Result<LiveStack> stack = runToEnd(refreshStack(destinationOf(*m_stack)));
        VERIFY_OK(stack);
        m_live = *stack;
    }

    /// As "net mtu: 1300 > 1400", with "!" after what cannot be accepted.
    QStringList drift() const
    {
        QStringList lines;
        for (const LiveResource &resource : m_live.resources) {
            for (const Drift &one : resource.drift)
                lines += QString("%1 %2: %3 > %4%5")
                             .arg(resource.address, one.field, one.inFile, one.inCloud,
                                  one.obstacle.isEmpty() ? "" : " !");
        }
        return lines;
    }

    void acceptAll()
    {
        QList<Drift> all;
        for (const LiveResource &resource : std::as_const(m_live.resources))
            all += resource.drift;
        YamlEditor editor(*m_live.options.text);
        VERIFY_OK(acceptDrift(editor, all));
        writeFile(m_stack->options.file, editor.text().toUtf8());
        const Result<LiveStack> revised =
            runToEnd(reviseStack(destinationOf(*m_stack).options, m_live.reading));
        VERIFY_OK(revised);
        m_live = *revised;
    }

    void change(const QString &address, const QString &line, const QString &body = {})
    {
        m_stack->reveal(address);
        const ApiReply reply = m_stack->someoneElse.send(line.arg(m_stack->stored(address).id), body);
        QVERIFY2(reply.ok(), qPrintable(reply.message));
    }

    LiveStack m_live;

private slots:
    void stateIsShownWithoutTheCloud();
    void acceptedDriftLeavesAnEmptyPlan();
    void serverDriftIsAccepted();
    void whatCannotBeAcceptedIsExplained();
    void goneObjectsLeaveTheFile();
    void refreshKeepsNoPlanOut();
};

void DriftTest::stateIsShownWithoutTheCloud()
{
    m_stack->write(network + "outputs: {range: '${v4.cidr}'}\n");
    QVERIFY(runToEnd(recallStack(destinationOf(*m_stack)))->resources.isEmpty());
    QCOMPARE(stateStamp(m_stack->options), QString());
    VERIFY_SUCCEEDED(m_stack->apply());
    m_stack->write(
        "  net: {kind: network}\n  inner: {kind: subnet, moved_from: v4, network: net, cidr: 10.1.0.0/24}\n");
    m_stack->cloud().clearRequestLog();

    const Result<LiveStack> stack = runToEnd(recallStack(destinationOf(*m_stack)));
    VERIFY_OK(stack);
    QCOMPARE(m_stack->cloud().requestLog().size(), 0);
    QCOMPARE(stack->resources.keys(), (QStringList{"inner", "net"}));
    QCOMPARE(stack->resources["inner"].addresses.value(0).second, "10.1.0.0/24");
    QCOMPARE(stack->outputs.value(0).value, "10.1.0.0/24");
    QCOMPARE(*storedKeys(m_stack->options, "another-environment"), (QSet<QString>{"net", "v4"}));
}

void DriftTest::acceptedDriftLeavesAnEmptyPlan()
{
    m_stack->write(
        "  net:\n    kind: network\n    mtu: 1300 # for the tunnel\n    description: ours\n    tags: [a, b]\n"
        "  v4: {kind: subnet, network: net, cidr: 10.1.0.0/24, dns: [10.9.9.9]}\n"
        "  gate: {kind: router, external_network: public}\n"
        "  vip: {kind: port, network: net, fixed_ips: [10.1.0.9]}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    change("net", "PUT network/networks/%1", "{'network': {'mtu': 1400, 'name': '${HOME} $${a} %{b}'}}");
    change("net", "PUT network/networks/%1/tags", "{'tags': ['b', 'theirs']}");
    change("v4", "PUT network/subnets/%1", "{'subnet': {'dns_nameservers': []}}");
    change("gate", "PUT network/routers/%1", "{'router': {'external_gateway_info': {}}}");
    change("vip", "PUT network/ports/%1", "{'port': {'fixed_ips': [{'ip_address': '10.1.0.20'}]}}");
    m_stack->cloud().clearRequestLog();
    const QString stamp = stateStamp(m_stack->options);

    refresh();
    QCOMPARE(m_stack->requests("GET", ".") + m_stack->requests("POST", "/auth/tokens"),
             m_stack->cloud().requestLog().size());
    QCOMPARE(stateStamp(m_stack->options), stamp);
    QCOMPARE(drift().mid(0, 5),
             (QStringList{"gate external_network: public > (none)", "net name: shop-net > ${HOME} $${a} %{b}",
                          "net tags: a, b > b", "net mtu: 1300 > 1400", "v4 dns: 10.9.9.9 > (none)"}));
    acceptAll();
    QCOMPARE(drift(), QStringList());
    QVERIFY(readFile(m_stack->options.file).contains("mtu: 1400 # for the tunnel\n"));
    QCOMPARE(m_stack->planned(), QStringList());

    // The user's own edit is no drift, and escaped text is no expression.
    VERIFY_SUCCEEDED(m_stack->run());
    m_stack->edit("description: ours", "description: edited");
    change("net", "PUT network/networks/%1", "{'network': {'name': 'plain'}}");
    refresh();
    QCOMPARE(drift(), QStringList{"net name: ${HOME} $${a} %{b} > plain"});
}

void DriftTest::serverDriftIsAccepted()
{
    m_stack->write(
        network + "  wall: {kind: security_group}\n  data: {kind: volume, size: 1}\n"
        + server("web", "networks: [net], security_groups: [wall]", "lab_boot_seconds: 0, role: a, old: x"));
    VERIFY_SUCCEEDED(m_stack->apply());
    Probe &someone = m_stack->someoneElse;
    change("web", "PUT compute/servers/%1/metadata",
           "{'metadata': {'lab_boot_seconds': '0', 'role': 'true'}}");
    change("data", "POST volume/volumes/%1/action", "{'os-extend': {'new_size': 2}}");
    change("web", "POST compute/servers/%1/action", "{'resize': {'flavorRef': '2'}}");
    QVERIFY(someone.waitForStatus("compute/servers/$web", "VERIFY_RESIZE"));
    change("web", "POST compute/servers/%1/action", "{'confirmResize': null}");
    QVERIFY(someone.waitForStatus("compute/servers/$web", "ACTIVE"));
    QVERIFY(someone.waitForStatus("volume/volumes/$data", "available"));
    m_stack->reveal("wall");
    someone.remember("port",
                     m_stack->stored("web").attributes["networks"].asList().value(0)["port"].asString());
    someone.remember(
        "usual",
        someone.list("network/security-groups?name=default", "security_groups").at(0)["id"].toString());
    someone.object("PUT network/ports/$port", "{'port': {'security_groups': ['$usual']}}");

    refresh();
    QCOMPARE(drift(), (QStringList{"data size: 1 > 2", "web security_groups: wall > default",
                                   "web flavor: m1.tiny > m1.small", "web metadata.old: x > (none)",
                                   "web metadata.role: a > true"}));
    QCOMPARE(m_live.resources["web"].condition.status, "ACTIVE");
    QCOMPARE(m_live.resources["web"].addresses.value(0).second,
             m_stack->stored("web").attributes["ip"].asString());
    acceptAll();
    QCOMPARE(drift(), QStringList());
    QCOMPARE(m_stack->planned(), QStringList());
}

void DriftTest::whatCannotBeAcceptedIsExplained()
{
    m_stack->options.variables["word"] = "hush-hush";
    m_stack->write("  computed: {kind: network, mtu: '${1300 + 1}'}\n"
                   "  many: {kind: network, count: 2, mtu: 1300}\n"
                   "  needed: {kind: network}\n"
                   "  secret: {kind: network, description: '${var.word}'}\n"
                   "variables: {word: {sensitive: true}}\noutputs: {id: '${needed.id}'}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    change("computed", "PUT network/networks/%1", "{'network': {'mtu': 1400}}");
    change("many[1]", "PUT network/networks/%1", "{'network': {'mtu': 1400}}");
    change("secret", "PUT network/networks/%1", "{'network': {'description': 'hush-again'}}");
    change("needed", "DELETE network/networks/%1");

    refresh();
    QCOMPARE(drift(),
             (QStringList{"computed mtu: 1301 > 1400 !", "many[1] mtu: 1300 > 1400 !",
                          "needed : needed > (gone) !", "secret description: (sensitive) > (sensitive) !"}));
    for (const auto &[name, value] : m_live.resources["secret"].attributes)
        QVERIFY2(!value.contains("hush"), qPrintable(name));
    const QByteArray before = readFile(m_stack->options.file);
    acceptAll();
    QCOMPARE(readFile(m_stack->options.file), before);
}

void DriftTest::goneObjectsLeaveTheFile()
{
    m_stack->write(network
                   + "  wall:\n    kind: security_group\n    rules:\n"
                     "      - {protocol: tcp, port: 22, from: 10.0.0.0/8}\n"
                     "      - {protocol: tcp, port: 80, from: 10.0.0.0/8}\n"
                     "      - {protocol: tcp, port: 443, from: 10.0.0.0/8}\n");
    VERIFY_SUCCEEDED(m_stack->apply());
    change("net", "DELETE network/networks/%1");
    change("wall.rules[\"tcp 22 from 10.0.0.0/8\"]", "DELETE network/security-group-rules/%1");
    change("wall.rules[\"tcp 443 from 10.0.0.0/8\"]", "DELETE network/security-group-rules/%1");

    refresh();
    QCOMPARE(drift().size(), 4);
    QCOMPARE(m_live.resources["net"].condition.health, Health::Gone);
    QCOMPARE(m_live.resources["net"].drift.value(0).removedKeys, (QStringList{"net", "v4"}));
    acceptAll();
    QCOMPARE(drift(), QStringList());
    QVERIFY(!m_live.resources.contains("net"));
    QCOMPARE(m_stack->planned(), QStringList());
}

void DriftTest::refreshKeepsNoPlanOut()
{
    m_stack->write(network);
    VERIFY_SUCCEEDED(m_stack->apply());
    Task<Result<LiveStack>> before = refreshStack(destinationOf(*m_stack));
    QVERIFY(before.isRunning());
    QCOMPARE(m_stack->planned(), QStringList());
    VERIFY_OK(runToEnd(std::move(before)));

    Task<Result<PlanReview>> plan = m_stack->newWorkspace().plan(PlanMode::Apply, {});
    QVERIFY(plan.isRunning());
    refresh();
    VERIFY_OK(runToEnd(std::move(plan)));
    QCOMPARE(m_live.resources.size(), 2);
}

STACKWRIGHT_SUITE(DriftTest)
#include "DriftTest.moc"
