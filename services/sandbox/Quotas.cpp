#include "services/sandbox/Quotas.h"

namespace sw::simulation {
namespace {

const QMap<QString, Kind> &networkingKinds()
{
    static const QMap<QString, Kind> kinds{{"network", Kind::Network},
                                           {"subnet", Kind::Subnet},
                                           {"port", Kind::Port},
                                           {"router", Kind::Router},
                                           {"floatingip", Kind::FloatingIp},
                                           {"security_group", Kind::SecurityGroup},
                                           {"security_group_rule", Kind::Rule}};
    return kinds;
}

QuotaRoom usageOf(Cloud &cloud)
{
    QuotaRoom usage{{"instances", qint64(cloud.all(Kind::Server).size())},
                    {"server_groups", qint64(cloud.all(Kind::ServerGroup).size())},
                    {"volumes", qint64(cloud.all(Kind::Volume).size())}};
    // What a resize or a growth asks for counts from the request on.
    for (const auto &[id, server] : cloud.all(Kind::Server)) {
        const QJsonValue flavor = server[server.contains("_newFlavor") ? "_newFlavor" : "flavor"];
        usage["cores"] += flavor["vcpus"].toInt();
        usage["ram"] += flavor["ram"].toInt();
    }
    for (const auto &[id, volume] : cloud.all(Kind::Volume))
        usage["gigabytes"] += volume["_size"].toInt();
    for (const auto &[id, snapshot] : cloud.all(Kind::Snapshot)) {
        usage["gigabytes"] += snapshot["size"].toInt();
        ++usage["snapshots"];
    }
    for (const auto &[name, kind] : networkingKinds().asKeyValueRange())
        usage[name] = cloud.count(kind, "project_id", projectId);
    return usage;
}

[[noreturn]] void refuseOverQuota(const QString &name, qint64 requested, qint64 left)
{
    const QString message =
        QString("Quota exceeded for %1: %2 requested, %3 left.").arg(name).arg(requested).arg(left);
    if (name == "volumes" || name == "snapshots" || name == "gigabytes")
        refuse(413, message);
    if (QStringList{"instances", "cores", "ram", "server_groups"}.contains(name))
        refuse(403, message);
    refuse(409, message, "OverQuota");
}

} // namespace

void Quotas::allow(Cloud &cloud, const QuotaRoom &room)
{
    const QuotaRoom usage = usageOf(cloud);
    m_limits = room;
    for (auto limit = m_limits.begin(); limit != m_limits.end(); ++limit)
        *limit += usage.value(limit.key());
}

std::optional<Response> Quotas::report(Cloud &cloud, const Request &request) const
{
    const QString path = request.url.path();
    const QString service = request.service();
    if (request.method != "GET"
        || !(path.endsWith("/limits") || path.contains(QString("/quotas/") + projectId)))
        return std::nullopt;
    const QuotaRoom usage = usageOf(cloud);
    QJsonObject told;
    const auto tell = [&](const QString &name, const QString &limitKey, const QString &usedKey) {
        told[limitKey] = m_limits.value(name, -1);
        told[usedKey] = usage.value(name);
    };
    if (service == "compute") {
        tell("instances", "maxTotalInstances", "totalInstancesUsed");
        tell("cores", "maxTotalCores", "totalCoresUsed");
        tell("ram", "maxTotalRAMSize", "totalRAMUsed");
        tell("server_groups", "maxServerGroups", "totalServerGroupsUsed");
    } else if (service == "volume") {
        tell("volumes", "maxTotalVolumes", "totalVolumesUsed");
        tell("snapshots", "maxTotalSnapshots", "totalSnapshotsUsed");
        tell("gigabytes", "maxTotalVolumeGigabytes", "totalGigabytesUsed");
    } else if (service == "network") {
        for (const QString &name : networkingKinds().keys())
            told[name] = QJsonObject{
                {"limit", m_limits.value(name, -1)}, {"used", usage.value(name)}, {"reserved", 0}};
    } else if (service == "dns") {
        return Response::json(200, {{"zones", m_limits.value("zones", -1)}});
    } else {
        for (const QString name : {"load_balancer", "listener", "pool", "member", "health_monitor"})
            told[name] = m_limits.value(name, -1);
    }
    return path.endsWith("/limits") ? Response::wrapped(200, "limits", QJsonObject{{"absolute", told}})
                                    : Response::wrapped(200, "quota", told);
}

void Quotas::enforce(Cloud &cloud, const std::function<void()> &work) const
{
    if (m_limits.isEmpty())
        return work();
    const QuotaRoom before = usageOf(cloud);
    work();
    const QuotaRoom after = usageOf(cloud);
    for (const auto &[name, limit] : m_limits.asKeyValueRange()) {
        if (after[name] > limit && after[name] > before[name])
            refuseOverQuota(name, after[name] - before[name], std::max<qint64>(limit - before[name], 0));
    }
}

} // namespace sw::simulation
