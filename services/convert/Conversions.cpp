#include "services/convert/Conversions.h"

#include "model/Translation.h"
#include "model/convert/RkeImport.h"
#include "model/convert/heat/HeatImport.h"
#include "model/convert/terraform/TerraformImport.h"
#include "model/yaml/Yaml.h"
#include "services/engine/Inspection.h"
#include "services/engine/Workspace.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

/// A module may lie anywhere, so every file with such a name counts as a source.
bool isTerraformsOwn(const QString &path)
{
    return QDir::match(
        {"*.tf", "*.tofu", "*.tfvars", "*.tfstate", "*.tf.json", "*.tofu.json", "*.tfvars.json"},
        QFileInfo(path).fileName());
}

/// The scripts and templates that a stack's or a module's file may read: the paths that it spells out, as a
/// string of an expression or as a whole value.
QStringList pathsNamedIn(const QString &file, const QByteArray &content)
{
    static const QRegularExpression path(
        R"re("(?:\$\{path\.module\}/)?([^"\n$]{1,300})"|: (?:\$\{path\.module\}/)?([^\s"',{}]{1,300})(?=[\n,}]))re");
    static const QRegularExpression codeInQuotes(R"re(\\(?=")|"(?=\$\{(?!path\.module\})))re");
    const QDir folder = QFileInfo(file).dir();
    QStringList paths;
    for (const QRegularExpressionMatch &match :
         path.globalMatch(QString::fromUtf8(content).remove(codeInQuotes))) {
        if (const QString named = match.captured(match.lastCapturedIndex()); named.contains('.'))
            paths += QDir::cleanPath(folder.filePath(named));
    }
    paths.removeDuplicates();
    return paths;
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
    if (imported.conversion) {
        QStringList named;
        for (const convert::WrittenFile &file : std::as_const(imported.conversion->files))
            named += pathsNamedIn(file.path, file.content);
        // Modules are named too, and are to be replaced.
        for (const convert::WrittenFile &module : imported.conversion->files.mid(1))
            named.removeAll(module.path);
        sources += named;
    }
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
    const QStringList ownFiles = QStringList{options.file} + inspection.inputs.stack->moduleFiles;
    exported.sources = ownFiles + options.variableFiles;
    for (const QString &file : ownFiles) {
        if (const Result<QByteArray> content = readUserFile(file))
            exported.sources += pathsNamedIn(file, *content);
    }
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
