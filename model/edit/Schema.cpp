#include "model/edit/Schema.h"

#include "model/Translation.h"
#include "model/stack/DocumentReader.h"

namespace sw::schema {
namespace {

QStringList resourceKeys(const Kind *kind)
{
    if (kind && kind->name == u"module")
        return QStringList{"kind", "source", "count", "for_each", "enabled", "inputs"}
               + moduleOptions().mid(3);
    return QStringList{"kind", "existing", "count", "for_each", "enabled"}
           + (kind ? fieldKeys(kind->fields) : QStringList())
           + QStringList{
               "depends_on", "timeouts", "ignore_changes",        "protect", "keep",         "moved_from",
               "region",     "rolling",  "create_before_destroy", "adopt",   "preconditions"};
}

} // namespace

const Kind &moduleKind()
{
    static const Kind kind{
        .name = "module",
        .help = QT_TRANSLATE_NOOP("Kinds", "The resources of another file, with inputs and outputs."),
        .offCloud = true,
        .fields = {{.key = "source",
                    .required = true,
                    .help = QT_TRANSLATE_NOOP("Kinds", "The module's file, relative to this one.")},
                   {.key = "inputs",
                    .type = FieldType::Any,
                    .help = QT_TRANSLATE_NOOP("Kinds", "Values for the variables in its file.")}}};
    return kind;
}

const Kind *kindCalled(const QString &name)
{
    return name == u"module" ? &moduleKind() : findResourceKind(name);
}

const Kind *kindOf(const YamlPtr &resource)
{
    const YamlPtr name = resource ? resource->find(QStringLiteral("kind")) : nullptr;
    return name ? kindCalled(name->text) : nullptr;
}

const Field *resourceField(const Kind *kind, const QString &key)
{
    static const Field dependsOn{
        .key = "depends_on", .type = FieldType::Reference, .plurality = Plurality::Set};
    if (key == dependsOn.key)
        return &dependsOn;
    const Field *field = kind ? kind->field(key) : nullptr;
    return field && !field->internal ? field : nullptr;
}

const Field *fieldAt(const Kind *kind, const YamlPath &path)
{
    if (path.size() < 3 || path.first() != u"resources")
        return nullptr;
    const Field *field = resourceField(kind, path[2]);
    for (const QString &step : path.sliced(3)) {
        bool isIndex = false;
        step.toInt(&isIndex);
        if (field && !(isIndex && field->isList()))
            field = findField(field->fields, step);
    }
    return field;
}

const Field *bareField(const Field *field)
{
    return field && field->type == FieldType::Record ? findField(field->fields, field->bareKey) : field;
}

QStringList keysAt(const Kind *kind, const YamlPath &path)
{
    if (path.isEmpty())
        return {"stackwright",  "name",   "cloud",     "variables",
                "environments", "locals", "resources", "outputs"};
    const QString &section = path.first();
    if (path.size() == 2) {
        if (section == u"resources")
            return resourceKeys(kind);
        if (section == u"variables")
            return {"type", "default", "description", "sensitive", "choices", "validation"};
        if (section == u"environments")
            return {"cloud", "variables", "production"};
        if (section == u"outputs")
            return {"value", "description", "sensitive"};
    }
    if (section == u"variables" && path.value(2) == u"validation")
        return {"condition", "message"};
    if (section == u"resources" && path.size() == 3 && path[2] == u"timeouts")
        return {"create", "update", "delete"};
    const Field *field = fieldAt(kind, path);
    if (field && field->type == FieldType::Reference && !field->target.isEmpty())
        return {"existing"};
    return field ? fieldKeys(field->fields) : QStringList();
}

} // namespace sw::schema
