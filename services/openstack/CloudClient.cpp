#include "services/openstack/CloudClient.h"

#include "model/Translation.h"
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

struct CloudClient::Parts {
    Parts(CloudConfig config, Clock *clock, const ClientOptions &options)
        : session(config, clock, options), endpoints(std::move(config), &session)
    {
    }

    Session session;
    Endpoints endpoints;
};

CloudClient::CloudClient(CloudConfig config, Clock *clock, ClientOptions options)
    : m_parts(std::make_unique<Parts>(std::move(config), clock, options))
{
}

CloudClient::~CloudClient() = default;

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
    const auto url = endpoint->urlOf(request.path, request.query);
    if (!url)
        co_return unsentReply(url.diagnostics().first());

    Delivery delivery{.service = request.service,
                      .http = {.method = request.method, .url = *url, .headers = endpoint->headers},
                      .repeatable = request.repeatable.value_or(request.method != "POST")};
    if (request.body)
        delivery.http.body = QJsonDocument(*request.body).toJson(QJsonDocument::Compact);
    if (!delivery.http.isRead())
        delivery.patience = patienceWithChange;
    co_return co_await m_parts->session.send(std::move(delivery), caller);
}

Task<ApiReply> CloudClient::list(ApiRequest request, QString collection, Caller caller)
{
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
