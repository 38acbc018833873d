#include "cli/commands/Commands.h"

#include "cli/commands/Confirmation.h"
#include "cli/commands/Passphrases.h"
#include "cli/commands/SignIn.h"
#include "cli/render/Activity.h"
#include "model/Translation.h"
#include "services/access/StackMachines.h"

#include <QScopeGuard>

namespace sw::cli {
namespace {

/// What a shell reports for a program whose reader has gone.
constexpr int brokenPipeStatus = 141;

using Connected = Result<std::shared_ptr<SshConnection>>;

Status checkAddress(const StackMachines &machines, const QString &address)
{
    const Target target = machines.target();
    if (target.simulated) {
        return Diagnostic::error(
            "simulated", Tr::tr("The sandbox's machines are simulated, so nothing is there to log in to"),
            Tr::tr("Apply the stack to a real cloud, and name that one with --cloud."));
    }
    const QStringList addresses = machines.addresses();
    if (addresses.contains(address))
        return Done{};
    if (addresses.isEmpty()) {
        return Diagnostic::error("unknown-address",
                                 Tr::tr("The stack %1 has no server or host yet").arg(target.stack),
                                 Tr::tr("Apply it first, or check --cloud and --env."));
    }
    const QString list = Tr::tr("Its machines are:\n  %1").arg(addresses.join("\n  "));
    if (address.isEmpty())
        return Diagnostic::error("missing-argument", Tr::tr("\"ssh\" needs the address of a machine"), list);
    return Diagnostic::error("unknown-address", Tr::tr("The stack has no server or host \"%1\"").arg(address),
                             list);
}

Task<Connected> attemptLogin(Context *context, StackMachines *machines, Cancellation cancellation)
{
    const QString address = context->invocation().subject;
    Activity activity(context->terminal(), context->clock());
    activity.set(Tr::tr("Logging in to %1").arg(address));
    co_return co_await machines->logIn(address, cancellation,
                                       [&activity](const QString &text) { activity.set(text); });
}

Task<Connected> connectToMachine(Context *context, Cancellation cancellation)
{
    const QString address = context->invocation().subject;
    StackMachines machines(context->invocation().stack, &context->clock());
    Status step =
        co_await withSignIn<Done>(context, [&] { return machines.open(cancellation); }, cancellation);
    if (step)
        step = checkAddress(machines, address);
    if (!step)
        co_return step.diagnostics();
    const Result<QStringList> locked = co_await machines.lockedKeys({address});
    if (!locked)
        co_return locked.diagnostics();
    if (const Status asked = co_await askForPassphrases(context, *locked, cancellation); !asked)
        co_return asked.diagnostics();
    co_return co_await withSignIn<std::shared_ptr<SshConnection>>(
        context, [&] { return attemptLogin(context, &machines, cancellation); }, cancellation);
}

Task<Done> forwardInput(Console *console, SshProcess *process, Cancellation cancellation)
{
    while (co_await process->drained(cancellation)) {
        const QByteArray bytes = co_await readBytes(console, cancellation);
        if (bytes.isEmpty())
            break;
        process->write(bytes);
    }
    process->closeInput();
    co_return Done{};
}

Task<SshExit> passThrough(Context *context, SshConnection *connection, Cancellation cancellation)
{
    const Invocation &invocation = context->invocation();
    Console &console = context->terminal().console();
    const auto windowSize = [&console] {
        return console.size(Stream::Output).value_or(console.size(Stream::Error).value_or(QSize()));
    };
    SshCommand command{.line = invocation.remoteCommand.join(' ').toUtf8(), .terminalSize = windowSize()};
    if (invocation.terminal || (invocation.remoteCommand.isEmpty() && console.echoesInput())) {
        const QString type = invocation.stack.processEnvironment.value("TERM");
        command.terminal = type.isEmpty() ? "xterm" : type;
        console.setRaw(true);
    }
    const auto restore = qScopeGuard([&console] {
        console.watchSize({});
        console.setRaw(false);
    });
    command.onOutput = [&console, cancellation](const QByteArray &bytes, bool isError) {
        console.write(isError ? Stream::Error : Stream::Output, bytes);
        if (!console.takesOutput())
            cancellation.request();
    };
    const std::unique_ptr<SshProcess> process = connection->start(command);
    console.watchSize([&] { process->resize(windowSize()); });
    const Task<Done> input = forwardInput(&console, process.get(), cancellation);
    co_return co_await process->finished(cancellation);
}

Task<Result<int>> runOnMachine(Context *context, Cancellation cancellation)
{
    const Connected connection = co_await connectToMachine(context, cancellation);
    if (!connection)
        co_return connection.diagnostics();
    context->report(connection.diagnostics());
    const SshExit exit = co_await passThrough(context, connection->get(), cancellation);
    const QString address = context->invocation().subject;
    if (!exit.failure)
        co_return exit.status;
    if (!context->terminal().console().takesOutput())
        co_return brokenPipeStatus;
    if (exit.failure->cause == SshFailure::Cause::Cancelled)
        co_return cancelled();
    if (exit.failure->cause == SshFailure::Cause::Refused) {
        co_return Diagnostic::error(
            "ssh-refused", Tr::tr("Nothing was run on %1: %2").arg(address, exit.failure->detail),
            Tr::tr("Check what the machine's sshd_config and authorized_keys allow."));
    }
    co_return Diagnostic::error("connection-lost",
                                Tr::tr("The connection to %1, or to a bastion before it, ended: %2")
                                    .arg(address, exit.failure->detail),
                                Tr::tr("What was running there may or may not have finished."));
}

Task<Done> waitForEnter(Terminal *terminal, Cancellation cancellation)
{
    terminal->prompt({{Tr::tr("Press Enter to close. "), Style::Strong}});
    // Not readAnswer(), whose line would go to a read that the session has left waiting.
    for (QByteArray typed = " "; !typed.isEmpty() && !typed.contains('\n');)
        typed = co_await readBytes(&terminal->console(), cancellation);
    co_return Done{};
}

} // namespace

Task<ExitCode> runSsh(Context *context)
{
    const Cancellation cancellation;
    context->terminal().console().catchInterrupts([cancellation] { cancellation.request(); });
    const Result<int> status = co_await runOnMachine(context, cancellation);
    if (status)
        co_return ExitCode(*status);
    context->report(status.diagnostics());
    if (context->invocation().waitOnError && !cancellation.isRequested())
        co_await waitForEnter(&context->terminal(), cancellation);
    co_return ExitCode::Failed;
}

} // namespace sw::cli
