#include "model/Translation.h"
#include "model/convert/Draft.h"
#include "model/convert/NodeText.h"
#include "model/convert/export/TerraformExporter.h"

#include <QDir>

#include <algorithm>

namespace sw::convert {

void TerraformExporter::begin(const FlatObject &object)
{
    const Instance &instance = object.instance;
    m_type = providerTypeOf(instance.kind->name);
    if (!m_type)
        throw NotExportable{Tr::tr("The provider has no resource like a %1.").arg(instance.kind->name)};
    m_block = {QStringLiteral(R"(resource "%1" "%2")").arg(typeOf(instance), object.key)};
    m_companions.clear();
    if (!instance.lifecycle.region.isEmpty() && !instance.kind->offCloud)
        m_block.set("region", code(instance.lifecycle.region));
}

void TerraformExporter::addBlocks(const QString &name, const Value &records)
{
    std::list<HclBlock> blocks;
    for (const Value &record : records.isList() ? records.asList() : Value::List{records}) {
        HclBlock &block = blocks.emplace_back(HclBlock{name});
        for (auto entry = record.asMap().begin(); entry != record.asMap().end(); ++entry) {
            if (entry.key().startsWith("persistence_"))
                throw NotExportable{Tr::tr("The provider has no \"%1\".").arg(entry.key())};
            block.set(entry.key() == u"subnet" ? "subnet_id" : entry.key(), code(*entry));
        }
    }
    m_block.blocks.splice(m_block.blocks.end(), blocks);
}

bool TerraformExporter::addServerField(const QString &key, const Value &value)
{
    if (key == u"image" || key == u"flavor") {
        m_block.set(key + (isId(value) ? "_id" : "_name"), code(value));
    } else if (key == u"ports") {
        for (const Value &port : value.asList())
            addBlocks("network", Value::Map{{"port", port}});
        if (value.asList().isEmpty())
            m_block.set("network_mode", "\"none\"");
    } else if (key == u"root_volume") {
        addBlocks("block_device", Value::Map{{"uuid", value},
                                             {"source_type", "volume"},
                                             {"destination_type", "volume"},
                                             {"boot_index", 0}});
    } else if (key == u"server_group" || key == u"scheduler_hints") {
        const QString hints = code(value);
        m_block.only("scheduler_hints")
            .set(key == u"server_group" ? "group" : "additional_properties", hints);
    } else if (const Value config = cloudConfigIn(value); key == u"user_data" && config.isMap()) {
        m_block.set(key, R"("#cloud-config\n${yamlencode()" + code(config) + ")}\"");
    } else if (key == u"power_state" && value == "shelved") {
        m_block.set(key, "\"shelved_offloaded\"");
    } else {
        return false;
    }
    return true;
}

bool TerraformExporter::addNetworkingField(const FlatObject &object, const QString &key, const Value &value)
{
    const QString field = m_type->kind + '.' + key;
    const QString &region = object.instance.lifecycle.region;
    if (field == u"security_group_rule.port") {
        m_block.set("port_range_min", value.asString().section('-', 0, 0));
        m_block.set("port_range_max", value.asString().section('-', -1));
    } else if (field == u"subnet.gateway" && value == "none") {
        m_block.set("no_gateway", "true");
    } else if (field == u"subnet.host_routes") {
        for (const Value &route : value.asList()) {
            HclBlock block{QStringLiteral(R"(resource "openstack_networking_subnet_route_v2" "%1_route_%2")")
                               .arg(object.key)
                               .arg(m_companions.size() + 1)};
            if (!region.isEmpty())
                block.set("region", code(region));
            block.set("subnet_id", addressOf(object) + ".id");
            block.set("destination_cidr", code(route["destination"]));
            block.set("next_hop", code(route["nexthop"]));
            m_companions.push_back(block);
        }
    } else if (field == u"port.security_groups" && value.asList().isEmpty()) {
        m_block.set("no_security_groups", "true");
    } else if (field == u"router.external_network") {
        m_block.set("external_network_id", catalogEntry("network", value, "id", region));
    } else if (field == u"floating_ip.pool") {
        m_block.set("pool", catalogEntry("network", value, "name", region));
    } else if (const Placeholder *id = m_flat.placeholder(value);
               id && field == u"floating_ip_association.floating_ip") {
        m_block.set(key, reference({"address", id->object, id->lookup}));
    } else {
        return false;
    }
    return true;
}

bool TerraformExporter::addRandomField(const FlatObject &object, const QString &key, const Value &value)
{
    const Value::Map &fields = object.instance.fields;
    const bool hasOwnCharacters = fields.contains("characters");
    if (key == u"length" && fields["type"] == "hex") {
        m_block.set("byte_length", "ceil(" + code(value) + " / 2)");
    } else if (key == u"characters") {
        m_block.set("override_special", code(value));
        for (const QString name : {"upper", "lower", "numeric"})
            m_block.set(name, "false");
    } else if (key == u"type" && value == "string" && !hasOwnCharacters) {
        m_block.set("upper", "false");
    } else if (key == u"keepers") {
        m_block.set(key, "{ all = jsonencode(" + code(value) + ") }");
    } else {
        return key == u"type" || (key == u"special" && hasOwnCharacters);
    }
    return true;
}

void TerraformExporter::addField(const FlatObject &object, const QString &key, const Value &value)
{
    const QString &kind = m_type->kind;
    if ((kind == u"server" && addServerField(key, value))
        || (kind == u"random" && addRandomField(object, key, value))
        || addNetworkingField(object, key, value))
        return;
    const Field &field = *object.instance.kind->field(key);
    const QString name = m_type->argument(key);
    if (name.isEmpty() && value != false)
        throw NotExportable{Tr::tr("%1 has no such argument.").arg(m_type->name)};
    if (name.isEmpty())
        return;
    if (field.type == FieldType::Record) {
        addBlocks(name, value);
    } else if (field.localPath && !value.asString().startsWith('~')) {
        const QString path = DraftFile{.path = m_path}.pathTo(m_inputs.files->absolute(value.asString()));
        m_block.set(name, "\"${path.module}/" + code("./" + path).mid(3));
    } else if (field.localPath) {
        m_block.set(name, "pathexpand(" + code(value) + ')');
    } else if (kind == u"volume" && key == u"image") {
        m_block.set(name, catalogEntry("image", value, "id", object.instance.lifecycle.region));
    } else {
        m_block.set(name, key == u"policy" ? code(Value::List{value}) : textCode(value));
    }
}

void TerraformExporter::addLifecycle(const FlatObject &object, bool isImported)
{
    // The provider cannot read these back, or finds our mark in them, and would replace the object.
    static const QMap<QString, QStringList> unreadable{
        {"server",
         {"network", "block_device", "scheduler_hints", "user_data", "image_name", "image_id", "key_pair",
          "config_drive"}},
        {"volume", {"image_id"}},
        {"image", {"local_file_path"}},
        {"security_group_rule", {"description"}},
        {"security_group", {"delete_default_rules"}},
        {"port", {"fixed_ip"}},
        {"lb_pool", {"listener_id", "loadbalancer_id"}}};
    const Instance &instance = object.instance;
    const Lifecycle &lifecycle = instance.lifecycle;
    const bool isOwn = instance.owner.isEmpty() && instance.parent.isEmpty();
    QStringList ignored = isImported ? unreadable.value(m_type->kind) : QStringList();
    for (const QString &field : lifecycle.ignored) {
        if (field == u"name" && !instance.owner.isEmpty())
            continue;
        if (const QString name = m_type->argument(field); !name.isEmpty())
            ignored += name;
        else if (isOwn && instance.fields.contains(field))
            leaveOut(object, "ignore_changes." + field, Tr::tr("%1 has no such argument.").arg(m_type->name));
    }
    ignored.removeDuplicates();
    if (!ignored.isEmpty())
        m_block.only("lifecycle").set("ignore_changes", '[' + ignored.join(", ") + ']');
    if (lifecycle.protect)
        m_block.only("lifecycle").set("prevent_destroy", "true");
    if (lifecycle.createBeforeDestroy)
        m_block.only("lifecycle").set("create_before_destroy", "true");
    if (!isOwn)
        return;
    if (lifecycle.keep)
        leaveOut(object, "keep",
                 Tr::tr("Terraform deletes it on a destroy, unless it is first removed from the state."));
    if (lifecycle.rolling > 0)
        leaveOut(object, "rolling", Tr::tr("Terraform changes all members at once."));
    const Timeouts usual;
    const Timeouts &given = lifecycle.timeouts;
    for (const auto &[name, time, isUsual] :
         {std::tuple{"create", given.create, given.create == usual.create},
          {"update", given.update, given.update == usual.update},
          {"delete", given.remove, given.remove == usual.remove}}) {
        if (!isUsual && m_type->timeouts.contains(name))
            m_block.only("timeouts").set(name, QStringLiteral("\"%1s\"").arg(time.count()));
        else if (!isUsual)
            leaveOut(object, QStringLiteral("timeouts.") + name,
                     Tr::tr("%1 has no such argument.").arg(m_type->name));
    }
}

void TerraformExporter::end(const FlatObject &object, const QList<int> &awaited)
{
    if (m_type->kind == u"subnet" && m_flat.sampled(object.instance.fields["cidr"]).asString().contains(':'))
        m_block.set("ip_version", "6");
    // The provider asks Nova for a version that can attach such a volume only when it is told to.
    if (const Placeholder *volume = m_flat.placeholder(object.instance.fields.value("volume"));
        m_type->kind == u"volume_attachment" && volume && volume->object >= 0
        && m_flat.objects[volume->object].instance.fields.contains("multiattach"))
        m_block.set("multiattach", "true");
    const QString id = importId(object);
    if (!id.isEmpty())
        m_imports.push_back({"import", {{"to", addressOf(object)}, {"id", id}}});
    addLifecycle(object, !id.isEmpty());
    m_block.marks = takeMarks();
    m_waiting.emplace_back(&m_resources.emplace_back(m_block), awaited);
    m_resources.splice(m_resources.end(), m_companions);
}

void TerraformExporter::addOutput(const FlatOutput &output)
{
    HclBlock block{"output \"" + output.block->key + '"'};
    block.set("value", code(output.value));
    if (!output.block->description.isEmpty())
        block.set("description", quotedCode(output.block->description));
    if (output.block->sensitive || output.value.holdsSecret())
        block.set("sensitive", "true");
    m_outputs.push_back(block);
}

HclBlock TerraformExporter::variableBlock(const Variable &variable)
{
    const Value fallback = defaultOf(variable);
    const bool isNumber = fallback.isNumber() || variable.type.base == VariableType::Base::Number;
    HclBlock block{"variable \"" + variableName(variable.name) + '"',
                   {{"type", isNumber ? "number" : "string"}}};
    if (!fallback.isNull())
        block.set("default", codeOf(Node::of(fallback)));
    if (!variable.description.isEmpty())
        block.set("description", quotedCode(variable.description));
    if (variable.sensitive)
        block.set("sensitive", "true");
    const auto addRule = [&](const QString &condition, const QString &message) {
        block.add("validation").arguments = {{"condition", condition},
                                             {"error_message", quotedCode(message)}};
    };
    Node choices = Node::list();
    for (const QString &choice : variable.choices)
        choices.append(isNumber ? Node::plain(choice) : Node::literal(choice));
    if (!variable.choices.isEmpty())
        addRule("contains(" + codeOf(choices) + ", var." + variableName(variable.name) + ')',
                Tr::tr("It must be one of: %1.").arg(variable.choices.join(", ")));
    for (const VariableRule &rule : variable.rules) {
        const auto &expression = rule.condition->expression;
        const auto isOwn = [&](const Reference &used) {
            return used.root == u"var" && used.attribute == variableName(variable.name);
        };
        if (expression && std::ranges::all_of(expression->references(), isOwn))
            addRule(codeOf(Node::templated(rule.condition->written.trimmed())),
                    rule.message.isEmpty() ? Tr::tr("It is not valid.") : rule.message);
        else
            leaveOut({"variables." + variable.name + ".validation",
                      Tr::tr("It uses more than this variable."), variable.location});
    }
    block.marks = takeMarks();
    return block;
}

QByteArray TerraformExporter::document()
{
    // Only now is it known which of the later objects were written.
    for (auto &[block, awaited] : m_waiting) {
        QStringList addresses;
        for (const int index : awaited) {
            if (isWritten(index))
                addresses += addressOf(m_flat.objects[index]);
        }
        addresses.removeDuplicates();
        if (!addresses.isEmpty())
            block->set("depends_on", '[' + addresses.join(", ") + ']');
    }
    HclBlock settings{"terraform"};
    settings.add("required_providers")
        .set("openstack", R"({ source = "terraform-provider-openstack/openstack" })");
    HclBlock provider{"provider \"openstack\""};
    if (!m_inputs.environment.cloud.isEmpty())
        provider.set("cloud", quotedCode(m_inputs.environment.cloud));
    QStringList texts{
        commentLines(heading() + '\n' + Tr::tr("It is written for version 3 of the OpenStack provider.")),
        settings.text(), provider.text()};
    for (const Variable &variable : m_flat.variables)
        texts += variableBlock(variable).text();
    for (const std::list<HclBlock> *blocks : {&m_data, &m_resources, &m_imports, &m_outputs}) {
        for (const HclBlock &block : *blocks)
            texts += block.text();
    }
    if (!m_looseMarks.isEmpty())
        texts += commentLines(m_looseMarks.join('\n'));
    return texts.join('\n').toUtf8();
}

Conversion exportTerraform(const Inputs &inputs, const QString &outPath, const LiveObjects &live)
{
    const QString given = QFileInfo(outPath).absoluteFilePath();
    const QString path = QDir::cleanPath(given.endsWith(".tf") ? given : given + "/main.tf");
    return TerraformExporter(inputs, path, live).run(path);
}

} // namespace sw::convert
