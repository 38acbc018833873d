#include "services/openstack/Paging.h"

#include <QUrl>
#include <QUrlQuery>

namespace sw {
namespace {

constexpr int mostPages = 10'000;
constexpr qsizetype mostItems = 1'000'000;
constexpr int mostRestarts = 5;

QString itemId(const QJsonValue &item)
{
    return item["id"].toString(item["keypair"]["name"].toString());
}

QString nextLink(const QJsonObject &body)
{
    // The key is not always the collection's: volume types have "volume_type_links".
    for (const QString &key : body.keys()) {
        if (!key.endsWith(u"_links"))
            continue;
        for (const QJsonValue link : body[key].toArray()) {
            if (link["rel"] == "next")
                return link["href"].toString();
        }
    }
    return body["links"]["next"].toString(body["next"].toString());
}

/// The rest of a link is of no use: it may name a host behind the proxy.
QString markerOf(const QString &link)
{
    return QUrlQuery(link.section(u'?', 1).replace(u'+', "%20")).queryItemValue("marker", QUrl::FullyDecoded);
}

} // namespace

Pager::Pager(Query query, QString collection) : m_query(std::move(query)), m_collection(std::move(collection))
{
}

Query Pager::query() const
{
    Query query = m_query;
    for (const auto &parameter : m_pass.position) {
        query.removeIf([&](const auto &given) { return given.first == parameter.first; });
        query += parameter;
    }
    return query;
}

Pager::Step Pager::take(const ApiReply &page)
{
    if (!page.ok()) {
        // The marker's object was deleted meanwhile: 400 from Nova and Glance, 404 from the others.
        const bool lostMarker = !m_pass.markers.isEmpty() && (page.status == 400 || page.status == 404);
        // Neutron stumbles over a group that is deleted while it lists groups or rules.
        const bool lostItem = page.errorType == u"SecurityGroupNotFound";
        return lostMarker || lostItem ? restart() : Step::Refused;
    }
    const QJsonValue items = page.body[m_collection];
    if (!items.isArray() || ++m_pages > mostPages || m_pass.items.size() > mostItems)
        return Step::Incomplete;
    if (m_collection == u"server_groups")
        return followOffset(items.toArray());
    gather(items.toArray());
    return followMarker(page.body);
}

qsizetype Pager::gather(const QJsonArray &items)
{
    const qsizetype before = m_pass.items.size();
    for (const QJsonValue item : items) {
        const QString id = itemId(item);
        if (id.isEmpty() || !m_pass.ids.contains(id))
            m_pass.items += item;
        m_pass.ids += id;
    }
    return m_pass.items.size() - before;
}

Pager::Step Pager::followMarker(const QJsonObject &body)
{
    const QString link = nextLink(body);
    if (link.isEmpty())
        return Step::Complete;
    const QString marker = markerOf(link);
    if (marker.isEmpty() || m_pass.markers.contains(marker))
        return Step::Incomplete;
    m_pass.markers += marker;
    m_pass.position = {{"marker", marker}};
    return Step::More;
}

/// Server groups have no links, and the size of a full page is not known. Pages overlap by one item, which
/// shows whether a deletion has shifted another past us.
Pager::Step Pager::followOffset(const QJsonArray &items)
{
    if (m_pass.overlaps && (items.isEmpty() || !m_pass.ids.contains(itemId(items.first()))))
        return restart();
    if (gather(items) == 0)
        return Step::Complete;
    m_pass.overlaps = items.size() > 1;
    m_pass.offset += items.size() - (m_pass.overlaps ? 1 : 0);
    m_pass.position = {{"limit", "1000"}, {"offset", QString::number(m_pass.offset)}};
    return Step::More;
}

Pager::Step Pager::restart()
{
    m_pass = {};
    return ++m_restarts > mostRestarts ? Step::Incomplete : Step::More;
}

} // namespace sw
