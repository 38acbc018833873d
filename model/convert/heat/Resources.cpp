#include "model/Limits.h"
#include "model/Translation.h"
#include "model/convert/heat/Builder.h"

namespace sw::convert::heat {
namespace {

using Role = Declared::Role;

/// Follows the environments' registry, where a type may end in `*`.
QString registeredType(const Import &import, QString type)
{
    for (int step = 0; step < limits::moduleDepth; ++step) {
        QString next = import.registry.value(type);
        for (auto entry = import.registry.begin(); next.isEmpty() && entry != import.registry.end();
             ++entry) {
            if (entry.key().endsWith('*') && entry->endsWith('*') && type.startsWith(entry.key().chopped(1)))
                next = entry->chopped(1) + type.mid(entry.key().size() - 1);
        }
        if (next.isEmpty())
            break;
        type = next;
    }
    return type;
}

QString whyNoKind(const QString &type)
{
    if (type.isEmpty())
        return Tr::tr("Its type is missing or computed.");
    if (type.endsWith("::WaitCondition")) {
        return Tr::tr("Nothing waits for a signal to Heat, so what depended on it starts sooner. "
                      "A provision with \"wait_for\" can wait over SSH.");
    }
    if (type.contains("Alarm") || type.endsWith("::ScalingPolicy"))
        return Tr::tr("%1 needs Heat to keep running beside the stack. Set a group's \"count\" instead.")
            .arg(type);
    if (!type.startsWith("OS::") && !type.startsWith("AWS::"))
        return Tr::tr("The type %1 is not Heat's own. Give the file that registers it with --environment.")
            .arg(type);
    return Tr::tr("There is no kind for %1.").arg(type);
}

/// The router of this template that a gateway belongs to.
QString routerOf(const Sheet &sheet, const Declared &gateway)
{
    const QString name = childText(child(gateway.properties, "router_id"), "get_resource");
    if (childText(child(child(sheet.root, "resources"), name), "type") != u"OS::Neutron::Router")
        throw Unsupported{Tr::tr("Its router is not in this template.")};
    return name;
}

void checkDeployment(const Sheet &sheet, const Declared &deployment)
{
    const QString name = childText(child(deployment.properties, "config"), "get_resource");
    const YamlPtr config = child(child(sheet.root, "resources"), name);
    if (childText(config, "type") != u"OS::Heat::SoftwareConfig"
        || childText(child(config, "properties"), "group") != u"script")
        throw Unsupported{
            Tr::tr("Only a configuration of this template with \"group: script\" can be run over SSH.")};
}

Role roleOf(Sheet &sheet, Declared &resource)
{
    static const QStringList locals{"OS::Heat::CloudConfig", "OS::Heat::SoftwareConfig",
                                    "OS::Heat::MultipartMime", "OS::Heat::Value"};
    const QString &type = resource.type;
    resource.heatType = findHeatType(type);
    if (resource.heatType)
        return Role::Object;
    if (type == u"OS::Heat::None")
        return Role::Nothing;
    if (const YamlPtr file = child(child(resource.properties, "template"), "get_file");
        file && type == u"OS::Heat::Stack") {
        if (child(resource.properties, "context"))
            throw Unsupported{Tr::tr("It is built in another region or cloud.")};
        resource.module = &nestedSheet(sheet.import, sheet.pathOf(file->text));
        resource.properties = child(resource.properties, "parameters");
        return Role::Module;
    }
    if (!type.contains("::") && type.contains('.')) {
        resource.module = &nestedSheet(sheet.import, sheet.pathOf(type));
        return Role::Module;
    }
    if (resource.isGroup() && type.startsWith("OS::Heat::"))
        throw Unsupported{Tr::tr("A group of %1 has no counterpart.").arg(type)};
    if (resource.isGroup())
        throw Unsupported{whyNoKind(type)};
    if (locals.contains(type))
        return Role::Local;
    if (type.endsWith("WaitConditionHandle"))
        return Role::WaitHandle;
    if (type == u"OS::Neutron::RouterGateway") {
        resource.key = routerOf(sheet, resource);
        return Role::Gateway;
    }
    if (!type.startsWith("OS::Heat::SoftwareDeployment"))
        throw Unsupported{whyNoKind(type)};
    checkDeployment(sheet, resource);
    return Role::Deployment;
}

Declared declare(Sheet &sheet, const YamlNode &section, const YamlEntry &entry)
{
    Declared resource{.name = entry.key,
                      .type = registeredType(sheet.import, childText(entry.value, "type")),
                      .definition = entry.value,
                      .properties = child(entry.value, "properties"),
                      .place = entry.keyLocation};
    QStringList comments{commentOf(section, entry), childText(entry.value, "description")};
    for (const YamlEntry &inner : entry.value->entries)
        comments += commentOf(*entry.value, inner);
    comments.removeAll(QString());
    resource.comment = comments.join('\n');
    if (resource.type == u"OS::Heat::ResourceGroup" || resource.type == u"OS::Heat::AutoScalingGroup") {
        const YamlPtr member =
            child(resource.properties, child(resource.properties, "resource") ? "resource" : "resource_def");
        resource.groupType =
            std::exchange(resource.type, registeredType(sheet.import, childText(member, "type")));
        resource.properties = child(member, "properties");
    }
    try {
        resource.role = roleOf(sheet, resource);
    } catch (const Unsupported &problem) {
        resource.why = problem.why;
    }
    if (resource.role == Role::WaitHandle) {
        resource.why = Tr::tr("There is no Heat to signal to. Its curl_cli became the command \"true\", "
                              "and its address and token empty text.");
    } else if (resource.role != Role::Gateway) {
        resource.key = resource.role == Role::Local ? sheet.newLocal(entry.key) : sheet.newKey(entry.key);
    }
    return resource;
}

} // namespace

void declareResources(Sheet &sheet)
{
    const YamlPtr section = child(sheet.root, "resources");
    for (const YamlEntry &entry : entriesOf(section))
        sheet.resources[entry.key] = declare(sheet, *section, entry);
}

void convertResources(Sheet &sheet)
{
    for (const YamlEntry &entry : entriesOf(child(sheet.root, "resources"))) {
        Declared &resource = sheet.resources[entry.key];
        try {
            if (resource.why.isEmpty() && resource.role != Role::Nothing && resource.role != Role::Gateway)
                Builder(sheet, resource).build();
        } catch (const Unsupported &problem) {
            resource.role = Role::LeftOut;
            resource.why = problem.why;
        }
        if (!resource.why.isEmpty())
            sheet.import.draft.leaveOut(sheet.file.resources, {resource.name, resource.why, resource.place});
    }
}

} // namespace sw::convert::heat
