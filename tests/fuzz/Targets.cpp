#include "model/convert/terraform/TerraformImport.h"
#include "model/edit/Sketch.h"
#include "model/edit/YamlEditor.h"
#include "model/expressions/Expression.h"
#include "model/plan/Planner.h"
#include "model/review/PlanGraph.h"
#include "model/values/ValueText.h"
#include "services/clouds/Openrc.h"
#include "services/engine/SavedPlan.h"
#include "services/recovery/StateFile.h"
#include "services/ssh/KeyFile.h"
#include "services/ssh/UserConfig.h"

#include <QDir>
#include <QTemporaryDir>

/// libFuzzer's way into each parser of ours. STACKWRIGHT_FUZZ names the target.
namespace sw {
namespace {

QString scratchFolder()
{
    static const QTemporaryDir folder;
    return folder.path();
}

QString scratchFile(const QString &name, const QByteArray &content)
{
    QFile file(scratchFolder() + '/' + name);
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

/// Whatever is refused is refused with a reason.
template <typename T>
bool accepts(const Result<T> &result)
{
    if (!result && !hasErrors(result.diagnostics()))
        qFatal("A refusal has no error");
    return bool(result);
}

void fuzzStack(const QByteArray &bytes)
{
    Diagnostics problems;
    if (const auto stack = parseStack(bytes, scratchFolder() + "/stack.yaml", problems))
        graphOf(checkOffline(bindVariables(stack, {}, problems)), {});
    const Result<QString> text = decodeText(bytes, "stack.yaml");
    YamlEditor editor(accepts(text) ? *text : QString());
    if (!editor.tree())
        return;
    sketchOf(editor.tree());
    accepts(editor.set({"resources", "net", "name"}, "a: b"));
    accepts(editor.remove({"resources", "net"}));
}

void fuzzExpression(const QByteArray &bytes)
{
    const Value::Map roots{
        {"web", Value::List{Value::resource("web[0]", {{"name", "a"}, {"ip", Value::unknown()}})}},
        {"var", Value::Map{{"n", 3}, {"text", "a,b"}, {"secret", Value("s").asSensitive()}}}};
    const Scope scope{.lookup =
                          [&](const QString &root) {
                              return roots.contains(root) ? std::optional(roots[root]) : std::nullopt;
                          },
                      .readFile = [](const QString &path) { return Result<QString>(path); }};
    const QString text = QString::fromUtf8(bytes);
    for (const Result<Expression> &parsed : {Expression::parse(text), Expression::parseTemplate(text)}) {
        if (!accepts(parsed))
            continue;
        for (const Reference &reference : parsed->references())
            parsed->shellHint(reference);
        if (const Result<Value> value = parsed->evaluate(scope); accepts(value))
            displayText(*value);
    }
}

/// The same bytes as HCL, as its JSON form, and as a state.
void fuzzTerraform(const QByteArray &bytes)
{
    const QString out = scratchFolder() + "/stack.yaml";
    for (const char *name : {"native/main.tf", "json/main.tf.json"})
        accepts(convert::importTerraform({QFileInfo(scratchFile(name, bytes)).path()}, out));
    const QString known = scratchFile("known/main.tf", R"(resource "null_resource" "a" { count = 2 })");
    accepts(convert::importTerraform({QFileInfo(known).path(), scratchFile("state.json", bytes)}, out));
}

void fuzzOpenrc(const QByteArray &bytes)
{
    accepts(parseOpenrc(QString::fromUtf8(bytes), "openrc", scratchFolder()));
}

void fuzzSshFiles(const QByteArray &bytes)
{
    scratchFile(".ssh/config", bytes);
    scratchFile(".ssh/known_hosts", bytes);
    accepts(configuredRoute("web", scratchFolder()));
    knownHostKeys("web", 22, scratchFolder());
    accepts(ssh::KeyFile::parse(bytes, scratchFolder() + "/key"));
}

void fuzzStoredFiles(const QByteArray &bytes)
{
    const QString path = scratchFile("stored.json", bytes);
    if (const Result<StateFile> file = StateFile::read(path); accepts(file))
        accepts(file->contents(nullptr));
    accepts(SavedPlan::read(path));
    QString description = QString::fromUtf8(bytes);
    Mark::takeFrom(description);
}

} // namespace
} // namespace sw

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    static const auto target =
        QMap<QString, void (*)(const QByteArray &)>{
            {"stack", sw::fuzzStack},   {"expression", sw::fuzzExpression}, {"terraform", sw::fuzzTerraform},
            {"openrc", sw::fuzzOpenrc}, {"ssh", sw::fuzzSshFiles},          {"stored", sw::fuzzStoredFiles}}
            .value(qEnvironmentVariable("STACKWRIGHT_FUZZ"));
    if (!target)
        qFatal("Run this through tests/fuzz/run");
    target(QByteArray(data, qsizetype(size)));
    return 0;
}
