#include "services/drivers/ProjectReader.h"

#include "model/kinds/FirewallKinds.h"
#include "services/drivers/QuotaReader.h"
#include "services/drivers/RestDriver.h"

namespace sw {
namespace {

Task<ApiReply> listWhole(const Errand *errand, const Kind *kind)
{
    ApiRequest request = requestFor(*kind, "GET", kind->detailedList ? QStringList{"detail"} : QStringList());
    // Others' networks, subnets and groups may be shared with us. An administrator would be shown all ports.
    if (QStringList{"port", "router", "floating_ip", "security_group_rule"}.contains(kind->name))
        request.query = {{"project_id", errand->project}};
    if (kind->holderField.isEmpty()) {
        const ApiReply reply = co_await errand->cloud->list(request, kind->collection, errand->caller);
        const bool isNotOffered = isFirewallKind(*kind) && (reply.status == 404 || reply.status == 403);
        co_return isNotOffered ? ApiReply{.outcome = ApiReply::Outcome::Success} : reply;
    }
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
    const Result<QuotaReadings> quotas = co_await readQuotas(errand, withQuotas ? offered : QList<Service>());
    for (const auto &[name, quota] : quotas->asKeyValueRange())
        copy.room[name] = quota.limit - quota.used;
    if (errand->caller.cancellation.isRequested())
        co_return cancelled();
    co_return Result<ProjectCopy>(copy, quotas.diagnostics());
}

} // namespace sw
