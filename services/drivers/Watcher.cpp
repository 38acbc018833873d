#include "services/drivers/Watcher.h"

#include "model/Translation.h"
#include "services/async/Wakeup.h"
#include "services/drivers/Driver.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace sw {
namespace {

constexpr qsizetype manyObjects = 10;

/// Quick at first, since much is done in a second; a long wait loses only a little by a slower pace.
Duration paceAfter(Duration waited)
{
    return waited > 1min ? std::min<Duration>(waited / 60, 5s) : std::clamp<Duration>(waited / 10, 400ms, 1s);
}

Diagnostic stuck(const Errand &errand, const RemoteObject &object, QDateTime since)
{
    // It may have been so since an earlier run. Cinder's times have no zone, and are UTC.
    QString updated = object.json["updated_at"].toString(object.json["updated"].toString());
    if (const auto time = QDateTime::fromString(updated.endsWith('Z') ? updated : updated + 'Z', Qt::ISODate);
        time.isValid())
        since = std::min(since, time);
    QString hint = Tr::tr("Run again to wait longer, or raise \"timeouts\" on the resource.");
    if (object.kind == "volume") {
        hint +=
            '\n'
            + Tr::tr(
                  "If it stays so, check that the guest has unmounted it, and ask the cloud's operator to look at its attachment "
                  "and reset it: openstack volume set --state STATE %1")
                  .arg(object.id);
    }
    return Diagnostic::error("timed-out",
                             Tr::tr("The %1 %2 has been \"%3\" since %4 UTC. Gave up after %5.")
                                 .arg(object.kind, object.id, object.status,
                                      since.toUTC().toString("yyyy-MM-dd HH:mm:ss"),
                                      durationText(errand.timeout)),
                             hint);
}

} // namespace

Task<Found> Watcher::until(const Errand *errand, const Driver *driver, QString id, Condition reached)
{
    const Duration begun = errand->clock->elapsed();
    QString status;
    QDateTime since;
    errand->beginWaiting();
    for (;;) {
        Found found = co_await nextSighting(errand, driver, id, errand->clock->elapsed() - begun);
        if (!found || !*found || reached(**found))
            co_return found;
        if (std::exchange(status, (*found)->status) != (*found)->status)
            since = errand->clock->now();
        errand->report(status);
        if (errand->isOverdue())
            co_return stuck(*errand, **found, since);
    }
}

Task<Found> Watcher::nextSighting(const Errand *errand, const Driver *driver, QString id, Duration waited)
{
    Channel &channel = m_channels[{errand->cloud, driver}];
    if (!channel.errand.cloud) {
        channel.errand = m_errand;
        channel.errand.cloud = errand->cloud;
    }
    channel.pace = channel.next ? std::min(channel.pace, paceAfter(waited)) : paceAfter(waited);
    if (!channel.next)
        channel.next = std::make_shared<Round>();
    const std::shared_ptr<Round> round = channel.next;
    round->sightings[id] = std::nullopt;
    round->callers.insert(id, errand->caller);
    if (!channel.pump.isRunning())
        channel.pump = pump(&channel, driver);

    Wakeup wakeup;
    round->done.notify(&wakeup);
    errand->caller.cancellation.notify(&wakeup);
    co_await wakeup;
    co_return round->sightings[id].value_or(cancelled());
}

Task<Done> Watcher::pump(Channel *channel, const Driver *driver)
{
    while (channel->next) {
        // Whoever was in the last round joins this one meanwhile.
        // A cloud that answers slowly is busy, and our looking takes from the time that it has for building.
        const Duration rest = std::max(channel->pace, std::min<Duration>(3 * channel->lastLook, 5s));
        if (!co_await m_errand.clock->sleep(rest, m_errand.caller.cancellation))
            break;
        const std::shared_ptr<Round> round = std::exchange(channel->next, nullptr);
        const Duration begun = m_errand.clock->elapsed();
        co_await look(round.get(), channel, driver);
        channel->lastLook = round->sightings.size() > manyObjects ? m_errand.clock->elapsed() - begun : 0s;
        round->done.open();
    }
    co_return Done{};
}

Task<Found> Watcher::readFor(Errand errand, const Driver *driver, QString id)
{
    co_return co_await driver->read(&errand, id);
}

Task<Done> Watcher::look(Round *round, Channel *channel, const Driver *driver)
{
    // Measured on Nova: one read costs as much as ten entries of a list.
    constexpr qsizetype entriesPerRead = 10;
    constexpr qsizetype onePage = 100;
    const qsizetype waiting = round->sightings.size();
    if (waiting > 1 && channel->listed <= std::max(onePage, waiting * entriesPerRead)) {
        const Errand errand = channel->errand.sharedBy(round->callers.values());
        const Objects listed = co_await driver->list(&errand);
        if (listed)
            channel->listed = listed->size();
        else
            std::ranges::fill(round->sightings, Found(listed.diagnostics()));
        for (const RemoteObject &object : listed ? *listed : QList<RemoteObject>()) {
            if (round->sightings.contains(object.id))
                round->sightings[object.id] = std::optional(object);
        }
    }
    // Only the service's own 404 says that an object is gone; a list may leave it out for other reasons.
    std::vector<std::pair<QString, Task<Found>>> reads;
    for (auto sighting = round->sightings.cbegin(); sighting != round->sightings.cend(); ++sighting) {
        if (!*sighting)
            reads.emplace_back(sighting.key(),
                               readFor(channel->errand.sharedBy(round->callers.values(sighting.key())),
                                       driver, sighting.key()));
    }
    for (auto &[id, read] : reads) {
        const Found found = co_await read;
        round->sightings[id] = found;
    }
    co_return Done{};
}

} // namespace sw
