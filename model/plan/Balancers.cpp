#include "model/plan/Balancers.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

namespace sw {

Diagnostics checkDuplicates(const Plan &plan)
{
    Diagnostics errors;
    QHash<QString, QString> firsts;
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        const Kind &kind = *instance.kind;
        if (!kind.hooks.claims || (kind.name != "lb_listener" && kind.holderField.isEmpty()))
            continue;
        // What it is on may have no ID yet.
        const QString above = kind.holderField.isEmpty() ? kind.parentField : kind.holderField;
        Value::Map fields = instance.fields;
        if (!fields.value(above).isKnown())
            fields[above] = instance.references.value(above).value(0);
        const QStringList claims = kind.hooks.claims(fields);
        const Value type = fields.value("type");
        if (claims.isEmpty() || fields.value(above) == "" || type.isUnknown())
            continue;
        QString &first = firsts[kind.name + claims.first() + type.asString()];
        if (first.isEmpty()) {
            first = instance.address;
            continue;
        }
        const QString hint =
            kind.name == "lb_listener" ? Tr::tr("A port can have only one listener. Change or remove one.")
            : kind.name == "lb_member" ? Tr::tr("A pool takes an address and port once. Remove one.")
                                       : Tr::tr("List all records of one name and type in one resource.");
        errors += Diagnostic::error("conflicting-resources",
                                    Tr::tr("%1 clashes with %2.").arg(instance.address, first), hint,
                                    instance.location);
    }
    return errors;
}

Value::Map placeOnBalancer(const Instance &instance)
{
    Value::Map place = instance.fields;
    place.removeIf([&](const Value::Map::iterator &field) {
        return !QStringList{instance.kind->parentField, "protocol", "address", "port"}.contains(field.key());
    });
    return place;
}

void takeAlongWithBrokenBalancers(QList<Removal> &removals, const CloudView &cloud)
{
    QHash<QString, QString> broken; // Addresses by ID.
    for (const Removal &removal : std::as_const(removals)) {
        const RemoteObject *live = cloud.find(removal.record);
        if (live && live->kind == "load_balancer" && live->health == Health::Failed)
            broken[live->id] = removal.record.address;
    }
    for (Removal &removal : removals) {
        const Record &record = removal.record;
        const RemoteObject *live = cloud.find(record);
        if (broken.isEmpty() || !live || !record.kind.startsWith("lb_"))
            continue;
        RemoteObject above = *live;
        for (const QString field : {"l7policy", "listener", "pool"}) {
            if (!above.attributes.contains("load_balancer"))
                above = cloud.objects.value({"lb_" + field, above.attributes.value(field).asString()}, above);
        }
        if (const QString balancer = broken.value(above.attributes.value("load_balancer").asString());
            !balancer.isEmpty())
            removal.goesWith = balancer;
    }
}

} // namespace sw
