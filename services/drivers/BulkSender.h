#pragma once

#include "services/drivers/Errand.h"

#include <QJsonArray>

#include <list>

namespace sw {

/// Sends creates that come together as one request, which Neutron carries out whole or not at all.
class BulkSender {
public:
    /// Its own requests are made like those of `errand`.
    explicit BulkSender(Errand errand) : m_errand(std::move(errand)) {}

    /// Only creates of one kind and `group` travel together. The reply is as if this one had been alone.
    Task<ApiReply> create(const Errand *errand, const Kind *kind, QString group, QJsonObject object);

private:
    struct Batch {
        Gate done;
        QJsonArray objects;
        QList<Caller> callers;
        std::optional<ApiReply> reply; ///< None if there was nothing to combine.
    };
    using Key = std::tuple<CloudClient *, const Kind *, QString>;

    Task<Done> send(Key key, std::shared_ptr<Batch> batch);

    Errand m_errand;
    QMap<Key, std::shared_ptr<Batch>> m_gathering;
    std::list<Task<Done>> m_sends;
};

} // namespace sw
