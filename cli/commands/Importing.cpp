#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/commands/Converting.h"
#include "services/convert/Conversions.h"

namespace sw::cli {
namespace {

Task<ExitCode> runFileImport(Context *context, ForeignFiles::Format format)
{
    if (!hasOutFile(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const ForeignFiles files{format, invocation.stack.file, invocation.foreignState,
                             invocation.environmentFiles};
    co_return deliver(context, importFiles(files, invocation.out));
}

} // namespace

Task<ExitCode> runImportTerraform(Context *context)
{
    return runFileImport(context, ForeignFiles::Format::Terraform);
}

Task<ExitCode> runImportHeat(Context *context)
{
    return runFileImport(context, ForeignFiles::Format::Heat);
}

Task<ExitCode> runImportRke(Context *context)
{
    return runFileImport(context, ForeignFiles::Format::Rke);
}

} // namespace sw::cli
