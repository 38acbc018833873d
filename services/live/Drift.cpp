#include "services/live/Drift.h"

#include "model/Translation.h"
#include "model/edit/Sketch.h"
#include "model/edit/StackEdits.h"
#include "model/expressions/Syntax.h"
#include "model/plan/Diff.h"
#include "services/live/CloudValues.h"

#include <algorithm>

namespace sw {
namespace {

QList<FieldChange> differences(const Instance &instance, const Value::Map &pins, const Record &record,
                               const RemoteObject &live)
{
    const Difference difference = diff(instance, pins, record, live);
    return difference.changes + difference.tolerated;
}

YamlPath pathOf(const Instance &instance, const QString &field)
{
    return {"resources", instance.origin.block->key, field};
}

bool isEscapedText(const Expression &expression)
{
    return !isTemplate(QString(expression.tree().text).remove("$${").remove("%%{"));
}

/// Why the file's text for an instance must not simply be replaced, if there is a reason.
QString obstacleAt(const Instance &instance, const Template *written)
{
    if (!instance.origin.member.module.isEmpty()) {
        return Tr::tr(
                   "It comes from the module \"%1\". Edit its inputs or its file, or apply to put it back.")
            .arg(instance.origin.member.module);
    }
    if (!instance.origin.member.iteration.isNull()) {
        return Tr::tr("The members of \"%1\" share their text, so this would change them all. Edit the file, "
                      "or apply to put it back.")
            .arg(instance.origin.block->key);
    }
    bool computed = false;
    if (written) {
        forEachExpression(*written, [&](const Template &part) {
            computed = computed || (!part.bareWord && !isEscapedText(*part.expression));
        });
    }
    return computed ? Tr::tr("The file computes this with an expression. Change what that reads, or apply to "
                             "put it back.")
                    : QString();
}

class DriftFinder {
public:
    DriftFinder(const Plan &plan, const QSet<QString> &vanished, const StackOptions &options,
                Answers &answers)
        : m_plan(plan), m_vanished(vanished), m_options(options), m_values(plan, answers)
    {
        for (const PlannedObject &object : plan.objects) {
            if (!object.instance.owner.isEmpty() || !object.instance.parent.isEmpty())
                m_dependents.insert(object.instance.owner + object.instance.parent, &object);
        }
    }

    QMap<QString, QList<Drift>> run()
    {
        for (const PlannedObject &object : m_plan.objects) {
            const Instance &instance = object.instance;
            const QString whole = instance.parent.isEmpty() ? instance.shownAddress() : instance.parent;
            if (instance.kind->offCloud)
                continue;
            QList<Drift> found;
            if (object.record && object.record->kind == instance.kind->name)
                found = changed(object);
            else if (!instance.lookup && m_vanished.contains(instance.address)
                     && (whole == instance.address || !m_vanished.contains(whole)))
                found += gone(instance);
            for (const Drift &drift : std::as_const(found)) {
                // A server's ports may all say the same.
                if (!m_drift[whole].contains(drift))
                    m_drift[whole] += drift;
            }
        }
        return m_drift;
    }

private:
    QList<Drift> changed(const PlannedObject &object) const
    {
        const QStringList departed = departedFields(*object.record, *object.live);
        QList<Drift> found;
        for (const FieldChange &change :
             differences(object.instance, object.pins, *object.record, *object.live)) {
            if (!departed.contains(change.path) || !change.after.isKnown())
                continue;
            const Field &field = *object.instance.kind->field(change.path);
            const bool secret = change.before.holdsSecret() || change.after.holdsSecret();
            if (field.type == FieldType::TextMap && !secret)
                found += changedEntries(object, field, change);
            else
                found += changedField(object, field, change, secret);
        }
        return found;
    }

    Drift changedField(const PlannedObject &object, const Field &field, const FieldChange &change,
                       bool secret) const
    {
        const Instance &instance = object.instance;
        // Of a port's addresses, the one that replaced ours is what the file should say.
        const Value held = field.shared && field.type == FieldType::Record && !secret
                               ? object.live->attributes.value(field.key)
                               : change.before;
        Drift drift{field.key, m_values.shown(field, change.after),
                    m_values.shown(field, secret ? held.asSensitive() : held)};
        const TemplateEntry *entry = instance.origin.block->body->entry(field.key);
        if (secret) {
            drift.obstacle = Tr::tr("It is sensitive, so it is never written into the file. Change the "
                                    "variable, or apply to put it back.");
        } else if (field.internal || (!instance.owner.isEmpty() && !speaksForItsOwner(object, field))) {
            drift.field = field.internal ? "networks" : Tr::tr("%1 on %2").arg(field.key, instance.label);
            drift.obstacle =
                Tr::tr("The server's own fields cannot say this. Edit its %1, or apply to put it back.")
                    .arg(partField(instance.kind->name));
        } else {
            propose(drift, obstacleAt(instance, entry ? entry->value.get() : nullptr),
                    pathOf(instance, field.key), m_values.written(field, held));
        }
        return drift;
    }

    /// Whether a part's field is one of its owner's, and all of the owner's parts agree on it.
    bool speaksForItsOwner(const PlannedObject &part, const Field &field) const
    {
        const Value held = part.live->attributes.value(field.key);
        return part.instance.origin.block->kind->field(field.key)
               && std::ranges::all_of(
                   m_dependents.values(part.instance.owner), [&](const PlannedObject *other) {
                       return other->instance.kind != part.instance.kind || !other->live
                              || satisfies(field, other->live->attributes.value(field.key), held);
                   });
    }

    QList<Drift> changedEntries(const PlannedObject &object, const Field &field,
                                const FieldChange &change) const
    {
        const Template &map = object.instance.origin.block->body->part(field.key);
        const Value applied = object.record->fields.value(field.key);
        QList<Drift> found;
        for (const QString &key : change.after.asMap().keys()) {
            const Value held = change.before[key];
            if (held == change.after[key] || held == applied[key])
                continue;
            Drift drift{field.key + '.' + key, m_values.shown(field, change.after[key]),
                        m_values.shown(field, held)};
            propose(drift, obstacleAt(object.instance, &map.part(key)),
                    pathOf(object.instance, field.key) << key, m_values.written(field, held));
            found += drift;
        }
        return found;
    }

    static void propose(Drift &drift, const QString &obstacle, const YamlPath &path, const Value &value)
    {
        drift.obstacle = obstacle;
        if (obstacle.isEmpty() && !value.isKnown())
            drift.obstacle = Tr::tr("The cloud does not list what it uses now, so the file cannot name it.");
        if (drift.obstacle.isEmpty())
            drift.changes += {path, value.isNull() ? std::nullopt : std::optional(value)};
    }

    Drift gone(const Instance &instance)
    {
        Drift drift{.inFile = instance.label, .inCloud = Tr::tr("(gone)")};
        if (!instance.owner.isEmpty()) {
            drift.field = partField(instance.kind->name);
            drift.obstacle = Tr::tr("Its %1 was deleted. Edit its %2, or apply to make another.")
                                 .arg(partTitle(instance.kind->name, instance.label), drift.field);
        } else if (!instance.parent.isEmpty()) {
            goneShorthand(instance, drift);
        } else if (drift.obstacle = obstacleAt(instance, nullptr); drift.obstacle.isEmpty()) {
            drift.obstacle = collectRemovals(instance.address, drift.removedKeys);
        }
        return drift;
    }

    void goneShorthand(const Instance &instance, Drift &drift) const
    {
        const Block &block = *instance.origin.block;
        const QList<TemplatePtr> &items = block.body->items;
        const auto item = std::ranges::find(items, instance.location, &Template::location);
        YamlPath path = pathOf(instance, block.shorthand->key);
        if (item != items.end())
            path += QString::number(item - items.begin());
        drift.field = block.shorthand->key;
        QString obstacle = obstacleAt(instance, item == items.end() ? block.body.get() : item->get());
        const auto sharesItem = [&](const PlannedObject *other) {
            return other->instance.origin.block == &block && other->instance.address != instance.address
                   && (item == items.end() || other->instance.location == instance.location);
        };
        if (obstacle.isEmpty() && std::ranges::any_of(m_dependents.values(instance.parent), sharesItem))
            obstacle =
                Tr::tr("One entry stands for it and for others. Edit the file, or apply to put it back.");
        propose(drift, obstacle, path, {});
    }

    /// Adds the resource and those of its users that are gone too. Returns what stands in the way.
    QString collectRemovals(const QString &key, QStringList &keys)
    {
        if (keys.contains(key))
            return {};
        keys += key;
        for (const QString &user : sketch().usersOf(key)) {
            const SketchResource *resource = sketch().find(user);
            if (resource && m_vanished.contains(user)) {
                if (QString obstacle = collectRemovals(user, keys); !obstacle.isEmpty())
                    return obstacle;
            } else if (!resource || !canDoWithout(*resource, key)) {
                return Tr::tr("%1 still needs %2. Edit the file, or apply to make it again.").arg(user, key);
            }
        }
        return {};
    }

    static bool canDoWithout(const SketchResource &user, const QString &key)
    {
        return std::ranges::all_of(user.links, [&](const SketchLink &link) {
            const Field *field = user.kind ? user.kind->field(link.field) : nullptr;
            const bool isLink =
                field && field->role == FieldRole::Shorthand && field->type == FieldType::Reference;
            return link.key != key || (link.whole && (isLink || link.field == "depends_on"));
        });
    }

    const Sketch &sketch()
    {
        if (!m_sketch) {
            Diagnostics known;
            m_sketch =
                sketchOf(parseYaml(m_options.text.value_or(QString()).toUtf8(), m_options.file, known));
        }
        return *m_sketch;
    }

    const Plan &m_plan;
    const QSet<QString> &m_vanished;
    const StackOptions &m_options;
    CloudValues m_values;
    QMultiHash<QString, const PlannedObject *> m_dependents; ///< Parts and shorthands, by whose they are.
    std::optional<Sketch> m_sketch;
    QMap<QString, QList<Drift>> m_drift;
};

} // namespace

QStringList departedFields(const Record &record, const RemoteObject &live)
{
    const Instance applied{.kind = &kindNamed(record.kind), .fields = record.fields};
    QStringList keys;
    for (const FieldChange &change : differences(applied, record.pins, record, live))
        keys += change.path;
    return keys;
}

QMap<QString, QList<Drift>> driftIn(const Plan &plan, const QSet<QString> &vanished,
                                    const StackOptions &options, Answers &answers)
{
    return DriftFinder(plan, vanished, options, answers).run();
}

Status acceptDrift(YamlEditor &editor, const QList<Drift> &drift)
{
    QList<FileChange> changes;
    QStringList removedKeys;
    for (const Drift &one : drift) {
        if (one.obstacle.isEmpty()) {
            changes += one.changes;
            removedKeys += one.removedKeys;
        }
    }
    // Later items first, so that removing one does not renumber the next.
    std::ranges::stable_sort(changes, std::greater(),
                             [](const FileChange &change) { return change.path.last().toInt(); });
    for (const auto &[path, value] : std::as_const(changes)) {
        if (Status done = value ? editor.set(path, *value) : editor.remove(path); !done)
            return done;
    }
    removedKeys.removeDuplicates();
    return removedKeys.isEmpty() ? Done{} : edits::removeResources(editor, removedKeys);
}

} // namespace sw
