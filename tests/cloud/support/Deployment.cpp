#include "tests/cloud/support/Deployment.h"

#include "services/async/Blocking.h"
#include "tests/support/Suite.h"

#include <QRegularExpression>

namespace sw::test {

Deployment::Deployment()
{
    options.file = path("stack.yaml");
    options.cloud = cloud().name();
    options.processEnvironment.insert("STACKWRIGHT_PASSPHRASE", "open sesame");
}

void Deployment::write(const QByteArray &resources) const
{
    writeFile(options.file, "stackwright: 1\nname: shop\nresources:\n" + resources);
}

void Deployment::edit(const QByteArray &before, const QByteArray &after) const
{
    QByteArray text = readFile(options.file);
    QCOMPARE(text.count(before), 1);
    writeFile(options.file, text.replace(before, after));
}

Workspace &Deployment::newWorkspace()
{
    m_workspace = std::make_unique<Workspace>(options, cloud().clock(), cloud().sandbox());
    return *m_workspace;
}

Result<PlanReview> Deployment::plan(PlanMode mode)
{
    return runToEnd(newWorkspace().plan(mode, {}));
}

QStringList Deployment::planned(PlanMode mode)
{
    const Result<PlanReview> review = plan(mode);
    if (!review) {
        Diagnostics errors = review.diagnostics();
        errors.removeIf([](const Diagnostic &problem) { return problem.severity != Severity::Error; });
        return codes(errors);
    }
    QStringList lines;
    for (const Change &change : review->changes) {
        lines += actionName(change.action) + ' ' + change.address
                 + (change.effect == Effect::None ? QString() : ' ' + effectName(change.effect));
    }
    lines.sort();
    return lines;
}

RunResult Deployment::run()
{
    m_events.clear();
    m_cancellation = {};
    return runToEnd(m_workspace->apply(m_cancellation, [this](const RunEvent &event) {
        m_events += event;
        if (onEvent)
            onEvent(event);
    }));
}

RunResult Deployment::apply()
{
    const Result<PlanReview> review = plan();
    return review ? run() : RunResult{.diagnostics = review.diagnostics()};
}

RunResult Deployment::destroy()
{
    const Result<PlanReview> review = plan(PlanMode::Destroy);
    return review ? run() : RunResult{.diagnostics = review.diagnostics()};
}

QJsonObject Deployment::cleanUp()
{
    onEvent = {};
    someoneElse.cleanUp();
    if (const RunResult result = destroy(); hasErrors(result.diagnostics))
        qWarning("%s", qPrintable(toString(result.diagnostics)));
    return cloud().census();
}

StoredResource Deployment::stored(const QString &address)
{
    Workspace reader(options, cloud().clock(), cloud().sandbox());
    const Result<StoredStack> stack = runToEnd(reader.stored(false, {}));
    for (const StoredResource &resource : stack ? stack->resources : QList<StoredResource>()) {
        if (resource.address == address)
            return resource;
    }
    return {};
}

QString Deployment::reveal(const QString &address)
{
    const QString id = stored(address).id;
    someoneElse.remember(address, id);
    return id;
}

QStringList Deployment::story(const QString &address) const
{
    QStringList lines;
    for (const RunEvent &event : m_events) {
        if (event.address == address)
            lines += nodeStateName(event.state) + (event.detail.isEmpty() ? QString() : ": " + event.detail);
    }
    return lines;
}

int Deployment::requests(const QString &method, const QString &pathPattern) const
{
    const QRegularExpression pattern(pathPattern);
    int count = 0;
    for (const QJsonValue entry : cloud().requestLog())
        count += entry["method"] == method && entry["path"].toString().contains(pattern);
    return count;
}

} // namespace sw::test
