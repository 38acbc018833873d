#include "services/sandbox/core/Listing.h"

#include <QUrlQuery>

#include <algorithm>

namespace sw::simulation {
namespace {

constexpr int largestPage = 100;

int pageSize(const QString &limit)
{
    bool isNumber = true;
    const int size = limit.isEmpty() ? 0 : limit.toInt(&isNumber);
    if (!isNumber || size < 0)
        refuse(400, "Limit must be an integer 0 or greater");
    return size == 0 ? largestPage : std::min(size, largestPage);
}

QString addressAfter(QUrl url, const QString &marker)
{
    QUrlQuery query(url);
    query.removeAllQueryItems("marker");
    query.addQueryItem("marker", marker);
    url.setQuery(query);
    return url.toString(QUrl::FullyEncoded);
}

} // namespace

QJsonObject Listing::page(Cloud &cloud, const Request &request) const
{
    const auto query = request.query();
    const int size = pageSize(query.value("limit"));
    const QString marker = query.value("marker");
    if (!marker.isEmpty())
        cloud.require(kind, marker, unknownMarkerStatus);

    const Store::Table &table = cloud.all(kind);
    QJsonArray items;
    for (auto entry = table.upper_bound(marker); entry != table.end(); ++entry) {
        if (matches && !matches(entry->second))
            continue;
        items.append(view(entry->second));
        if (items.size() == size) {
            const QJsonObject next = linkTo("next", addressAfter(request.url, entry->first));
            return {{collection, items}, {collection + "_links", listOf(next)}};
        }
    }
    return {{collection, items}};
}

Response Listing::respond(Cloud &cloud, const Request &request) const
{
    return Response::json(200, page(cloud, request));
}

} // namespace sw::simulation
