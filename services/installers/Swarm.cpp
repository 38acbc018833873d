#include "services/installers/Swarm.h"

#include "model/Translation.h"
#include "model/values/Cidr.h"
#include "services/installers/Scripts.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sw::installers {
namespace {

using namespace std::chrono_literals;

// In the memo. The name is there from just before the machine enters a swarm until it has left.
const QString swarmNameKey = QStringLiteral("swarm_name");
const QString swarmNodeKey = QStringLiteral("swarm_node");
const QString swarmManagersKey = QStringLiteral("swarm_managers");
const QString foundingKey = QStringLiteral("swarm_founding");

/// A daemon's own view.
struct Standing {
    Machine *machine = nullptr;
    QString state; ///< "inactive", "pending", "active", "error" or "locked".
    QString node;
    QString address;
    QString error;
    bool isManager = false;
    int managers = 0;
    QStringList members; ///< Where a manager was asked.
    /// Where no manager was found: one that is in a swarm, but cannot say whether it manages it.
    std::optional<Diagnostic> doubt;
};

Script swarmScript(const char *function, Environment environment = {})
{
    return script(ScriptFile::Docker, function, std::move(environment));
}

Task<Result<Standing>> standingOf(Machine *machine, const char *function = "swarm_facts")
{
    const Result<Facts> facts = co_await gather(machine, swarmScript(function));
    if (!facts)
        co_return facts.diagnostics();
    const QJsonObject swarm = QJsonDocument::fromJson(facts->entries.value("swarm")).object();
    co_return Standing{machine,
                       swarm["LocalNodeState"].toString(),
                       swarm["NodeID"].toString(),
                       swarm["NodeAddr"].toString(),
                       swarm["Error"].toString(),
                       swarm["ControlAvailable"].toBool(),
                       swarm["Managers"].toInt(),
                       facts->text("nodes").split('\n', Qt::SkipEmptyParts)};
}

Diagnostic unusableSwarm(const Standing &standing)
{
    return Diagnostic::error(
        "swarm-unusable",
        Tr::tr("The swarm on %1 is in the state \"%2\". %3")
            .arg(standing.machine->facts().label, standing.state, standing.error)
            .trimmed(),
        Tr::tr("Unlock or mend it there, or run \"docker swarm leave --force\", and apply again."));
}

/// Just after a restart, a manager does not yet know that it is one.
Task<Result<Standing>> settledStandingOf(Machine *machine, const char *function = "swarm_facts")
{
    Result<Standing> standing = co_await standingOf(machine, function);
    if (standing && standing->state == "pending"
        && co_await machine->waitFor(Tr::tr("Docker to find its swarm again"), swarmScript("swarm_settled"),
                                     30s))
        standing = co_await standingOf(machine, function);
    co_return standing;
}

/// The first of these that manages a swarm, or one with no machine. One that cannot be asked is an error
/// unless another answers: to go on would found a second swarm.
Task<Result<Standing>> findManager(Installation *installation, QStringList candidates)
{
    Diagnostics problems;
    Standing none;
    candidates.removeDuplicates();
    candidates.removeAll(installation->fields.value("host").asString());
    for (const QString &id : std::as_const(candidates)) {
        Machine *machine = installation->machine(id);
        if (!machine || machine->facts().leaving)
            continue;
        const Result<Standing> standing = co_await settledStandingOf(machine, "manager_facts");
        if (standing && standing->isManager)
            co_return standing;
        if (standing && standing->state != "active" && standing->state != "inactive")
            none.doubt = unusableSwarm(*standing);
        problems += standing.diagnostics();
    }
    co_return problems.isEmpty() ? Result<Standing>(none) : problems;
}

Task<Status> forgetMember(Machine *manager, QString node)
{
    return manager->waitFor(Tr::tr("the swarm to let go of node %1").arg(node),
                            swarmScript("forget_member", {{"NODE", node}}), 1min);
}

Task<Status> awaitRole(Machine *machine, QString role)
{
    return machine->waitFor(role == "manager" ? Tr::tr("Docker to be a manager of the swarm")
                                              : Tr::tr("Docker to be a worker of the swarm"),
                            swarmScript("has_role", {{"ROLE", role}}), 2min);
}

Task<Status> joinSwarm(Installation *installation, Machine *machine, Standing manager, QString role,
                       Environment own)
{
    machine->report(Tr::tr("joining the swarm of %1").arg(manager.machine->facts().label));
    const Result<ScriptOutcome> token =
        co_await manager.machine->run(quietScript(ScriptFile::Docker, "join_token", {{"ROLE", role}}));
    if (!token)
        co_return token.diagnostics();
    installation->conceal(token->text());
    const QString address = own["ADDRESS"];
    const QJsonObject request{{"ListenAddr", address.contains(':') ? "[::]:2377" : "0.0.0.0:2377"},
                              {"AdvertiseAddr", address},
                              {"RemoteAddrs", QJsonArray{QString(hostInUrl(manager.address) + ":2377")}},
                              {"JoinToken", token->text()}};
    own["JOIN_REQUEST"] = QString::fromUtf8(QJsonDocument(request).toJson(QJsonDocument::Compact));
    const Status joined = co_await perform(machine, swarmScript("join_swarm", own));
    if (joined)
        co_return co_await awaitRole(machine, role);
    Diagnostics problems = joined.diagnostics();
    problems.first().hint +=
        '\n'
        + Tr::tr("Members of a swarm must reach each other on 2377/tcp, 7946/tcp, 7946/udp and 4789/udp.");
    co_return problems;
}

Task<Status> changeRole(Standing own, Standing manager, QString role)
{
    if (!manager.machine && own.managers < 2) {
        co_return Diagnostic::error("swarm-without-manager",
                                    Tr::tr("%1 cannot become a %2: its swarm has no other manager.")
                                        .arg(own.machine->facts().label, role),
                                    Tr::tr("Make another host a manager first, in an apply of its own."));
    }
    own.machine->report(Tr::tr("changing its role in the swarm"));
    const Status asked = co_await perform(manager.machine ? manager.machine : own.machine,
                                          swarmScript("set_role", {{"ROLE", role}, {"NODE", own.node}}));
    co_return asked ? co_await awaitRole(own.machine, role) : asked;
}

/// Leaves a swarm that is of no more use: one that it never got into, or whose managers are gone. Refuses to
/// leave one that it may hold up, or that somebody else put it into.
Task<Result<Standing>> usableStanding(Installation *installation, Machine *machine, Standing manager)
{
    Result<Standing> own = co_await standingOf(machine);
    const bool hasJoined = installation->memo.contains(swarmNodeKey);
    if (own && own->state == "pending" && hasJoined
        && (!manager.machine || manager.members.contains(own->node))) {
        // It is so for a moment after each restart.
        if (const Status settled = co_await machine->waitFor(Tr::tr("Docker to find its swarm again"),
                                                             swarmScript("swarm_settled"), 2min);
            !settled)
            co_return settled.diagnostics();
        own = co_await standingOf(machine);
    }
    // Only a swarm that we have put it into is ours to leave, now or at a destroy.
    if (own && own->state == "active" && !manager.members.contains(own->node)
        && (!installation->memo.contains(swarmNameKey)
            || (hasJoined && installation->memo.value(swarmNodeKey) != own->node))) {
        co_return Diagnostic::error(
            "in-another-swarm",
            Tr::tr("%1 is in a swarm that this stack did not put it into.").arg(machine->facts().label),
            Tr::tr(
                "To leave that one alone, take \"swarm\" out. Otherwise run \"docker swarm leave --force\" there, and apply again."));
    }
    if (!own || own->state == "inactive"
        || (own->state == "active" && (!manager.machine || manager.members.contains(own->node))))
        co_return own;
    const QString label = machine->facts().label;
    if (installation->memo.contains(swarmNameKey) && manager.machine && !own->isManager
        && own->state != "locked") {
        const Status left = co_await perform(machine, swarmScript("leave_swarm"));
        co_return left ? Result<Standing>(Standing{machine, "inactive"}) : left.diagnostics();
    }
    if (own->state == "active") {
        co_return Diagnostic::error(
            "in-another-swarm",
            Tr::tr("%1 is in another swarm than %2.").arg(label, manager.machine->facts().label),
            Tr::tr("If it is to leave that one, run \"docker swarm leave --force\" there, and apply again."));
    }
    co_return unusableSwarm(*own);
}

/// A range for the swarm's networks that touches none of these addresses and ranges; empty if there is none.
/// Docker's own begins at 10.0.0.0, where tenant networks do, and hides from services what it overlaps.
QString freePool(const QStringList &words)
{
    // Anything wider only stands in for a default route.
    constexpr int widestNetwork = 8;
    QList<Cidr> used;
    for (const QString &word : words) {
        if (const auto range = Cidr::parse(word.contains('/') ? word : word + "/32");
            range && range->address.version == 4 && range->prefix >= widestNetwork)
            used += *range;
    }
    QStringList pools;
    for (int second = 216; second > 0; second -= 4)
        pools += QStringLiteral("10.%1.0.0/14").arg(second);
    pools += "198.18.0.0/15"; // Set aside for benchmarks, so on no public network.
    for (const QString &text : std::as_const(pools)) {
        const auto pool = Cidr::parse(text);
        if (pool && std::ranges::none_of(used, [&](const Cidr &range) { return range.overlaps(*pool); }))
            return text;
    }
    return {};
}

Task<Status> foundSwarm(const Installation *installation, Machine *machine, Environment own)
{
    machine->report(Tr::tr("founding the swarm"));
    const Result<Facts> facts = co_await gather(machine, swarmScript("network_facts"));
    if (!facts)
        co_return facts.diagnostics();
    const QString seen = facts->text("routes") + ' ' + facts->text("resolvers");
    own["POOL"] = freePool(seen.simplified().split(' ') + installation->addressesInUse);
    co_return co_await perform(machine, swarmScript("found_swarm", own));
}

Task<Status> enterSwarm(Installation *installation, Machine *machine, Standing manager, Environment own)
{
    const Value swarm = installation->fields.value("swarm");
    const QString role = swarm["role"].asString();
    const QString former = installation->memo.value(swarmNodeKey).asString();
    if (manager.doubt)
        co_return *manager.doubt;
    if (!manager.machine && role != "manager") {
        co_return Diagnostic::error(
            "swarm-without-manager", Tr::tr("%1 has no swarm to join.").arg(machine->facts().label),
            Tr::tr("Give another docker_host the role \"manager\" in a swarm of the same name."));
    }
    if (manager.members.contains(former)) {
        if (const Status forgotten = co_await forgetMember(manager.machine, former); !forgotten)
            co_return forgotten;
    }
    const Status noted = installation->remember({{swarmNameKey, swarm["name"].asString()},
                                                 {swarmNodeKey, {}},
                                                 {foundingKey, manager.machine ? Value() : Value(true)}});
    if (!noted)
        co_return noted;
    if (manager.machine)
        co_return co_await joinSwarm(installation, machine, manager, role, own);
    if (!former.isEmpty()) {
        installation->warn(Diagnostic::warning(
            "swarm-founded-anew",
            Tr::tr("%1 has lost its swarm, and founds a new one.").arg(machine->facts().label),
            Tr::tr("Its services are gone. A worker that this run leaves out joins with --rerun.")));
    }
    co_return co_await foundSwarm(installation, machine, own);
}

} // namespace

Task<Status> settleSwarm(Installation *installation, Machine *machine, QString address, int mtu)
{
    constexpr int usualMtu = 1500;
    const Value swarm = installation->fields.value("swarm");
    if (!swarm.isMap() || installation->memo.value(swarmNameKey) != swarm["name"].asString()) {
        if (const Status left = co_await leaveSwarm(installation, machine); !left || !swarm.isMap())
            co_return left;
    }
    const QString role = swarm["role"].asString();
    QStringList managers = installation->swarmManagers + textsOf(installation->memo.value(swarmManagersKey));
    managers.removeDuplicates();
    const Result<Standing> manager = co_await findManager(installation, managers);
    if (!manager)
        co_return manager.diagnostics();
    Result<Standing> own = co_await usableStanding(installation, machine, *manager);
    if (!own)
        co_return own.diagnostics();

    const Environment environment{{"ADDRESS", address}, {"MTU", QString::number(mtu)}};
    Status status = Done{};
    if (own->state == "inactive")
        status = co_await enterSwarm(installation, machine, *manager, environment);
    else if (own->isManager != (role == "manager"))
        status = co_await changeRole(*own, *manager, role);
    if (status && installation->memo.contains(foundingKey) && mtu != usualMtu)
        status = co_await machine->waitFor(Tr::tr("the swarm's ingress network to take the MTU"),
                                           swarmScript("size_ingress", environment), 1min);
    if (!status)
        co_return status;
    if (own = co_await standingOf(machine); !own)
        co_return own.diagnostics();
    co_return installation->remember({{swarmNameKey, swarm["name"].asString()},
                                      {swarmNodeKey, own->node},
                                      {swarmManagersKey, listOf(installation->swarmManagers)},
                                      {foundingKey, {}}});
}

Task<Status> leaveSwarm(Installation *installation, Machine *machine)
{
    if (!installation->memo.contains(swarmNameKey))
        co_return Done{};
    QString node = installation->memo.value(swarmNodeKey).asString();
    if (machine) {
        machine->report(Tr::tr("leaving the swarm"));
        const Result<Standing> own =
            co_await (node.isEmpty() ? standingOf(machine) : settledStandingOf(machine));
        if (!own)
            co_return own.diagnostics();
        Status status = Done{};
        if (node.isEmpty())
            node = own->node;
        // In any other swarm, somebody else put it there.
        if (own->node == node || own->node.isEmpty()) {
            if (own->isManager && own->managers > 1) {
                status = co_await perform(machine, swarmScript("step_down", {{"NODE", node}}));
                if (status)
                    status = co_await awaitRole(machine, "worker");
            }
            if (status)
                status = co_await perform(machine, swarmScript("leave_swarm"));
        }
        if (!status)
            co_return status;
    }
    const Result<Standing> manager = co_await findManager(
        installation, textsOf(installation->memo.value(swarmManagersKey)) + installation->swarmManagers);
    if (!manager)
        co_return manager.diagnostics();
    if (manager->members.contains(node)) {
        if (const Status forgotten = co_await forgetMember(manager->machine, node); !forgotten)
            co_return forgotten;
    }
    co_return installation->remember(
        {{swarmNameKey, {}}, {swarmNodeKey, {}}, {swarmManagersKey, {}}, {foundingKey, {}}});
}

} // namespace sw::installers
