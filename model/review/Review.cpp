#include "model/review/Review.h"

#include "model/Translation.h"
#include "model/plan/machines/Installations.h"
#include "model/plan/steps/Rollouts.h"
#include "model/review/ProvisionReview.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

QString labelOfIds(const Plan &plan, const Field &field, const Value &value)
{
    if (const Field *bare = findField(field.fields, field.bareKey); bare && bare->orHost && value.isList()) {
        Value::List machines;
        for (const Value &item : value.asList())
            machines += item[bare->key].asList();
        return labelOfIds(plan, *bare, machines);
    }
    if (field.type != FieldType::Reference || value.isNull() || !value.isKnown())
        return {};
    if (!value.isList())
        return plan.labels.value(value.asString(), value.asString());
    QStringList labels;
    for (const Value &id : value.asList())
        labels += labelOfIds(plan, field, id);
    return '[' + labels.join(", ") + ']';
}

QList<FieldChange> fieldsOf(const Plan &plan, const PlannedObject &object)
{
    const Instance &instance = object.instance;
    QList<FieldChange> changes = object.changes;
    if (object.action == Action::Create) {
        for (const Field &field : instance.kind->fields) {
            // An association's port follows from its server.
            const bool implied = field.key == "port" && instance.fields.contains("server");
            if (!field.internal && !implied && instance.fields.contains(field.key))
                changes += {.path = field.key, .after = instance.fields[field.key]};
        }
    }
    for (FieldChange &change : changes) {
        const Field &field = *instance.kind->field(change.path);
        change.beforeLabel = labelOfIds(plan, field, change.before);
        change.afterLabel = instance.labels.value(field.key, labelOfIds(plan, field, change.after));
        if (field.key == "port" && object.record && object.record->fields.contains("server"))
            change.beforeLabel =
                plan.labels.value(object.record->fields["server"].asString(), change.beforeLabel);
        if (field.target == "file" && change.before == change.after)
            change.afterLabel = Tr::tr("the same path, with other content");
        if (field.key == "root_volume")
            change.beforeLabel.clear();
        if (field.internal) {
            change.path = partField(field.target);
            change.afterLabel = instance.labels.value(change.path);
        }
        if (!change.afterLabel.isEmpty() && change.afterLabel == change.beforeLabel)
            change.afterLabel = Tr::tr("%1 (new)").arg(change.afterLabel);
    }
    return changes;
}

void foldPart(Change &whole, const Plan &plan, const PlannedObject &part)
{
    if (part.instance.kind->offCloud) {
        foldRun(whole, part);
        return;
    }
    // A server that boots from a volume leaves its image to that.
    if (const Value image = part.instance.fields.value("image");
        whole.action == Action::Create && !image.isNull())
        whole.fields.prepend({.path = "image", .after = image});
    if (part.action == Action::None || (whole.action == Action::Create && part.effect != Effect::DataLoss))
        return;
    if (whole.action == Action::None) {
        whole.action = Action::Update;
        whole.reason = part.reason;
    } else if (part.action == Action::Replace && whole.action != Action::Replace) {
        whole.reason = Tr::tr("Its %1 is replaced. %2")
                           .arg(partTitle(part.instance.kind->name, part.instance.label), part.reason);
    }
    whole.effect = std::max(whole.effect, part.effect);
    if (part.action == Action::Create
        || (part.action == Action::Replace && part.instance.kind->name == "port"))
        return;
    for (FieldChange change : fieldsOf(plan, part)) {
        if (part.instance.kind->name == "volume")
            change.path.prepend("boot_volume.");
        else if (!kindNamed(whole.kind).field(change.path) || change.path == "name")
            change.path = QStringLiteral("networks[%1].%2").arg(part.instance.origin.part).arg(change.path);
        if (std::ranges::find(whole.fields, change.path, &FieldChange::path) == whole.fields.end())
            whole.fields += change;
    }
}

Change changeFor(const Removal &removal)
{
    const Record &record = removal.record;
    Change change{.address = record.shownAddress(),
                  .kind = record.kind == "provision_run" ? "provision" : record.kind,
                  .action = Action::Delete,
                  .effect = removal.twin ? Effect::None : effectOfLosing(record),
                  .reason = removal.reason};
    if (!kindNamed(record.kind).path.isEmpty())
        change.fields += {.path = "id", .before = record.id};
    if (record.fields.contains("name"))
        change.fields += {.path = "name", .before = record.fields["name"]};
    return change;
}

} // namespace

QList<Change> changesOf(const Plan &plan)
{
    QList<Change> changes;
    QHash<QString, qsizetype> index;
    const auto add = [&](const Change &change) {
        index[change.address] = changes.size();
        changes += change;
    };
    for (const PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.owner.isEmpty() && !instance.lookup)
            add({instance.address, instance.kind->name, object.action, object.effect, object.reason,
                 fieldsOf(plan, object), instance.location});
    }
    for (const PlannedObject &object : plan.objects) {
        if (!object.instance.owner.isEmpty())
            foldPart(changes[index[object.instance.owner]], plan, object);
    }
    for (const Removal &removal : plan.removals) {
        if (!removal.replaced && removal.record.owner.isEmpty())
            add(changeFor(removal));
    }
    // Lifting a protection changes only the state, but is not to pass unseen.
    for (const PlannedObject &object : plan.objects) {
        if (!object.record || !object.record->protect || object.instance.lifecycle.protect
            || !object.instance.owner.isEmpty())
            continue;
        Change &change = changes[index[object.instance.address]];
        change.fields += {.path = "protect", .before = true, .after = false};
        if (change.action == Action::None) {
            change.action = Action::Update;
            change.reason = Tr::tr("Its protection is lifted.");
        }
    }
    // A part may be all that is left of its owner, or all that changes about it.
    for (const Removal &removal : plan.removals) {
        const QString &owner = removal.record.owner;
        if (!owner.isEmpty() && kindNamed(removal.record.kind).offCloud) {
            if (!index.contains(owner))
                add(changeFor(removal));
            foldRemovedRun(changes[index[owner]], removal);
        }
        if (removal.replaced || owner.isEmpty())
            continue;
        if (!index.contains(owner)) {
            add(changeFor(removal));
        } else if (Change &whole = changes[index[owner]]; whole.action == Action::None) {
            whole.action = Action::Update;
            whole.reason = Tr::tr("Its %1 is no longer needed.")
                               .arg(partTitle(removal.record.kind, removal.record.label));
        }
        if (hasDisk(removal.record))
            changes[index[owner]].effect = Effect::DataLoss;
    }
    for (const QString &member : rollingMembers(plan))
        changes[index[member]].rolls = true;
    for (const PlannedObject &object : plan.objects) {
        if (object.action == Action::Update && object.effect == Effect::DataLoss && hasDisk(*object.record))
            changes[index[object.instance.shownAddress()]].savable = true;
        if (object.createsFirst && object.instance.owner.isEmpty())
            changes[index[object.instance.address]].reason += ' ' + Tr::tr("The new one is made first.");
    }
    for (const Removal &removal : plan.removals) {
        if (!removal.twin && hasDisk(removal.record))
            changes[index[removal.record.shownAddress()]].savable = true;
    }
    changes.removeIf([](const Change &change) { return change.action == Action::None; });
    return changes;
}

} // namespace sw
