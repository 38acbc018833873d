#pragma once

#include "services/openstack/Api.h"

#include <QJsonArray>
#include <QSet>

namespace sw {

/// Gathers a collection from its pages, and says which page to ask for next.
class Pager {
public:
    enum class Step {
        More,
        Complete,
        Refused,    ///< The page's own error stands.
        Incomplete, ///< The pages do not add up. A part would pass for the whole, so there is no list at all.
    };

    Pager(Query query, QString collection);

    Query query() const;
    Step take(const ApiReply &page);
    const QJsonArray &items() const { return m_pass.items; }

private:
    /// One walk from the first page on.
    struct Pass {
        Query position;
        QJsonArray items;
        QSet<QString> ids;
        QSet<QString> markers;
        qsizetype offset = 0;
        bool overlaps = false;
    };

    qsizetype gather(const QJsonArray &items);
    Step followMarker(const QJsonObject &body);
    Step followOffset(const QJsonArray &items);
    Step restart();

    Query m_query;
    QString m_collection;
    Pass m_pass;
    int m_pages = 0;
    int m_restarts = 0;
};

} // namespace sw
