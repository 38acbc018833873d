#include "gui/inspector/properties/StepTypes.h"

#include "gui/inspector/properties/FieldText.h"
#include "model/Translation.h"

namespace sw {
namespace {

QString glyphOfAction(const QString &action)
{
    static const QHash<QString, QString> glyphs{{"run", "terminal"},       {"script", "file"},
                                                {"upload", "step-upload"}, {"download", "step-download"},
                                                {"wait_for", "waiting"},   {"reboot", "server-reboot"},
                                                {"local", "step-local"}};
    return glyphs.value(action, "warning");
}

QString stepSummary(const QString &action, const YamlNode &step)
{
    const YamlPtr given = step.find(action);
    const auto part = [&](const char *key) { return briefText(given->find(key)); };
    if (action == u"upload")
        return Tr::tr("Upload %1").arg(part("to"));
    if (action == u"download")
        return Tr::tr("Download %1").arg(part("from"));
    if (action == u"reboot")
        return Tr::tr("Reboot");
    if (action == u"wait_for") {
        const YamlEntry condition = given->entries.value(0);
        return Tr::tr("Wait for %1 %2").arg(condition.key, briefText(condition.value));
    }
    const YamlPtr literal = given ? given->find("literal") : nullptr;
    const QString text = (literal ? literal->text : given ? given->text : step.text).left(400).trimmed();
    if (text.isEmpty())
        return Tr::tr("Nothing yet");
    return text.contains('\n') ? text.section('\n', 0, 0) + QStringLiteral(" …") : text;
}

} // namespace

QList<StepPreset> stepPresets()
{
    using Map = Value::Map;
    const auto preset = [](const QString &name, const QString &label, const Value &body) {
        const QString action = name.section('.', 0, 0);
        return StepPreset{name, label, glyphOfAction(action), Map{{action, body}}};
    };
    return {preset("run", Tr::tr("Run commands"), ""),
            preset("script", Tr::tr("Run a script file"), ""),
            preset("upload.from", Tr::tr("Upload a file or folder"), Map{{"from", ""}, {"to", ""}}),
            preset("upload.content", Tr::tr("Write a file"), Map{{"content", ""}, {"to", ""}}),
            preset("download", Tr::tr("Download a file"), Map{{"from", ""}, {"to", ""}}),
            preset("wait_for.port", Tr::tr("Wait for a port"), Map{{"port", 80}}),
            preset("wait_for.file", Tr::tr("Wait for a file"), Map{{"file", ""}}),
            preset("wait_for.socket", Tr::tr("Wait for a socket"), Map{{"socket", ""}}),
            preset("wait_for.command", Tr::tr("Wait for a command to succeed"), Map{{"command", ""}}),
            preset("wait_for.http", Tr::tr("Wait for a web address"), Map{{"http", "http://localhost/"}}),
            preset("reboot", Tr::tr("Reboot"), true),
            preset("local", Tr::tr("Run commands on this computer"), "")};
}

const QStringList &stepActionKeys()
{
    static const QStringList keys{"run", "script", "upload", "download", "wait_for", "reboot", "local"};
    return keys;
}

QString actionOfStep(const YamlNode &step)
{
    if (step.isScalar())
        return QStringLiteral("run");
    for (const YamlEntry &entry : step.entries) {
        if (stepActionKeys().contains(entry.key))
            return entry.key;
    }
    return {};
}

Row stepRow(const YamlNode &step)
{
    const QString action = actionOfStep(step);
    const QString name = briefText(step.find("name"));
    Row row{.glyph = glyphOfAction(action), .title = name.isEmpty() ? stepSummary(action, step) : name};
    if (action == u"local")
        row.badge = {{}, Tr::tr("here"), Tone::Warning};
    else if (briefText(step.find("sudo")) == u"true")
        row.badge.word = QStringLiteral("sudo");
    return row;
}

} // namespace sw
