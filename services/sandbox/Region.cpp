#include "services/sandbox/Region.h"

#include "services/sandbox/balancing/Octavia.h"
#include "services/sandbox/compute/Nova.h"
#include "services/sandbox/dns/Designate.h"
#include "services/sandbox/identity/Keystone.h"
#include "services/sandbox/image/Glance.h"
#include "services/sandbox/network/Neutron.h"
#include "services/sandbox/volume/Cinder.h"

#include <QUuid>

namespace sw::simulation {
namespace {

QStringList segmentsOf(const QUrl &url)
{
    QStringList segments = url.path(QUrl::FullyEncoded).split('/', Qt::SkipEmptyParts);
    for (QString &segment : segments)
        segment = QUrl::fromPercentEncoding(segment.toUtf8());
    return segments;
}

/// What the wildcards stand for, if the path is the route's.
std::optional<QStringList> matchRoute(const Route &route, const QStringList &segments)
{
    const auto pattern = QStringView(route.path).split('/');
    if (pattern.size() != segments.size())
        return std::nullopt;
    QStringList arguments;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        if (pattern[i] == u"*")
            arguments.append(segments[i]);
        else if (pattern[i] != segments[i])
            return std::nullopt;
    }
    return arguments;
}

void checkMicroversion(const ServiceApi &service, const Request &request)
{
    const QString asked = QString::fromLatin1(request.microversion).section(' ', 1);
    if (service.microversion && asked.section('.', 1).toInt() > *service.microversion)
        refuse(406, QString("Version %1 is not supported by the API.").arg(asked));
}

Response dispatch(Cloud &cloud, const ServiceApi &service, Request request)
{
    QStringList segments = segmentsOf(request.url);
    if (segments.isEmpty())
        return service.versions(service.versionEntry());
    if (segments.takeFirst() != service.version)
        return Response::htmlPage(404);

    const bool isOpen = service.name == "identity" || (service.name == "compute" && segments.isEmpty());
    if (!isOpen && !isValidToken(cloud, request.token))
        return unauthorized();
    if (segments.isEmpty())
        return Response::wrapped(200, "version", service.versionEntry());

    checkMicroversion(service, request);
    if (service.microversion && segments.first() == projectId)
        segments.removeFirst();
    for (const Route &route : service.routes) {
        if (route.method != request.method)
            continue;
        if (const auto arguments = matchRoute(route, segments)) {
            request.arguments = *arguments;
            return route.handle(cloud, request);
        }
    }
    return Response::htmlPage(404);
}

} // namespace

Region::Region(Clock *clock)
    : m_clock(clock), m_services{keystone(), glance(), neutron(), cinder(), nova(), octavia(), designate()}
{
    for (const ServiceApi &service : std::as_const(m_services))
        m_transitions += service.transitions;
}

Status Region::open(const QString &file, const std::optional<DataKey> &key)
{
    if (!file.isEmpty()) {
        m_file = std::make_unique<StoreFile>(file, key);
        if (const Status loaded = m_file->load(m_cloud); !loaded)
            return loaded;
    }
    return transact([this](Cloud &cloud) {
        if (!cloud.all(Kind::Counter).empty())
            return;
        for (const ServiceApi &service : std::as_const(m_services)) {
            if (service.seed)
                service.seed(cloud);
        }
    });
}

bool Region::serves(const Request &request) const
{
    return serviceFor(request) != nullptr;
}

Response Region::answer(const Request &request)
{
    const ServiceApi &service = *serviceFor(request);
    const auto explain = [&](const Refusal &refusal) {
        return Response::json(refusal.status, service.errorBody(refusal));
    };

    Response response;
    // The passing of time is saved first, so that a refusal takes back only its own request.
    Status saved = transact([](Cloud &) {});
    try {
        const auto serve = [&] {
            response = dispatch(m_cloud, service, request);
            if (response.status == 404)
                response = m_quotas.report(m_cloud, request).value_or(response);
        };
        if (saved)
            saved = transact(
                [&](Cloud &cloud) { request.method == "GET" ? serve() : m_quotas.enforce(cloud, serve); });
    } catch (const Refusal &refusal) {
        m_cloud.revertChanges();
        response = explain(refusal);
    }
    if (!saved)
        response = explain({500, saved.diagnostics().first().message});
    response.headers["X-Openstack-Request-Id"] =
        "req-" + QUuid::createUuid().toByteArray(QUuid::WithoutBraces);
    return response;
}

Status Region::transact(const std::function<void(Cloud &)> &work)
{
    m_cloud.advanceTo(m_clock->now(), m_transitions);
    work(m_cloud);
    const QList<Record> changes = m_file ? m_cloud.pendingChanges() : QList<Record>();
    const Status saved = changes.isEmpty() ? Status(Done{}) : m_file->append(changes);
    if (saved)
        m_cloud.acceptChanges();
    else
        m_cloud.revertChanges();
    return saved;
}

const ServiceApi *Region::serviceFor(const Request &request) const
{
    for (const ServiceApi &service : m_services) {
        if (QUrl(endpointOf(service.name)).host() == request.url.host())
            return &service;
    }
    return nullptr;
}

} // namespace sw::simulation
