#include "model/recovery/Matcher.h"

#include "model/plan/Diff.h"
#include "model/plan/reconcile/Moves.h"
#include "model/plan/reconcile/TakenIn.h"

#include <QJsonArray>

#include <algorithm>

namespace sw {
namespace {

QStringList idsUsedBy(const RemoteObject &object)
{
    QStringList ids = object.supports + object.json["security_groups"].toVariant().toStringList();
    for (const char *key :
         {"network_id", "device_id", "security_group_id", "port_id", "router_id", "key_name"})
        ids += object.json[QLatin1String(key)].toString();
    // What is plugged in, bound or attached is in use itself.
    if (!object.json["device_id"].toString().isEmpty() || !object.json["port_id"].toString().isEmpty()
        || !object.json["attachments"].toArray().isEmpty())
        ids += object.id;
    return ids;
}

QString defaultNameAt(const QString &stack, const QString &address)
{
    QString name = stack;
    for (const AddressStep &step : stepsOfAddress(address)) {
        const qsizetype marks = step.subscript.contains('"') ? 2 : 1;
        name += '-' + step.key;
        if (!step.subscript.isEmpty())
            name += '-' + step.subscript.mid(marks).chopped(marks);
    }
    return name.replace('_', '-');
}

} // namespace

Matcher::Matcher(const Reconciled &known, const Stack &stack)
    : m_stack(known.state.stack), m_lineage(known.state.lineage)
{
    Diagnostics reportedByThePlan;
    m_moves = movesOf(stack, reportedByThePlan);
    for (const Record &record : known.state.records)
        m_claimed.insert({record.kind, record.id});
    for (const Removal &twin : known.twins)
        m_claimed.insert({twin.record.kind, twin.record.id});
    for (const auto &[key, object] : known.cloud.objects.asKeyValueRange()) {
        const Identity identity = kindNamed(object.kind).identity;
        if (identity == Identity::Name || identity == Identity::Natural)
            m_unmarkableByName[kindNamed(object.kind).namedId ? key.second
                                                              : object.attributes.value("name").asString()] +=
                object;
        if (object.kind == "security_group_rule")
            m_rulesByGroup[object.json["security_group_id"].toString()] += object;
        if (!object.mark || object.mark->lineage != m_lineage || object.health == Health::Leaving)
            continue;
        m_byAddress[object.mark->address] += object;
        m_byOwner[moduleOfMember(object.mark->address)] += object;
        m_markedIds.insert(object.id);
        for (const QString &id : idsUsedBy(object))
            m_usedIds.insert(id);
    }
}

std::optional<Match> Matcher::take(const Instance &instance)
{
    const Identity identity = instance.kind->identity;
    std::optional<Match> match;
    if (instance.kind->name == "security_group_rule")
        match = byContent(instance);
    else if (identity == Identity::Name || identity == Identity::Natural)
        match = byName(instance);
    else
        match = byMark(instance);
    if (match)
        m_claimed.insert({match->object.kind, match->object.id});
    return match;
}

QList<RemoteObject> Matcher::strays() const
{
    QList<RemoteObject> left;
    for (const QList<RemoteObject> &objects : m_byAddress)
        left += unclaimed(objects, {});
    std::ranges::sort(left, {},
                      [](const RemoteObject &object) { return std::pair(object.mark->address, object.id); });
    return left;
}

QList<RemoteObject> Matcher::unclaimed(QList<RemoteObject> objects, const QString &kind) const
{
    objects.removeIf([&](const RemoteObject &object) {
        return (!kind.isEmpty() && object.kind != kind) || m_claimed.contains({object.kind, object.id});
    });
    return objects;
}

std::optional<Match> Matcher::byMark(const Instance &instance) const
{
    const QString member = memberOf(instance);
    const QStringList members = QStringList{member} + formerAddresses(m_moves, member);
    for (const QString &builtAs : members) {
        QList<RemoteObject> candidates;
        for (const QString &spelling : Mark::spellingsOf(builtAs + instance.address.mid(member.size())))
            candidates += unclaimed(m_byAddress.value(spelling), instance.kind->name);
        // A port's address has its network's in it, which may have changed.
        if (candidates.isEmpty() && !instance.owner.isEmpty()) {
            candidates = unclaimed(m_byOwner.value(builtAs), instance.kind->name);
            candidates.removeIf([&](const RemoteObject &port) {
                return port.attributes.value("network") != instance.fields.value("network");
            });
        }
        // So has a member's its server's.
        if (candidates.isEmpty() && instance.kind->name == "lb_member") {
            const auto claims = instance.kind->hooks.claims;
            candidates = unclaimed(m_byOwner.value(builtAs), instance.kind->name);
            candidates.removeIf(
                [&](const RemoteObject &held) { return claims(held.attributes) != claims(instance.fields); });
        }
        if (!candidates.isEmpty())
            return Match{likeliest(candidates)};
    }
    return std::nullopt;
}

/// An older token is that of a kept or forgotten predecessor. Within one token, the others are twins or
/// copies.
RemoteObject Matcher::likeliest(const QList<RemoteObject> &candidates) const
{
    QList<RemoteObject> oldestFirst = candidates;
    std::ranges::sort(oldestFirst, {},
                      [](const RemoteObject &object) { return std::pair(object.createdAt(), object.id); });
    QStringList tokens;
    for (const RemoteObject &object : std::as_const(oldestFirst))
        tokens += object.mark->token;
    tokens.removeDuplicates();
    return *std::ranges::min_element(oldestFirst, {}, [&](const RemoteObject &object) {
        return std::tuple(object.mark->token != tokens.last(), !m_usedIds.contains(object.id), object.health);
    });
}

std::optional<Match> Matcher::byContent(const Instance &rule) const
{
    if (!Value(rule.fields).isKnown())
        return std::nullopt;
    const QJsonObject asked = encodeFields(*rule.kind, rule.fields, {}, 0);
    for (const RemoteObject &held : m_rulesByGroup.value(asked["security_group_id"].toString())) {
        if (isSameRule(asked, held.json))
            return Match{.object = held, .borrowed = !m_markedIds.contains(held.id)};
    }
    return std::nullopt;
}

std::optional<Match> Matcher::byName(const Instance &instance) const
{
    Record wanted = recordFor(instance);
    const QString name = wanted.fields.take("name").asString();
    const bool hasDefaultName = name == instance.defaultName;
    QStringList names{name};
    for (const QString &address : hasDefaultName ? formerAddresses(m_moves, instance.address) : QStringList())
        names += defaultNameAt(m_stack, address);
    const auto holdsOurServer = [this](const RemoteObject &group) {
        return std::ranges::any_of(group.json["members"].toVariant().toStringList(),
                                   [this](const QString &id) { return m_markedIds.contains(id); });
    };
    for (const QString &builtAs : std::as_const(names)) {
        QList<RemoteObject> namesakes =
            unclaimed(m_unmarkableByName.value(CloudView::keyOf(wanted.kind, builtAs, wanted.region).second),
                      wanted.kind);
        namesakes.removeIf([&](const RemoteObject &object) {
            return !matchesFixedFields(wanted, object) || (object.mayHoldData && !holdsOurServer(object));
        });
        if (const auto used = std::ranges::find_if(namesakes, holdsOurServer); used != namesakes.end())
            return Match{*used};
        // A key pair of this name may be why ours could never be made.
        if (generatesKey(instance) && !hasDefaultName && !m_usedIds.contains(builtAs))
            continue;
        // A user's own key pair is shared rather than made, and would be under a name of their choosing.
        const bool mayBeTheUsers = instance.kind->namedId && !hasDefaultName && !generatesKey(instance);
        if (namesakes.size() == 1)
            return Match{namesakes.first(), mayBeTheUsers};
    }
    return std::nullopt;
}

} // namespace sw
