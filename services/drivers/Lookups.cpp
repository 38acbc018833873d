#include "services/drivers/Lookups.h"

#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"
#include "model/kinds/DnsNames.h"
#include "model/plan/Diff.h"
#include "model/plan/reconcile/TakenIn.h"
#include "model/values/ValueText.h"
#include "services/drivers/HeldObjects.h"
#include "services/drivers/ImageFiles.h"
#include "services/drivers/RestDriver.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

using Answer = Result<RemoteObject>;

/// What the service can be trusted to filter by; results are checked here all the same.
Query narrowedBy(const Kind &kind, const Value &name)
{
    Query query;
    if (kind.name == "external_network")
        query.emplaceBack("router:external", "true");
    if (!name.isString() || name.holdsSecret())
        return query;
    if (kind.name == "server") {
        static const QRegularExpression special(
            "[^A-Za-z0-9_ -].*"); // Nova takes the name as a regular expression.
        query.append({"name", '^' + name.asString().remove(special)});
    } else if (kind.name == "image" && name.asString().contains(':')) {
        return query; // Glance would read what comes before the colon as an operator.
    } else if (kind.name == "floating_ip") {
        query.append({"floating_ip_address", name.asString()});
    } else if (kind.service != Service::Compute && kind.name != "volume_type") {
        query.append({"name", name.asString()});
    }
    return query;
}

bool passesFilters(const Kind &kind, const RemoteObject &object, const Value::Map &filters)
{
    return std::all_of(filters.keyBegin(), filters.keyEnd(), [&](const QString &key) {
        const Value held = object.attributes.value(key);
        const Field *field = kind.field(key);
        if (field && field->shared)
            return satisfies(*field, ourEntries(*field, held, {}, filters[key]), filters[key]);
        return key == "newest"
               || (field ? satisfies(*field, held, filters[key])
                         : scalarText(held) == scalarText(filters[key]));
    });
}

Answer choose(const Errand &errand, const Lookup &lookup, QList<RemoteObject> matches)
{
    // An administrator sees every project's "default" group, and means their own.
    const auto isElsewhere = [&](const RemoteObject &object) {
        return object.json["project_id"].toString() != errand.project;
    };
    if (lookup.kind->name == "security_group" && !std::ranges::all_of(matches, isElsewhere))
        matches.removeIf(isElsewhere);
    // Nova boots no image that is still being uploaded, or was deactivated.
    const auto isInactive = [](const RemoteObject &object) { return object.status != u"active"; };
    if (lookup.kind->name == "image" && !std::ranges::all_of(matches, isInactive))
        matches.removeIf(isInactive);
    std::ranges::sort(matches, std::greater(), &RemoteObject::createdAt);
    if (matches.size() == 1 || lookup.query["newest"].asBool())
        return matches.first();
    QStringList lines;
    for (const RemoteObject &match : matches.mid(0, 8))
        lines +=
            match.createdAt().isEmpty() ? match.id : Tr::tr("%1, made %2").arg(match.id, match.createdAt());
    return Diagnostic::error("ambiguous-name",
                             Tr::tr("The cloud has %1 of the kind %2 that match \"%3\".")
                                 .arg(QString::number(matches.size()), lookup.kind->name, lookup.label()),
                             Tr::tr("Write the ID of the one that you mean:\n%1").arg(lines.join('\n')));
}

Task<Answer> notFound(const Errand *errand, Lookup lookup)
{
    QString hint = Tr::tr("Check the name, and that this is the cloud and project that you mean.");
    const bool isCatalog =
        !findResourceKind(lookup.kind->name) || lookup.kind->lookupOnly || lookup.kind->name == "image";
    if (lookup.query.isString() && !lookup.query.holdsSecret()) {
        const Objects all = co_await listObjects(errand, lookup.kind, narrowedBy(*lookup.kind, {}));
        QStringList names;
        for (const RemoteObject &object : all ? *all : QList<RemoteObject>())
            names += object.name();
        names.removeAll(QString());
        names.removeDuplicates();
        names.sort();
        if (!names.isEmpty() && (isCatalog || !closestMatch(lookup.label(), names).isEmpty()))
            hint = suggestion(lookup.label(), names);
    }
    co_return Diagnostic::error("not-found",
                                Tr::tr("The cloud has no %1 \"%2\".")
                                    .arg(QString(lookup.kind->name).replace('_', ' '), lookup.label()),
                                hint);
}

/// A server's addresses and ports come from Neutron.
Task<Status> addNetworks(const Errand *errand, RemoteObject *server)
{
    const Objects ports = co_await listObjects(errand, &kindNamed("port"), {{"device_id", server->id}});
    if (!ports)
        co_return ports.diagnostics();
    QList<RemoteObject> own = *ports;
    own.removeIf([&](const RemoteObject &port) { return port.json["device_id"] != server->id; });
    std::ranges::sort(own, {}, [](const RemoteObject &port) { return std::pair(port.createdAt(), port.id); });
    Value::List networks;
    for (const RemoteObject &port : std::as_const(own)) {
        const Found network =
            co_await readObject(errand, &kindNamed("network"), port.attributes["network"].asString());
        if (!network)
            co_return network.diagnostics();
        networks += networkAttribute(*network ? (*network)->name() : QString(), port.attributes);
    }
    server->attributes["networks"] = networks;
    server->attributes["ip"] = own.value(0).attributes.value("ip");
    co_return Done{};
}

Task<Objects> candidates(const Errand *errand, Lookup lookup)
{
    // Keystone's IDs have no hyphens.
    static const QRegularExpression uuid(R"(\A[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}\z)");
    const Kind &kind = *lookup.kind;
    if (kind.service == Service::Dns)
        lookup.query = dnsLookupQuery(lookup.query);
    const QString text = lookup.query.asString();
    if (uuid.match(kind.holderField.isEmpty() ? text : text.section('/', -1)).hasMatch()) {
        const Found byId = co_await readObject(errand, &kind, text);
        // Glance's 404 has no type to tell it from a balancer's, so the search by name gets the last word.
        if (!byId && kind.service != Service::Image)
            co_return byId.diagnostics();
        if (byId && *byId)
            co_return QList{**byId};
    }
    const Query query = narrowedBy(kind, lookup.query.isMap() ? lookup.query["name"] : lookup.query);
    const QString holder = lookup.query[kind.holderField].asString();
    Task<Objects> listing =
        holder.isEmpty() ? listObjects(errand, &kind, query) : listHeldBy(errand, &kind, holder, query);
    Objects listed = co_await listing;
    if (!listed)
        co_return listed;
    const bool byId =
        std::ranges::any_of(*listed, [&](const RemoteObject &object) { return object.id == text; });
    listed->removeIf([&](const RemoteObject &object) {
        if (lookup.query.isMap())
            return !passesFilters(kind, object, lookup.query.asMap());
        return (byId ? object.id : object.name()) != text;
    });
    co_return listed;
}

/// A link has no name. It is asked for by all of its fields.
Task<Objects> equalLinks(const Errand *errand, Lookup lookup)
{
    return driverFor(lookup.kind->name)
        .findMade(errand, {.kind = lookup.kind->name, .fields = lookup.query.asMap()}, {});
}

/// So is a rule. One listing answers for all that are in one group.
Task<Status> answerRules(const Errand *asker, Answers *answers, QString group, QList<Lookup> lookups)
{
    const Errand errand = asker->inRegion(lookups.first().region);
    const Query query{{"security_group_id", group}};
    const Objects rules = co_await listObjects(&errand, lookups.first().kind, query);
    if (!rules)
        co_return rules.diagnostics();
    for (const Lookup &lookup : std::as_const(lookups)) {
        const QJsonObject asked = encodeFields(*lookup.kind, lookup.query.asMap(), {}, 0);
        const auto equal = std::ranges::find_if(*rules, [&](const RemoteObject &rule) {
            return rule.json["security_group_id"] == group && isSameRule(asked, rule.json);
        });
        if (equal != rules->end())
            answers->answer(lookup, *equal);
        else
            answers->answer(lookup, co_await notFound(&errand, lookup));
    }
    co_return Done{};
}

Task<Status> answerOne(const Errand *asker, Answers *answers, Lookup lookup)
{
    const Errand there = asker->inRegion(lookup.region);
    const Errand *errand = &there;
    if (lookup.kind->offCloud) {
        const Answer file = co_await digestFile(errand, lookup.query.asString());
        if (isCancellation(file.diagnostics()))
            co_return file.diagnostics();
        answers->answer(lookup, file);
        co_return Done{};
    }
    const Objects matches =
        co_await (lookup.kind->isLink() && lookup.query.isMap() ? equalLinks : candidates)(errand, lookup);
    if (!matches)
        co_return matches.diagnostics();
    Answer answer =
        matches->isEmpty() ? co_await notFound(errand, lookup) : choose(*errand, lookup, *matches);
    if (answer && lookup.kind->name == "server") {
        if (Status added = co_await addNetworks(errand, &*answer); !added)
            co_return added;
    }
    answers->answer(lookup, answer);
    co_return Done{};
}

} // namespace

Task<Status> answerQuestions(const Errand *errand, Answers *answers)
{
    std::vector<Task<Status>> tasks;
    QMap<QString, QList<Lookup>> rulesByGroup;
    for (const Lookup &lookup : answers->questions()) {
        if (lookup.kind->name == "security_group_rule" && lookup.query.isMap())
            rulesByGroup[lookup.query["security_group"].asString()] += lookup;
        else
            tasks.push_back(answerOne(errand, answers, lookup));
    }
    for (const auto &[group, lookups] : rulesByGroup.asKeyValueRange())
        tasks.push_back(answerRules(errand, answers, group, lookups));
    for (Task<Status> &task : tasks) {
        if (Status answered = co_await task; !answered)
            co_return answered;
    }
    co_return Done{};
}

} // namespace sw
