#include "services/live/Inventory.h"

#include "model/Translation.h"
#include "model/kinds/FirewallKinds.h"
#include "services/clouds/Credentials.h"
#include "services/drivers/RestDriver.h"
#include "services/sandbox/Sandbox.h"

#include <algorithm>

namespace sw {
namespace {

using convert::Inventory;

/// Others' networks, subnets and groups may be shared with us. Of the rest an administrator would be shown
/// all.
Query ownProjectFilter(const Kind &kind, const QString &project)
{
    const bool isFiltered =
        QStringList{"port", "router", "floating_ip", "security_group_rule"}.contains(kind.name)
        || isFirewallKind(kind) || (kind.service == Service::LoadBalancer && kind.holderField.isEmpty());
    return isFiltered ? Query{{"project_id", project}} : Query();
}

bool isLacking(const Diagnostic &problem)
{
    return problem.code == u"service-not-found" || problem.code == u"region-not-found";
}

Task<Result<Inventory>> listProject(const Errand *errand, Inventory inventory)
{
    std::vector<std::pair<const Kind *, Task<Objects>>> listings;
    QList<const Kind *> kinds{&kindNamed("volume_type")};
    for (const Kind &kind : resourceKinds()) {
        if (!kind.path.isEmpty())
            kinds += &kind;
    }
    listings.reserve(kinds.size());
    for (const Kind *kind : std::as_const(kinds))
        listings.emplace_back(kind, listObjects(errand, kind, ownProjectFilter(*kind, errand->project)));

    Diagnostics notes;
    Diagnostics failures;
    for (auto &[kind, listing] : listings) {
        const Objects listed = co_await listing;
        if (listed) {
            inventory.objects += *listed;
            continue;
        }
        const Diagnostic problem = listed.diagnostics().first();
        if (isCancellation(listed.diagnostics()))
            co_return problem;
        failures += problem;
        // Most clouds have no firewalls, which is not worth a word.
        if (isFirewallKind(*kind) && (problem.code == u"not-found" || problem.code == u"route-not-found"))
            continue;
        inventory.unreadKinds += kind->name;
        // Without a catalog the file has IDs in place of names, and credentials are not imported anyway.
        const bool isNeeded =
            findResourceKind(kind->name) && !kind->lookupOnly && kind->service != Service::Identity;
        if (isLacking(problem) || !isNeeded)
            notes +=
                Diagnostic::note("not-read", problem.message, Tr::tr("The import goes on without that."));
        else
            inventory.unread += {kind->name, Tr::tr("None could be listed: %1").arg(problem.message)};
    }
    if (failures.size() == kinds.size())
        co_return failures.first();
    co_return Result<Inventory>(std::move(inventory), tidied(notes));
}

/// The sandbox is kept beside the state, under the lock that plans and runs take.
Task<Result<Inventory>> readSandbox(Destination destination, Caller caller)
{
    const StackOptions options{.file = destination.options.file,
                               .text = "{stackwright: 1, name: inventory, resources: {}}",
                               .cloud = sandboxCloudName,
                               .stateDirectory = destination.options.stateDirectory,
                               .processEnvironment = destination.options.processEnvironment};
    Site site(options, destination.clock, destination.sandbox);
    Status arrived = site.choose(inspect(options));
    if (arrived)
        arrived = co_await site.visit(caller, false);
    if (!arrived)
        co_return arrived.diagnostics();
    const Errand errand = site.errand(caller);
    const Inventory inventory{sandboxCloudName, site.place().project, site.place().projectName,
                              site.place().region};
    co_return co_await listProject(&errand, inventory);
}

} // namespace

Task<Result<Inventory>> readInventory(Destination destination)
{
    return readInventoryFor({}, std::move(destination));
}

Task<Result<Inventory>> readInventoryFor(Caller caller, Destination destination)
{
    const StackOptions &options = destination.options;
    const QString cloud =
        options.cloud.isEmpty() ? options.processEnvironment.value("OS_CLOUD") : options.cloud;
    if (cloud == sandboxCloudName)
        co_return co_await readSandbox(destination, caller);
    const Result<CloudConfig> chosen = loadCloudConfig(options.cloud, options.processEnvironment);
    if (!chosen)
        co_return chosen.diagnostics();
    const Result<CloudConfig> config = co_await withSecret(*chosen, options.secrets);
    if (!config)
        co_return config.diagnostics();
    CloudClient client(*config, destination.clock, {.secrets = options.secrets});
    const Result<CloudIdentity> identity = co_await client.login(caller);
    if (!identity)
        co_return identity.diagnostics();

    const Errand errand{
        .cloud = &client, .clock = destination.clock, .project = identity->projectId, .caller = caller};
    const bool isFromVariables = config->name == options.processEnvironment.value("OS_CLOUD_NAME", "envvars");
    const Inventory empty{isFromVariables ? QString() : config->name, identity->projectId,
                          identity->projectName, identity->region};
    Result<Inventory> inventory = co_await listProject(&errand, empty);
    if (!inventory)
        co_return inventory;
    co_return Result<Inventory>(std::move(*inventory), chosen.diagnostics() + inventory.diagnostics());
}

} // namespace sw
