#include "gui/inspector/properties/EntryFields.h"

namespace sw {
namespace {

Field conditionsField(const QString &key, const char *help)
{
    return {.key = key,
            .type = FieldType::Record,
            .plurality = Plurality::List,
            .fields = {{.key = "condition",
                        .required = true,
                        .help = QT_TRANSLATE_NOOP("Kinds", "Such as ${var.size > 0}.")},
                       {.key = "message", .help = QT_TRANSLATE_NOOP("Kinds", "Shown if it is false.")}},
            .help = help};
}

} // namespace

const std::vector<Field> &stackFields()
{
    static const std::vector<Field> fields{
        {.key = "name",
         .required = true,
         .help = QT_TRANSLATE_NOOP(
             "Kinds", "Unique within a project. Another name is another stack, with objects of its own.")},
        {.key = "cloud", .help = QT_TRANSLATE_NOOP("Kinds", "Used unless another is chosen.")},
    };
    return fields;
}

const std::vector<Field> &variableFields()
{
    static const std::vector<Field> fields{
        {.key = "type",
         .cleared = "any",
         .choices = {"string", "number", "bool", "any", "list(string)", "list(number)", "map(string)"},
         .help = QT_TRANSLATE_NOOP("Kinds", "Also list(T), map(T) and object({name = T}).")},
        {.key = "default", .help = QT_TRANSLATE_NOOP("Kinds", "Without one, a value must be given.")},
        {.key = "description", .help = QT_TRANSLATE_NOOP("Kinds", "Shown to whoever gives its value.")},
        {.key = "sensitive",
         .type = FieldType::Bool,
         .help = QT_TRANSLATE_NOOP(
             "Kinds",
             "Masks it in all output and encrypts it in state. A default is still plain text in the file.")},
        {.key = "choices",
         .plurality = Plurality::Set,
         .help = QT_TRANSLATE_NOOP("Kinds", "The values allowed. By default any.")},
        conditionsField("validation", QT_TRANSLATE_NOOP("Kinds", "Conditions that a value must meet.")),
    };
    return fields;
}

const std::vector<Field> &environmentFields()
{
    static const std::vector<Field> fields{
        {.key = "cloud", .help = QT_TRANSLATE_NOOP("Kinds", "By default the stack's.")},
        {.key = "production",
         .type = FieldType::Bool,
         .help = QT_TRANSLATE_NOOP("Kinds", "Every apply then asks for a deliberate confirmation.")},
    };
    return fields;
}

const std::vector<Field> &outputFields()
{
    static const std::vector<Field> fields{
        {.key = "value", .required = true, .help = QT_TRANSLATE_NOOP("Kinds", "Such as ${web.ip}.")},
        {.key = "description", .help = QT_TRANSLATE_NOOP("Kinds", "Free text.")},
        {.key = "sensitive",
         .type = FieldType::Bool,
         .help = QT_TRANSLATE_NOOP("Kinds", "Masks it until it is asked for.")},
    };
    return fields;
}

const Field &existingField()
{
    static const Field field{
        .key = "existing",
        .help = QT_TRANSLATE_NOOP(
            "Kinds",
            "A name or ID in the cloud, or {filter: value}. That object is read and never changed.")};
    return field;
}

std::vector<Field> lifecycleFields(const Kind &kind, bool lookup)
{
    std::vector<Field> fields{
        {.key = "count",
         .type = FieldType::Integer,
         .help = QT_TRANSLATE_NOOP("Kinds", "How many. Each knows its ${count.index}.")},
        {.key = "for_each", .help = QT_TRANSLATE_NOOP("Kinds", "[a, b] or a map: one for each ${each.key}.")},
        {.key = "enabled",
         .type = FieldType::Bool,
         .cleared = true,
         .help = QT_TRANSLATE_NOOP("Kinds", "Switched off, it is as if it were not in the file.")},
        {.key = "depends_on",
         .type = FieldType::Reference,
         .plurality = Plurality::Set,
         .help = QT_TRANSLATE_NOOP("Kinds", "Resources to wait for, beside those that it refers to.")},
    };
    if (!kind.offCloud)
        fields.push_back(
            {.key = "region",
             .help = QT_TRANSLATE_NOOP("Kinds", "By default the cloud's own. A change replaces it.")});
    if (lookup)
        return fields;
    QStringList ignorable{"all"};
    for (const Field &field : kind.fields) {
        const bool makesObjects = field.role == FieldRole::Shorthand
                                  || (field.role == FieldRole::Local && field.type == FieldType::Record);
        if (!field.internal && !makesObjects)
            ignorable += field.key;
    }
    fields.insert(
        fields.end(),
        {{.key = "protect",
          .type = FieldType::Bool,
          .help = QT_TRANSLATE_NOOP("Kinds", "Refuses any plan that would delete, replace or rebuild it.")},
         {.key = "keep",
          .type = FieldType::Bool,
          .help = QT_TRANSLATE_NOOP("Kinds", "Destroy forgets the object and leaves it in the cloud.")},
         {.key = "timeouts",
          .type = FieldType::Record,
          .fields = {{.key = "create", .cleared = "30m"},
                     {.key = "update", .cleared = "30m"},
                     {.key = "delete", .cleared = "10m"}},
          .help = QT_TRANSLATE_NOOP("Kinds", "How long to wait, such as 90s or 1h30m.")},
         {.key = "ignore_changes",
          .plurality = Plurality::Set,
          .choices = ignorable,
          .help = QT_TRANSLATE_NOOP("Kinds", "Fields that are set only at creation.")},
         {.key = "rolling",
          .type = FieldType::Integer,
          .minimum = 1,
          .help = QT_TRANSLATE_NOOP("Kinds", "How many members a disruptive change takes at a time.")},
         conditionsField("preconditions",
                         QT_TRANSLATE_NOOP("Kinds", "Conditions without which nothing is planned."))});
    if (kind.offCloud || kind.isLink())
        return fields;
    fields.insert(
        fields.end(),
        {{.key = "create_before_destroy",
          .type = FieldType::Bool,
          .help = QT_TRANSLATE_NOOP("Kinds", "A replacement is made before the old one is deleted.")},
         {.key = "adopt",
          .help = QT_TRANSLATE_NOOP("Kinds", "The ID of an object to take over, in place of making one.")}});
    return fields;
}

} // namespace sw
