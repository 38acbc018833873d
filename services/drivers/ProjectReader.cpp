#include "services/drivers/ProjectReader.h"

#include "model/Translation.h"
#include "services/drivers/RestDriver.h"

namespace sw {
namespace {

struct QuotaKeys {
    const char *name;
    const char *limit;
    const char *used;
};

void addRoom(QuotaRoom &room, const QString &name, const QJsonValue &limit, qint64 used)
{
    if (limit.toInteger(-1) >= 0)
        room[name] = limit.toInteger() - used;
}

void addAbsoluteLimits(QuotaRoom &room, const QJsonObject &body)
{
    static const QList<QuotaKeys> all{{"instances", "maxTotalInstances", "totalInstancesUsed"},
                                      {"cores", "maxTotalCores", "totalCoresUsed"},
                                      {"ram", "maxTotalRAMSize", "totalRAMUsed"},
                                      {"server_groups", "maxServerGroups", "totalServerGroupsUsed"},
                                      {"volumes", "maxTotalVolumes", "totalVolumesUsed"},
                                      {"gigabytes", "maxTotalVolumeGigabytes", "totalGigabytesUsed"}};
    const QJsonValue absolute = body["limits"]["absolute"];
    for (const QuotaKeys &keys : all)
        addRoom(room, keys.name, absolute[QLatin1String(keys.limit)],
                absolute[QLatin1String(keys.used)].toInteger());
}

void addNeutronQuotas(QuotaRoom &room, const QJsonObject &body)
{
    const QJsonObject quotas = body["quota"].toObject();
    for (const QString &name : quotas.keys()) {
        const QJsonValue quota = quotas[name];
        addRoom(room, name, quota["limit"], quota["used"].toInteger() + quota["reserved"].toInteger());
    }
}

Task<Diagnostics> readQuotas(const Errand *errand, QList<Service> services, QuotaRoom *room)
{
    Diagnostics warnings;
    for (const Service service : services) {
        const bool isNeutron = service == Service::Network;
        const ApiReply reply = co_await errand->send(
            {.service = service,
             .path = isNeutron ? QStringList{"quotas", errand->project, "details"} : QStringList{"limits"}});
        if (reply.ok()) {
            (isNeutron ? addNeutronQuotas : addAbsoluteLimits)(*room, reply.body);
            continue;
        }
        warnings +=
            Diagnostic::warning("quota-unread",
                                Tr::tr("The quotas of %1 could not be read, and were taken as unlimited.")
                                    .arg(serviceTitle(service)),
                                reply.problem.message);
    }
    co_return warnings;
}

Task<ApiReply> listWhole(const Errand *errand, const Kind *kind)
{
    ApiRequest request = requestFor(*kind, "GET", kind->detailedList ? QStringList{"detail"} : QStringList());
    // Others' networks, subnets and groups may be shared with us. An administrator would be shown all ports.
    if (QStringList{"port", "router", "floating_ip", "security_group_rule"}.contains(kind->name))
        request.query = {{"project_id", errand->project}};
    if (kind->holderField.isEmpty())
        co_return co_await errand->cloud->list(request, kind->collection, errand->caller);
    const Objects held = co_await listObjects(errand, kind, {});
    if (!held)
        co_return ApiReply{.problem = held.diagnostics().first()};
    QJsonArray items;
    for (const RemoteObject &object : *held)
        items += object.json;
    co_return ApiReply{.outcome = ApiReply::Outcome::Success, .body = {{kind->collection, items}}};
}

} // namespace

Task<Result<ProjectCopy>> copyProject(const Errand *errand, QList<Service> services, bool withQuotas)
{
    QList<Service> offered;
    for (const Service service : std::as_const(services)) {
        if (const Result<int> version = co_await errand->cloud->microversion(service, errand->caller))
            offered += service;
    }
    QList<const Kind *> kinds{&kindNamed("image"), &kindNamed("flavor"), &kindNamed("volume_type")};
    for (const Kind &kind : resourceKinds()) {
        if (!kind.path.isEmpty())
            kinds += &kind;
    }
    std::vector<std::pair<QString, Task<ApiReply>>> listings;
    for (const Kind *kind : std::as_const(kinds)) {
        if (offered.contains(kind->service))
            listings.emplace_back(kind->collection, listWhole(errand, kind));
    }
    ProjectCopy copy{errand->project};
    for (auto &[collection, listing] : listings) {
        const ApiReply reply = co_await listing;
        if (!reply.ok())
            co_return reply.problem;
        copy.collections[collection] = reply.body[collection].toArray();
    }
    offered.removeIf([](Service service) {
        return service != Service::Compute && service != Service::Network && service != Service::Volume;
    });
    const Diagnostics warnings =
        co_await readQuotas(errand, withQuotas ? offered : QList<Service>(), &copy.room);
    if (errand->caller.cancellation.isRequested())
        co_return cancelled();
    co_return Result<ProjectCopy>(copy, warnings);
}

} // namespace sw
