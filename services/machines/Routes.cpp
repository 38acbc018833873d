#include "services/machines/Routes.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "services/ssh/Agent.h"
#include "services/ssh/UserConfig.h"

#include <algorithm>

namespace sw {
namespace {

QString floatingAddressOf(const State &state, const Record &server)
{
    const Value ports = server.fields.value("ports");
    for (const Value &port : ports.asList()) {
        for (const Record &link : state.records) {
            if (link.kind == "floating_ip_association" && link.fields.value("port") == port)
                return link.attributes.value("address").asString();
        }
    }
    return {};
}

/// The accounts that the distributions' cloud images come with.
QString usualUserOf(const Record &server)
{
    static const QList<std::pair<QString, QString>> users{
        {"ubuntu", "ubuntu"},   {"debian", "debian"}, {"coreos", "core"},       {"flatcar", "core"},
        {"fedora", "fedora"},   {"rocky", "rocky"},   {"alma", "almalinux"},    {"centos", "cloud-user"},
        {"rhel", "cloud-user"}, {"cirros", "cirros"}, {"opensuse", "opensuse"}, {"alpine", "alpine"}};
    const QString image = server.pins.contains("image") ? server.pins["image"]["name"].asString()
                                                        : server.attributes.value("image").asString();
    for (const auto &[word, user] : users) {
        if (image.contains(word, Qt::CaseInsensitive))
            return user;
    }
    return QStringLiteral("root");
}

Hop hopWithUsualKeys(const QString &label, const Surroundings &surroundings)
{
    return {.label = label,
            .agentSocket = ssh::agentSocket(surroundings.environment.value("SSH_AUTH_SOCK")),
            .anyAgentKey = true,
            .defaultKeyFiles = defaultKeyFiles(surroundings.files->home())};
}

void applySettings(Hop &hop, const Value &ssh, const Surroundings &surroundings)
{
    if (ssh["user"].isString())
        hop.user = ssh["user"].asString();
    if (ssh["port"].isNumber())
        hop.port = int(ssh["port"].asNumber());
    hop.password = ssh["password"].asString();
    if (ssh["key"].isString()) {
        hop.keyFiles = {surroundings.files->absolute(ssh["key"].asString())};
        hop.privateKey.clear();
        hop.anyAgentKey = false;
        hop.defaultKeyFiles.clear();
    }
    for (const QString &line : ssh["host_key"].asString().split('\n', Qt::SkipEmptyParts)) {
        // One that cannot be read stays in the list, so that it matches nothing rather than anything.
        if (!line.trimmed().isEmpty())
            hop.hostKeys += PublicKey::parse(line.trimmed()).value_or(PublicKey());
    }
}

Leg serverLeg(const State &state, const Record &server, const Surroundings &surroundings)
{
    const Value ssh = server.fields.value("ssh");
    const QString floating = ssh["via"].isNull() ? floatingAddressOf(state, server) : QString();
    Hop hop = hopWithUsualKeys(server.address, surroundings);
    hop.address = floating.isEmpty() ? server.attributes.value("ip").asString() : floating;
    hop.user = usualUserOf(server);
    hop.privateKey = server.memo.value(memo::privateKey).asString().toUtf8();
    applySettings(hop, ssh, surroundings);
    return {hop, server.address, memo::hostKeys, server.id, hop.address, server.region};
}

Leg configuredLeg(const ConfiguredHost &configured, const Record &host, const Surroundings &surroundings)
{
    const QProcessEnvironment &environment = surroundings.environment;
    Hop hop = hopWithUsualKeys(configured.alias, surroundings);
    hop.address = configured.hostName;
    hop.port = configured.port > 0 ? configured.port : hop.port;
    hop.user =
        !configured.user.isEmpty()
            ? configured.user
            : environment.value("USER", environment.value("LOGNAME", environment.value("USERNAME", "root")));
    hop.anyAgentKey = !configured.identitiesOnly;
    // As with OpenSSH, an IdentityFile that is missing is passed over.
    if (!configured.identityFiles.isEmpty())
        hop.defaultKeyFiles = configured.identityFiles;
    Leg leg{
        hop, host.address, {}, {}, configured.hostKeyAlias.isEmpty() ? hop.address : configured.hostKeyAlias};
    leg.pinKey = memo::hostKeys + ' ' + leg.endpoint();
    return leg;
}

Result<QList<Leg>> hostLegs(const Record &host, const Surroundings &surroundings)
{
    const Value ssh = host.fields.value("ssh");
    const auto configured =
        configuredRoute(host.fields.value("address").asString(), surroundings.files->home());
    if (!configured)
        return configured.diagnostics();
    QList<Leg> legs;
    for (const ConfiguredHost &each : ssh["via"].isNull() ? *configured : QList{configured->last()})
        legs += configuredLeg(each, host, surroundings);
    Leg &own = legs.last();
    own.hop.label = host.address;
    applySettings(own.hop, ssh, surroundings);
    own.pinKey = memo::hostKeys;
    return {legs, configured.diagnostics()};
}

} // namespace

QString Leg::endpoint() const
{
    return (hop.address.contains(':') ? '[' + hop.address + ']' : hop.address) + ':'
           + QString::number(hop.port);
}

bool isMachine(const Record &record)
{
    return record.kind == "server" || record.kind == "host";
}

const Record *machineWithId(const State &state, const QString &id)
{
    const auto found = std::ranges::find_if(
        state.records, [&](const Record &record) { return record.id == id && isMachine(record); });
    return found == state.records.end() ? nullptr : &*found;
}

MachineFacts machineFacts(const State &state, const Record &machine, const Surroundings &surroundings)
{
    const auto legs = legsTo(state, machine.address, surroundings);
    const Hop hop = legs ? legs->last().hop : Hop();
    const bool isServer = machine.kind == "server";
    return {.id = machine.id,
            .label = machine.address,
            .name = machine.attributes.value("name").asString(),
            .fixedAddress =
                isServer || hop.address.isEmpty() ? machine.attributes.value("ip").asString() : hop.address,
            .publicAddress = isServer ? floatingAddressOf(state, machine) : hop.address,
            .user = hop.user,
            .sshPort = hop.port,
            .isServer = isServer};
}

Result<QList<Leg>> legsTo(const State &state, const QString &address, const Surroundings &surroundings)
{
    QList<Leg> legs;
    Diagnostics warnings;
    QStringList visited;
    for (QString next = address; !next.isEmpty();) {
        const auto machine = state.records.constFind(next);
        if (machine == state.records.cend() || !isMachine(*machine) || visited.contains(next)) {
            return Diagnostic::error(
                "no-such-machine",
                next == address ? Tr::tr("%1 is no server or host that this stack has built.").arg(next)
                                : Tr::tr("%1 is reached through %2, which is not there.").arg(address, next),
                Tr::tr("Apply the stack first."));
        }
        visited += next;
        const auto own = machine->kind == "server" ? QList{serverLeg(state, *machine, surroundings)}
                                                   : hostLegs(*machine, surroundings);
        if (!own)
            return own;
        warnings += own.diagnostics();
        legs = *own + legs;
        next = machine->fields.value("ssh")["via"].asString();
    }
    return {legs, warnings};
}

} // namespace sw
