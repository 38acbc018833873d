#include "services/drivers/RestDriver.h"

#include "model/Translation.h"
#include "model/plan/Diff.h"
#include "model/values/ValueText.h"
#include "services/drivers/HeldObjects.h"
#include "services/drivers/Watcher.h"

#include <QJsonArray>

namespace sw {
namespace {

QJsonObject unwrapped(const Kind &kind, const QJsonObject &json)
{
    return json[kind.envelope].isObject() ? json[kind.envelope].toObject() : json;
}

Query metadataFilter(QLatin1String key, const QString &value)
{
    return {{"metadata", QString::fromUtf8(jsonText(QJsonObject{{key, value}}))}};
}

} // namespace

ApiRequest requestFor(const Kind &kind, const QByteArray &method, const QStringList &below,
                      std::optional<QJsonObject> body)
{
    return {.service = kind.service, .method = method, .path = kind.path + below, .body = std::move(body)};
}

Task<Found> readObject(const Errand *errand, const Kind *kind, QString id)
{
    if (!kind->holderField.isEmpty())
        co_return co_await readHeld(errand, kind, id);
    const ApiReply reply = co_await errand->send(requestFor(*kind, "GET", {id}));
    if (reply.isGone())
        co_return std::optional<RemoteObject>();
    if (!reply.ok())
        co_return reply.problem;
    const RemoteObject object = decodeObject(*kind, unwrapped(*kind, reply.body));
    co_return object.health == Health::Gone ? std::nullopt : std::optional(object);
}

Task<Objects> listObjects(const Errand *errand, const Kind *kind, Query query)
{
    if (!kind->holderField.isEmpty())
        co_return co_await listHeld(errand, kind, query);
    ApiRequest request = requestFor(*kind, "GET", kind->detailedList ? QStringList{"detail"} : QStringList());
    request.query = query;
    const ApiReply reply = co_await errand->cloud->list(request, kind->collection, errand->caller);
    if (!reply.ok())
        co_return reply.problem;
    QList<RemoteObject> objects;
    const QJsonArray items = reply.body[kind->collection].toArray();
    for (const auto &item : items) {
        if (RemoteObject object = decodeObject(*kind, unwrapped(*kind, item.toObject()));
            object.health != Health::Gone)
            objects += std::move(object);
    }
    co_return objects;
}

Task<Found> RestDriver::read(const Errand *errand, QString id) const
{
    return readObject(errand, &kind(), id);
}

Task<Objects> RestDriver::list(const Errand *errand) const
{
    const Result<int> version = co_await errand->cloud->microversion(kind().service, errand->caller);
    if (!version)
        co_return version.diagnostics();
    Query query;
    if (kind().service == Service::Network)
        query = {{"project_id", errand->project}};
    else if (identityOn(kind(), *version) == Identity::Tags)
        query = {{"tags", Mark::stackTag(errand->stack)}};
    else if (kind().identity == Identity::Metadata)
        query = metadataFilter(Mark::stackMetadataKey, Mark::stackDigest(errand->stack));
    co_return co_await listObjects(errand, &kind(), query);
}

Task<Objects> RestDriver::findMade(const Errand *errand, Record wanted, Mark mark) const
{
    const Result<int> version = co_await errand->cloud->microversion(kind().service, errand->caller);
    if (!version)
        co_return version.diagnostics();
    const Identity identity = identityOn(kind(), *version);
    const Value description = wanted.fields.value("description");
    Objects found = QList<RemoteObject>();
    if (identity == Identity::Description && !description.holdsSecret())
        found =
            co_await listObjects(errand, &kind(), {{"description", mark.appendedTo(description.asString())}});
    else if (identity == Identity::Tags)
        found = co_await listObjects(errand, &kind(), {{"tags", mark.tokenTag()}});
    else if (identity == Identity::Natural)
        found = co_await findById(errand, idIn(wanted, "name"));
    else
        found = co_await list(errand);
    if (!found)
        co_return found;
    // A cloud may ignore a filter without a word, so every result is checked.
    found->removeIf([&](const RemoteObject &object) {
        if (identity == Identity::Name || identity == Identity::Natural)
            return !matchesFixedFields(wanted, object);
        return !object.mark || object.mark->token != mark.token || object.mark->lineage != mark.lineage;
    });
    co_return found;
}

Task<ApiReply> RestDriver::post(const Errand *errand, QJsonObject object, Record) const
{
    return errand->send(requestFor(kind(), "POST", {}, QJsonObject{{kind().envelope, object}}));
}

Task<Sent> RestDriver::create(const Errand *errand, Record wanted, Mark mark) const
{
    const Result<int> version = co_await errand->cloud->microversion(kind().service, errand->caller);
    if (!version)
        co_return Sent{{.problem = version.diagnostics().first()}};
    QJsonObject inner = encodeFields(kind(), wanted.fields, wanted.pins, *version);
    addMark(kind(), mark, *version, inner);

    Sent sent{co_await post(errand, inner, wanted)};
    if (!sent.reply.ok())
        co_return sent;
    // Nova's reply holds the server's password, so only what the tables name is kept.
    RemoteObject object = decodeObject(kind(), unwrapped(kind(), std::exchange(sent.reply.body, {})));
    object.json = {};
    if (object.id.isEmpty()) {
        sent.reply.outcome = ApiReply::Outcome::Unknown;
        sent.reply.message = Tr::tr("The reply names no ID");
        sent.reply.problem = Diagnostic::error(
            "bad-reply",
            Tr::tr("%1 accepted the request, but its reply names no ID.").arg(serviceTitle(kind().service)),
            Tr::tr("Check what stands between you and the cloud, then apply again."));
    } else {
        sent.object = object;
    }
    co_return sent;
}

Task<Result<RemoteObject>> RestDriver::finish(const Errand *errand, RemoteObject object, Record) const
{
    if (!kind().hasStatus)
        co_return object;
    co_return co_await awaitSteady(errand, object.id);
}

Task<Result<QJsonObject>> RestDriver::encodeRevision(const Errand *errand, RemoteObject object,
                                                     Revision revision) const
{
    const Result<int> version = co_await errand->cloud->microversion(kind().service, errand->caller);
    if (!version)
        co_return version.diagnostics();
    for (const char *key : {"metadata", "tags"}) {
        if (revision.changed.contains(key)) {
            revision.changed[key] =
                withOthersEntries(*kind().field(key), object.attributes.value(key),
                                  revision.applied.fields.value(key), revision.changed[key]);
        }
    }
    QJsonObject body = encodeFields(kind(), revision.changed, revision.wanted.pins, *version);
    if (revision.changed.contains("tags"))
        body["tags"] = toJson(revision.changed["tags"].revealed());
    keepMark(kind(), revision.mark, *version, body);
    co_return body;
}

Task<Result<RemoteObject>> RestDriver::update(const Errand *errand, RemoteObject object,
                                              Revision revision) const
{
    Result<QJsonObject> body = co_await encodeRevision(errand, object, revision);
    if (!body)
        co_return body.diagnostics();
    QList<ApiRequest> requests;
    if (body->contains("tags"))
        requests += requestFor(kind(), "PUT", {object.id, "tags"}, QJsonObject{{"tags", body->take("tags")}});
    if (!body->isEmpty())
        requests += requestFor(kind(), "PUT", {object.id}, QJsonObject{{kind().envelope, *body}});
    for (const ApiRequest &request : std::as_const(requests)) {
        if (const ApiReply reply = co_await errand->send(request); !reply.ok())
            co_return reply.problem;
    }
    co_return co_await reread(errand, object.id);
}

Task<Status> RestDriver::remove(const Errand *errand, Record record) const
{
    const ApiReply reply = co_await errand->send(requestFor(kind(), "DELETE", {record.id}));
    if (reply.isGone())
        co_return Done{};
    if (!reply.ok())
        co_return reply.problem;
    co_return co_await awaitGone(errand, record.id);
}

Task<Result<RemoteObject>> RestDriver::awaitSteady(const Errand *errand, QString id) const
{
    co_return working(
        co_await errand->watcher->until(
            errand, this, id, [](const RemoteObject &object) { return object.health != Health::Busy; }),
        id);
}

Task<Status> RestDriver::awaitGone(const Errand *errand, QString id) const
{
    Found found = std::optional<RemoteObject>();
    if (!kind().hasStatus)
        found = co_await read(errand, id);
    if (kind().hasStatus || (found && *found)) {
        // Nova and Cinder mark an object as leaving before they answer, so a failure seen now is the
        // delete's.
        // Cinder makes available again what its storage calls busy. Until it has been seen leaving, that may
        // also be a database that lags.
        Duration declinedFrom = errand->age() + settlingPeriod;
        found = co_await errand->watcher->until(errand, this, id, [&](const RemoteObject &object) {
            if (object.health == Health::Leaving)
                declinedFrom = Duration::zero();
            return object.health == Health::Failed
                   || (kind().service == Service::Volume && object.health == Health::Ready
                       && errand->age() >= declinedFrom);
        });
    }
    if (!found)
        co_return found.diagnostics();
    if (!*found)
        co_return Done{};
    if ((*found)->health == Health::Ready) {
        co_return Diagnostic::error(
            "delete-declined",
            Tr::tr("Cinder accepted the delete of the %1 %2, but has kept it.").arg(kind().name, id),
            Tr::tr(
                "Its storage still needs it, often for volumes that were made from it. Delete those and run again, or set \"keep: true\" on it."));
    }
    co_return Diagnostic::error("delete-failed",
                                Tr::tr("The cloud could not delete the %1 %2, which is now in %3. %4")
                                    .arg(kind().name, id, (*found)->status, (*found)->fault)
                                    .trimmed(),
                                Tr::tr("Try again. If it stays so, the cloud's operator must reset it."));
}

Task<Result<RemoteObject>> RestDriver::reread(const Errand *errand, QString id) const
{
    const Found found = co_await read(errand, id);
    // A volume in error can still be renamed.
    co_return found && *found && (*found)->health == Health::Failed ? Result<RemoteObject>(**found)
                                                                    : working(found, id);
}

Result<RemoteObject> RestDriver::working(const Found &found, const QString &id) const
{
    if (!found)
        return found.diagnostics();
    if (!*found || (*found)->health == Health::Leaving) {
        return Diagnostic::error(
            "object-vanished",
            Tr::tr("The %1 %2 was deleted by someone else during this run.").arg(kind().name, id),
            Tr::tr("Apply again to build it anew."));
    }
    const RemoteObject &object = **found;
    if (object.health != Health::Failed)
        return object;
    return Diagnostic::error(
        kind().name + "-failed",
        object.fault.isEmpty() ? Tr::tr("The %1 ended in %2.").arg(kind().name, object.status)
                               : Tr::tr("The %1 ended in %2: %3")
                                     .arg(kind().name, object.status, QString(object.fault).remove(' ' + id)),
        Tr::tr(
            "It is left in the cloud as %1. Mend the cause and plan again; the plan says what becomes of it.")
            .arg(id));
}

} // namespace sw
