#include "services/openstack/Endpoints.h"

#include "model/Translation.h"
#include "services/openstack/Catalog.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// The version of a service's API that we speak.
struct Dialect {
    QByteArray segment;
    QByteArray microversionName; ///< Empty where there are no microversions.
    int major = 0;
    int highest = 0; ///< Replies change shape with the microversion, so this is the highest that is tested.
};

Dialect dialectOf(Service service)
{
    switch (service) {
    case Service::Compute:
        return {"v2.1", "compute", 2, 79};
    case Service::Volume:
        return {"v3", "volume", 3, 60};
    case Service::Network:
        return {"v2.0"};
    case Service::Image:
    case Service::LoadBalancer:
    case Service::Dns:
        return {"v2"};
    case Service::Identity:
        break;
    }
    return {"v3"};
}

constexpr int cinderWithoutProject = 67;

struct ServiceRoot {
    QByteArray address;
    QByteArray project; ///< The segment after the version, if the listed address has one.
};

/// A listed address is ROOT, ROOT/VERSION or ROOT/VERSION/PROJECT, and ROOT may have a path of its own.
ServiceRoot splitAddress(const QUrl &url, const QString &projectId)
{
    static const QRegularExpression version("^v\\d+(\\.\\d+)?$");
    static const QRegularExpression someId("^[0-9a-f-]{32,36}$");
    QStringList segments = url.path(QUrl::FullyEncoded).split(u'/', Qt::SkipEmptyParts);
    ServiceRoot root{
        url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment)};
    if (segments.value(segments.size() - 2).contains(version)
        && (segments.last() == projectId || segments.last().contains(someId))) {
        root.project = segments.takeLast().toLatin1();
    }
    if (segments.value(segments.size() - 1).contains(version))
        segments.removeLast();
    for (const QString &segment : std::as_const(segments))
        root.address += '/' + segment.toLatin1();
    return root;
}

/// Our API's entry in a version document, of the service's root or of one version.
QJsonObject versionEntry(const QJsonObject &document, const Dialect &dialect)
{
    const QJsonValue versions = document["versions"];
    QJsonArray entries = (versions.isObject() ? versions["values"] : versions).toArray();
    entries += document["version"];
    for (const QJsonValue entry : std::as_const(entries)) {
        if ((entry["id"].toString().toLatin1() + '.').startsWith(dialect.segment + '.'))
            return entry.toObject();
    }
    return {};
}

int minorOf(const QJsonValue &version)
{
    return version.toString().section(u'.', 1).toInt();
}

HttpHeaders microversionHeaders(Service service, int minor)
{
    if (minor == 0)
        return {};
    const Dialect dialect = dialectOf(service);
    const QByteArray version = QByteArray::number(dialect.major) + '.' + QByteArray::number(minor);
    HttpHeaders headers{{"OpenStack-API-Version", dialect.microversionName + ' ' + version}};
    if (service == Service::Compute)
        headers["X-OpenStack-Nova-API-Version"] = version; // The only one that Nova knows below 2.27.
    return headers;
}

} // namespace

Result<QUrl> Endpoint::urlOf(const QStringList &path, const Query &query) const
{
    QByteArray address = base;
    for (const QString &segment : path) {
        // No encoding keeps these from meaning the collection or its parent.
        if (segment.isEmpty() || segment == u"." || segment == u"..") {
            return Diagnostic::error("invalid-name",
                                     Tr::tr("\"%1\" cannot be the name or ID of an object").arg(segment),
                                     Tr::tr("Use another name."));
        }
        address += '/' + QUrl::toPercentEncoding(segment);
    }
    char separator = '?';
    for (const auto &[name, value] : query)
        address += std::exchange(separator, '&') + QUrl::toPercentEncoding(name) + '='
                   + QUrl::toPercentEncoding(value);
    return QUrl::fromEncoded(address);
}

Endpoints::Endpoints(CloudConfig config, Session *session) : m_config(std::move(config)), m_session(session)
{
}

Task<Result<Endpoint>> Endpoints::find(Service service, Caller caller)
{
    if (const auto known = m_known.find(service); known != m_known.end())
        co_return known->second;
    co_return co_await m_discoveries[service].join(std::bind_front(&Endpoints::discover, this, service),
                                                   caller);
}

Task<Result<Endpoint>> Endpoints::discover(Service service, Caller caller)
{
    const auto grant = co_await m_session->grant(caller);
    if (!grant)
        co_return grant.diagnostics();
    const CloudIdentity &identity = grant->identity;
    const QString region = m_config.region.isEmpty() ? identity.region : m_config.region;
    const auto listed = findService(service, grant->catalog, m_config, region, identity.projectId);
    if (!listed)
        co_return listed.diagnostics();

    const Dialect dialect = dialectOf(service);
    ServiceRoot root = splitAddress(*listed, identity.projectId);
    Endpoint endpoint{.base = root.address + '/' + dialect.segment};
    if (!dialect.microversionName.isEmpty()) {
        const auto range = co_await askVersions(service, root.address, caller);
        if (!range)
            co_return range.diagnostics();
        if (range->lowest > dialect.highest) {
            co_return Diagnostic::error(
                "unsupported-api-version",
                Tr::tr("%1 needs microversion %2.%3 or later, and Stackwright knows %2.%4")
                    .arg(serviceTitle(service))
                    .arg(dialect.major)
                    .arg(range->lowest)
                    .arg(dialect.highest),
                Tr::tr("Upgrade Stackwright."));
        }
        endpoint.microversion = std::min(range->highest, dialect.highest);
        endpoint.headers = microversionHeaders(service, endpoint.microversion);
        if (service == Service::Volume && root.project.isEmpty() && range->highest < cinderWithoutProject)
            root.project = QUrl::toPercentEncoding(identity.projectId);
    }
    if (!root.project.isEmpty())
        endpoint.base += '/' + root.project;
    co_return m_known[service] = endpoint;
}

Task<Result<Endpoints::VersionRange>> Endpoints::askVersions(Service service, QByteArray root, Caller caller)
{
    const Dialect dialect = dialectOf(service);
    ApiReply reply;
    // A gateway may expose only one of the two documents.
    for (const QByteArray &address : QByteArrayList{root + '/', root + '/' + dialect.segment + '/'}) {
        // A web page in place of the document will not turn into one.
        const auto patience = [](const Answer &failure) {
            return failure.fault == HttpFault::None && failure.reply.status == 200 ? std::chrono::seconds(1)
                                                                                   : Duration::max();
        };
        reply = co_await m_session->send(
            {.service = service, .http = {.url = QUrl::fromEncoded(address)}, .patience = patience}, caller);
        const QJsonObject entry = versionEntry(reply.body, dialect);
        if (!entry.isEmpty()) {
            co_return VersionRange{
                minorOf(entry["min_version"]),
                minorOf(entry.contains("max_version") ? entry["max_version"] : entry["version"])};
        }
        if (reply.status == 0 || reply.status == 429 || reply.status >= 500)
            co_return reply.problem;
    }
    if (const auto fallback = m_config.services.value(service).fallbackMicroversion)
        co_return VersionRange{0, *fallback};
    if (reply.status == 401 || reply.problem.code == u"redirect-refused")
        co_return reply.problem;
    co_return Diagnostic::error("version-discovery-failed",
                                Tr::tr("%1 does not offer version %2 of its API")
                                        .arg(QString::fromLatin1(root), QString::fromLatin1(dialect.segment))
                                    + replyReference(service, reply),
                                Tr::tr("Check the endpoint. If the cloud hides its versions, set "
                                       "%1_default_microversion to the highest that it has.")
                                    .arg(QString::fromLatin1(dialect.microversionName)));
}

} // namespace sw
