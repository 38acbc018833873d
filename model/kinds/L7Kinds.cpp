#include "model/Translation.h"
#include "model/kinds/BalancerTables.h"
#include "model/values/ValueText.h"

namespace sw::tables {
namespace {

void normalizeL7Policy(Value::Map &settings, const Complain &complain)
{
    static const QMap<QString, QString> targets{{"REDIRECT_TO_POOL", "redirect_pool"},
                                                {"REDIRECT_TO_URL", "redirect_url"},
                                                {"REDIRECT_PREFIX", "redirect_prefix"}};
    const Value action = settings.value("action");
    if (!action.isString())
        return;
    const QString target = targets.value(action.asString());
    if (!target.isEmpty())
        requireOneOf(settings, {target}, complain);
    const bool answersItself = target == "redirect_url" || target == "redirect_prefix";
    for (const QString &key : targets.values() + QStringList{"redirect_http_code"}) {
        const bool fits = key == target || (key == "redirect_http_code" && answersItself);
        if (!fits && settings.contains(key) && !settings[key].isUnknown()) {
            complain(key,
                     Diagnostic::error(
                         "conflicting-fields",
                         Tr::tr("A policy with the action %1 has no \"%2\".").arg(displayText(action), key),
                         Tr::tr("Remove it, or change \"action\".")));
        }
    }
    if (const Value code = settings.value("redirect_http_code");
        code.isNumber() && !QList{301, 302, 303, 307, 308}.contains(int(code.asNumber()))) {
        complain("redirect_http_code",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not the status of a redirect.").arg(displayText(code)),
                                   Tr::tr("Use 301, 302, 303, 307 or 308.")));
    }
}

/// Octavia closes gaps in the numbers. Where the order itself is wrong, some policy stands too late.
Impact judgePosition(const Value &before, const Value &after, const Value &applied)
{
    const bool movedUp = after == applied && before.asNumber() < after.asNumber();
    return {.onChange = movedUp ? OnChange::Ignore : OnChange::Update};
}

void normalizeL7Rule(Value::Map &settings, const Complain &complain)
{
    const Value type = settings.value("type");
    if (type == "HEADER" || type == "COOKIE" || type == "SSL_DN_FIELD") {
        requireOneOf(settings, {"key"}, complain);
    } else if (type.isString() && settings.value("key").isString()) {
        complain("key",
                 Diagnostic::error("conflicting-fields",
                                   Tr::tr("A rule of the type %1 has no \"key\".").arg(displayText(type)),
                                   Tr::tr("Remove it, or change \"type\".")));
    }
}

} // namespace

Kind l7PolicyKind()
{
    Field action =
        fixedChoice("action", {"REDIRECT_TO_POOL", "REDIRECT_TO_URL", "REDIRECT_PREFIX", "REJECT"},
                    QT_TRANSLATE_NOOP("Kinds", "What becomes of a request that meets all its rules."));
    action.onChange = OnChange::Update;
    // Octavia deletes no pool that a policy leads to, so the policy must go first.
    Field pool =
        balancerLink("redirect_pool", "redirect_pool_id", "lb_pool", false,
                     QT_TRANSLATE_NOOP("Kinds", "For REDIRECT_TO_POOL: a pool of the same balancer."));
    pool.cloudDefault = false;
    return balancing(
        "redirect_http_code",
        {
            .name = "lb_l7policy",
            .help = QT_TRANSLATE_NOOP("Kinds",
                                      "Sends some of a listener's HTTP requests elsewhere, or refuses them."),
            .envelope = "l7policy",
            .collection = "l7policies",
            .replaceWhenFailed = true,
            .parentField = "listener",
            .facts = {"action", "position"},
            .fields =
                {
                    balancerLink("listener", "listener_id", "lb_listener", true,
                                 QT_TRANSLATE_NOOP("Kinds", "The listener.")),
                    action,
                    {.key = "position",
                     .type = FieldType::Integer,
                     .judge = judgePosition,
                     .cloudDefault = true,
                     .minimum = 1,
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "Its place among the listener's policies, from 1; by default the last.")},
                    pool,
                    {.key = "redirect_url",
                     .cleared = Value(),
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP("Kinds", "For REDIRECT_TO_URL.")},
                    {.key = "redirect_prefix",
                     .cleared = Value(),
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "For REDIRECT_PREFIX: a URL to which the request's path is added.")},
                    resettable("redirect_http_code", FieldType::Integer,
                               QT_TRANSLATE_NOOP("Kinds", "The status of a redirect; by default 302.")),
                },
            .hooks = {.normalize = normalizeL7Policy},
        });
}

Kind l7RuleKind()
{
    Field type = fixedChoice("type",
                             {"PATH", "HOST_NAME", "HEADER", "COOKIE", "FILE_TYPE", "SSL_CONN_HAS_CERT",
                              "SSL_VERIFY_RESULT", "SSL_DN_FIELD"},
                             QT_TRANSLATE_NOOP("Kinds", "The part of a request that it looks at."));
    Field comparison =
        fixedChoice("compare_type", {"EQUAL_TO", "STARTS_WITH", "ENDS_WITH", "CONTAINS", "REGEX"},
                    QT_TRANSLATE_NOOP("Kinds", "How it compares."));
    type.onChange = comparison.onChange = OnChange::Update;
    return balancing(
        {},
        {
            .name = "lb_l7rule",
            .help = QT_TRANSLATE_NOOP("Kinds", "A condition that a request must meet for a policy to apply."),
            .envelope = "rule",
            .collection = "rules",
            .identity = Identity::OneTag,
            .replaceWhenFailed = true,
            .parentField = "l7policy",
            .holderField = "l7policy",
            .facts = {"type", "value"},
            .fields =
                {
                    balancerLink("l7policy", "l7policy_id", "lb_l7policy", true,
                                 QT_TRANSLATE_NOOP("Kinds", "The policy.")),
                    type,
                    comparison,
                    {.key = "value",
                     .required = true,
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP("Kinds", "What it compares with, such as /api.")},
                    {.key = "key",
                     .cleared = Value(),
                     .maximum = 255,
                     .help = QT_TRANSLATE_NOOP("Kinds",
                                               "The name of the header, cookie or certificate's field.")},
                    byDefault(false,
                              resettable("invert", FieldType::Bool,
                                         QT_TRANSLATE_NOOP("Kinds", "True is met by what does not match."))),
                },
            .hooks = {.normalize = normalizeL7Rule},
        });
}

} // namespace sw::tables
