#include "services/drivers/DnsDriver.h"

#include "model/Translation.h"
#include "model/kinds/DnsNames.h"
#include "services/drivers/HeldObjects.h"

namespace sw {
namespace {

/// Designate deletes a zone's record sets with it. Ours have gone before, so any that are left are not ours
/// to delete.
Task<Status> checkNoRecordsetsLeft(const Errand *errand, Record zone)
{
    constexpr qsizetype mostNamed = 5;
    if (zone.fields.value("type") == "SECONDARY")
        co_return Done{};
    const Objects recordsets = co_await listHeldBy(errand, &kindNamed("dns_recordset"), zone.id, {});
    if (!recordsets)
        co_return recordsets.diagnostics();
    QStringList left;
    for (const RemoteObject &recordset : *recordsets) {
        const Value name = recordset.attributes.value("name");
        const QString type = recordset.attributes.value("type").asString();
        const bool cameWithZone = name == zone.fields.value("name") && (type == "SOA" || type == "NS");
        if (!cameWithZone && recordset.health != Health::Leaving)
            left += name.asString() + ' ' + type;
    }
    if (left.isEmpty())
        co_return Done{};
    co_return Diagnostic::error(
        "dns-zone-in-use",
        Tr::tr("The zone %1 has %n record set(s) that this stack does not delete: %2.", nullptr,
               int(left.size()))
            .arg(zone.fields.value("name").asString(), left.mid(0, mostNamed).join(", ")),
        Tr::tr("Deleting it would take them along. Delete them, or set \"keep: true\" on the zone."));
}

} // namespace

ApiRequest DnsDriver::requestAt(const QByteArray &method, const QString &id,
                                std::optional<QJsonObject> body) const
{
    const QStringList zonePath = id.isEmpty() ? kind().path : kind().path + QStringList{id};
    return {.service = Service::Dns,
            .method = method,
            .path = isZone() ? zonePath : heldPath(kind(), id),
            .body = std::move(body)};
}

Task<Objects> DnsDriver::list(const Errand *errand) const
{
    // A zone may hold thousands of record sets that no stack made.
    return listObjects(errand, &kind(), isZone() ? Query() : Query{{"description", "*[stackwright *"}});
}

Task<Objects> DnsDriver::findMade(const Errand *errand, Record wanted, Mark mark) const
{
    Objects found = co_await list(errand);
    if (found) {
        found->removeIf([&](const RemoteObject &object) {
            return !object.mark || object.mark->token != mark.token || object.mark->lineage != mark.lineage
                   || object.attributes.value("name") != wanted.fields.value("name");
        });
    }
    co_return found;
}

Task<Sent> DnsDriver::create(const Errand *errand, Record wanted, Mark mark) const
{
    QJsonObject body = encodeFields(kind(), wanted.fields, {}, 0);
    body["description"] = mark.appendedTo(body.value("description").toString(), longestDnsDescription);
    const QString zone = body.take("zone_id").toString();
    if (!isZone()) {
        // The end of the name must be in the very case in which the zone was made.
        const Found holder = co_await readObject(errand, &kindNamed("dns_zone"), zone);
        if (!holder)
            co_return Sent{{.problem = holder.diagnostics().first()}};
        const QString ending = holder->value_or(RemoteObject()).json.value("name").toString();
        if (const QString name = idIn(wanted, "name"); name.endsWith(ending, Qt::CaseInsensitive))
            body["name"] = name.chopped(ending.size()) + ending;
    }
    Sent sent{co_await errand->send(requestAt("POST", zone, body))};
    if (sent.reply.errorType == "duplicate_zone" || sent.reply.errorType == "duplicate_recordset") {
        sent.reply.problem.hint =
            Tr::tr("%1 is there already. Take it over with \"adopt\", or use another name.")
                .arg(idIn(wanted, "name"));
    }
    if (!sent.reply.ok())
        co_return sent;
    if (sent.reply.body.value("id").isString()) {
        sent.object =
            isZone() ? decodeObject(kind(), sent.reply.body) : decodeHeld(kind(), zone, sent.reply.body);
        co_return sent;
    }
    sent.reply.outcome = ApiReply::Outcome::Unknown;
    sent.reply.message = Tr::tr("The reply names no ID");
    sent.reply.problem =
        Diagnostic::error("bad-reply", sent.reply.message,
                          Tr::tr("Check what stands between you and the cloud, then apply again."));
    co_return sent;
}

Task<Result<RemoteObject>> DnsDriver::finish(const Errand *errand, RemoteObject object, Record) const
{
    return awaitSteady(errand, object.id);
}

Task<Result<RemoteObject>> DnsDriver::update(const Errand *errand, RemoteObject object,
                                             Revision revision) const
{
    QJsonObject body = encodeFields(kind(), revision.changed, {}, 0);
    if (body.contains("description"))
        body["description"] =
            revision.mark.appendedTo(body.value("description").toString(), longestDnsDescription);
    ApiRequest request = requestAt(isZone() ? "PATCH" : "PUT", object.id, body);
    request.repeatable = true;
    if (const ApiReply reply = co_await errand->send(request); !reply.ok())
        co_return reply.problem;
    co_return co_await awaitSteady(errand, object.id);
}

Task<Status> DnsDriver::remove(const Errand *errand, Record record) const
{
    if (isZone()) {
        if (Status empty = co_await checkNoRecordsetsLeft(errand, record); !empty)
            co_return empty;
    }
    const ApiReply reply = co_await errand->send(requestAt("DELETE", record.id));
    if (reply.isGone())
        co_return Done{};
    if (!reply.ok()) {
        // A delete that is sent a second time is refused while the first goes on.
        const Found found = co_await read(errand, record.id);
        if (!found || (*found && (*found)->health != Health::Leaving))
            co_return reply.problem;
    }
    co_return co_await awaitGone(errand, record.id);
}

} // namespace sw
