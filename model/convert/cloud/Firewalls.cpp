#include "model/Translation.h"
#include "model/convert/cloud/Transcript.h"
#include "model/plan/reconcile/TakenIn.h"

#include <QSet>

#include <algorithm>

namespace sw::convert::cloud {
namespace {

struct SpelledRule {
    RemoteObject rule; ///< Its attributes are the settings that a file would have.
    QString content;   ///< Equal for equal rules.
    QString problem;   ///< Why no file can have it.
    /// Whether an adoption finds it by its fields. If not, the cloud spells it otherwise, and it needs its
    /// ID.
    bool isFindable = false;
};

SpelledRule spelled(const Holdings &holdings, const RemoteObject &rule)
{
    const Kind &kind = kindNamed(rule.kind);
    SpelledRule result{rule};
    Value::Map &settings = result.rule.attributes;
    settings.removeIf([](const Value::Map::iterator &setting) { return setting->isNull(); });
    const QString protocol = told(rule, "protocol");
    if (const QJsonValue first = rule.json["port_range_min"], last = rule.json["port_range_max"];
        first.isDouble()) {
        if (protocol.contains("icmp") || protocol == u"1" || protocol == u"58") {
            settings["icmp_type"] = first.toInt();
            if (last.isDouble())
                settings["icmp_code"] = last.toInt();
        } else {
            settings["port"] =
                QStringLiteral("%1-%2").arg(std::max(first.toInt(), 1)).arg(last.toInt(first.toInt()));
        }
    }
    const QString side = told(rule, "direction") == u"egress" ? "to" : "from";
    const QString peer = told(rule, "remote_group_id");
    if (peer.isEmpty() && !settings.contains(side))
        settings[side] = told(rule, "ethertype") == u"IPv6" ? "::/0" : "0.0.0.0/0";
    kind.hooks.normalize(
        settings, [&](const QString &, const Diagnostic &problem) { result.problem = problem.message; });
    if (!told(rule, "remote_address_group_id").isEmpty())
        result.problem = Tr::tr("It names an address group, which a stack cannot.");
    else if (!peer.isEmpty() && !holdings.find("security_group", peer))
        result.problem = Tr::tr("You cannot see the %1 %2 that it names.").arg("security_group", peer);
    result.content = kind.hooks.content(settings);
    result.isFindable = isSameRule(encodeFields(kind, settings, {}, 0), rule.json);
    if (peer.isEmpty() || settings.value("ethertype") == "IPv4")
        settings.remove("ethertype");
    return result;
}

/// Ingress first, and by protocol and port.
auto placeAmongRules(const SpelledRule &spelledRule)
{
    const RemoteObject &rule = spelledRule.rule;
    return std::tuple(told(rule, "direction") == u"egress", rule.attributes.value("protocol").asString(),
                      rule.json["port_range_min"].toInt(), spelledRule.content, !spelledRule.isFindable);
}

Overrides ruleOverrides(const RemoteObject &rule)
{
    const QString port = rule.attributes.value("port").asString();
    return {{"port", port.isEmpty() ? Node() : Node::plain(port)}};
}

} // namespace

void writeSecurityGroup(Transcript &transcript, const RemoteObject &group)
{
    const Holdings &holdings = transcript.holdings();
    QList<SpelledRule> rules;
    QSet<QString> openWaysOut;
    QList<SpelledRule> stockEgress;
    for (const RemoteObject *rule : holdings.on("security_group_rule", group.id)) {
        if (!isStockRule(*rule, group))
            rules += spelled(holdings, *rule);
        else if (told(*rule, "direction") == u"egress")
            openWaysOut += told(stockEgress.emplaceBack(spelled(holdings, *rule)).rule, "ethertype");
    }
    const bool lacksDefaultRules =
        !isDefaultGroup(group) && openWaysOut.size() < 2 && !holdings.isUnread("security_group_rule");
    if (lacksDefaultRules)
        rules += stockEgress;
    std::ranges::sort(rules, {}, placeAmongRules);

    std::list<Node> shorthands;
    QList<const SpelledRule *> others;
    QSet<QString> seen;
    for (const SpelledRule &each : std::as_const(rules)) {
        if (each.problem.isEmpty() && seen.contains(each.content))
            continue;
        if (each.problem.isEmpty())
            seen += each.content;
        if (!each.problem.isEmpty() || !each.isFindable || isDefaultGroup(group)) {
            others += &each;
            continue;
        }
        Overrides overrides = ruleOverrides(each.rule);
        overrides["security_group"] = {};
        shorthands.push_back(transcript.fieldsOf(each.rule, overrides));
    }
    const Overrides overrides{{"rules", listOrNothing(shorthands)},
                              {"delete_default_rules", lacksDefaultRules ? Node::flag(true) : Node()}};
    Node *resource = isDefaultGroup(group) ? nullptr : &transcript.write(group, overrides);
    for (const SpelledRule *each : std::as_const(others)) {
        if (!each->problem.isEmpty()) {
            transcript.leaveOut(group, "rules[" + each->rule.id + ']', each->problem, resource);
            continue;
        }
        Node fields = transcript.fieldsOf(each->rule, ruleOverrides(each->rule));
        fields.set("adopt", Node::literal(each->rule.id));
        transcript.writeLink(each->rule.kind,
                             QStringList{resource ? resource->key : nameOf(group),
                                         each->rule.attributes.value("protocol").asString(),
                                         each->rule.attributes.value("port").asString()}
                                 .join(' '),
                             fields);
    }
}

} // namespace sw::convert::cloud
