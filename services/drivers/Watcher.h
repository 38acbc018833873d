#pragma once

#include "services/drivers/Errand.h"

#include <map>

namespace sw {

class Driver;

/// Follows every object that is being waited for with one request per kind and round, unless a few reads
/// cost less than a long list.
class Watcher {
public:
    using Condition = std::function<bool(const RemoteObject &)>;

    /// Its own requests are made like those of `errand`.
    explicit Watcher(Errand errand) : m_errand(std::move(errand)) {}

    /// Ends when the object meets the condition or is gone, and reports its status meanwhile. When the
    /// errand's time is up, the error says what the status is and since when.
    Task<Found> until(const Errand *errand, const Driver *driver, QString id, Condition reached);

private:
    struct Round {
        Gate done;
        QMap<QString, std::optional<Found>> sightings;
        QMultiMap<QString, Caller> callers; ///< By the ID that each waits for.
    };

    struct Channel {
        Errand errand; ///< For its own requests, which go to its region.
        std::shared_ptr<Round> next;
        Duration pace{0};
        Duration lastLook{0};
        qsizetype listed = 0; ///< How long the last list was.
        Task<Done> pump;
    };

    Task<Found> nextSighting(const Errand *errand, const Driver *driver, QString id, Duration waited);
    Task<Done> pump(Channel *channel, const Driver *driver);
    Task<Done> look(Round *round, Channel *channel, const Driver *driver);
    static Task<Found> readFor(Errand errand, const Driver *driver, QString id);

    Errand m_errand;
    std::map<std::pair<const CloudClient *, const Driver *>, Channel> m_channels;
};

} // namespace sw
