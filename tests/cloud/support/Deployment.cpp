#include "tests/cloud/support/Deployment.h"

#include "services/async/Blocking.h"
#include "services/recovery/StateKeeper.h"
#include "tests/support/Suite.h"

#include <QDir>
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
    m_workspace->setControls(controls);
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

Workspace::EventSink Deployment::beginListening()
{
    m_events.clear();
    m_cancellation = {};
    return [this](const RunEvent &event) {
        m_events += event;
        if (onEvent)
            onEvent(event);
    };
}

RunResult Deployment::run()
{
    const Workspace::EventSink listener = beginListening();
    return runToEnd(m_workspace->apply(m_cancellation, listener));
}

std::optional<RunResult> Deployment::runUntilCrash(int event, Duration delay)
{
    QEventLoop loop;
    const Workspace::EventSink listener = beginListening();
    const auto countDown = [&](const RunEvent &news) {
        listener(news);
        if (m_events.size() == event)
            cloud().clock()->after(delay, &loop, [&loop] { loop.quit(); });
    };
    Task<RunResult> task = detail::quitAfter(m_workspace->apply(m_cancellation, countDown), &loop);
    if (task.isRunning())
        loop.exec();
    if (!task.isRunning())
        return task.takeResult();
    task = {};
    m_workspace.reset();
    return std::nullopt;
}

RunResult Deployment::rehearse(bool withFaults)
{
    const Workspace::EventSink listener = beginListening();
    return runToEnd(m_workspace->rehearse(withFaults, m_cancellation, listener));
}

void Deployment::loseState()
{
    m_workspace.reset();
    QVERIFY(QDir(path(".stackwright")).removeRecursively());
}

Result<StoredStack> Deployment::recover(const QString &lineage)
{
    StateKeeper keeper({options, cloud().clock(), cloud().sandbox()}, {});
    return runToEnd(keeper.recover(lineage));
}

void Deployment::writeCluster()
{
    writeFile(options.file, readFile(TESTS_DIRECTORY "/stacks/cluster.yaml"));
    options.variables = {{"public_key", publicKey}, {"boot_seconds", "0"}};
}

QJsonObject Deployment::clusterCensus()
{
    // A port for each server and one for the router; two egress rules come with a group.
    return {{"servers", 3},
            {"server_groups", 3},
            {"keypairs", 1},
            {"networks", 1},
            {"subnets", 1},
            {"ports", 4},
            {"routers", 1},
            {"floating_ips", 2},
            {"volumes", 1},
            {"security_groups", 1},
            {"security_group_rules", 8}};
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
    if (!QFile::exists(options.file))
        return cloud().census();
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
