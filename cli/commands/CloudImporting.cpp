#include "cli/commands/Commands.h"

#include "cli/commands/Choosing.h"
#include "cli/commands/Converting.h"
#include "cli/commands/SignIn.h"
#include "cli/render/Activity.h"
#include "model/Translation.h"
#include "services/live/Inventory.h"

namespace sw::cli {
namespace {

Task<Result<convert::Inventory>> readProject(Context *context, Cancellation cancellation)
{
    Activity activity(context->terminal(), context->clock());
    activity.set(Tr::tr("Reading the project"));
    Destination destination{context->invocation().stack, &context->clock()};
    destination.options.file = context->invocation().out;
    const Caller caller{cancellation};
    co_return co_await readInventoryFor(caller, destination);
}

} // namespace

Task<ExitCode> runImportCloud(Context *context)
{
    // Before the user has spent time on choosing.
    if (!hasOutFile(context) || !hasRoomForOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const Cancellation cancellation = context->cancelOnInterrupt();
    Result<convert::Inventory> inventory = co_await withSignIn<convert::Inventory>(
        context, [=] { return readProject(context, cancellation); }, cancellation);
    if (!inventory)
        co_return context->fail(inventory.diagnostics());
    const QList<convert::Importable> items = convert::importables(*inventory);
    if (items.isEmpty()) {
        QStringList hints;
        for (const convert::Omission &kind : std::as_const(inventory->unread))
            hints += kind.what + ": " + kind.why;
        hints += Tr::tr("Check that this is the cloud, project and region that you mean.");
        co_return context->fail(
            inventory.diagnostics()
            + Diagnostics{Diagnostic::error(
                "nothing-to-import",
                Tr::tr("Nothing to import was found in the project %1").arg(inventory->projectName),
                hints.join('\n'))});
    }
    const Result<convert::CloudChoice> choice = co_await chooseObjects(context, items, cancellation);
    if (!choice)
        co_return context->fail(choice.diagnostics());
    inventory->unread.removeIf(
        [&](const convert::Omission &kind) { return !isKindWanted(invocation, kind.what); });
    const Converter converter = [&] {
        Result<convert::Conversion> conversion = convert::importCloud(*inventory, *choice, invocation.out);
        if (conversion)
            conversion->warnings += inventory.diagnostics();
        return conversion;
    };
    co_return deliver(context, withEnglishFiles(converter));
}

} // namespace sw::cli
