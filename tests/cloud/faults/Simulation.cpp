#include "tests/cloud/faults/Simulation.h"

#include "model/plan/Retirement.h"
#include "services/async/Blocking.h"
#include "tests/support/Suite.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace sw::test {
namespace {

constexpr int latestSeconds = 25;

QString oneLine(const QJsonDocument &json)
{
    return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
}

} // namespace

Simulation::Simulation(quint32 seed) : m_dice(seed), m_losesState(chance(30))
{
    m_stack.overlaps = seed % 5 == 3;
}

QString Simulation::run()
{
    try {
        live();
    } catch (const Violation &violation) {
        return violation.what + '\n' + m_story.join('\n');
    }
    return {};
}

void Simulation::require(bool holds, const QString &what)
{
    if (!holds)
        throw Violation{what};
}

void Simulation::live()
{
    addStrangers();
    const QJsonArray untouched = strangers();
    for (int round = m_dice.bounded(1, 4); round > 0; --round) {
        edit();
        for (int tries = 3; !attempt(PlanMode::Apply, tries > 0); --tries) {
            if (chance(25))
                edit();
        }
        settle(PlanMode::Apply);
        if (m_losesState && chance(50))
            loseAndRecover();
    }
    if (chance(30)) {
        edit();
        attempt(PlanMode::Apply, true);
    }
    for (int tries = 3; !attempt(PlanMode::Destroy, tries > 0);)
        --tries;
    settle(PlanMode::Destroy);
    require(strangers() == untouched, "A stranger's object was changed.");
}

/// They have the names that the stack's first objects get.
void Simulation::addStrangers()
{
    const auto add = [this](const QString &name, const QString &path, const QString &body) {
        m_strangers += path + '/' + m_deployment.someoneElse.create(name, path, body).value("id").toString();
    };
    add("net", "network/networks", "{'network': {'name': 'shop-net0'}}");
    add("v4", "network/subnets",
        "{'subnet': {'network_id': '$net', 'cidr': '10.0.0.0/24', 'ip_version': 4}}");
    add("port", "network/ports", "{'port': {'network_id': '$net'}}");
    add("router", "network/routers", "{'router': {'name': 'shop-gateway'}}");
    add("data", "volume/volumes", "{'volume': {'size': 1, 'name': 'shop-data5'}}");
    // A server group has only its name, so without the state nothing could tell this one from ours.
    for (int number = 2; number < 5 && !m_losesState; ++number)
        add("spread", "compute/os-server-groups",
            QString("{'server_group': {'name': 'shop-spread%1', 'policy': 'anti-affinity'}}").arg(number));
    m_deployment.someoneElse.waitForStatus("volume/volumes/$data", "available");
    m_strangersCensus = m_deployment.cloud().census();
}

QJsonArray Simulation::strangers()
{
    QJsonArray objects;
    for (const QString &path : std::as_const(m_strangers))
        objects += m_deployment.someoneElse.send("GET " + path).body;
    return objects;
}

void Simulation::edit()
{
    m_stack.edit();
    m_isSettled = false;
    m_deployment.write(m_stack.text());
    m_story += "file:\n" + m_stack.text();
}

void Simulation::injectFaults()
{
    static const QStringList kinds{"delay",      "drop_request",  "refuse",    "late_request",
                                   "drop_reply", "replace_reply", "cut_reply", "hold_reply"};
    QJsonArray rules;
    for (int count = m_dice.bounded(4); count > 0; --count) {
        const int status = QList{429, 502, 503, 504}.at(m_dice.bounded(4));
        const QString &fault = kinds[m_dice.bounded(int(kinds.size()))];
        // A 429 says that nothing was done.
        rules += QJsonObject{
            {"fault", fault},
            {"status", fault == "refuse" ? status : std::max(status, 502)},
            // A first login gives up on a Keystone that is silent for long, as on a wrong address.
            {"path", fault == "delay" || fault == "hold_reply" ? "^(?!/v3/auth)" : ""},
            {"seconds", m_dice.bounded(latestSeconds * 10) / 10.0},
            {"chance", m_dice.bounded(2, 11) / 100.0},
            {"seed", m_dice.bounded(1 << 30)}};
    }
    m_deployment.cloud().setFaults(QJsonDocument(rules).toJson());
    m_story += "faults: " + oneLine(QJsonDocument(rules));
}

QList<StoredResource> Simulation::stored()
{
    const Result<StoredStack> stack = runToEnd(m_deployment.newWorkspace().stored(false, {}));
    require(bool(stack), "The state cannot be read: " + toString(stack.diagnostics()));
    return stack->resources;
}

bool Simulation::attempt(PlanMode mode, bool mayCrash)
{
    injectFaults();
    const QList<StoredResource> before = stored();
    Result<PlanReview> plan = m_deployment.plan(mode);
    if (const QStringList refusals = codes(plan.diagnostics());
        refusals.contains("cannot-roll") || refusals.contains("cannot-create-first")) {
        m_stack.overlaps = false;
        m_deployment.write(m_stack.text());
        m_story += "without rolling and create_before_destroy";
        plan = m_deployment.plan(mode);
    }
    require(bool(plan), "Planning failed: " + toString(plan.diagnostics()));
    for (const Change &change : plan->changes)
        m_story += QString("  %1 %2: %3").arg(actionName(change.action), change.address, change.reason);

    m_deployment.cloud().clearRequestLog();
    const int crashAt = mayCrash && chance(60) ? m_dice.bounded(1, 4 * int(plan->changes.size()) + 2) : -1;
    const std::optional<RunResult> result =
        m_deployment.runUntilCrash(crashAt, Duration(m_dice.bounded(chance(70) ? 60 : 3000)));
    ++runs;
    crashes += !result;
    for (const QJsonValue request : m_deployment.cloud().requestLog()) {
        faults += request["fault"].isString();
        if (request["method"] != "GET")
            m_story += "    " + oneLine(QJsonDocument(request.toObject()));
    }
    m_story += result ? "ended" : "crashed";
    checkWithinPlan(*plan, before);
    checkOrder(mode);
    if (result)
        require(result->outcome == RunResult::Outcome::Succeeded,
                "A run gave up: " + toString(result->diagnostics));
    return result.has_value();
}

/// Once every late request has landed, at most one calm run is needed to clear what those made.
void Simulation::settle(PlanMode mode)
{
    const TestCloud &cloud = m_deployment.cloud();
    cloud.setFaults("[]");
    runToEnd(cloud.clock()->sleep(std::chrono::seconds(2 * latestSeconds), {}));
    const QStringList left = m_deployment.planned(mode);
    m_story += "left: " + left.join(", ");
    require(left.isEmpty() || m_story.join(' ').contains(QRegularExpression("late_request|delay")),
            "A finished run left work to do.");
    const RunResult calm = m_deployment.run();
    require(calm.outcome == RunResult::Outcome::Succeeded,
            "A calm run failed: " + toString(calm.diagnostics));
    if (!left.isEmpty())
        require(m_deployment.planned(mode).isEmpty(),
                "The plan is not empty: " + m_deployment.planned(mode).join(", "));

    QJsonObject expected = mode == PlanMode::Apply ? m_stack.census() : QJsonObject();
    for (const QString &kind : m_strangersCensus.keys())
        expected[kind] = expected.value(kind).toInt() + m_strangersCensus.value(kind).toInt();
    require(cloud.census() == expected,
            QString("A duplicate or an orphan: the cloud holds %1, not %2.")
                .arg(oneLine(QJsonDocument(cloud.census())), oneLine(QJsonDocument(expected))));
    m_isSettled = true;
}

void Simulation::loseAndRecover()
{
    m_story += "state lost";
    const QList<StoredResource> before = stored();
    if (std::ranges::all_of(before, [](const StoredResource &resource) {
            return resource.kind == "keypair" || resource.kind == "server_group";
        }))
        return; // Nothing has a mark.
    m_deployment.loseState();
    require(m_deployment.planned() == QStringList{"unknown-lineage"}, "A plan would build the stack twice.");
    injectFaults();
    const Result<StoredStack> recovered = m_deployment.recover();
    require(bool(recovered), "Recovery failed: " + toString(recovered.diagnostics()));
    const auto identity = [](const StoredResource &resource) { return resource.address + resource.id; };
    require(std::ranges::equal(before, stored(), {}, identity, identity),
            "Recovery found other objects: " + toString(recovered.diagnostics()));
    require(m_deployment.planned().isEmpty(),
            "The plan after a recovery is not empty: " + m_deployment.planned().join(", "));
}

void Simulation::checkWithinPlan(const PlanReview &plan, const QList<StoredResource> &before)
{
    static const QRegularExpression onOneObject(R"(/([a-z-]+)/([^/]+)(/action|/metadata|/tags)?$)");
    static const QMap<QString, QString> makes{{"networks", "network"},
                                              {"subnets", "subnet"},
                                              {"routers", "router"},
                                              {"floatingips", "floating_ip"},
                                              {"security-groups", "security_group"},
                                              {"security-group-rules", "security_group_rule"},
                                              {"servers", "server"},
                                              {"ports", "server"},
                                              {"volumes", "volume"},
                                              {"os-keypairs", "keypair"},
                                              {"os-server-groups", "server_group"}};
    // A rename adds x to a key, and changes nothing.
    const auto unrenamed = [](QString address) { return address.remove('x'); };
    QSet<QString> changed;
    QSet<QString> made;
    for (const Change &change : plan.changes) {
        changed.insert(unrenamed(change.address));
        if (change.action == Action::Create || change.action == Action::Replace)
            made.insert(change.kind);
    }
    QSet<QString> spared;
    for (const StoredResource &resource : before) {
        if (!changed.contains(unrenamed(resource.address.section(".networks[", 0, 0)))
            && unretiredAddress(resource.address) == resource.address
            && resource.kind != "security_group_rule")
            spared.insert(resource.id);
    }
    for (const QJsonValue request : m_deployment.cloud().requestLog()) {
        const QString path = request["path"].toString();
        const QString last = path.section('/', -1);
        if (request["method"] == "GET")
            continue;
        for (const QString &stranger : std::as_const(m_strangers))
            require(!path.contains(stranger.section('/', -1)), "A stranger's object was touched: " + path);
        const auto target = onOneObject.match(path);
        const bool associates = request["method"] == "PUT" && target.captured(1) == "floatingips";
        require(associates || !spared.contains(target.captured(2)), "Beyond the plan: " + path);
        const bool addsAPort =
            last == "ports" && std::ranges::count(plan.changes, "server", &Change::kind) > 0;
        require(request["method"] != "POST" || !makes.contains(last) || made.contains(makes[last])
                    || addsAPort,
                "Beyond the plan: " + path);
    }
}

void Simulation::checkOrder(PlanMode mode) const
{
    if (mode == PlanMode::Destroy && !m_isSettled)
        return;
    const Action action = mode == PlanMode::Apply ? Action::Create : Action::Delete;
    const QMultiMap<QString, QString> needs = m_stack.needs();
    QSet<QString> pending;
    for (const RunEvent &event : m_deployment.events()) {
        if (event.action == action)
            pending.insert(event.address);
    }
    for (const RunEvent &event : m_deployment.events()) {
        if (event.state == NodeState::Done)
            pending.remove(event.address);
        if (event.state != NodeState::Working || event.action != action)
            continue;
        // In a destroy, an attachment goes with its server.
        for (const QString &first :
             mode == PlanMode::Apply ? needs.values(event.address) : needs.keys(event.address))
            require(!pending.contains(first) || (first.endsWith("_link") && event.address.startsWith("web")),
                    QString("%1 was begun before %2 was done.").arg(event.address, first));
    }
}

} // namespace sw::test
