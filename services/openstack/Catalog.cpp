#include "services/openstack/Catalog.h"

#include "model/Translation.h"
#include "services/openstack/Api.h"
#include "services/openstack/Http.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

struct Listing {
    QString region;
    QString interfaceName;
    QString url;
};

QList<Listing> listingsOf(const QJsonArray &catalog, const QStringList &types)
{
    QList<Listing> listings;
    for (const QString &type : types) {
        for (const QJsonValue service : catalog) {
            if (service["type"] != type)
                continue;
            for (const QJsonValue endpoint : service["endpoints"].toArray()) {
                listings.append({endpoint["region_id"].toString(endpoint["region"].toString()),
                                 endpoint["interface"].toString(), endpoint["url"].toString()});
            }
        }
    }
    return listings;
}

QStringList distinct(const QList<Listing> &listings, QString Listing::*member)
{
    QStringList values;
    for (const Listing &listing : listings)
        values += listing.*member;
    values.removeDuplicates();
    values.removeAll(QString());
    values.sort();
    return values;
}

QString regionHint(const QStringList &regions)
{
    return Tr::tr("Set region_name in clouds.yaml, or OS_REGION_NAME, to one of: %1.")
        .arg(regions.join(", "));
}

Result<QString> listedAddress(Service service, const QJsonArray &catalog, const CloudConfig &config,
                              QString region)
{
    const ServiceSettings own = config.services.value(service);
    const QStringList types = own.type.isEmpty() ? serviceTypes(service) : QStringList{own.type};
    const QString interfaceName = own.interfaceName.isEmpty() ? config.interfaceName : own.interfaceName;
    const QString title = serviceTitle(service);
    if (!own.region.isEmpty())
        region = own.region;

    QList<Listing> listings = listingsOf(catalog, types);
    if (listings.isEmpty()) {
        return Diagnostic::error(
            "service-not-found", Tr::tr("Cloud \"%1\" has no %2 service").arg(config.name, title),
            Tr::tr("If it has one that its catalog leaves out, set %1_endpoint_override.")
                .arg(serviceTypes(service).first().replace(u'-', u'_')));
    }
    const QStringList regions = distinct(listings, &Listing::region);
    listings.removeIf([&](const Listing &listing) {
        return !region.isEmpty() && !listing.region.isEmpty() && listing.region != region;
    });
    if (listings.isEmpty()) {
        return Diagnostic::error(
            "region-not-found",
            Tr::tr("Cloud \"%1\" has no %2 service in region \"%3\"").arg(config.name, title, region),
            Tr::tr(
                "These regions have one: %1. Choose with \"region\" on a resource, region_name in clouds.yaml, or "
                "OS_REGION_NAME.")
                .arg(regions.join(", ")));
    }
    const auto found = std::ranges::find(listings, interfaceName, &Listing::interfaceName);
    if (found != listings.end())
        return found->url;
    return Diagnostic::error("interface-not-found",
                             Tr::tr("The %1 service of cloud \"%2\" has no \"%3\" interface")
                                 .arg(title, config.name, interfaceName),
                             Tr::tr("Set interface in clouds.yaml, or OS_INTERFACE, to one of: %1.")
                                 .arg(distinct(listings, &Listing::interfaceName).join(", ")));
}

} // namespace

QStringList serviceTypes(Service service)
{
    switch (service) {
    case Service::Identity:
        return {"identity"};
    case Service::Compute:
        return {"compute"};
    case Service::Network:
        return {"network"};
    case Service::Volume:
        return {"block-storage", "volumev3", "block-store", "volume"};
    case Service::Image:
        return {"image"};
    case Service::LoadBalancer:
        return {"load-balancer"};
    case Service::Dns:
        return {"dns"};
    }
    return {};
}

QStringList offeredRegions(const QJsonArray &catalog, const CloudConfig &config)
{
    QStringList types;
    for (const Service service : {Service::Compute, Service::Network, Service::Volume, Service::Image}) {
        const ServiceSettings own = config.services.value(service);
        if (own.endpoint.isEmpty() && own.region.isEmpty())
            types += own.type.isEmpty() ? serviceTypes(service) : QStringList{own.type};
    }
    return distinct(listingsOf(catalog, types), &Listing::region);
}

Result<QString> chooseRegion(const QJsonArray &catalog, const CloudConfig &config)
{
    const QStringList regions = offeredRegions(catalog, config);
    if (regions.isEmpty() || regions.contains(config.region))
        return config.region;
    if (!config.region.isEmpty()) {
        return Diagnostic::error("region-not-found",
                                 Tr::tr("Cloud \"%1\" has no region \"%2\"").arg(config.name, config.region),
                                 regionHint(regions));
    }
    // The catalog has no fixed order, and in another region a whole stack would seem to be gone.
    if (regions.size() > 1) {
        return Diagnostic::error("region-required",
                                 Tr::tr("Cloud \"%1\" has several regions").arg(config.name),
                                 regionHint(regions));
    }
    return regions.first();
}

Result<QUrl> findService(Service service, const QJsonArray &catalog, const CloudConfig &config,
                         const QString &region, const QString &projectId)
{
    Result<QString> address = config.services.value(service).endpoint;
    if (address->isEmpty())
        address = service == Service::Identity ? config.keystone()
                                               : listedAddress(service, catalog, config, region);
    if (!address)
        return address.diagnostics();

    static const QRegularExpression placeholder("[%$]\\((project|tenant)_id\\)s");
    const QUrl url(
        address->trimmed().replace(placeholder, QString::fromLatin1(QUrl::toPercentEncoding(projectId))));
    if (isHttpUrl(url))
        return url;
    return Diagnostic::error(
        "invalid-endpoint",
        Tr::tr("The endpoint of the %1 service is not an HTTP address").arg(serviceTitle(service)),
        Tr::tr("Set the service's endpoint override to an address that starts with https://."));
}

} // namespace sw
