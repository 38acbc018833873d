#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/commands/Converting.h"
#include "model/convert/RkeImport.h"
#include "model/convert/heat/HeatImport.h"
#include "model/yaml/Yaml.h"

namespace sw::cli {
namespace {

convert::SourceReader readerNoting(QStringList *paths)
{
    return [paths](const QString &path) {
        *paths += path;
        return readUserFile(path);
    };
}

} // namespace

Task<ExitCode> runImportHeat(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const convert::HeatSource source{invocation.stack.file, invocation.environmentFiles};
    QStringList sources;
    const auto conversion = convert::importHeat(source, invocation.out, readerNoting(&sources));
    co_return deliver(context, conversion, sources);
}

Task<ExitCode> runImportRke(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    QStringList sources;
    const auto conversion = convert::importRke(invocation.stack.file, invocation.out, readerNoting(&sources));
    co_return deliver(context, conversion, sources);
}

} // namespace sw::cli
