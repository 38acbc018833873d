#include "model/kinds/ListenerShorthand.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <QSet>

namespace sw::tables {
namespace {

/// Those of a kind's fields that are left to the file, none of them required.
std::vector<Field> optionalFields(const Kind &kind, const QStringList &implied)
{
    std::vector<Field> fields = kind.fields;
    std::erase_if(fields, [&](const Field &field) { return implied.contains(field.key); });
    for (Field &field : fields)
        field.required = false;
    return fields;
}

bool isPlain(const Value &value)
{
    return !value.isMap() && value.isKnown() && value.marks().isEmpty();
}

/// What comes from a resource is named by that resource, so an address is the same before and after apply.
QString wordFor(const Value &value)
{
    if (value.marks().sensitive)
        return sensitivePlaceholder;
    return isPlain(value) ? scalarText(value).value_or(QString()) : referenceLabel(value);
}

void setDefault(Value::Map &settings, const QString &key, const Value &value)
{
    if (!settings.contains(key))
        settings[key] = value;
}

/// The balancer's name is pinned, so what is named after it keeps its name when the key changes.
Value listenerName(const Value::Map &settings)
{
    constexpr int longestStem = 220;
    const Value balancer = settings.value("load_balancer")["name"];
    if (!balancer.isString())
        return Value::unknown();
    QString name = balancer.asString().left(longestStem);
    for (const char *key : {"protocol", "port"}) {
        if (isPlain(settings.value(key)))
            name += '-' + wordFor(settings[key]).toLower().replace('_', '-');
    }
    return name;
}

Value monitorTypeFor(const Value &protocol, const Value::Map &monitor)
{
    if (!protocol.isString() || protocol == "HTTP" || protocol == "SCTP")
        return protocol;
    if (protocol == "UDP")
        return "UDP-CONNECT";
    if (!monitor.contains("url_path") && !monitor.contains("expected_codes"))
        return "TCP";
    return protocol == "HTTPS" ? "HTTPS" : "HTTP";
}

QList<Offshoot> memberOffshoots(const Value &members, const Value &port)
{
    QList<Offshoot> offshoots;
    QSet<QString> seen;
    for (const Value &given : members.asList()) {
        Value::Map member = given.asMap();
        const Value target = member.value("server", member.value("address"));
        QString content = "to " + wordFor(target);
        if (member.contains("port"))
            content += " port " + wordFor(member["port"]);
        // One that is named twice is one. Addresses that merely come from one resource may differ.
        const bool isExact = target.isMap() || isPlain(target);
        if (isExact && !given.holdsSecret() && seen.contains(content))
            continue;
        seen.insert(content);
        setDefault(member, "port", port);
        if (target.isMap())
            setDefault(member, "name", target["name"]);
        offshoots += {"lb_member", "members", content, member, "pool", 0};
    }
    return offshoots;
}

} // namespace

Field listenersField(const Kind &listener, const Kind &pool, const Kind &member, const Kind &monitor)
{
    std::vector<Field> fields{
        *listener.field("protocol"),
        *listener.field("port"),
        {.key = "members",
         .type = FieldType::Record,
         .plurality = Plurality::List,
         .fields = optionalFields(member, {"pool"}),
         .bareKey = "server",
         .help = QT_TRANSLATE_NOOP("Kinds", "Servers, groups of servers, or addresses.")},
        {.key = "member_port",
         .type = FieldType::Integer,
         .minimum = 1,
         .maximum = 65535,
         .help = QT_TRANSLATE_NOOP("Kinds", "The port that members serve on; by default the listener's.")},
        {.key = "monitor",
         .type = FieldType::Record,
         .fields = optionalFields(monitor, {"pool"}),
         .bareKey = "type",
         .help = QT_TRANSLATE_NOOP("Kinds", "How members are checked.")},
        {.key = "pool",
         .type = FieldType::Record,
         .fields = optionalFields(pool, {"listener", "load_balancer"}),
         .help = QT_TRANSLATE_NOOP("Kinds", "Settings of its pool.")},
    };
    for (const Field &field : optionalFields(listener, {"load_balancer", "protocol", "port"}))
        fields.push_back(field);
    return {.key = "listeners",
            .type = FieldType::Record,
            .plurality = Plurality::List,
            .role = FieldRole::Shorthand,
            .fields = fields,
            .shorthand = listener.name,
            .help = QT_TRANSLATE_NOOP("Kinds",
                                      "Each may also have `members`, `member_port`, `monitor` and `pool`.")};
}

QString listenerContent(const Value::Map &settings)
{
    return wordFor(settings.value("protocol")) + ' ' + wordFor(settings.value("port"));
}

QList<Offshoot> listenerOffshoots(Value::Map &settings, const Complain &complain)
{
    const Value name = listenerName(settings);
    setDefault(settings, "name", name);
    Value::Map behind;
    for (const char *key : {"members", "member_port", "monitor", "pool"}) {
        if (settings.contains(key))
            behind[key] = settings.take(key);
    }
    if (behind.isEmpty())
        return {};
    if (settings.contains("default_pool")) {
        complain(
            "default_pool",
            Diagnostic::error("conflicting-fields",
                              Tr::tr("A listener with \"%1\" has a pool of its own.").arg(behind.firstKey()),
                              Tr::tr("Remove \"default_pool\" or \"%1\".").arg(behind.firstKey())));
    }

    const Value protocol = settings.value("protocol");
    Value::Map pool = behind.value("pool").asMap();
    setDefault(pool, "protocol", protocol == "TERMINATED_HTTPS" ? Value("HTTP") : protocol);
    setDefault(pool, "name", name);
    // OVN knows no other.
    if (settings.value("load_balancer")["provider"] == "ovn")
        setDefault(pool, "lb_algorithm", "SOURCE_IP_PORT");
    QList<Offshoot> offshoots{{"lb_pool", "pool", "pool", pool, "listener"}};
    if (behind.contains("monitor")) {
        Value::Map monitor = behind["monitor"].asMap();
        setDefault(monitor, "type", monitorTypeFor(pool["protocol"], monitor));
        setDefault(monitor, "name", name);
        offshoots += {"lb_monitor", "monitor", "monitor", monitor, "pool", 0};
    }
    return offshoots
           + memberOffshoots(behind.value("members"), behind.value("member_port", settings.value("port")));
}

} // namespace sw::tables
