#include "services/convert/Conversions.h"

#include "model/Translation.h"
#include "model/convert/RkeImport.h"
#include "model/convert/heat/HeatImport.h"
#include "model/convert/terraform/TerraformImport.h"
#include "model/yaml/Yaml.h"
#include "services/engine/Inspection.h"
#include "services/engine/Workspace.h"

#include <QDir>

namespace sw {
namespace {

/// A module may lie anywhere, so every file with such a name counts as a source.
bool isTerraformsOwn(const QString &path)
{
    return QDir::match(
        {"*.tf", "*.tofu", "*.tfvars", "*.tfstate", "*.tf.json", "*.tofu.json", "*.tfvars.json"},
        QFileInfo(path).fileName());
}

} // namespace

Converted importFiles(const ForeignFiles &files, const QString &outPath)
{
    QStringList sources{files.state};
    if (files.format == ForeignFiles::Format::Terraform && isTerraformsOwn(outPath))
        sources += outPath;
    const auto read = [&sources](const QString &path) {
        sources += path;
        return readUserFile(path);
    };
    Converted imported = withEnglishFiles([&] {
        if (files.format == ForeignFiles::Format::Terraform)
            return convert::importTerraform({files.path, files.state}, outPath);
        return files.format == ForeignFiles::Format::Heat
                   ? convert::importHeat({files.path, files.environmentFiles}, outPath, read)
                   : convert::importRke(files.path, outPath, read);
    });
    imported.sources = sources;
    return imported;
}

Converted exportStack(const StackOptions &options, ExportFormat format, const QString &outPath,
                      const convert::LiveObjects &live)
{
    const Inspection inspection = inspect(options);
    if (hasErrors(inspection.diagnostics()))
        return {inspection.diagnostics()};
    Converted exported = withEnglishFiles([&] {
        return format == ExportFormat::Terraform ? convert::exportTerraform(inspection.inputs, outPath, live)
                                                 : convert::exportHeat(inspection.inputs, outPath);
    });
    exported.sources =
        QStringList{options.file} + options.variableFiles + inspection.inputs.stack->moduleFiles;
    return exported;
}

Task<Result<convert::LiveObjects>> readLiveObjects(StackOptions options, Clock *clock,
                                                   Cancellation cancellation)
{
    Workspace workspace(options, clock);
    const Result<StoredStack> stored = co_await workspace.stored(false, cancellation);
    if (!stored)
        co_return stored.diagnostics();
    if (stored->resources.isEmpty()) {
        co_return Diagnostic::error(
            "no-objects", Tr::tr("The stack %1 has no object to take over").arg(stored->target.stack),
            Tr::tr("Check the cloud and the environment, or export without import blocks."));
    }
    convert::LiveObjects live;
    for (const StoredResource &resource : stored->resources) {
        live[resource.address] = resource.id;
        live.insert(resource.partIds);
    }
    co_return live;
}

} // namespace sw
