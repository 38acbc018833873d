#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/values/Durations.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>
#include <QSet>

namespace sw::tables {
namespace {

const QStringList stepActions{"run", "script", "upload", "download", "wait_for", "reboot", "local"};

/// Takes a problem and the path to its place, such as {"upload", "mode"}.
using StepComplaint = std::function<void(const QStringList &path, Diagnostic problem)>;

void checkForm(const Value &value, const QStringList &path, const QString &pattern, const QString &message,
               const QString &hint, const StepComplaint &complain)
{
    if (value.isString() && !QRegularExpression("\\A(" + pattern + ")\\z").match(value.asString()).hasMatch())
        complain(path, Diagnostic::error("invalid-value", message.arg(displayText(value)), hint));
}

void checkAction(const Value &step, const StepComplaint &complain)
{
    const auto within = [&](const QString &action) {
        return [&complain, action](const QString &key, const Diagnostic &problem) {
            complain({action, key}, problem);
        };
    };
    if (step["upload"].isMap())
        requireOneOf(step["upload"].asMap(), {"from", "content"}, within("upload"));
    if (step["wait_for"].isMap())
        requireOneOf(step["wait_for"].asMap(), {"port", "file", "socket", "command", "http"},
                     within("wait_for"));
    for (const QString transfer : {"upload", "download"}) {
        checkForm(step[transfer]["mode"], {transfer, "mode"}, "[0-7]{3,4}",
                  Tr::tr("%1 is not a file's mode."), Tr::tr("Write one in octal, such as 0644."), complain);
        for (const QString key : {"from", "to"})
            checkForm(step[transfer][key], {transfer, key}, "[^\\x00]+", Tr::tr("%1 is not a path."),
                      Tr::tr("Name a file or a folder."), complain);
    }
    checkForm(step["wait_for"]["http"], {"wait_for", "http"}, "https?://\\S+",
              Tr::tr("%1 is not a web address."), Tr::tr("Write one such as http://localhost:8080/health."),
              complain);
    if (step["reboot"] == false)
        complain({"reboot"}, Diagnostic::error("invalid-value", Tr::tr("\"reboot\" can only be true."),
                                               Tr::tr("To do without the reboot, take the step out.")));
}

void checkOptions(const Value &step, const StepComplaint &complain)
{
    if (const Value timeout = step["timeout"]; timeout.isString() && !parseDuration(timeout.asString()))
        complain({"timeout"},
                 Diagnostic::error("invalid-value",
                                   Tr::tr("%1 is not a length of time.").arg(displayText(timeout)),
                                   Tr::tr("Write one such as 90s, 10m or 1h30m.")));
    const Value environment = step["env"];
    for (const auto &[name, value] : environment.asMap().asKeyValueRange()) {
        checkForm(Value(name).withMarks(environment.marks()), {"env", name}, "[A-Za-z_][A-Za-z0-9_]*",
                  Tr::tr("%1 cannot be a variable's name."),
                  Tr::tr("Use letters, digits and \"_\", and no digit first."), complain);
        if (value.asString().contains(QChar(0)))
            complain({"env", name},
                     Diagnostic::error("invalid-value", Tr::tr("A variable cannot hold a null character."),
                                       Tr::tr("Encode the value, or upload it as a file.")));
    }
    const Value::Map &given = step.asMap();
    if (given.contains("capture") && !given.contains("run") && !given.contains("script")
        && !given.contains("local"))
        complain({"capture"},
                 Diagnostic::error("conflicting-fields", Tr::tr("This step prints nothing to capture."),
                                   Tr::tr("Use \"capture\" with \"run\", \"script\" or \"local\".")));
    if (given.contains("local") && step["sudo"] == true)
        complain({"sudo"},
                 Diagnostic::error("conflicting-fields", Tr::tr("\"sudo\" is for steps on the host."),
                                   Tr::tr("A local command runs as you. Remove \"sudo\".")));
}

void checkSteps(Value::Map &settings, const Complain &complain)
{
    for (const QString key : {"steps", "on_destroy"}) {
        const Value::List steps = settings.value(key).asList();
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const StepComplaint at = [&](const QStringList &path, const Diagnostic &problem) {
                complain((QStringList{key, QString::number(index)} + path).join('/'), problem);
            };
            if (steps[index].isMap()
                && requireOneOf(
                    steps[index].asMap(), stepActions,
                    [&](const QString &action, const Diagnostic &problem) { at({action}, problem); })) {
                checkAction(steps[index], at);
                checkOptions(steps[index], at);
            }
        }
    }
}

void normalizeProvision(Value::Map &settings, const Complain &complain)
{
    if (!settings.contains("steps") && !settings.contains("on_destroy"))
        complain({},
                 Diagnostic::error("missing-field", Tr::tr("A provision needs \"steps\" or \"on_destroy\"."),
                                   Tr::tr("Add one such as \"steps: [{run: uptime}]\".")));
    checkSteps(settings, complain);
    // Repeats go now as they will once the IDs are known, so that each part keeps its place.
    if (const Value given = settings.value("hosts"); given.isList()) {
        Value::List hosts = given.asList();
        QSet<QString> seen{QString()};
        hosts.removeIf([&](const Value &host) {
            const qsizetype before = seen.size();
            seen.insert(host.resourceAddress());
            return host.isMap() && seen.size() == before;
        });
        settings["hosts"] = Value(hosts).withMarks(given.marks());
    }
}

Field transferField(const QString &key, std::vector<Field> fields, const char *help)
{
    fields.push_back({.key = "mode", .help = QT_TRANSLATE_NOOP("Kinds", "In octal, such as 0644.")});
    return {.key = key, .type = FieldType::Record, .fields = std::move(fields), .help = help};
}

std::vector<Field> stepFields()
{
    return {
        {.key = "run",
         .multiline = true,
         .help =
             QT_TRANSLATE_NOOP("Kinds", "Commands for the host's shell. The first that fails stops them.")},
        {.key = "script",
         .localPath = true,
         .help = QT_TRANSLATE_NOOP("Kinds", "A file here, to run on the host.")},
        transferField(
            "upload",
            {{.key = "from",
              .localPath = true,
              .help = QT_TRANSLATE_NOOP("Kinds", "A file or a folder here.")},
             {.key = "content",
              .multiline = true,
              .help = QT_TRANSLATE_NOOP("Kinds", "The file's text, in place of \"from\".")},
             {.key = "to", .required = true, .help = QT_TRANSLATE_NOOP("Kinds", "Its path on the host.")}},
            QT_TRANSLATE_NOOP("Kinds", "Copies a file or a folder to the host.")),
        transferField(
            "download",
            {{.key = "from", .required = true, .help = QT_TRANSLATE_NOOP("Kinds", "A file on the host.")},
             {.key = "to",
              .required = true,
              .localPath = true,
              .help = QT_TRANSLATE_NOOP("Kinds", "Its path here.")}},
            QT_TRANSLATE_NOOP("Kinds", "Copies a file from the host.")),
        {.key = "wait_for",
         .type = FieldType::Record,
         .fields = {{.key = "port",
                     .type = FieldType::Integer,
                     .minimum = 1,
                     .maximum = 65535,
                     .help = QT_TRANSLATE_NOOP("Kinds", "A TCP port that the host listens on.")},
                    {.key = "file", .help = QT_TRANSLATE_NOOP("Kinds", "A path that exists.")},
                    {.key = "socket", .help = QT_TRANSLATE_NOOP("Kinds", "A Unix socket's path.")},
                    {.key = "command",
                     .multiline = true,
                     .help = QT_TRANSLATE_NOOP("Kinds", "A command that succeeds.")},
                    {.key = "http",
                     .help = QT_TRANSLATE_NOOP("Kinds",
                                               "A web address that answers the host without an error.")}},
         .help = QT_TRANSLATE_NOOP("Kinds", "Waits until one condition holds on the host.")},
        {.key = "reboot",
         .type = FieldType::Bool,
         .help = QT_TRANSLATE_NOOP("Kinds", "Reboots the host, and goes on when it is back.")},
        {.key = "local",
         .multiline = true,
         .help = QT_TRANSLATE_NOOP("Kinds", "Commands for this machine, in the stack's folder.")},
        {.key = "name", .help = QT_TRANSLATE_NOOP("Kinds", "What to call the step.")},
        {.key = "sudo", .type = FieldType::Bool, .help = QT_TRANSLATE_NOOP("Kinds", "Runs it as root.")},
        {.key = "env",
         .type = FieldType::TextMap,
         .help = QT_TRANSLATE_NOOP("Kinds", "Variables. Their values stay text.")},
        {.key = "timeout",
         .help =
             QT_TRANSLATE_NOOP("Kinds", "For each try, such as 90s. By default 30m, and 10m for waiting.")},
        {.key = "retries",
         .type = FieldType::Integer,
         .maximum = 100,
         .help = QT_TRANSLATE_NOOP("Kinds", "How many more tries a failure gets.")},
        {.key = "on_failure",
         .choices = {"fail", "continue"},
         .help = QT_TRANSLATE_NOOP("Kinds", "By default a failure stops this host's steps.")},
        {.key = "capture",
         .help = QT_TRANSLATE_NOOP("Kinds", "Keeps what it prints in \"results\", under this name.")},
        {.key = "sensitive",
         .type = FieldType::Bool,
         .help = QT_TRANSLATE_NOOP("Kinds", "Hides what it prints, and makes what it captures a secret.")},
        {.key = "script_text", .internal = true},
        {.key = "written", .internal = true},
    };
}

Field stepsField(const QString &key, const char *help)
{
    return {.key = key,
            .type = FieldType::Record,
            .plurality = Plurality::List,
            .perHost = true,
            .fields = stepFields(),
            .bareKey = "run",
            .help = help};
}

Field triggersField()
{
    return {.key = "triggers",
            .type = FieldType::Any,
            .help = QT_TRANSLATE_NOOP("Kinds", "Any values. When they change, the steps run again.")};
}

QList<Part> runsOnHosts(const Value::Map &settings)
{
    QList<Part> runs;
    const Value hosts = settings.value("hosts");
    for (const Value &host : hosts.asList()) {
        Value::Map run{{"host", host}};
        if (settings.contains("triggers"))
            run["triggers"] = settings["triggers"];
        runs += {"provision_run", "hosts", referenceLabel(host), run};
    }
    return runs;
}

Value::Map gatherResults(Value::Map &settings, const Value::List &parts)
{
    const Value hosts = settings.value("hosts");
    Value::Map results;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (hosts.asList()[index].isUnknown())
            return {{"results", Value::unknown()}};
        results[referenceLabel(hosts.asList()[index])] = parts[index]["results"];
    }
    return {{"results", hosts.isUnknown() ? Value::unknown() : Value(results)}};
}

} // namespace

Kind provisionKind()
{
    return {
        .name = "provision",
        .help = QT_TRANSLATE_NOOP("Kinds", "Steps that run once on each host, over SSH."),
        .offCloud = true,
        .fields = {machineField("hosts", Plurality::Set, true,
                                QT_TRANSLATE_NOOP("Kinds", "Servers and hosts. They run in parallel.")),
                   stepsField("steps",
                              QT_TRANSLATE_NOOP("Kinds", "In order. In them, \"self\" is the host.")),
                   stepsField("on_destroy",
                              QT_TRANSLATE_NOOP("Kinds", "Steps for when a host, or this resource, goes.")),
                   triggersField()},
        .attributes = {{.key = "results",
                        .help = QT_TRANSLATE_NOOP(
                            "Kinds", "What was captured, by the host's address and then by name.")}},
        .hooks = {.normalize = normalizeProvision, .parts = runsOnHosts, .assemble = gatherResults},
    };
}

Kind provisionRunKind()
{
    Field host = machineField("host", Plurality::One, true, "");
    host.onChange = OnChange::Replace;
    return {.name = "provision_run",
            .offCloud = true,
            .fields = {host,
                       stepsField("steps", ""),
                       stepsField("on_destroy", ""),
                       triggersField(),
                       {.key = "secrets", .type = FieldType::Any, .internal = true, .perHost = true}},
            .attributes = {{.key = "results"}},
            .hooks = {.normalize = checkSteps}};
}

} // namespace sw::tables
