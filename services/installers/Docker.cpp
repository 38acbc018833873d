#include "model/Translation.h"
#include "services/installers/DockerSettings.h"
#include "services/installers/Swarm.h"

#include <QUrl>

namespace sw {
namespace {

using namespace installers;

// In the memo, each the `install_url` or empty text. The first is there until the installation has ended,
// since a daemon's file does not prove that it has.
const QString installingKey = QStringLiteral("installing");
const QString installedWithKey = QStringLiteral("installed_with");

Task<Result<Facts>> inspectDocker(Machine *machine)
{
    return gather(machine,
                  script(ScriptFile::Docker, "inspect_docker", {{"ADDRESS", machine->facts().fixedAddress}}));
}

bool hasDocker(const Facts &facts)
{
    return facts.has("dockerd") && facts.has("client") && facts.has("unit");
}

Status checkDockerHost(const MachineFacts &machine, const Facts &facts, bool needsPackages)
{
    const auto unfit = [&](const QString &message, const QString &hint) {
        return Diagnostic::error("host-unfit", message.arg(machine.label), hint);
    };
    if (!facts.has("systemd"))
        return unfit(Tr::tr("%1 does not run systemd, which a Docker host needs."),
                     Tr::tr("Use another image, or install Docker with a provision."));
    if (facts.has("snap") && !facts.has("unit"))
        return unfit(Tr::tr("%1 has Docker as a snap, which cannot be set up from here."),
                     Tr::tr("Remove the snap, and apply again."));
    if (needsPackages && !facts.has("packages"))
        return unfit(Tr::tr("%1 has neither apt nor dnf."),
                     Tr::tr("Give \"install_url\", or install Docker there first."));
    return Done{};
}

/// Returns the facts of a machine that has Docker.
Task<Result<Facts>> ensureInstalled(Installation *installation, Machine *machine)
{
    machine->report(Tr::tr("looking for Docker"));
    Result<Facts> facts = co_await inspectDocker(machine);
    if (!facts)
        co_return facts;
    const Value given = installation->fields.value("install_url");
    const QString url = given.asString();
    const Value method = given.isNull() ? Value("") : given;
    const Value before = installation->memo.value(installedWithKey);
    const bool needed = !hasDocker(*facts) || installation->memo.value(installingKey) == method
                        || (!url.isEmpty() && before.isString() && before != url);
    if (const Status fit = checkDockerHost(machine->facts(), *facts, needed && url.isEmpty()); !fit)
        co_return fit.diagnostics();
    if (needed) {
        Status status = installation->remember({{installingKey, method}});
        if (status)
            status = co_await machine->waitForPackageLock();
        if (const QString password = QUrl(url).password(); !password.isEmpty())
            installation->conceal(password);
        if (status) {
            machine->report(Tr::tr("installing Docker"));
            const char *function = !url.isEmpty()                     ? "install_from_url"
                                   : facts->text("packages") == "apt" ? "install_with_apt"
                                                                      : "install_with_dnf";
            status = co_await perform(machine, script(ScriptFile::Docker, function, {{"INSTALL_URL", url}}));
        }
        if (!status)
            co_return status.diagnostics();
        if (facts = co_await inspectDocker(machine); !facts)
            co_return facts;
    } else if (!url.isEmpty() && before.isNull()) {
        installation->warn(Diagnostic::note(
            "docker-present",
            Tr::tr("%1 has Docker already, so \"install_url\" was not run.").arg(machine->facts().label),
            Tr::tr("It runs when it changes, or when Docker is missing.")));
    }
    if (!hasDocker(*facts)) {
        const char *missing = !facts->has("dockerd")  ? "dockerd"
                              : !facts->has("client") ? "docker"
                                                      : "docker.service";
        co_return Diagnostic::error(
            "docker-missing",
            Tr::tr("The installation on %1 ended well, but left no %2.").arg(machine->facts().label, missing),
            Tr::tr(
                "Read its output. A script from \"install_url\" must install the daemon, the client and the service."));
    }
    const Status noted = installation->remember({{installingKey, {}}, {installedWithKey, method}});
    co_return noted ? facts : noted.diagnostics();
}

Task<Result<QString>> writeAndStart(Machine *machine, QList<DaemonFile> files)
{
    Status status = Done{};
    if (!files.isEmpty())
        status =
            co_await perform(machine, script(ScriptFile::Docker, "owe_restart", {{"SERVICE", "docker"}}));
    for (const DaemonFile &file : std::as_const(files)) {
        if (status && file.content)
            status = co_await machine->put(*file.content, file.path, file.mode);
        else if (status)
            status =
                co_await perform(machine, script(ScriptFile::Docker, "remove_file", {{"FILE", file.path}}));
    }
    if (!status)
        co_return status.diagnostics();
    co_return co_await startService(machine, ScriptFile::Docker, "docker", Tr::tr("the Docker daemon"));
}

/// Returns the daemon's version. Files that it does not start with are put back as they were.
Task<Result<QString>> configureDaemon(Machine *machine, QList<DaemonFile> files, Facts before)
{
    if (!files.isEmpty())
        machine->report(Tr::tr("writing Docker's settings"));
    const Result<QString> version = co_await writeAndStart(machine, files);
    if (version || files.isEmpty() || version.diagnostics().first().code != "service-failed")
        co_return version;

    machine->report(Tr::tr("putting Docker's former settings back"));
    std::ranges::reverse(files);
    for (DaemonFile &file : files)
        file.content =
            before.entries.contains(file.path) ? std::optional(before.entries[file.path]) : std::nullopt;
    const Result<QString> restored = co_await writeAndStart(machine, files);
    Diagnostic problem = version.diagnostics().first();
    if (!restored)
        co_return problem == restored.diagnostics().first() ? Diagnostics{problem}
                                                            : Diagnostics{problem} + restored.diagnostics();
    problem.code = "docker-setting-refused";
    problem.message =
        Tr::tr("Docker on %1 does not start with the new settings. It runs again with those it had.")
            .arg(machine->facts().label);
    co_return problem;
}

} // namespace

Task<Result<Value::Map>> installDocker(Installation *installation)
{
    Machine *machine = installation->machine(installation->fields.value("host").asString());
    if (!machine) {
        co_return Diagnostic::error("machine-gone",
                                    Tr::tr("The host of %1 no longer exists.").arg(installation->address),
                                    Tr::tr("Plan and apply again."));
    }
    const Result<Facts> facts = co_await ensureInstalled(installation, machine);
    if (!facts)
        co_return facts.diagnostics();
    const Result<DaemonSettings> settings = daemonSettings(installation, machine->facts(), *facts, false);
    if (!settings)
        co_return settings.diagnostics();
    const Result<QString> version = co_await configureDaemon(machine, settings->files, *facts);
    if (!version)
        co_return version.diagnostics();
    Status status = forgetUnusedSettings(installation, false);
    if (status)
        status = co_await settleSwarm(
            installation, machine,
            facts->has("address") ? facts->text("address") : machine->facts().fixedAddress, settings->mtu);
    if (!status)
        co_return status.diagnostics();
    Value::Map attributes = connectionAttributes(*installation, machine->facts());
    attributes["version"] = *version;
    co_return attributes;
}

Task<Status> removeDocker(Installation *installation)
{
    Machine *machine = installation->machine(installation->fields.value("host").asString());
    if (machine && machine->facts().leaving)
        machine = nullptr;
    // The port comes first, so that trouble with the swarm cannot leave it open.
    if (machine && mayListenForTls(*installation)) {
        machine->report(Tr::tr("closing Docker's TLS port"));
        const Result<Facts> facts = co_await inspectDocker(machine);
        if (!facts)
            co_return facts.diagnostics();
        const Result<DaemonSettings> settings = daemonSettings(installation, machine->facts(), *facts, true);
        if (!settings)
            co_return settings.diagnostics();
        if (hasDocker(*facts)) {
            if (const Result<QString> version = co_await writeAndStart(machine, settings->files); !version)
                co_return version.diagnostics();
        }
        if (const Status forgotten = forgetUnusedSettings(installation, true); !forgotten)
            co_return forgotten;
    }
    co_return co_await leaveSwarm(installation, machine);
}

} // namespace sw
