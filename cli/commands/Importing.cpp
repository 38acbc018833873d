#include "cli/commands/Commands.h"

#include "cli/commands/Context.h"
#include "cli/commands/Converting.h"
#include "model/convert/RkeImport.h"
#include "model/convert/heat/HeatImport.h"
#include "model/convert/terraform/TerraformImport.h"

#include "model/yaml/Yaml.h"
#include <QDir>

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

Task<ExitCode> runImportTerraform(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const convert::TerraformSource source{invocation.stack.file, invocation.foreignState};
    QStringList sources{source.statePath};
    const QStringList terraformsOwn{"*.tf",      "*.tofu",      "*.tfvars",     "*.tfstate",
                                    "*.tf.json", "*.tofu.json", "*.tfvars.json"};
    if (QDir::match(terraformsOwn, QFileInfo(invocation.out).fileName()))
        sources += invocation.out;
    const Converter converter = [&] { return convert::importTerraform(source, invocation.out); };
    co_return deliver(context, converter, sources);
}

Task<ExitCode> runImportHeat(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    const convert::HeatSource source{invocation.stack.file, invocation.environmentFiles};
    QStringList sources;
    const Converter converter = [&] {
        return convert::importHeat(source, invocation.out, readerNoting(&sources));
    };
    co_return deliver(context, converter, sources);
}

Task<ExitCode> runImportRke(Context *context)
{
    if (!hasOut(context))
        co_return ExitCode::Failed;
    const Invocation &invocation = context->invocation();
    QStringList sources;
    const Converter converter = [&] {
        return convert::importRke(invocation.stack.file, invocation.out, readerNoting(&sources));
    };
    co_return deliver(context, converter, sources);
}

} // namespace sw::cli
