#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/commands/Converting.h"
#include "cli/commands/SignIn.h"
#include "services/convert/Conversions.h"

namespace sw::cli {
namespace {

Task<ExitCode> runStackExport(Context *context, ExportFormat format)
{
    if (!(format == ExportFormat::Terraform ? hasOut(context) : hasOutFile(context)))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    convert::LiveObjects live;
    if (invocation.importBlocks) {
        const Cancellation cancellation = context->cancelOnInterrupt();
        const auto stored = co_await withSignIn<convert::LiveObjects>(
            context, [&] { return readLiveObjects(invocation.stack, &context->clock(), cancellation); },
            cancellation);
        if (!stored)
            co_return context->fail(stored.diagnostics());
        live = *stored;
    }
    const Converted exported = exportStack(invocation.stack, format, invocation.out, live);
    if (!exported.conversion)
        co_return context->fail(exported.conversion.diagnostics());
    co_return deliver(context, exported);
}

} // namespace

Task<ExitCode> runExportTerraform(Context *context)
{
    return runStackExport(context, ExportFormat::Terraform);
}

Task<ExitCode> runExportHeat(Context *context)
{
    return runStackExport(context, ExportFormat::Heat);
}

} // namespace sw::cli
