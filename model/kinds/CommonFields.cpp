#include "model/Translation.h"
#include "model/kinds/Mark.h"
#include "model/kinds/Tables.h"
#include "model/values/ValueText.h"

namespace sw::tables {

Field nameField(OnChange onChange)
{
    return {.key = "name",
            .onChange = onChange,
            .maximum = 255,
            .help = QT_TRANSLATE_NOOP("Kinds", "By default the stack's name, the key and the index.")};
}

Field descriptionField(OnChange onChange)
{
    return {.key = "description",
            .onChange = onChange,
            .cleared = "",
            .maximum = Mark::roomForDescription,
            .help = QT_TRANSLATE_NOOP("Kinds", "Free text.")};
}

Field tagsField()
{
    return {.key = "tags",
            .wire = noWire,
            .plurality = Plurality::Set,
            .cleared = Value::List(),
            .shared = true,
            .maximum = 60,
            .help = QT_TRANSLATE_NOOP("Kinds", "Tags that others add are left alone.")};
}

Field metadataField()
{
    return {.key = "metadata",
            .type = FieldType::TextMap,
            .cleared = Value::Map(),
            .shared = true,
            .maximum = 255,
            .help = QT_TRANSLATE_NOOP("Kinds", "Keys that others add are left alone.")};
}

Field adminStateField()
{
    return {.key = "admin_state_up",
            .type = FieldType::Bool,
            .effect = Effect::Outage,
            .cleared = true,
            .cloudDefault = true,
            .help = QT_TRANSLATE_NOOP("Kinds", "False switches it off.")};
}

Field fixedReference(const QString &key, const QString &target, bool required, const char *help)
{
    return {.key = key,
            .wire = target + "_id",
            .type = FieldType::Reference,
            .target = target,
            .required = required,
            .onChange = OnChange::Replace,
            .cleared = Value(),
            .help = help};
}

void normalizeDnsNames(Value::Map &settings, const Complain &)
{
    for (const char *key : {"dns_name", "dns_domain"}) {
        if (const Value name = settings.value(key); name.isString())
            settings[key] = Value(name.asString().toLower()).withMarks(name.marks());
    }
}

bool requireOneOf(const Value::Map &settings, const QStringList &keys, const Complain &complain)
{
    QStringList given;
    int certain = 0; // An unknown may yet turn out to be null.
    for (const QString &key : keys) {
        if (settings.contains(key)) {
            given += key;
            certain += !settings[key].isUnknown();
        }
    }
    const QString names = '"' + keys.join("\", \"") + '"';
    if (given.isEmpty()) {
        complain({}, Diagnostic::error("missing-field", Tr::tr("One of %1 is required.").arg(names),
                                       Tr::tr("Add one of them.")));
    } else if (certain > 1) {
        complain(given.last(),
                 Diagnostic::error("conflicting-fields", Tr::tr("Only one of %1 may be given.").arg(names),
                                   Tr::tr("Remove \"%1\" or \"%2\".").arg(given.first(), given.last())));
    }
    return !given.isEmpty() && certain <= 1;
}

QString symbolic(const Value &value)
{
    if (value.marks().sensitive)
        return sensitivePlaceholder;
    if (value.isMap() || value.isUnknown() || !value.marks().sources.isEmpty())
        return referenceLabel(value);
    return scalarText(value).value_or(QString());
}

QStringList claimOn(const Value::Map &fields, const QStringList &keys)
{
    Value::Map claimed;
    for (const QString &key : keys) {
        if (fields.value(key).isNull() || !fields[key].isKnown())
            return {};
        claimed[key] = fields[key].revealed();
    }
    return {displayText(claimed)};
}

} // namespace sw::tables
