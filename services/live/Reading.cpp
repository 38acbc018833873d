#include "services/live/Reading.h"

#include "model/Translation.h"
#include "model/plan/Planner.h"
#include "model/review/PlanGraph.h"
#include "model/values/ValueText.h"
#include "services/live/CloudValues.h"
#include "services/live/Drift.h"

#include <QJsonArray>

#include <algorithm>

namespace sw {
namespace {

/// The cloud's present values over those of the last apply, which has some that the cloud does not tell.
Value::Map presentAttributes(const Record &record, const RemoteObject *live)
{
    Value::Map attributes = record.attributes.isEmpty() ? record.fields : record.attributes;
    const Value::Map seen = live ? guardedAttributes(*live, record.fields, {}) : Value::Map();
    const Kind &kind = kindNamed(record.kind);
    for (auto entry = seen.cbegin(); entry != seen.cend(); ++entry) {
        const Value pin = record.pins.value(entry.key());
        const bool isPinned = pin.isMap() && (*entry == pin["id"] || *entry == pin["name"]);
        const Field *field = kind.field(entry.key());
        const bool isToldByCloud = !entry->isNull() || (field && field->role == FieldRole::Live);
        if (isToldByCloud && !isPinned)
            attributes[entry.key()] = *entry;
    }
    // Whatever marks the state gave them.
    for (const Attribute &attribute : kind.attributes) {
        if (attribute.sensitive && !attributes.value(attribute.key).isNull())
            attributes[attribute.key] = attributes[attribute.key].asSensitive();
    }
    return attributes;
}

LiveResource::Entries addressesInCloud(const RemoteObject &server)
{
    LiveResource::Entries addresses;
    const QJsonObject networks = server.json["addresses"].toObject();
    for (auto network = networks.begin(); network != networks.end(); ++network) {
        for (const QJsonValue entry : network->toArray()) {
            addresses.emplaceBack(entry["OS-EXT-IPS:type"] == "floating" ? Tr::tr("floating") : network.key(),
                                  entry["addr"].toString());
        }
    }
    return addresses;
}

LiveResource::Entries loginEntries(const Value &ssh)
{
    LiveResource::Entries entries;
    for (const auto &[key, value] : ssh.asMap().asKeyValueRange()) {
        const Value shown = key == "password" ? value.asSensitive() : value.isMap() ? value["id"] : value;
        entries.emplaceBack("ssh." + key, plainText(shown));
    }
    return entries;
}

// lupdate takes a qualified return type for the class of what follows.
using Entries = LiveResource::Entries;

class Describer {
public:
    explicit Describer(const Reconciled &known) : m_known(known)
    {
        QHash<QString, Value> floating;
        for (const Record &record : known.state.records) {
            if (!kindNamed(record.kind).isLink() && record.owner.isEmpty())
                m_addressById[record.id] = record.address;
            if (!record.ready && kindNamed(record.kind).offCloud)
                m_unfinished += record.shownAddress();
            if (record.kind == "floating_ip")
                floating[record.id] = record.attributes.value("address");
        }
        for (const Record &record : known.state.records) {
            if (record.kind == "floating_ip_association")
                m_floatingByPort[record.fields.value("port").asString()] =
                    floating.value(record.fields.value("floating_ip").asString());
        }
    }

    LiveResource resourceFor(const Record &record) const
    {
        const bool gone = m_known.vanished.contains(record.address);
        const Kind &kind = kindNamed(record.kind);
        const RemoteObject *live = gone || kind.offCloud ? nullptr : m_known.cloud.find(record);
        const Value::Map attributes = presentAttributes(record, live);
        LiveResource resource{.address = record.address,
                              .kind = record.kind,
                              .id = kind.offCloud ? QString() : record.id,
                              .isShorthand = !record.parent.isEmpty()};
        if (gone) {
            resource.condition.health = Health::Gone;
            return resource;
        }
        resource.unfinished = (!record.ready && !live) || m_unfinished.contains(record.address);
        resource.condition = live ? Condition{live->status, live->health, live->fault}
                                  : Condition{attributes.value("status").asString()};
        resource.facts = factsOf(kind, attributes);
        const bool novaMayTell =
            live && record.kind == "server" && !attributes.value("networks").holdsSecret();
        resource.addresses = novaMayTell ? addressesInCloud(*live) : addressesIn(attributes);
        for (auto entry = attributes.cbegin(); entry != attributes.cend(); ++entry) {
            if (entry.key() == "ssh" && entry->isMap() && !entry->marks().sensitive)
                resource.attributes += loginEntries(*entry);
            else if (!isShownElsewhere(kind, entry.key()) && (entry->holdsSecret() || !entry->isBlank()))
                resource.attributes.emplaceBack(entry.key(), attributeText(kind.field(entry.key()), *entry));
        }
        return resource;
    }

private:
    static bool isShownElsewhere(const Kind &kind, const QString &key)
    {
        static const QStringList keys{"id",   "status",  "ip",          "ipv4",  "ipv6",
                                      "cidr", "address", "external_ip", "ports", "networks"};
        const Field *field = kind.field(key);
        return keys.contains(key) || (field ? field->perHost : key == "name");
    }

    QString attributeText(const Field *field, const Value &value) const
    {
        if (value.isList() && !value.holdsSecret()) {
            QStringList items;
            for (const Value &item : value.asList())
                items += attributeText(field, item);
            return items.join(", ");
        }
        if (const Field *bare = field ? findField(field->fields, field->bareKey) : nullptr;
            bare && value.isMap() && !value.holdsSecret() && value.asMap().keys() == QStringList(bare->key))
            return attributeText(bare, value[bare->key]);
        const QString text = plainText(value);
        return field && field->type == FieldType::Reference ? m_addressById.value(text, text) : text;
    }

    Entries addressesIn(const Value::Map &attributes) const
    {
        Entries addresses;
        const auto add = [&](const QString &label, const Value &address) {
            if (address.isString())
                addresses.emplaceBack(label, plainText(address));
        };
        for (const char *key : {"address", "external_ip", "cidr", "ipv4", "ipv6"})
            add(key, attributes.value(key));
        const Value networks = attributes.value("networks");
        for (const Value &network : networks.asList()) {
            add(plainText(network["name"]), network["ipv4"]);
            add(plainText(network["name"]), network["ipv6"]);
            add(Tr::tr("floating"), m_floatingByPort.value(network["port"].asString()));
        }
        return addresses;
    }

    const Reconciled &m_known;
    QHash<QString, QString> m_addressById;
    QHash<QString, Value> m_floatingByPort;
    QSet<QString> m_unfinished; ///< Work on machines that has stopped part of the way, on any of them.
};

} // namespace

LiveStack describe(const StackOptions &options, const Inspection &inspection, const Reading &reading,
                   Answers &answers)
{
    LiveStack stack{.options = options,
                    .target = reading.target,
                    .outputs = reading.outputs,
                    .secretsWithheld = reading.secretsWithheld,
                    .refreshedAt = reading.refreshedAt};
    Reconciled shown = reading.known;
    for (const Record &record : reading.gone)
        shown.state.records[record.address] = record;
    shown = afterMoves(inspection.offline, shown);
    const Describer describer(shown);
    for (const Record &record : std::as_const(shown.state.records)) {
        if (record.owner.isEmpty())
            stack.resources[record.address] = describer.resourceFor(record);
        else if (record.kind == "provision_run" && !shown.state.records.contains(record.owner))
            stack.resources[record.owner] = {
                .address = record.owner, .kind = "provision", .unfinished = true};
    }

    stack.departed =
        reading.refreshedAt.isValid()
        && (!reading.gone.isEmpty()
            || std::ranges::any_of(reading.known.state.records, [&](const Record &record) {
                   return !kindNamed(record.kind).offCloud
                          && !departedFields(record, *reading.known.cloud.find(record)).isEmpty();
               }));
    if (!stack.departed)
        return stack;
    const Plan plan = makePlan(inspection.inputs, reading.known, answers);
    const QMap<QString, QList<Drift>> drift = driftIn(plan, shown.vanished, options, answers);
    for (LiveResource &resource : stack.resources)
        resource.drift = drift.value(resource.address);
    // What is gone from both the cloud and the file is of no interest.
    QSet<QString> inFile;
    for (const PlannedObject &object : plan.objects)
        inFile.insert(object.instance.address);
    stack.resources.removeIf([&](const QMap<QString, LiveResource>::iterator &resource) {
        return resource->condition.health == Health::Gone && !inFile.contains(resource.key());
    });
    return stack;
}

} // namespace sw
