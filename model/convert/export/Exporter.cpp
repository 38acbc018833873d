#include "model/convert/export/Exporter.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

namespace sw::convert {

Conversion Exporter::run(const QString &path)
{
    for (int index = 0; index < m_flat.objects.size(); ++index)
        addObject(index);
    for (const FlatOutput &output : m_flat.outputs) {
        try {
            checkWritable(output.value);
            addOutput(output);
        } catch (const NotExportable &problem) {
            leaveOut({"outputs." + output.block->key, problem.why, output.block->location});
        }
        m_looseMarks += takeMarks();
    }
    if (!m_flat.writtenIn.isEmpty()) {
        m_result.warnings += Diagnostic::note(
            "values-written-in", Tr::tr("These are no longer variables: %1").arg(m_flat.writtenIn.join(", ")),
            Tr::tr("Their values are written in. For others, export again with --var or --env."),
            {m_inputs.stack->file});
    }
    m_result.files += WrittenFile{path, document()};
    return m_result;
}

void Exporter::addObject(int index)
{
    const FlatObject &object = m_flat.objects[index];
    const Instance &instance = object.instance;
    const Kind &kind = *instance.kind;
    m_referred.clear();
    if ((kind.offCloud && !instance.owner.isEmpty()) || isRedundant(instance)) {
        m_missing += index;
        return;
    }
    try {
        if (!object.isCounted)
            throw NotExportable{
                Tr::tr("How many there are rests on a variable that has no value. Give it with --var.")};
        begin(object);
        for (const Field &field : kind.fields) {
            const Value value = instance.fields.value(field.key);
            // Hooks have turned these into other fields; "ssh" is only how we log in.
            const bool isServersPort = field.key == u"server" && kind.name == u"floating_ip_association";
            if (value.isNull() || field.role == FieldRole::Local || field.key == u"ssh" || isServersPort)
                continue;
            // The volume's type sees to it, and today's Cinder refuses to be asked.
            if (field.key == u"multiattach")
                continue;
            try {
                checkWritable(value);
                addField(object, field.key, value);
                if (field.key == u"delete_default_rules")
                    m_withoutDefaultRules += index;
            } catch (const NotExportable &problem) {
                const bool isNeeded =
                    field.required || field.internal || field.type == FieldType::Catalog
                    || (kind.name == u"server" && field.key == u"name") || kind.stateless || kind.isLink()
                    || ((kind.name == u"firewall_rule" || kind.name == u"lb_l7rule") && field.key != u"tags");
                if (isNeeded)
                    throw NotExportable{field.key + ": " + problem.why};
                leaveOut(object, field.key, problem.why);
            }
        }
        if (instance.owner.isEmpty() && instance.parent.isEmpty()
            && instance.origin.block->options.contains("preconditions"))
            leaveOut(object, "preconditions",
                     Tr::tr("They are checked for this export's values, and not written."));
        QList<int> awaited = object.awaited;
        awaited.removeIf([this](int other) { return m_referred.contains(other); });
        end(object, awaited);
        ++m_result.converted;
    } catch (const NotExportable &problem) {
        m_missing += index;
        leaveOut({instance.address, problem.why, instance.location});
    }
    m_looseMarks += takeMarks();
}

/// Other tools fail on a rule that is there already, as the cloud's default ones are.
bool Exporter::isRedundant(const Instance &instance)
{
    if (instance.kind->name != u"security_group_rule" || !Value(instance.fields).isKnown())
        return false;
    Value::Map rule = instance.fields;
    rule.remove("description");
    const bool letsAllOut =
        (rule.value("to") == "0.0.0.0/0" || rule.value("to") == "::/0") && !rule.contains("protocol");
    const Placeholder *group = m_flat.placeholder(rule.value("security_group"));
    const qsizetype before = m_rules.size();
    m_rules += displayText(Value(rule).revealed());
    const bool isDefault =
        letsAllOut && group && group->object >= 0 && !m_withoutDefaultRules.contains(group->object);
    return m_rules.size() == before || isDefault;
}

void Exporter::checkWritable(const Value &value) const
{
    if (!value.isKnown()) {
        throw NotExportable{
            Tr::tr("It rests on a variable that has no value, or is computed from a secret or "
                   "from what only an apply can tell.")};
    }
    if (!value.holdsSecret())
        return;
    if (value.marks().sensitive) {
        const QStringList runs = m_flat.runs(displayText(value.revealed()));
        if (std::ranges::none_of(
                runs, [this](const QString &run) { return m_flat.placeholders.value(run).sensitive; }))
            throw NotExportable{Tr::tr("It holds a secret that does not come from a variable.")};
        return;
    }
    for (const Value &part : value.isMap() ? value.asMap().values() : value.asList())
        checkWritable(part);
}

const FlatObject &Exporter::referredTo(const Placeholder &placeholder)
{
    const FlatObject &object = m_flat.objects[placeholder.object];
    if (!isWritten(placeholder.object))
        throw NotExportable{Tr::tr("It uses %1, which was left out.").arg(object.instance.shownAddress())};
    m_referred += placeholder.object;
    return object;
}

void Exporter::leaveOut(const FlatObject &object, const QString &key, const QString &why)
{
    leaveOut({object.instance.address + '.' + key, why, object.instance.location});
}

void Exporter::leaveOut(const Omission &omission)
{
    m_result.skipped += omission;
    m_marks += omission.mark();
}

Value Exporter::cloudConfigIn(const Value &userData)
{
    const QString text = userData.asString();
    const QJsonDocument json = QJsonDocument::fromJson(text.section('\n', 1).toUtf8());
    return text.startsWith("#cloud-config\n") && json.isObject() ? fromJson(json.object()) : Value();
}

Value Exporter::defaultOf(const Variable &variable) const
{
    const Value value = m_inputs.variables.value(variable.name);
    return value.isKnown() && !value.holdsSecret() ? value : Value();
}

QString Exporter::heading() const
{
    return Tr::tr("Exported by Stackwright from %1.").arg(QFileInfo(m_inputs.stack->file).fileName());
}

QStringList Exporter::keysOf(const QList<int> &objects) const
{
    QStringList keys;
    for (const int object : objects) {
        if (isWritten(object))
            keys += m_flat.objects[object].key;
    }
    keys.removeDuplicates();
    return keys;
}

} // namespace sw::convert
