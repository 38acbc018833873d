#include "services/engine/Site.h"

#include "model/Translation.h"
#include "services/clouds/Credentials.h"
#include "services/platform/FileSystem.h"
#include "services/sandbox/Sandbox.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace sw {

Site::Site(StackOptions options, Clock *clock, std::shared_ptr<Sandbox> sandbox)
    : m_options(std::move(options)), m_clock(clock), m_statePath(m_options.statePath()),
      m_givenSandbox(std::move(sandbox))
{
}

Site::~Site() = default;

Status Site::choose(const Inspection &inspection)
{
    const Value named = namedCloud(m_options, inspection);
    if (inspection.stackName().isEmpty() || named.isUnknown()) {
        Diagnostics why = inspection.diagnostics() + missingVariables(inspection.inputs);
        if (!hasErrors(why))
            why += Diagnostic::error("unknown-at-plan",
                                     Tr::tr("The stack's name and cloud cannot depend on a resource."),
                                     Tr::tr("Use variables and locals."), {m_options.file});
        return why;
    }
    const QString cloud =
        named.asString().isEmpty() ? m_options.processEnvironment.value("OS_CLOUD") : named.asString();
    const Environment &environment = inspection.inputs.environment;
    m_target = {.stack = inspection.stackName(),
                .environment = environment.name,
                .production = environment.production,
                .simulated = cloud == sandboxCloudName};
    if (named.asString().isEmpty() && !m_target.simulated && canDoWithoutCloud(inspection)) {
        m_target.withoutCloud = true;
        m_config = {};
        // With no project to keep environments apart, their names do.
        m_place = {.name = m_target.stack,
                   .project = environment.name,
                   .projectKey = environment.name,
                   .file = QFileInfo(m_options.file).canonicalFilePath()};
        return Done{};
    }
    const Result<CloudConfig> config = m_target.simulated
                                           ? Sandbox::config()
                                           : loadCloudConfig(named.asString(), m_options.processEnvironment);
    if (!config)
        return config.diagnostics();
    m_config = *config;
    m_client.reset();
    m_place = {.name = m_target.stack,
               .projectKey = m_config.projectKey(),
               .file = QFileInfo(m_options.file).canonicalFilePath(),
               .environment = environment.name};
    return {Done{}, config.diagnostics()};
}

/// Not while the state has objects in a cloud, which a plan must see in order to delete them.
bool Site::canDoWithoutCloud(const Inspection &inspection)
{
    if (!inspection.isOffCloud() && !inspection.offline.objects.isEmpty())
        return false;
    const auto entries = hasState() && openDirectory() ? m_directory->stacks() : QList<StackEntry>();
    bool wasWithout = false;
    for (const StackEntry &entry : entries ? *entries : QList<StackEntry>()) {
        if (entry.place.name != m_target.stack || entry.objects == 0 || entry.place.isOnSandbox())
            continue;
        if (entry.place.hasCloud())
            return false;
        wasWithout = true;
    }
    return wasWithout || inspection.isOffCloud();
}

Status Site::openDirectory()
{
    if (m_directory)
        return Done{};
    auto opened = StateDirectory::open(m_statePath);
    if (!opened)
        return opened.diagnostics();
    m_directory = std::move(*opened);
    return Done{};
}

Status Site::lock(const QString &subject)
{
    const auto taken = m_directory->lock(subject);
    if (!taken)
        return taken.diagnostics();
    m_lock = *taken;
    return Done{};
}

Task<Status> Site::lockSandbox(Cancellation cancellation)
{
    const Duration giveUpAt = m_clock->elapsed() + std::chrono::minutes(2);
    for (;;) {
        const auto turn = m_directory->lock(sandboxCloudName + QStringLiteral(" turn"));
        if (turn) {
            m_turn = *turn;
            co_return lock(sandboxCloudName);
        }
        if (turn.diagnostics().first().code != "state-locked" || m_clock->elapsed() >= giveUpAt)
            co_return turn.diagnostics();
        if (!co_await m_clock->sleep(Duration(25), cancellation))
            co_return cancelled();
    }
}

Task<Status> Site::visit(Caller caller, bool withSecrets)
{
    Status step = openDirectory();
    if (step && m_target.simulated)
        step = co_await lockSandbox(caller.cancellation);
    if (step)
        step = co_await logIn(caller);
    if (step)
        step = co_await loadJournal(withSecrets);
    if (!step)
        leave();
    co_return step;
}

Task<Status> Site::enter(Caller caller)
{
    Status step = openDirectory();
    // All of a folder's stacks share its sandbox, so there the lock covers them all.
    if (step && m_target.simulated)
        step = co_await lockSandbox(caller.cancellation);
    m_turn.reset();
    if (step)
        step = co_await logIn(caller);
    if (step && !m_target.simulated)
        step = lock(QStringList{m_place.name, m_place.keystone, m_place.project, m_place.region}.join('\n'));
    if (step)
        step = co_await loadJournal(true);
    co_return step;
}

void Site::leave()
{
    // Another run may change the saved sandbox once the lock is gone.
    if (m_target.simulated)
        m_client.reset();
    m_lock.reset();
    m_turn.reset();
}

Task<Result<std::shared_ptr<Sandbox>>> Site::openSandbox()
{
    if (m_givenSandbox)
        co_return m_givenSandbox;
    const QString file = m_directory->filePath("sandbox.jsonl");
    auto opened = Sandbox::open(file, m_clock, key());
    if (opened || opened.diagnostics().first().code != "sandbox-encrypted")
        co_return opened;
    if (const Status unlocked = co_await unlock(); !unlocked)
        co_return unlocked.diagnostics();
    co_return Sandbox::open(file, m_clock, key());
}

Task<Status> Site::logIn(Caller caller)
{
    if (m_target.withoutCloud)
        co_return Done{};
    if (!m_client) {
        ClientOptions options{.connections = std::clamp(m_options.parallelism + 2, 4, 64)};
        if (m_target.simulated) {
            const auto sandbox = co_await openSandbox();
            if (!sandbox)
                co_return sandbox.diagnostics();
            options.network = (*sandbox)->network();
            options.singleRegion = true;
        } else {
            const Result<CloudConfig> complete = co_await withSecret(m_config, m_options.secrets);
            if (!complete)
                co_return complete.diagnostics();
            m_config = *complete;
            options.secrets = m_options.secrets;
        }
        m_client = std::make_unique<CloudClient>(m_config, m_clock, options);
    }
    const Result<CloudIdentity> identity = co_await m_client->login(caller);
    if (!identity)
        co_return identity.diagnostics();
    m_place.keystone = identity->keystone;
    m_place.project = identity->projectId;
    m_place.projectName = identity->projectName;
    m_place.region = identity->region;
    co_return Done{};
}

Task<Status> Site::loadJournal(bool withSecrets)
{
    Result<Journal> loaded = Journal::load(m_directory.get(), m_place);
    m_lockedBecause.clear();
    if (loaded && loaded->hasLockedSecrets() && withSecrets) {
        if (const Status unlocked = co_await unlock())
            loaded = Journal::load(m_directory.get(), m_place);
        else
            m_lockedBecause = unlocked.diagnostics();
    }
    if (!loaded)
        co_return loaded.diagnostics();
    m_journal = std::move(*loaded);
    co_return Done{};
}

Task<Status> Site::peek(Caller caller, bool withSecrets, bool mayLogIn)
{
    if (Status opened = openDirectory(); !opened)
        co_return opened;
    auto entries = m_directory->stacks();
    if (!entries)
        co_return entries.diagnostics();
    entries->removeIf([&](const StackEntry &entry) { return entry.place.name != m_place.name; });
    const bool mayBeThere = !entries->isEmpty() && !m_target.simulated;
    entries->removeIf([&](const StackEntry &entry) {
        return entry.place.projectKey != m_place.projectKey
               || (!m_config.region.isEmpty() && entry.place.region != m_config.region);
    });
    if (entries->size() == 1) {
        m_place = entries->first().place;
    } else if (mayBeThere && mayLogIn) {
        if (Status known = co_await logIn(caller); !known)
            co_return known;
    }
    co_return co_await loadJournal(withSecrets);
}

Task<Status> Site::unlock()
{
    if (Status opened = openDirectory(); !opened)
        co_return opened;
    co_return co_await m_directory->unlock(m_options.processEnvironment.value("STACKWRIGHT_PASSPHRASE"));
}

Diagnostics Site::checkOwnership() const
{
    const auto entries = m_directory->stacks();
    if (!entries)
        return entries.diagnostics();
    const bool isNew = m_journal->state().records.isEmpty();
    Diagnostics found;
    for (const auto &[other, lineage, serial, objects] : *entries) {
        const bool sameName = other.name == m_place.name;
        const bool sameCloud = other.isSameCloud(m_place);
        const bool sameFile = pathKey(other.file) == pathKey(m_place.file);
        const bool moved = !QFileInfo::exists(other.file)
                           && QFileInfo(other.file).fileName() == QFileInfo(m_place.file).fileName();
        if (objects == 0)
            continue;
        if (sameName && sameCloud && !sameFile && !moved && !m_options.takeOver) {
            found += Diagnostic::error(
                "state-other-file",
                Tr::tr("The stack \"%1\" was built from another file, %2.").arg(other.name, other.file),
                Tr::tr(
                    "Give this stack another name. If this file is to replace that one, confirm with --take-over."),
                {m_options.file});
        } else if (isNew && sameFile && sameCloud && !sameName) {
            found += Diagnostic::warning(
                "stack-renamed",
                Tr::tr("This file has built the stack \"%1\" here, and now names \"%2\".")
                    .arg(other.name, m_place.name),
                Tr::tr(
                    "The new name is a second stack; the first stays as it is. If that is not meant, change the name back."),
                {m_options.file});
        } else if (isNew && sameFile && sameName && !sameCloud && !m_target.simulated && other.hasCloud()
                   && !other.isOnSandbox()) {
            found += Diagnostic::warning(
                "project-changed",
                Tr::tr("So far this stack has been built in the project %1 at %2 %3.")
                    .arg(other.projectName, other.keystone, other.region),
                Tr::tr(
                    "Here it starts from nothing; the other stays as it is. If that is not meant, check --cloud and OS_CLOUD."),
                {m_options.file});
        }
    }
    return found;
}

Errand Site::errand(Caller caller) const
{
    return {.cloud = m_client.get(),
            .clock = m_clock,
            .stack = m_place.name,
            .project = m_place.project,
            .caller = std::move(caller),
            .startedAt = m_clock->elapsed()};
}

Target Site::target() const
{
    Target target = m_target;
    target.cloud = m_target.withoutCloud ? Tr::tr("no cloud") : m_config.name;
    target.project = m_place.projectName.isEmpty() ? m_config.projectName : m_place.projectName;
    target.region = m_place.region;
    return target;
}

} // namespace sw
