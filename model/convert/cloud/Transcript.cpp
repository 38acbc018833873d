#include "model/convert/cloud/Transcript.h"

#include "model/Translation.h"
#include "model/convert/Passes.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::convert::cloud {
namespace {

constexpr qsizetype longestKey = 48;

/// What clouds choose when they are not told.
bool isUsual(const QString &kind, const Field &field, const Value &value)
{
    static const QHash<QString, Value::List> usual{
        {"network.mtu", {1500, 1458, 1450, 1442}},
        {"server.availability_zone", {"nova"}},
        {"server.power_state", {"active"}},
        {"volume.availability_zone", {"nova"}},
        {"volume.multiattach", {false}},
        {"volume.volume_type", {"__DEFAULT__"}},
        {"load_balancer.provider", {"amphora", "octavia"}},
        {"lb_listener.timeout_client_data", {50000}},
        {"lb_listener.timeout_member_data", {50000}},
        {"lb_listener.timeout_member_connect", {5000}},
        {"lb_listener.timeout_tcp_inspect", {0}},
        {"lb_monitor.delay", {5}},
        {"lb_monitor.max_retries", {3}},
        {"dns_zone.ttl", {3600}},
        {"security_group_rule.direction", {"ingress"}},
    };
    return field.cleared == value || usual.value(kind + '.' + field.key).contains(value);
}

/// "Café-Web 1" gives "cafe_web_1". Accents and IDs go.
QString keyFrom(const QString &name)
{
    static const QRegularExpression noise(R"(\p{M}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})");
    static const QRegularExpression odd("[^a-z0-9]+");
    static const QRegularExpression ends("^_|_$");
    QString key = name.normalized(QString::NormalizationForm_KD).remove(noise).toLower();
    return key.replace(odd, "_").left(longestKey).remove(ends);
}

} // namespace

Transcript::Transcript(const Holdings &holdings, Draft &draft)
    : m_holdings(holdings), m_draft(draft), m_stackName(draft.stack().settings["name"].text)
{
}

QString Transcript::claimKey(const QString &wanted, const QString &kind)
{
    QString key = keyFrom(wanted.startsWith(m_stackName + '-') ? wanted.mid(m_stackName.size()) : wanted);
    if (key.isEmpty() || key.front().isDigit())
        key = keyFrom(kind + ' ' + key);
    // Namesakes of one kind are numbered, and those of different kinds are told apart by their kind.
    const QString lastWord = kind.section('_', -1);
    if (freeKey(key, m_usedKeys) != key && m_kindsByKey.value(key) != kind && !key.contains(lastWord))
        key += '_' + lastWord;
    key = freeKey(key, m_usedKeys);
    m_usedKeys += key;
    m_kindsByKey[key] = kind;
    return key;
}

void Transcript::take(const RemoteObject &object, const QString &fallback)
{
    const QString name = nameOf(object);
    // An address, or a name in the DNS, says less than the fallback does.
    const bool isNamed =
        !keyFrom(name).isEmpty() && object.kind != u"floating_ip" && object.kind != u"dns_recordset";
    if (!isTaken(&object))
        m_keys[&object] = claimKey(isNamed ? name : fallback, object.kind);
}

Node Transcript::reference(const QString &kind, const QString &id)
{
    const RemoteObject *object = m_holdings.find(kind, id);
    if (!object)
        return {};
    if (isTaken(object))
        return Node::literal(keyOf(object));
    const Node existing = Node::literal(m_holdings.handleOf(*object));
    if (isDefaultGroup(*object))
        return Node::map({{"existing", existing}});
    if (!m_lookupKeys.contains(object)) {
        Node &lookup =
            m_lookups.emplace_back(Node::map({{"kind", Node::literal(kind)}, {"existing", existing}}));
        lookup.key = m_lookupKeys[object] = claimKey(nameOf(*object), kind);
        lookup.title = titleOf(*object);
    }
    return Node::literal(m_lookupKeys[object]);
}

Node Transcript::catalogEntry(const QString &kind, const QString &idOrName) const
{
    const RemoteObject *entry = m_holdings.find(kind == u"external_network" ? "network" : kind, idOrName);
    Node node = Node::literal(entry ? m_holdings.handleOf(*entry) : idOrName);
    if (entry && node.text == entry->id && !nameOf(*entry).isEmpty())
        node.comment = nameOf(*entry);
    else if (!entry && kind == u"image")
        node.comment = Tr::tr("The cloud no longer lists this image. A replacement may need another.");
    return node;
}

Node Transcript::recordOf(const Field &field, const Value &value, const RemoteObject &object, Node &holder)
{
    Node record = Node::map({});
    for (const Field &inner : field.fields) {
        if (value[inner.key].isBlank())
            continue;
        const Node written = valueOf(inner, value[inner.key], object, holder);
        if (written.isNull())
            return {};
        record.set(inner.key, written);
    }
    return record.members.size() == 1 && record.find(field.bareKey) ? record.take(field.bareKey) : record;
}

Node Transcript::valueOf(const Field &field, const Value &value, const RemoteObject &object, Node &holder)
{
    if (value.isList()) {
        std::list<Node> items;
        for (const Value &item : value.asList()) {
            // A part of a list would ask for the rest to be taken away.
            if (items.emplace_back(valueOf(field, item, object, holder)).isNull())
                return {};
        }
        return Node::list(items);
    }
    if (field.type == FieldType::Record)
        return recordOf(field, value, object, holder);
    if (field.type == FieldType::Catalog)
        return catalogEntry(field.target, value.asString());
    if (field.type != FieldType::Reference)
        return Node::of(value);
    Node named = reference(field.target, value.asString());
    if (named.isNull())
        leaveOut(object, field.key,
                 Tr::tr("You cannot see the %1 %2 that it names.").arg(field.target, value.asString()),
                 &holder);
    return named;
}

/// A field that the file does not have is left as it is, whereas a variable would keep a plan waiting.
void Transcript::withoutSecrets(const RemoteObject &object, Node &fields)
{
    const auto dropFrom = [&](Node &holder, const QString &prefix) {
        holder.members.remove_if([&](const Node &member) {
            if (!holdsSecret(member))
                return false;
            leaveOut(
                object, prefix + member.key,
                Tr::tr("It seems to hold a secret, which is not copied. It stays as it is in the cloud."),
                &fields);
            return true;
        });
    };
    if (Node *metadata = fields.find("metadata")) {
        dropFrom(*metadata, "metadata.");
        if (metadata->members.empty())
            fields.take("metadata");
    }
    dropFrom(fields, {});
}

Node Transcript::fieldsOf(const RemoteObject &object, const Overrides &overrides)
{
    Node fields = Node::map({});
    fields.title = titleOf(object);
    for (const Field &field : kindNamed(object.kind).fields) {
        const Value value = object.attributes.value(field.key);
        // Some clients repeat the name there.
        const bool isEcho = field.key == u"description" && value == object.attributes.value("name");
        Node written = overrides.value(field.key);
        if (!overrides.contains(field.key) && !field.internal && !value.isBlank() && !isEcho
            && !isUsual(object.kind, field, value))
            written = valueOf(field, value, object, fields);
        if (!written.isNull())
            fields.set(field.key, written);
    }
    withoutSecrets(object, fields);
    for (const QString &setting : settingsBeyond(object)) {
        leaveOut(
            object, setting,
            Tr::tr("A stack has no field for it. It stays as it is, but a replacement would not have it."),
            &fields);
    }
    return fields;
}

Node &Transcript::write(const RemoteObject &object, const Overrides &overrides)
{
    Node resource = fieldsOf(object, overrides);
    resource.key = keyOf(&object);
    Node name = resource.take("name");
    const bool isDefaultName = name.text == QString(m_stackName + '-' + resource.key).replace('_', '-');
    if (!name.isNull() && !isDefaultName) {
        name.key = "name";
        resource.members.push_front(name);
    }
    resource.members.emplace_front(Node::literal(object.kind)).key = "kind";
    resource.set("adopt", Node::literal(object.id));
    Node &resources = m_draft.stack().resources;
    resources.form = Node::Form::Map;
    return resources.members.emplace_back(std::move(resource));
}

void Transcript::writeLink(const QString &kind, const QString &wantedKey, Node fields)
{
    fields.members.emplace_front(Node::literal(kind)).key = "kind";
    m_draft.stack().resources.set(claimKey(wantedKey, kind), std::move(fields));
}

void Transcript::close()
{
    if (!m_lookups.empty())
        m_lookups.front().comment = Tr::tr("What has \"existing\" is only looked up, and never changed.");
    Node &resources = m_draft.stack().resources;
    resources.form = Node::Form::Map;
    resources.members.splice(resources.members.begin(), m_lookups);
}

void Transcript::leaveOut(const RemoteObject &object, const QString &part, const QString &why, Node *holder)
{
    m_draft.leaveOut(holder ? *holder : m_draft.stack().resources,
                     {part.isEmpty() ? titleOf(object) : titleOf(object) + '.' + part, why});
}

QStringList settingsBeyond(const RemoteObject &object)
{
    static const QHash<QString, Value::Map> defaults{
        {"network", {{"router:external", false}, {"vlan_transparent", false}, {"qos_policy_id", {}}}},
        {"subnet",
         {{"subnetpool_id", {}}, {"segment_id", {}}, {"service_types", {}}, {"dns_publish_fixed_ip", false}}},
        {"port",
         {{"binding:vnic_type", "normal"},
          {"extra_dhcp_opts", {}},
          {"qos_policy_id", {}},
          {"trunk_details", {}}}},
        {"router",
         {{"external_gateway_info/enable_snat", true}, {"external_gateway_info/qos_policy_id", {}}}},
        {"floating_ip", {{"port_forwardings", {}}, {"qos_policy_id", {}}}},
        {"server", {{"locked", false}, {"trusted_image_certificates", {}}}},
        {"volume", {{"group_id", {}}}},
        {"firewall_rule",
         {{"shared", false}, {"source_firewall_group_id", {}}, {"destination_firewall_group_id", {}}}},
        {"firewall_policy", {{"shared", false}}},
        {"firewall_group", {{"shared", false}}},
        {"lb_listener", {{"l7policies", {}}}},
    };
    QStringList beyond;
    const Value::Map expected = defaults.value(object.kind);
    for (const auto &[path, usual] : expected.asKeyValueRange()) {
        const QJsonValue top = object.json[path.section('/', 0, 0)];
        const Value value = fromJson(path.contains('/') ? top[path.section('/', 1)] : top);
        if (!value.isBlank() && value != usual)
            beyond += path.section('/', -1);
    }
    return beyond;
}

Node listOrNothing(std::list<Node> items)
{
    return items.empty() ? Node() : Node::list(std::move(items));
}

} // namespace sw::convert::cloud
