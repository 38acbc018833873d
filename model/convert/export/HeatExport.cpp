#include "model/Translation.h"
#include "model/convert/NodeText.h"
#include "model/convert/export/Export.h"
#include "model/convert/export/Exporter.h"
#include "model/convert/heat/Types.h"
#include "model/values/ValueText.h"

#include <QFileInfo>

#include <algorithm>

namespace sw::convert {
namespace {

/// Heat has no `${`, so nothing is escaped.
Node verbatim(const QString &text)
{
    return {.form = Node::Form::Template, .text = text};
}

Node hotCall(const QString &function, const Node &argument)
{
    return Node::map({{function, argument}});
}

class HeatExporter : public Exporter {
public:
    using Exporter::Exporter;

private:
    Node reference(const Placeholder &placeholder)
    {
        if (placeholder.isVariable())
            return hotCall("get_param", verbatim(placeholder.name));
        if (placeholder.lookup >= 0) {
            const Value query = m_flat.lookups[placeholder.lookup].query;
            if (query.isMap() || (placeholder.name != u"id" && placeholder.name != u"name"))
                throw NotExportable{
                    Tr::tr("Heat finds what exists by name or ID alone, and cannot read it.")};
            return hot(query);
        }
        const FlatObject &object = referredTo(placeholder);
        if (placeholder.name == u"id")
            return hotCall("get_resource", verbatim(object.key));
        static const QMap<QString, QString> paths{
            {"port.ip", "fixed_ips 0 ip_address"},
            {"port.ipv4", "fixed_ips 0 ip_address"},
            {"port.mac_address", "mac_address"},
            {"subnet.gateway", "gateway_ip"},
            {"keypair.public_key", "public_key"},
            {"keypair.fingerprint", "show fingerprint"},
            {"server.status", "show status"},
            {"router.external_ip", "external_gateway_info external_fixed_ips 0 ip_address"}};
        const QString &kind = object.instance.kind->name;
        const QString path = paths.value(kind + '.' + placeholder.name,
                                         heat::heatTypeOfKind(kind)->heatAttribute(placeholder.name));
        if (path.isEmpty())
            throw NotExportable{Tr::tr("Heat does not tell the %1 of a %2.").arg(placeholder.name, kind)};
        Node steps = Node::list({verbatim(object.key)});
        for (const QString &step : path.split(' '))
            steps.append(step == u"0" ? Node::plain(step) : verbatim(step));
        return hotCall("get_attr", steps);
    }

    Node hot(const Value &value)
    {
        if (const Placeholder *whole = m_flat.placeholder(value)) {
            const Node node = reference(*whole);
            // A number's parameter is no text.
            const bool isNumber =
                value.isString() && value.asString().front().isDigit() && !value.asString().contains('.');
            return isNumber ? hotCall("str_replace", Node::map({{"template", verbatim("N")},
                                                                {"params", Node::map({{"N", node}})}}))
                            : node;
        }
        Node node = value.isString() ? verbatim(value.asString())
                    : value.isList() ? Node::list()
                    : value.isMap()  ? Node::map()
                                     : Node::of(value);
        for (const Value &item : value.asList())
            node.append(hot(item));
        for (auto entry = value.asMap().begin(); entry != value.asMap().end(); ++entry) {
            if (m_flat.runs(entry.key()).size() > 1)
                throw NotExportable{Tr::tr("One of its keys is computed.")};
            node.append(hot(*entry)).key = entry.key();
        }
        QStringList runs = m_flat.runs(value.asString());
        if (runs.size() == 1)
            return node;
        Node params = Node::map();
        for (qsizetype index = 1; index < runs.size(); index += 2) {
            const Placeholder &placeholder = m_flat.placeholders[runs[index]];
            const QString owner = placeholder.object >= 0   ? m_flat.objects[placeholder.object].key + '.'
                                  : placeholder.lookup >= 0 ? QString::number(placeholder.lookup) + '.'
                                                            : QString();
            QString name = '<' + owner + placeholder.name + '>';
            while (value.asString().contains(name))
                name = '<' + name + '>';
            params.set(name, reference(placeholder));
            runs[index] = name;
        }
        return hotCall("str_replace",
                       Node::map({{"template", verbatim(runs.join(QString()))}, {"params", params}}));
    }

    void begin(const FlatObject &object) override
    {
        const Instance &instance = object.instance;
        m_type = heat::heatTypeOfKind(instance.kind->name);
        if (!m_type)
            throw NotExportable{Tr::tr("Heat has no resource like a %1.").arg(instance.kind->name)};
        if (!instance.lifecycle.region.isEmpty())
            throw NotExportable{Tr::tr("A template is built in one region.")};
        m_properties = Node::map();
        m_config = {};
    }

    bool addRuleField(const QString &key, const Value &value)
    {
        static const QMap<QString, QString> names{
            {"protocol", "protocol"},     {"direction", "direction"},      {"ethertype", "ethertype"},
            {"from", "remote_ip_prefix"}, {"to", "remote_ip_prefix"},      {"from_group", "remote_group"},
            {"to_group", "remote_group"}, {"icmp_type", "port_range_min"}, {"icmp_code", "port_range_max"}};
        if (key == u"port") {
            m_properties.set("port_range_min", Node::plain(value.asString().section('-', 0, 0)));
            m_properties.set("port_range_max", Node::plain(value.asString().section('-', -1)));
        } else if (names.contains(key)) {
            m_properties.set(names[key], hot(value));
        }
        return key == u"port" || names.contains(key);
    }

    bool addServerField(const FlatObject &object, const QString &key, const Value &value)
    {
        if (key == u"ports") {
            for (const Value &port : value.asList())
                m_properties["networks"].append(Node::map({{"port", hot(port)}}));
            if (value.asList().isEmpty())
                m_properties["networks"].append(Node::map({{"allocate_network", verbatim("none")}}));
        } else if (key == u"root_volume") {
            m_properties["block_device_mapping_v2"].append(
                Node::map({{"volume_id", hot(value)}, {"boot_index", Node::plain("0")}}));
        } else if (key == u"server_group" || key == u"scheduler_hints") {
            for (const Node &hint :
                 hot(key == u"server_group" ? Value::Map{{"group", value}} : value).members)
                m_properties["scheduler_hints"].set(hint.key, hint);
        } else if (key == u"user_data") {
            if (const Value config = cloudConfigIn(value); config.isMap())
                m_config = hot(config);
            m_properties.set(key, m_config.isMap() ? hotCall("get_resource", verbatim(configKey(object)))
                                                   : hot(value));
        } else {
            return key == u"power_state" && value == "active";
        }
        return true;
    }

    bool addRandomField(const FlatObject &object, const QString &key, const Value &value)
    {
        static const QString digits = "0123456789";
        const Value::Map &fields = object.instance.fields;
        if (key != u"type")
            return key == u"characters" || (key == u"special" && value == false);
        if (value != "password" && value != "string" && value != "hex")
            throw NotExportable{Tr::tr("Heat draws only text.")};
        if (const Value given = fields.value("characters"); value != "password" || !given.isNull()) {
            const Value own = digits + (value == "hex" ? "abcdef" : "abcdefghijklmnopqrstuvwxyz");
            m_properties["character_sequences"].append(
                Node::map({{"sequence", hot(given.isNull() ? own : given)}}));
        }
        return true;
    }

    void addField(const FlatObject &object, const QString &key, const Value &value) override
    {
        static const QStringList withSpecs{"network", "subnet", "port", "router", "floating_ip"};
        const QString &kind = m_type->kind;
        if ((kind == u"security_group_rule" && addRuleField(key, value))
            || (kind == u"server" && addServerField(object, key, value))
            || (kind == u"random" && addRandomField(object, key, value)))
            return;
        if (kind == u"router" && key == u"external_network")
            m_properties["external_gateway_info"].set("network", hot(value));
        else if (kind == u"server_group" && key == u"policy")
            m_properties["policies"].append(hot(value));
        else if (kind == u"subnet" && value == "none" && key == u"gateway")
            m_properties.set("gateway_ip", {});
        else if (kind == u"random" && key == u"keepers")
            m_properties.set("salt", hot(value.depth() > 0 ? Value(displayText(value.revealed())) : value));
        else if (const QString property = m_type->propertyFor(key); !property.isEmpty())
            m_properties.set(property, hot(value));
        else if (withSpecs.contains(kind) && (key == u"description" || key == u"mtu"))
            m_properties["value_specs"].set(key, hot(value));
        else if (key != u"name" || (value != object.instance.defaultName && object.instance.parent.isEmpty()))
            throw NotExportable{Tr::tr("%1 has no such property.").arg(m_type->name)};
    }

    QString configKey(const FlatObject &object) const { return object.key + ".cloud_config"; }

    /// A rule of its own is for TCP unless it names another protocol. Only one within a group can be for any.
    void addToItsGroup(const FlatObject &rule)
    {
        const Value::Map &fields = rule.instance.fields;
        const Placeholder *group = m_flat.placeholder(fields["security_group"]);
        // An egress rule there would take the default ones away, and a later object might close a cycle.
        if (!group || group->object < 0 || fields["direction"] != "ingress"
            || std::ranges::any_of(rule.awaited, [&](int other) { return other > group->object; })) {
            throw NotExportable{
                Tr::tr("Heat cannot say this rule for any protocol. Write one for each protocol.")};
        }
        m_properties.take("security_group");
        m_properties.take("description");
        if (const Node peer = m_properties.take("remote_group"); !peer.isNull()) {
            m_properties.set("remote_mode", verbatim("remote_group_id"));
            if (fields["from_group"] != fields["security_group"])
                m_properties.set("remote_group_id", peer);
        }
        if (fields.contains("description"))
            leaveOut(rule, "description",
                     Tr::tr("%1 has no such property.").arg("OS::Neutron::SecurityGroup"));
        m_resources[m_flat.objects[group->object].key]["properties"]["rules"].append(m_properties);
    }

    void end(const FlatObject &object, const QList<int> &awaited) override
    {
        const Instance &instance = object.instance;
        const Lifecycle &lifecycle = instance.lifecycle;
        if (m_type->kind == u"server")
            m_properties.set("user_data_format", verbatim("RAW"));
        if (m_type->kind == u"subnet" && m_flat.sampled(instance.fields["cidr"]).asString().contains(':'))
            m_properties.set("ip_version", Node::plain("6"));
        if (m_type->kind == u"security_group_rule" && !instance.fields.contains("protocol"))
            return addToItsGroup(object);
        if (m_type->kind == u"keypair" && !instance.fields.contains("public_key"))
            m_properties.set("save_private_key", Node::flag(true));
        const bool isOwn = instance.owner.isEmpty() && instance.parent.isEmpty();
        for (const auto &[key, isSet] : {std::pair{"protect", lifecycle.protect},
                                         {"ignore_changes", !lifecycle.ignored.isEmpty()},
                                         {"rolling", lifecycle.rolling > 0},
                                         {"adopt", !lifecycle.adopt.isEmpty()},
                                         {"timeouts", instance.origin.block->options.contains("timeouts")}}) {
            if (isSet && isOwn)
                leaveOut(object, key, Tr::tr("A resource of Heat's has no such setting."));
        }
        if (m_config.isMap()) {
            m_resources
                .append(Node::map({{"type", verbatim("OS::Heat::CloudConfig")},
                                   {"properties", Node::map({{"cloud_config", m_config}})}}))
                .key = configKey(object);
        }
        Node &resource = m_resources.append(Node::map({{"type", verbatim(m_type->name)}}));
        resource.key = object.key;
        if (lifecycle.keep)
            resource.set("deletion_policy", verbatim("Retain"));
        if (!m_properties.members.empty())
            resource.set("properties", m_properties);
        resource.marks = takeMarks();
        m_waiting.emplace_back(&resource, awaited);
    }

    void addOutput(const FlatOutput &output) override
    {
        Node node = Node::map({{"value", hot(output.value)}});
        if (!output.block->description.isEmpty())
            node.set("description", verbatim(output.block->description));
        m_outputs.set(output.block->key, node);
    }

    Node parameter(const Variable &variable)
    {
        const Value fallback = defaultOf(variable);
        const bool isNumber = fallback.isNumber() || variable.type.base == VariableType::Base::Number;
        Node node = Node::map({{"type", verbatim(isNumber ? "number" : "string")}});
        if (!fallback.isNull())
            node.set("default", hot(fallback));
        if (!variable.description.isEmpty())
            node.set("description", verbatim(variable.description));
        if (variable.sensitive)
            node.set("hidden", Node::flag(true));
        Node allowed;
        for (const QString &choice : variable.choices)
            allowed.append(isNumber ? Node::plain(choice) : verbatim(choice));
        if (!allowed.isNull())
            node["constraints"].append(Node::map({{"allowed_values", allowed}}));
        if (!variable.rules.isEmpty())
            leaveOut({"variables." + variable.name + ".validation",
                      Tr::tr("Heat's constraints take no expression."), variable.location});
        node.marks = takeMarks();
        return node;
    }

    QByteArray document() override
    {
        // Only now is it known which of the later objects were written.
        for (const auto &[resource, awaited] : m_waiting) {
            for (const QString &key : keysOf(awaited)) {
                if (m_resources.find(key))
                    (*resource)["depends_on"].append(verbatim(key));
            }
        }
        Node root = Node::map({{"heat_template_version", Node::plain("2018-08-31")}});
        root.comment = heading();
        for (const Variable &variable : m_flat.variables)
            root["parameters"].set(variable.name, parameter(variable));
        m_resources.marks = m_looseMarks;
        root.set("resources", m_resources);
        if (m_outputs.isMap())
            root.set("outputs", m_outputs);
        return yamlText(root);
    }

    const heat::HeatType *m_type = nullptr;
    Node m_properties;
    Node m_config; ///< Of the server being written.
    Node m_resources = Node::map();
    Node m_outputs;
    std::vector<std::pair<Node *, QList<int>>> m_waiting;
};

} // namespace

Conversion exportHeat(const Inputs &inputs, const QString &outPath)
{
    return HeatExporter(inputs).run(QFileInfo(outPath).absoluteFilePath());
}

} // namespace sw::convert
