#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/commands/Converting.h"
#include "cli/commands/SignIn.h"
#include "model/Translation.h"
#include "model/convert/export/Export.h"
#include "services/engine/Inspection.h"
#include "services/engine/Workspace.h"

namespace sw::cli {
namespace {

QStringList filesBehind(const StackOptions &options, const Inspection &inspection)
{
    return QStringList{options.file} + options.variableFiles + inspection.inputs.stack->moduleFiles;
}

} // namespace

Task<ExitCode> runExportTerraform(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const Inspection inspection = inspect(invocation.stack);
    if (hasErrors(inspection.diagnostics()))
        co_return context->fail(inspection.diagnostics());
    convert::LiveObjects live;
    if (invocation.importBlocks) {
        Workspace workspace(invocation.stack, &context->clock());
        const Cancellation cancellation = context->cancelOnInterrupt();
        const auto stored = co_await withSignIn<StoredStack>(
            context, [&] { return workspace.stored(false, cancellation); }, cancellation);
        if (!stored)
            co_return context->fail(stored.diagnostics());
        if (stored->resources.isEmpty()) {
            co_return context->fail({Diagnostic::error(
                "no-objects", Tr::tr("The stack %1 has no object to take over").arg(stored->target.stack),
                Tr::tr("Check --cloud and --env, or leave out --import-blocks."))});
        }
        for (const StoredResource &resource : stored->resources) {
            live[resource.address] = resource.id;
            live.insert(resource.partIds);
        }
    }
    const Converter converter = [&] {
        return convert::exportTerraform(inspection.inputs, invocation.out, live);
    };
    co_return deliver(context, converter, filesBehind(invocation.stack, inspection));
}

Task<ExitCode> runExportHeat(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const Inspection inspection = inspect(invocation.stack);
    if (hasErrors(inspection.diagnostics()))
        co_return context->fail(inspection.diagnostics());
    const Converter converter = [&] { return convert::exportHeat(inspection.inputs, invocation.out); };
    co_return deliver(context, converter, filesBehind(invocation.stack, inspection));
}

} // namespace sw::cli
