#include "services/clouds/ConnectionCheck.h"

#include "services/openstack/Catalog.h"
#include "services/openstack/CloudSettings.h"
#include "services/openstack/Session.h"

namespace sw {
namespace {

/// A cloud's policy may forbid the list, and then the user types the project.
Task<QList<ProjectChoice>> listProjects(Session *session, QString keystone, QByteArray token)
{
    const Answer answer = co_await session->askKeystone(
        {.url = QUrl(keystone + "/v3/auth/projects"), .headers = {{"X-Auth-Token", token}}}, {});
    QList<ProjectChoice> projects;
    for (const QJsonValue project : answer.reply.body["projects"].toArray()) {
        if (project["enabled"].toBool(true))
            projects += ProjectChoice{project["id"].toString(), project["name"].toString()};
    }
    std::ranges::sort(projects, {}, [](const ProjectChoice &project) { return project.name.toLower(); });
    co_return projects;
}

Task<Done> probeServices(CloudClient *client, ConnectionCheck *check)
{
    const QList<std::pair<Service, QString>> collections{{Service::Compute, "flavors"},
                                                         {Service::Network, "networks"},
                                                         {Service::Volume, "types"},
                                                         {Service::Image, "images"}};
    std::map<Service, Task<ApiReply>> probes;
    for (const auto &[service, collection] : collections)
        probes[service] =
            client->send({.service = service, .path = {collection}, .query = {{"limit", "1"}}}, {});
    for (auto &[service, probe] : probes) {
        ApiReply reply = co_await probe;
        reply.problem.severity = Severity::Warning;
        if (reply.ok())
            check->services += service;
        else
            check->diagnostics += reply.problem;
    }
    co_return Done{};
}

} // namespace

Task<ConnectionCheck> checkConnection(CloudConfig config, TypedSecrets typed, QProcessEnvironment environment,
                                      std::shared_ptr<SessionSecrets> secrets, Clock *clock)
{
    // As it would be once saved: with the proxies and authorities that the environment names.
    if (const auto effective =
            configFromSettings(config.name, settingsWithoutSecrets(config), {}, environment)) {
        config.proxies = effective->proxies;
        config.tls = effective->tls;
    }
    ConnectionCheck check;
    const Result<SignedIn> signedIn = co_await signIn(config, typed, secrets, clock, {});
    check.signedIn = bool(signedIn);
    check.diagnostics = signedIn.diagnostics();
    if (!signedIn)
        co_return check;
    config = signedIn->config;

    using namespace std::chrono_literals;
    const ClientOptions options{.deadline = 15s, .retryFor = 2s, .secrets = secrets};
    if (config.method != AuthMethod::ApplicationCredential) {
        Session unscoped(config, clock, options);
        check.projects = co_await listProjects(&unscoped, config.keystone(), signedIn->token);
        if (!asksForProject(config) && check.projects.size() == 1)
            config.projectId = check.projects.first().id;
    }
    Session scoped(config, clock, options);
    const Result<Grant> granted = co_await scoped.login().toProject({});
    if (granted)
        check.regions = offeredRegions(granted->catalog, config);
    const Result<QString> region = granted ? chooseRegion(granted->catalog, config) : granted.diagnostics();
    check.diagnostics += region.diagnostics();
    if (!region)
        co_return check;
    check.identity = granted->identity;
    check.identity->region = *region;
    CloudClient client(config, clock, options);
    co_await probeServices(&client, &check);
    co_return check;
}

} // namespace sw
