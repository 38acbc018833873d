#include "model/kinds/LocalKinds.h"

#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/values/ValueText.h"

#include <QDir>
#include <QRegularExpression>

#include <limits>

namespace sw {
namespace {

/// Defaults are written in, so that spelling one out later does not draw a new value.
void normalizeRandom(Value::Map &settings, const Complain &complain)
{
    static const QMap<QString, Value::Map> defaults{
        {"password", {{"length", 24}, {"special", false}, {"characters", {}}}},
        {"string", {{"length", 8}, {"special", false}, {"characters", {}}}},
        {"hex", {{"length", 8}}},
        {"integer", {{"min", 0}, {"max", {}}}},
        {"uuid", {}}};
    const Value type = settings.value("type", "password");
    settings["type"] = type;
    if (!type.isString())
        return;
    const Value::Map own = defaults.value(type.asString());
    for (const QString key : {"length", "special", "characters", "min", "max"}) {
        if (settings.contains(key) && !own.contains(key) && !settings[key].isUnknown()) {
            complain(key, Diagnostic::error(
                              "conflicting-fields",
                              Tr::tr("\"%1\" does not go with the type %2.").arg(key, displayText(type)),
                              Tr::tr("Remove it, or choose another \"type\".")));
        } else if (!settings.contains(key) && !own.value(key).isNull()) {
            settings[key] = own[key];
        }
    }
    const Value lowest = settings.value("min");
    const Value highest = settings.value("max");
    if (type == "integer"
        && (highest.isNull()
            || (lowest.isNumber() && highest.isNumber() && highest.asNumber() < lowest.asNumber()))) {
        complain(highest.isNull() ? QString() : "max",
                 Diagnostic::error(highest.isNull() ? "missing-field" : "invalid-value",
                                   Tr::tr("An integer needs a \"max\" that is not below its \"min\"."),
                                   Tr::tr("Write a range such as \"min: 1, max: 100\".")));
    }
    if (const Value characters = settings.value("characters");
        characters == "" || (characters.isString() && settings.value("special") == true)) {
        complain("characters",
                 Diagnostic::error("invalid-value", Tr::tr("\"characters\" must list all that may be drawn."),
                                   Tr::tr("Give at least one, and leave \"special\" out.")));
    }
}

Kind randomKind()
{
    constexpr int lowestInteger = std::numeric_limits<int>::min();
    std::vector<Field> fields{
        {.key = "type",
         .choices = {"password", "string", "hex", "integer", "uuid"},
         .help = QT_TRANSLATE_NOOP("Kinds", "By default password, the only one that is sensitive.")},
        {.key = "length",
         .type = FieldType::Integer,
         .minimum = 1,
         .maximum = 4096,
         .help = QT_TRANSLATE_NOOP(
             "Kinds", "In characters. By default 24 for a password, and 8 for a string or hex.")},
        {.key = "special",
         .type = FieldType::Bool,
         .help = QT_TRANSLATE_NOOP(
             "Kinds",
             "Adds punctuation. A password has letters and digits, a string small letters and digits.")},
        {.key = "characters",
         .maximum = 1024,
         .help = QT_TRANSLATE_NOOP("Kinds", "What a password or string is drawn from, in place of those.")},
        {.key = "min",
         .type = FieldType::Integer,
         .minimum = lowestInteger,
         .help = QT_TRANSLATE_NOOP("Kinds", "The lowest integer. By default 0.")},
        {.key = "max",
         .type = FieldType::Integer,
         .minimum = lowestInteger,
         .help = QT_TRANSLATE_NOOP("Kinds", "The highest integer.")},
        {.key = "keepers",
         .type = FieldType::Any,
         .help = QT_TRANSLATE_NOOP("Kinds", "Any values. When they change, a new value is drawn.")}};
    for (Field &field : fields)
        field.onChange = OnChange::Replace;
    return {.name = "random",
            .help = QT_TRANSLATE_NOOP("Kinds", "A value that is drawn once and kept in the state."),
            .offCloud = true,
            .facts = {"type", "value"},
            .fields = fields,
            .attributes = {{.key = "value", .help = QT_TRANSLATE_NOOP("Kinds", "What was drawn.")}},
            .hooks = {.normalize = normalizeRandom}};
}

void normalizeLocalFile(Value::Map &settings, const Complain &complain)
{
    static const QRegularExpression readableMode(R"(\A0?([4-7][0-7]{2})\z)");
    static const QRegularExpression noFile(R"((\A|/)\.{0,2}\z|\A~\z|[\x00-\x1f])");
    const Value path = settings.value("path");
    if (path.holdsSecret()) {
        complain("path",
                 Diagnostic::error("sensitive-name",
                                   Tr::tr("A path cannot be sensitive: it shows wherever the file does."),
                                   Tr::tr("Use another value, or wrap it in nonsensitive().")));
    } else if (path.isString() && path.asString().contains(noFile)) {
        complain("path",
                 Diagnostic::error("invalid-value", Tr::tr("%1 does not name a file.").arg(displayText(path)),
                                   Tr::tr("Write a path such as out/inventory.ini.")));
    } else if (path.isString() && !path.asString().contains('~')) {
        settings["path"] = Value(QDir::cleanPath(path.asString())).withMarks(path.marks());
    }
    const Value mode = settings.value("mode", settings.value("content").holdsSecret() ? "0600" : "0644");
    if (const QRegularExpressionMatch match = readableMode.match(mode.asString()); match.hasMatch()) {
        settings["mode"] = Value('0' + match.captured(1)).withMarks(mode.marks());
    } else if (!mode.isUnknown()) {
        complain("mode", Diagnostic::error(
                             "invalid-value",
                             Tr::tr("%1 is not a mode that lets you read the file.").arg(displayText(mode)),
                             Tr::tr("Write one in octal, from 0400 to 0777.")));
    }
}

Kind localFileKind()
{
    return {.name = "local_file",
            .help = QT_TRANSLATE_NOOP("Kinds", "A file on the computer that applies the stack."),
            .offCloud = true,
            .facts = {"path"},
            .fields =
                {
                    {.key = "path",
                     .required = true,
                     .onChange = OnChange::Replace,
                     .localPath = true,
                     .help = QT_TRANSLATE_NOOP("Kinds", "Missing folders are made.")},
                    {.key = "content",
                     .required = true,
                     .multiline = true,
                     .help = QT_TRANSLATE_NOOP("Kinds", "The text, written as UTF-8.")},
                    {.key = "mode",
                     .help = QT_TRANSLATE_NOOP(
                         "Kinds", "In octal. By default 0644, or 0600 if the content is sensitive.")},
                    {.key = "overwrite",
                     .type = FieldType::Bool,
                     .onChange = OnChange::Ignore,
                     .help = QT_TRANSLATE_NOOP("Kinds",
                                               "Allows it to replace a file that this stack did not write.")},
                },
            .hooks = {.normalize = normalizeLocalFile,
                      .claims = [](const Value::Map &fields) { return tables::claimOn(fields, {"path"}); }}};
}

} // namespace

std::vector<Kind> localKinds()
{
    return {randomKind(), localFileKind()};
}

bool isRandomSecret(const QString &kind, const Value::Map &fields)
{
    return kind == u"random"
           && (fields.value("type") == "password" || fields.value("type").isUnknown()
               || fields.value("characters").holdsSecret());
}

} // namespace sw
