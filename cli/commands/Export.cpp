#include "cli/commands/Commands.h"

#include "cli/commands/Passphrases.h"
#include "cli/commands/SignIn.h"
#include "cli/render/Activity.h"
#include "cli/render/Json.h"
#include "cli/render/Wording.h"
#include "model/Translation.h"
#include "services/access/HostExport.h"
#include "services/access/SshConfig.h"
#include "services/access/StackMachines.h"
#include "services/engine/Workspace.h"
#include "services/installers/DockerContext.h"

namespace sw::cli {
namespace {

constexpr qsizetype mostNamedExports = 12;

Diagnostic missingOut(const Invocation &invocation)
{
    return Diagnostic::error("missing-argument", Tr::tr("\"%1\" needs --out").arg(invocation.command->name),
                             Tr::tr("For example: %1").arg(invocation.command->examples.first()));
}

Task<Status> attemptLearning(Context *context, StackMachines *machines, Cancellation cancellation)
{
    Activity activity(context->terminal(), context->clock());
    activity.set(Tr::tr("Learning host keys"));
    co_return co_await machines->learnHostKeys(cancellation,
                                               [&activity](const QString &text) { activity.set(text); });
}

/// What goes wrong here only leaves host keys out, so it fails only when cancelled.
Task<Status> learnHostKeys(Context *context, StackMachines *machines, Cancellation cancellation)
{
    if (machines->target().simulated)
        co_return Done{};
    const Result<QStringList> locked = co_await machines->lockedKeys(machines->unpinned());
    if (const Status asked =
            co_await askForPassphrases(context, locked ? *locked : QStringList(), cancellation);
        !asked)
        co_return asked;
    const Status learnt = co_await withSignIn<Done>(
        context, [&] { return attemptLearning(context, machines, cancellation); }, cancellation);
    if (cancellation.isRequested())
        co_return cancelled();
    Diagnostics warnings = learnt.diagnostics();
    for (Diagnostic &warning : warnings)
        warning.severity = std::max(warning.severity, Severity::Warning);
    co_return Status(Done{}, warnings);
}

Page hostExportText(const HostExport &written, HostFormat format)
{
    Page page;
    for (const QString &file : written.files) {
        page += written.privateKeys.contains(file)
                    ? Line{{Tr::tr("Wrote %1, a generated private key that only you can read").arg(file),
                            Style::Warning}}
                    : Line{{Tr::tr("Wrote %1").arg(file)}};
    }
    if (written.names.isEmpty())
        return page;
    const QString file = asOneWord(written.files.first());
    const QString command = format == HostFormat::Ansible ? "ansible -i " + file + " all -m ping"
                                                          : "ssh -F " + file + ' ' + written.names.first();
    return page << Line{{Tr::tr("Hosts: %1").arg(shortList(written.names, mostNamedExports))}}
                << Line{{Tr::tr("Try: %1").arg(command), Style::Strong}};
}

Task<ExitCode> exportMachines(Context *context, HostFormat format)
{
    const Invocation &invocation = context->invocation();
    if (invocation.out.isEmpty())
        co_return context->fail({missingOut(invocation)});
    const QStringList inputs = invocation.stack.variableFiles + QStringList{invocation.stack.file};
    const Result<QString> path = hostExportPath(format, invocation.out, inputs);
    if (!path)
        co_return context->fail(path.diagnostics());

    const Cancellation cancellation = context->cancelOnInterrupt();
    StackMachines machines(invocation.stack, &context->clock());
    const Status opened =
        co_await withSignIn<Done>(context, [&] { return machines.open(cancellation); }, cancellation);
    if (!opened || !machines.lockedBecause().isEmpty())
        co_return context->fail(opened.diagnostics() + machines.lockedBecause());
    if (machines.addresses().isEmpty()) {
        co_return context->fail({Diagnostic::error(
            "no-machines", Tr::tr("The stack %1 has no server or host yet").arg(machines.target().stack),
            Tr::tr("Apply it first, or check --cloud and --env."))});
    }
    const Status learnt = co_await learnHostKeys(context, &machines, cancellation);
    if (!learnt)
        co_return context->fail(learnt.diagnostics());
    const Result<HostExport> written = exportHosts(machines, format, *path, inputs);
    if (!written)
        co_return context->fail(learnt.diagnostics() + written.diagnostics());

    const Diagnostics warnings = tidied(learnt.diagnostics() + written.diagnostics()) + written->leftOut;
    context->report(warnings);
    if (invocation.json)
        context->terminal().printJson(exportJson(written->names, written->files, warnings));
    else
        context->print(hostExportText(*written, format));
    co_return written->leftOut.isEmpty() ? ExitCode::Done : ExitCode::LeftOut;
}

} // namespace

Task<ExitCode> runExportSshConfig(Context *context)
{
    return exportMachines(context, HostFormat::SshConfig);
}

Task<ExitCode> runExportAnsible(Context *context)
{
    return exportMachines(context, HostFormat::Ansible);
}

Task<ExitCode> runExportDockerContext(Context *context)
{
    const Invocation &invocation = context->invocation();
    if (invocation.out.isEmpty())
        co_return context->fail({missingOut(invocation)});
    Workspace workspace(invocation.stack, &context->clock());
    const Cancellation cancellation = context->cancelOnInterrupt();
    const auto stack = co_await withSignIn<StoredStack>(
        context, [&] { return workspace.stored(true, cancellation); }, cancellation);
    if (!stack)
        co_return context->fail(stack.diagnostics());
    const Result<QStringList> names = writeDockerContexts(*stack, invocation.out);
    if (!names)
        co_return context->fail(names.diagnostics());

    context->report(names.diagnostics());
    if (invocation.json) {
        context->terminal().printJson(exportJson(*names, {invocation.out}, names.diagnostics()));
        co_return ExitCode::Done;
    }
    const QString command =
        "docker --config " + asOneWord(invocation.out) + " --context " + names->first() + " ps";
    context->print(
        {Line{{Tr::tr("Wrote Docker contexts, with their private keys, into %1").arg(invocation.out)}},
         Line{{Tr::tr("Contexts: %1").arg(shortList(*names, mostNamedExports))}},
         Line{{Tr::tr("Try: %1").arg(command), Style::Strong}}});
    co_return ExitCode::Done;
}

} // namespace sw::cli
