#include "services/drivers/HeldObjects.h"

#include "services/drivers/RestDriver.h"

#include <QJsonArray>

namespace sw {
namespace {

const Kind &holderKindOf(const Kind &kind)
{
    return kindNamed(kind.field(kind.holderField)->target);
}

Task<Objects> listHeldAt(const Errand *errand, const Kind *kind, QStringList path, QString holder,
                         Query query)
{
    const ApiReply reply = co_await errand->cloud->list(
        {.service = kind->service, .path = path, .query = query}, kind->collection, errand->caller);
    if (!reply.ok() && !reply.isGone())
        co_return reply.problem;
    QList<RemoteObject> objects;
    const QJsonArray items = reply.body[kind->collection].toArray();
    for (const auto &item : items)
        objects += decodeHeld(*kind, holder, item.toObject());
    objects.removeIf([](const RemoteObject &object) { return object.health == Health::Gone; });
    co_return objects;
}

} // namespace

QStringList heldPath(const Kind &kind, const QString &id)
{
    const QStringList ids = id.split('/');
    return holderKindOf(kind).path + ids.first(1) + kind.path + ids.mid(1, 1);
}

RemoteObject decodeHeld(const Kind &kind, const QString &holder, QJsonObject json)
{
    const QString key = kind.field(kind.holderField)->wireName();
    if (!holder.isEmpty())
        json[key] = holder;
    RemoteObject object = decodeObject(kind, json);
    if (!object.id.isEmpty())
        object.attributes["id"] = object.id = json.value(key).toString() + '/' + object.id;
    return object;
}

Task<Found> readHeld(const Errand *errand, const Kind *kind, QString id)
{
    if (!id.contains('/')) {
        const Objects all = co_await listHeld(errand, kind, {});
        if (!all)
            co_return all.diagnostics();
        const auto found = std::ranges::find_if(
            *all, [&](const RemoteObject &object) { return object.id.endsWith('/' + id); });
        co_return found == all->end() ? std::nullopt : std::optional(*found);
    }
    const ApiReply reply = co_await errand->send({.service = kind->service, .path = heldPath(*kind, id)});
    if (reply.isGone())
        co_return std::optional<RemoteObject>();
    if (!reply.ok())
        co_return reply.problem;
    const RemoteObject object =
        decodeHeld(*kind, id.section('/', 0, 0), reply.body[kind->envelope].toObject(reply.body));
    co_return object.health == Health::Gone ? std::nullopt : std::optional(object);
}

Task<Objects> listHeldBy(const Errand *errand, const Kind *kind, QString holder, Query query)
{
    return listHeldAt(errand, kind, heldPath(*kind, holder), holder, std::move(query));
}

Task<Objects> listHeld(const Errand *errand, const Kind *kind, Query query)
{
    // Designate lists the record sets of all zones at once.
    if (kind->service == Service::Dns)
        co_return co_await listHeldAt(errand, kind, kind->path, {}, query);
    const Objects holders =
        co_await listObjects(errand, &holderKindOf(*kind), {{"project_id", errand->project}});
    if (!holders)
        co_return holders;
    std::vector<Task<Objects>> listings;
    for (const RemoteObject &holder : *holders) {
        if (!holder.json[kind->collection].toArray().isEmpty())
            listings.push_back(listHeldBy(errand, kind, holder.id, query));
    }
    QList<RemoteObject> all;
    for (Task<Objects> &listing : listings) {
        const Objects held = co_await listing;
        if (!held)
            co_return held;
        all += *held;
    }
    co_return all;
}

} // namespace sw
