#include "services/openstack/CloudClient.h"

#include "model/Translation.h"
#include "model/kinds/Kind.h"
#include "services/openstack/Endpoints.h"
#include "services/openstack/Paging.h"

#include <QJsonDocument>

namespace sw {
namespace {

/// A service that fails on a change by itself, and not in a balancer's words, mostly fails on it every time.
Duration patienceWithChange(const Answer &failure)
{
    const bool ownFailure = failure.reply.status == 500 && !failure.reply.errorType.isEmpty();
    return ownFailure ? std::chrono::seconds(15) : Duration::max();
}

ApiReply incompleteList(Service service, const QString &collection, const ApiReply &page)
{
    const QString message =
        Tr::tr("%1 did not give a whole list of %2").arg(serviceTitle(service), collection);
    return {.outcome = ApiReply::Outcome::Unknown,
            .status = page.status,
            .message = message,
            .requestId = page.requestId,
            .problem =
                Diagnostic::error("incomplete-list", message + replyReference(service, page),
                                  Tr::tr("Try again when the project is less busy. If it persists, check "
                                         "the service's endpoint."))};
}

} // namespace

struct CloudClient::Project {
    Project(CloudClient *first, const CloudConfig &config, Clock *clock, const ClientOptions &options)
        : first(first), config(config), singleRegion(options.singleRegion), session(config, clock, options)
    {
    }

    CloudClient *first;
    CloudConfig config;
    bool singleRegion;
    Session session;
    std::map<QString, std::unique_ptr<CloudClient>> others;
};

struct CloudClient::Parts {
    Parts(Project *project, CloudConfig config)
        : project(project), session(project->session), endpoints(std::move(config), &session)
    {
    }

    Project *project;
    Session &session;
    Endpoints endpoints;
};

CloudClient::CloudClient(CloudConfig config, Clock *clock, ClientOptions options)
    : m_project(std::make_unique<Project>(this, config, clock, options)),
      m_parts(std::make_unique<Parts>(m_project.get(), std::move(config)))
{
}

CloudClient::CloudClient(Project *project, const QString &region)
{
    // What overrides a service's place is about the configured region.
    CloudConfig config = project->config;
    config.region = region;
    for (const Service service : config.services.keys()) {
        if (service == Service::Identity)
            continue;
        config.services[service].endpoint.clear();
        config.services[service].region.clear();
    }
    m_parts = std::make_unique<Parts>(project, config);
}

CloudClient::~CloudClient() = default;

CloudClient *CloudClient::inRegion(const QString &region)
{
    Project *project = m_parts->project;
    if (region.isEmpty() || project->singleRegion)
        return project->first;
    std::unique_ptr<CloudClient> &client = project->others[region];
    if (!client)
        client.reset(new CloudClient(project, region));
    return client.get();
}

Task<Result<CloudIdentity>> CloudClient::login(Caller caller)
{
    const auto grant = co_await m_parts->session.grant(caller);
    if (!grant)
        co_return grant.diagnostics();
    co_return grant->identity;
}

Task<Result<int>> CloudClient::microversion(Service service, Caller caller)
{
    const auto endpoint = co_await m_parts->endpoints.find(service, caller);
    if (!endpoint)
        co_return endpoint.diagnostics();
    co_return endpoint->microversion;
}

Task<ApiReply> CloudClient::send(ApiRequest request, Caller caller)
{
    const auto endpoint = co_await m_parts->endpoints.find(request.service, caller);
    if (!endpoint)
        co_return unsentReply(endpoint.diagnostics().first());
    if (request.service == Service::Identity && request.path.value(1) == ownUserSegment) {
        const auto grant = co_await m_parts->session.grant(caller);
        if (!grant)
            co_return unsentReply(grant.diagnostics().first());
        request.path[1] = grant->identity.userId;
    }
    const auto url = endpoint->urlOf(request.path, request.query);
    if (!url)
        co_return unsentReply(url.diagnostics().first());

    Delivery delivery{.service = request.service,
                      .http = {.method = request.method, .url = *url, .headers = endpoint->headers},
                      .repeatable = request.repeatable.value_or(request.method != "POST")};
    delivery.http.headers.insert(request.headers);
    delivery.http.body =
        request.body ? QJsonDocument(*request.body).toJson(QJsonDocument::Compact) : request.content;
    delivery.http.upload = request.upload;
    if (!delivery.http.isRead())
        delivery.patience = patienceWithChange;
    co_return co_await m_parts->session.send(std::move(delivery), caller);
}

Task<ApiReply> CloudClient::list(ApiRequest request, QString collection, Caller caller)
{
    if (request.service == Service::Dns)
        request.query.emplaceBack("limit", "max"); // Its pages hold twenty otherwise.
    Pager pager(request.query, collection);
    for (;;) {
        request.query = pager.query();
        ApiReply page = co_await send(request, caller);
        switch (pager.take(page)) {
        case Pager::Step::More:
            continue;
        case Pager::Step::Complete:
            page.body = {{collection, pager.items()}};
            co_return std::move(page);
        case Pager::Step::Refused:
            co_return std::move(page);
        case Pager::Step::Incomplete:
            co_return incompleteList(request.service, collection, page);
        }
    }
}

} // namespace sw
