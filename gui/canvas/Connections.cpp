#include "gui/canvas/Connections.h"

#include "gui/canvas/Balancing.h"
#include "gui/canvas/MachineConnections.h"
#include "gui/models/Resource.h"
#include "model/Translation.h"
#include "model/stack/Address.h"

#include <algorithm>

namespace sw {
namespace {

/// A resource of the file, or something that it only names.
struct End {
    QString name;
    QString kind;
    const SketchResource *resource = nullptr;

    bool isGroup() const { return resource && resource->group; }
    bool isCounted() const { return resource && resource->node->find("count"); }
};

End endFor(const Sketch &sketch, const QString &id)
{
    if (const SketchResource *resource = sketch.find(id))
        return {id, resource->kindName, resource};
    return {id.section('/', 1), id.section('/', 0, 0)};
}

bool mentions(const SketchResource &resource, const QString &field, const End &target)
{
    return std::ranges::any_of(resource.links, [&](const SketchLink &link) {
        const QString named = link.output.isEmpty() ? link.key : qualified(link.key, link.output);
        return link.field == field && (target.resource ? named : link.existing) == target.name;
    });
}

const Field *fieldFor(const End &holder, const End &target)
{
    // A floating address's `subnet` is one of its pool's, which is never in the file.
    if (!holder.resource || !holder.resource->kind
        || (holder.kind == u"floating_ip" && target.kind == u"subnet"))
        return nullptr;
    // A slip of the hand should not make one disk a copy of another.
    const auto takes = [&](const Field &field) {
        return field.takes(target.kind) && !field.internal && field.key != u"source_volume"
               && !(holder.kind == u"server" && field.key == u"snapshot");
    };
    for (const Field &field : holder.resource->kind->fields) {
        if (takes(field)
            || ((field.role == FieldRole::Local || holder.resource->kind->offCloud)
                && std::ranges::any_of(field.fields, takes)))
            return &field;
    }
    return nullptr;
}

/// The other resource that has this one through `field`, or through a link of `linkKind`.
QString takerOf(const Sketch &sketch, const End &taken, const QString &field, const QString &linkKind)
{
    for (const SketchResource &user : sketch.resources) {
        if (mentions(user, user.kindName == linkKind ? taken.kind : field, taken))
            return user.key;
    }
    return {};
}

Result<Value> referenceTo(const End &holder, const Field &field, const End &target)
{
    if (!target.resource)
        return field.type == FieldType::Catalog ? Value(target.name)
                                                : Value(Value::Map{{"existing", target.name}});
    const bool exclusive =
        target.kind == u"volume" || target.kind == u"port" || holder.kind == u"floating_ip";
    if (holder.isGroup() && exclusive && !target.isGroup())
        return cannotConnect(
            Tr::tr("%1 is a group, and its members cannot share one %2. Give %3 the same count.")
                .arg(holder.name, target.kind, target.name));
    if (!target.isGroup() || (field.isList() && !(holder.isGroup() && exclusive)))
        return Value(target.name);
    if (!target.isCounted() || (holder.isGroup() && !holder.isCounted()))
        return cannotConnect(Tr::tr("%1 has several members. Pick one in the inspector.").arg(target.name));
    return Value(holder.isGroup() ? "${" + target.name + "[count.index]}" : target.name + "[0]");
}

Result<Connection> through(const Sketch &sketch, const End &holder, const Field &field, const End &target,
                           bool moving)
{
    if (holder.resource->existing)
        return cannotConnect(Tr::tr("%1 exists already, and is only read.").arg(holder.name));
    if (mentions(*holder.resource, field.key, target)
        || (field.key == u"snapshot" && target.resource && mentions(*target.resource, "volume", holder))
        || (field.key == u"volumes" && mentions(*holder.resource, "boot_volume", target)))
        return cannotConnect(Tr::tr("%1 and %2 are connected already.").arg(holder.name, target.name));
    QString taker;
    if (field.shorthand == u"volume_attachment" || field.shorthand == u"router_interface")
        taker = takerOf(sketch, target, field.key, field.shorthand);
    else if (field.shorthand == u"floating_ip_association")
        taker = takerOf(sketch, holder, "floating_ip", field.shorthand);
    if (!taker.isEmpty() && !moving)
        return cannotConnect(Tr::tr("%1 is taken by %2.")
                                 .arg(holder.kind == u"floating_ip" ? holder.name : target.name, taker));
    const Result<Value> reference = referenceTo(holder, field, target);
    if (!reference)
        return reference.diagnostics();

    Connection connection{{"resources", holder.name, field.key}, *reference, field.isList()};
    if (field.type == FieldType::Record && field.bareKey != target.kind)
        connection.value = Value::Map{{target.kind, *reference}};
    if (field.shorthand == u"floating_ip_association")
        connection.displaced = {"resources", holder.name, field.key == u"port" ? "server" : "port"};
    connection.effect = Tr::tr("Connect %1 to %2").arg(holder.name, target.name);
    return connection;
}

/// A module stands for those of its outputs that are resources.
QList<End> endsBehind(const End &end)
{
    if (!end.resource || !end.resource->module)
        return {end};
    QList<End> ends;
    for (const SketchExport &output : end.isGroup() ? QList<SketchExport>() : end.resource->module->exports)
        ends += End{qualified(end.name, output.output), output.resource->kindName, output.resource};
    return ends;
}

/// The first input that takes it, unless a later one is still free.
const Field *inputFor(const End &module, const End &target)
{
    const Field *found = nullptr;
    for (const Field &input : module.resource->module->inputs()) {
        if (input.type != FieldType::Reference || !input.takes(target.kind))
            continue;
        if (!nodeAt(module.resource->node, {"inputs", input.key}))
            return &input;
        found = found ? found : &input;
    }
    return found;
}

Result<Connection> throughInput(const End &module, const Field &input, const End &target)
{
    if (mentions(*module.resource, "inputs", target))
        return cannotConnect(Tr::tr("%1 and %2 are connected already.").arg(module.name, target.name));
    const Result<Value> reference = referenceTo(module, input, target);
    if (!reference)
        return reference.diagnostics();
    Connection connection{{"resources", module.name, "inputs", input.key}, *reference, input.isList()};
    connection.effect = Tr::tr("Give %1 to %2 as \"%3\"").arg(target.name, module.name, input.key);
    return connection;
}

Result<Connection> withModule(const Sketch &sketch, const End &one, const End &other, bool moving)
{
    for (const auto &[holder, wanted] : {std::pair(one, other), std::pair(other, one)}) {
        for (const End &target : holder.resource ? endsBehind(wanted) : QList<End>()) {
            if (holder.resource->module) {
                if (const Field *input = inputFor(holder, target))
                    return throughInput(holder, *input, target);
            } else if (const Field *field = fieldFor(holder, target);
                       field && (field->type == FieldType::Reference || field->bareKey == target.kind)) {
                return through(sketch, holder, *field, target, moving);
            }
        }
    }
    const bool isFirst = one.kind == u"module";
    return cannotConnect(Tr::tr("%1 has no input or output that fits %2.")
                             .arg((isFirst ? one : other).name, (isFirst ? other : one).name));
}

QStringList partnersOf(const QString &kind)
{
    QStringList partners;
    for (const Kind &other : resourceKinds()) {
        const SketchResource sample{.kind = &other};
        const End holder{.kind = other.name, .resource = &sample};
        if (other.name == kind) {
            for (const Kind &target : resourceKinds())
                partners += fieldFor(holder, {.kind = target.name}) ? target.name : QString();
        } else if (!other.stateless && fieldFor(holder, {.kind = kind})) {
            partners += other.name;
        }
    }
    partners.removeAll(QString());
    partners.removeDuplicates();
    return partners.replaceInStrings("_", " ");
}

/// People join a router to a network and a server to a subnet; the file has it the other way round.
Result<End> standIn(const Sketch &sketch, const End &holder, const End &target)
{
    if (target.kind == u"subnet" && target.resource && (holder.kind == u"server" || holder.kind == u"port")) {
        for (const SketchLink &link : target.resource->links) {
            if (link.field == u"network")
                return endFor(sketch, link.key.isEmpty() ? "network/" + link.existing : link.key);
        }
    }
    if (holder.kind != u"router" || target.kind != u"network")
        return target;
    std::optional<End> taken;
    for (const SketchResource &subnet : sketch.resources) {
        if (subnet.kindName != u"subnet" || !mentions(subnet, "network", target))
            continue;
        taken = endFor(sketch, subnet.key);
        if (takerOf(sketch, *taken, "subnets", "router_interface").isEmpty())
            break;
    }
    if (taken)
        return *taken;
    return cannotConnect(Tr::tr("A router joins subnets, and %1 has none in this file.").arg(target.name));
}

} // namespace

Status Connection::writeTo(YamlEditor &yaml) const
{
    if (Status cleared = displaced.isEmpty() ? Done{} : yaml.remove(displaced); !cleared)
        return cleared;
    if (Status counted = count ? yaml.set(field.first(2) << "count", *count) : Done{}; !counted)
        return counted;
    return appends ? yaml.append(field, value) : yaml.set(field, value);
}

Result<Connection> connectionBetween(const Sketch &sketch, const QString &first, const QString &second,
                                     bool moving)
{
    const End one = endFor(sketch, first);
    const End other = endFor(sketch, second);
    if (one.kind == u"module" || other.kind == u"module")
        return withModule(sketch, one, other, moving);
    for (const auto &[holder, wanted] : {std::pair(one, other), std::pair(other, one)}) {
        if (holder.resource && wanted.resource && isMachineKind(wanted.kind)) {
            if (isSoftwareKind(holder.kind))
                return softwareOn(sketch, *holder.resource, *wanted.resource);
            if (isMachineKind(holder.kind) && moving)
                return cannotConnect(Tr::tr("To reach one machine through another, drag the ⊕ at its edge."));
            if (isMachineKind(holder.kind))
                return routeVia(sketch, *holder.resource, *wanted.resource);
        }
        if (holder.resource && wanted.resource) {
            if (const auto special = balancingConnection(sketch, *holder.resource, *wanted.resource))
                return *special;
        }
        const Result<End> target = standIn(sketch, holder, wanted);
        if (!target)
            return target.diagnostics();
        if (const Field *field = fieldFor(holder, *target))
            return through(sketch, holder, *field, *target, moving);
    }
    return cannotConnect(
        Tr::tr("%1 connects only to these kinds: %2.").arg(one.name, partnersOf(one.kind).join(", ")));
}

Diagnostic cannotConnect(const QString &reason)
{
    return Diagnostic::error("cannot-connect", reason, {});
}

} // namespace sw
