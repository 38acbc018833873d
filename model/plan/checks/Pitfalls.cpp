#include "model/plan/checks/Pitfalls.h"

#include "model/Translation.h"
#include "model/values/Cidr.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

using ObjectsByAddress = QHash<QString, const PlannedObject *>;

ObjectsByAddress objectsByAddress(const Plan &plan)
{
    ObjectsByAddress objects;
    for (const PlannedObject &object : plan.objects)
        objects[object.instance.address] = &object;
    return objects;
}

bool isMadeAs(const PlannedObject &object, const QString &kind)
{
    return object.instance.kind->name == kind && !object.instance.lookup && !object.keepsObject();
}

/// One warning stands for all the members of a group.
void warnOnce(Diagnostics &warnings, const Instance &instance, Diagnostic warning)
{
    warning.location = instance.location;
    if (std::ranges::none_of(warnings, [&](const Diagnostic &other) {
            return other.location == warning.location && other.code == warning.code;
        }))
        warnings += warning;
}

struct SubnetRange {
    const PlannedObject *subnet = nullptr;
    Cidr range;
};

/// By a subnet's address: the network and the routers that it is on.
QHash<QString, QSet<QString>> surroundingsOfSubnets(const Plan &plan)
{
    QHash<QString, QSet<QString>> surroundings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.kind->name == "subnet" && instance.labels.contains("network"))
            surroundings[instance.address] += instance.labels["network"];
        else if (instance.kind->name == "router_interface")
            surroundings[instance.references.value("subnet").value(0)] += instance.labels.value("router");
    }
    return surroundings;
}

struct ImageNeeds {
    QString name;
    qint64 disk = 0; ///< In GiB.
    qint64 memory = 0;
};

std::optional<ImageNeeds> needsOfImage(const PlannedObject &user, const ObjectsByAddress &objects,
                                       const QHash<QString, QJsonObject> &catalog)
{
    constexpr double gibibyte = 1 << 30;
    const Value asked = user.instance.fields.value("image");
    if (asked.holdsSecret())
        return std::nullopt;
    if (const QJsonObject image = catalog.value("image " + user.pins.value("image")["id"].asString());
        !image.isEmpty()) {
        const double bytes = std::max(image["virtual_size"].toDouble(), image["size"].toDouble());
        return ImageNeeds{image["name"].toString(),
                          std::max(image["min_disk"].toInteger(), qint64(std::ceil(bytes / gibibyte))),
                          image["min_ram"].toInteger()};
    }
    const PlannedObject *made = objects.value(asked.marks().sources.value(0));
    if (!made || made->instance.kind->name != "image")
        return std::nullopt;
    const Value::Map &fields = made->instance.fields;
    return ImageNeeds{made->instance.address, qint64(fields.value("min_disk").asNumber()),
                      qint64(fields.value("min_ram").asNumber())};
}

void adviseOnFlavor(Diagnostics &warnings, const Instance &server, const QJsonObject &flavor,
                    const ImageNeeds &image)
{
    const QString name = flavor["name"].toString();
    // A flavor with no disk takes the image's size.
    if (const qint64 disk = flavor["disk"].toInteger(); disk > 0 && disk < image.disk) {
        warnOnce(
            warnings, server,
            Diagnostic::warning("disk-too-small",
                                Tr::tr("The flavor %1 gives %2 a disk of %3 GiB, but the image %4 needs %5.")
                                    .arg(name, server.address, QString::number(disk), image.name,
                                         QString::number(image.disk)),
                                Tr::tr("Choose a larger flavor, or give it a \"boot_volume\".")));
    }
    if (const qint64 memory = flavor["ram"].toInteger(); memory > 0 && memory < image.memory) {
        warnOnce(
            warnings, server,
            Diagnostic::warning("memory-too-small",
                                Tr::tr("The flavor %1 gives %2 %3 MiB of memory, but the image %4 needs %5.")
                                    .arg(name, server.address, QString::number(memory), image.name,
                                         QString::number(image.memory)),
                                Tr::tr("Choose a larger flavor.")));
    }
}

/// What a rule lets everyone reach that should be reached by few, as "PostgreSQL (5432)".
QStringList exposedBy(const Value::Map &rule)
{
    static const QMap<int, const char *> guarded{
        {1433, "SQL Server"},   {1521, "Oracle"},  {2375, "Docker"},    {2376, "Docker"},
        {2377, "Docker Swarm"}, {2379, "etcd"},    {3306, "MySQL"},     {5432, "PostgreSQL"},
        {5984, "CouchDB"},      {6379, "Redis"},   {9042, "Cassandra"}, {9200, "Elasticsearch"},
        {11211, "Memcached"},   {27017, "MongoDB"}};
    const Value port = rule.value("port");
    if (rule.value("direction") != "ingress" || !rule.value("from").asString().endsWith("/0")
        || rule.value("protocol", "tcp") != "tcp" || port.isUnknown() || Value(rule).holdsSecret())
        return {};
    const QStringList ends = (port.isNull() ? "1-65535" : port.asString()).split('-');
    QStringList exposed;
    for (const auto &[number, name] : guarded.asKeyValueRange()) {
        if (number >= ends.first().toInt() && number <= ends.last().toInt())
            exposed += QStringLiteral("%1 (%2)").arg(name).arg(number);
    }
    return exposed;
}

} // namespace

Diagnostics adviceOnRanges(const Plan &plan)
{
    QList<SubnetRange> ranges;
    for (const PlannedObject &object : plan.objects) {
        const Value cidr = object.instance.kind->name == "subnet"
                               ? plan.evaluation->value(object.instance.address)["cidr"]
                               : Value();
        if (const auto range = Cidr::parse(cidr.asString()); range && !cidr.holdsSecret())
            ranges += {&object, range->network()};
    }
    // Ranges nest or lie apart, so in this order each can only lie within those that are still open.
    std::ranges::stable_sort(ranges, {}, [](const SubnetRange &entry) {
        return std::tuple(entry.subnet->instance.lifecycle.region, entry.range.address, entry.range.prefix);
    });
    const QHash<QString, QSet<QString>> surroundings = surroundingsOfSubnets(plan);
    QList<SubnetRange> open;
    Diagnostics warnings;
    for (const SubnetRange &inner : std::as_const(ranges)) {
        const Instance &second = inner.subnet->instance;
        while (!open.isEmpty()
               && !(open.last().range.overlaps(inner.range)
                    && open.last().subnet->instance.lifecycle.region == second.lifecycle.region))
            open.removeLast();
        if (!open.isEmpty()
            && (isMadeAs(*inner.subnet, "subnet") || isMadeAs(*open.last().subnet, "subnet"))) {
            const Instance &first = open.last().subnet->instance;
            const QSet<QString> shared =
                surroundings.value(first.address) & surroundings.value(second.address);
            warnOnce(
                warnings, isMadeAs(*inner.subnet, "subnet") ? second : first,
                Diagnostic::warning(
                    "ranges-overlap",
                    Tr::tr("The range %1 of %2 overlaps %3 of %4.")
                        .arg(inner.range.toString(), second.address, open.last().range.toString(),
                             first.address),
                    shared.isEmpty()
                        ? Tr::tr(
                              "No router or server can be on both. If one is to be, change a range; cidrsubnet() keeps them apart.")
                        : Tr::tr(
                              "Both are on %1, which the cloud will refuse. Change a range; cidrsubnet() keeps them apart.")
                              .arg(std::ranges::min(shared))));
        }
        open += inner;
    }
    return warnings;
}

/// Only networks and routers of this file are judged: another's may have what the file does not show.
Diagnostics adviceOnGateways(const Plan &plan)
{
    const ObjectsByAddress objects = objectsByAddress(plan);
    QSet<QString> ourNetworks;
    QHash<QString, QList<const PlannedObject *>> routersOn;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.kind->name == "network" && !instance.lookup)
            ourNetworks += object.keepsObject() ? object.live->id : instance.address;
        else if (instance.kind->name == "router_interface")
            routersOn[instance.networks.value(0)] +=
                objects.value(instance.references.value("router").value(0));
    }
    Diagnostics warnings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (!isMadeAs(object, "floating_ip_association"))
            continue;
        const PlannedObject *address = objects.value(instance.references.value("floating_ip").value(0));
        const Value pool = address ? address->pins.value("pool")["id"] : Value();
        const auto mayLeadOut = [&](const PlannedObject *router) {
            if (!router || router->instance.lookup)
                return true;
            const Value gateway = router->pins.value("external_network")["id"];
            if (!router->instance.fields.contains("external_network"))
                return router->live && !router->live->attributes.value("external_network").isNull();
            return gateway.isNull() || pool.isNull() || gateway == pool;
        };
        QList<const PlannedObject *> routers;
        for (const QString &network : instance.networks)
            routers += ourNetworks.contains(network) ? routersOn.value(network)
                                                     : QList<const PlannedObject *>{nullptr};
        if (routers.isEmpty() || std::ranges::any_of(routers, mayLeadOut))
            continue;
        warnOnce(warnings, instance,
                 Diagnostic::warning(
                     "no-route-to-pool",
                     Tr::tr("The router %1 does not lead to the pool of %2, so that address has no route.")
                         .arg(routers.first()->instance.address, instance.labels.value("floating_ip")),
                     Tr::tr("Set the router's \"external_network\" to the address's \"pool\".")));
    }
    return warnings;
}

Diagnostics adviceOnDisks(const Plan &plan, const Answers &answers)
{
    const ObjectsByAddress objects = objectsByAddress(plan);
    QHash<QString, QJsonObject> catalog;
    for (const RemoteObject &found : answers.found())
        catalog[found.kind + ' ' + found.id] = found.json;
    Diagnostics warnings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        const bool changes =
            !object.keepsObject() || std::ranges::any_of(object.changes, [](const FieldChange &change) {
                return change.path == "image" || change.path == "flavor";
            });
        const auto image =
            changes && !instance.lookup ? needsOfImage(object, objects, catalog) : std::nullopt;
        const Value size = instance.fields.value("size");
        if (image && instance.kind->name == "server") {
            QJsonObject flavor = catalog.value("flavor " + object.pins.value("flavor")["id"].asString());
            if (std::ranges::any_of(instance.parts, [&](const QString &part) {
                    return objects.contains(part) && objects[part]->instance.kind->name == "volume";
                }))
                flavor.remove("disk");
            adviseOnFlavor(warnings, instance, flavor, *image);
        } else if (image && size.isNumber() && !size.holdsSecret() && size.asNumber() < double(image->disk)) {
            warnOnce(warnings, instance,
                     Diagnostic::warning("disk-too-small",
                                         Tr::tr("%1 has a volume of %2 GiB, but the image %3 needs %4.")
                                             .arg(instance.shownAddress(), QString::number(size.asNumber()),
                                                  image->name, QString::number(image->disk)),
                                         Tr::tr("Raise its \"size\".")));
        }
    }
    return warnings;
}

Diagnostics adviceOnOpenPorts(const Plan &plan)
{
    constexpr qsizetype mostNamed = 4;
    Diagnostics warnings;
    for (const PlannedObject &object : plan.objects) {
        const Instance &rule = object.instance;
        const QStringList exposed =
            isMadeAs(object, "security_group_rule") ? exposedBy(rule.fields) : QStringList();
        if (exposed.isEmpty())
            continue;
        const QString group = rule.labels.value("security_group");
        warnOnce(
            warnings, rule,
            Diagnostic::warning(
                "open-to-world",
                exposed.size() > mostNamed
                    ? Tr::tr(
                          "%1 opens a wide range of ports to the whole internet, those of databases among them.")
                          .arg(group)
                    : Tr::tr("%1 opens %2 to the whole internet.").arg(group, exposed.join(", ")),
                Tr::tr("Narrow \"from\" to your own addresses, or use \"from_group\".")));
    }
    return warnings;
}

} // namespace sw
