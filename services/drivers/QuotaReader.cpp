#include "services/drivers/QuotaReader.h"

#include "model/Translation.h"

#include <QJsonArray>

namespace sw {
namespace {

/// A plan can do without the answer, so it does not sit through a request's usual retries.
constexpr Duration quotaPatience = std::chrono::seconds(15);

struct AbsoluteLimit {
    const char *name;
    const char *limit;
    const char *used;
};

/// A quota whose service tells only the limit, so that the use has to be counted.
struct CountedQuota {
    QString name;
    QString otherName; ///< In some releases.
    QStringList path;
    QString within; ///< What is counted is this list in each object, if not the objects themselves.
};

void addReading(QuotaReadings &readings, const QString &name, const QJsonValue &limit, qint64 used)
{
    if (limit.toInteger(-1) >= 0)
        readings[name] = {limit.toInteger(), used};
}

Task<Status> readAbsoluteLimits(const Errand *errand, Service service, QuotaReadings *readings)
{
    static const QList<AbsoluteLimit> all{{"instances", "maxTotalInstances", "totalInstancesUsed"},
                                          {"cores", "maxTotalCores", "totalCoresUsed"},
                                          {"ram", "maxTotalRAMSize", "totalRAMUsed"},
                                          {"server_groups", "maxServerGroups", "totalServerGroupsUsed"},
                                          {"volumes", "maxTotalVolumes", "totalVolumesUsed"},
                                          {"snapshots", "maxTotalSnapshots", "totalSnapshotsUsed"},
                                          {"gigabytes", "maxTotalVolumeGigabytes", "totalGigabytesUsed"}};
    const ApiReply reply = co_await errand->send({.service = service, .path = {"limits"}});
    if (!reply.ok())
        co_return reply.problem;
    const QJsonValue absolute = reply.body["limits"]["absolute"];
    for (const AbsoluteLimit &keys : all)
        addReading(*readings, keys.name, absolute[QLatin1String(keys.limit)],
                   absolute[QLatin1String(keys.used)].toInteger());
    co_return Done{};
}

Task<Status> readNeutronQuotas(const Errand *errand, QuotaReadings *readings)
{
    static const QStringList names{
        "floatingip", "network", "subnet", "router", "port", "security_group", "security_group_rule"};
    const ApiReply reply =
        co_await errand->send({.service = Service::Network, .path = {"quotas", errand->project, "details"}});
    if (!reply.ok())
        co_return reply.problem;
    for (const QString &name : names) {
        const QJsonValue quota = reply.body["quota"][name];
        addReading(*readings, name, quota["limit"],
                   quota["used"].toInteger() + quota["reserved"].toInteger());
    }
    co_return Done{};
}

Task<Status> readCountedQuotas(const Errand *errand, Service service, QuotaReadings *readings)
{
    static const QList<CountedQuota> ofOctavia{
        {"load_balancer", "loadbalancer", {"lbaas", "loadbalancers"}},
        {"listener", {}, {"lbaas", "listeners"}},
        {"pool", {}, {"lbaas", "pools"}},
        {"member", {}, {"lbaas", "pools"}, "members"},
        {"health_monitor", "healthmonitor", {"lbaas", "healthmonitors"}}};
    static const QList<CountedQuota> ofDesignate{{"zones", {}, {"zones"}}};
    const bool isOctavia = service == Service::LoadBalancer;
    const ApiReply reply =
        co_await errand->send({.service = service,
                               .path = isOctavia ? QStringList{"lbaas", "quotas", errand->project}
                                                 : QStringList{"quotas", errand->project}});
    if (!reply.ok())
        co_return reply.problem;
    const QJsonObject limits = isOctavia ? reply.body["quota"].toObject() : reply.body;
    for (const CountedQuota &quota : isOctavia ? ofOctavia : ofDesignate) {
        const QJsonValue limit = limits[limits[quota.name].isDouble() ? quota.name : quota.otherName];
        if (limit.toInteger(-1) < 0)
            continue;
        const ApiReply listed = co_await errand->cloud->list(
            {.service = service,
             .path = quota.path,
             .query = isOctavia ? Query{{"project_id", errand->project}} : Query()},
            quota.path.last(), errand->caller);
        if (!listed.ok())
            co_return listed.problem;
        qint64 used = 0;
        for (const QJsonArray objects = listed.body[quota.path.last()].toArray();
             const QJsonValue object : objects) {
            // A zone may be shared with us, and one that is being deleted no longer counts.
            if (object["project_id"] == errand->project && object["action"] != "DELETE"
                && object["provisioning_status"] != "DELETED")
                used += quota.within.isEmpty() ? 1 : object[quota.within].toArray().size();
        }
        addReading(*readings, quota.name, limit, used);
    }
    co_return Done{};
}

Task<Status> readQuotasOf(const Errand *errand, Service service, QuotaReadings *readings)
{
    if (service == Service::Network)
        return readNeutronQuotas(errand, readings);
    const bool tellsUse = service == Service::Compute || service == Service::Volume;
    return (tellsUse ? readAbsoluteLimits : readCountedQuotas)(errand, service, readings);
}

Task<Done> cancelInTime(const Errand *errand, Cancellation reading)
{
    co_await errand->clock->sleep(quotaPatience, errand->caller.cancellation);
    reading.request();
    co_return Done{};
}

} // namespace

Task<Result<QuotaReadings>> readQuotas(const Errand *errand, QList<Service> services)
{
    Errand brief = *errand;
    brief.caller.cancellation = Cancellation();
    const Task<Done> deadline = cancelInTime(errand, brief.caller.cancellation);
    QuotaReadings readings;
    std::vector<Task<Status>> tasks;
    for (const Service service : services)
        tasks.push_back(readQuotasOf(&brief, service, &readings));
    Diagnostics warnings;
    for (qsizetype index = 0; index < services.size(); ++index) {
        if (const Status read = co_await tasks[index]; !read) {
            warnings += Diagnostic::warning(
                "quota-unread",
                Tr::tr("The quotas of %1 could not be read, and were taken as unlimited.")
                    .arg(serviceTitle(services[index])),
                isCancellation(read.diagnostics())
                    ? Tr::tr("It gave no answer within %1.").arg(durationText(quotaPatience))
                    : read.diagnostics().first().message);
        }
    }
    co_return Result<QuotaReadings>(readings, warnings);
}

} // namespace sw
