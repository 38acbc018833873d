#include "cli/commands/Converting.h"

#include "cli/arguments/Command.h"
#include "cli/commands/Context.h"
#include "cli/render/DiagnosticText.h"
#include "cli/render/Json.h"
#include "model/Translation.h"
#include "services/convert/ConvertedFiles.h"

namespace sw::cli {
namespace {

using convert::Conversion;
using convert::Omission;
using convert::WrittenFile;

Result<QStringList> filesToReplace(const QList<WrittenFile> &files, const QStringList &sources, bool force)
{
    const Result<QStringList> inTheWay = filesInTheWay(files, sources);
    if (!inTheWay || force || inTheWay->isEmpty())
        return inTheWay;
    return Diagnostic::error(
        "would-overwrite", Tr::tr("%1 is there already").arg(shownPath(inTheWay->first())),
        Tr::tr("Nothing was written. Give --out another path, or add --force to replace it."));
}

Status writeOut(const QList<WrittenFile> &files, const QStringList &sources, bool force)
{
    const Result<QStringList> replaceable = filesToReplace(files, sources, force);
    return replaceable ? writeConverted(files, sources, *replaceable) : replaceable.diagnostics();
}

QJsonObject conversionJson(const Conversion &conversion)
{
    QJsonArray skipped;
    for (const Omission &omission : conversion.skipped) {
        skipped += QJsonObject{{"what", omission.what},
                               {"why", omission.why},
                               {"file", omission.place.file},
                               {"line", omission.place.line},
                               {"column", omission.place.column}};
    }
    QJsonArray files;
    for (const WrittenFile &file : conversion.files)
        files += file.path;
    return {{"converted", conversion.converted},
            {"skipped", skipped},
            {"files", files},
            {"diagnostics", diagnosticsJson(conversion.warnings)}};
}

Page conversionText(const Conversion &conversion)
{
    Page page;
    for (const Omission &omission : conversion.skipped) {
        page += Line{
            {Tr::tr("Left out:") + ' ', Style::Warning},
            {omission.what, Style::Strong},
            {omission.place.file.isEmpty() ? QString() : "  " + omission.place.toString(), Style::Muted}};
        page += indentedLines(omission.why, 2);
    }
    if (!page.isEmpty())
        page += Line();
    for (const WrittenFile &file : conversion.files)
        page += Line{{Tr::tr("Wrote %1").arg(shownPath(file.path))}};
    const QString count = Tr::tr("Resources carried over: %1.").arg(conversion.converted) + ' ';
    if (conversion.skipped.isEmpty())
        return page << Line{{count + Tr::tr("Nothing was left out."), Style::Create}};
    return page << Line{
               {count + Tr::tr("Left out, and marked in the files: %1.").arg(conversion.skipped.size()),
                Style::Warning}};
}

} // namespace

bool hasOut(Context *context)
{
    const Invocation &invocation = context->invocation();
    if (invocation.out.isEmpty()) {
        context->fail(
            {Diagnostic::error("missing-argument", Tr::tr("\"%1\" needs --out").arg(invocation.command->name),
                               Tr::tr("For example: %1").arg(invocation.command->examples.first()))});
    }
    return !invocation.out.isEmpty();
}

bool hasOutFile(Context *context)
{
    const Invocation &invocation = context->invocation();
    if (!hasOut(context))
        return false;
    const bool isFolder = QFileInfo(invocation.out).fileName().isEmpty();
    if (isFolder) {
        context->fail(
            {Diagnostic::error("file-is-folder", Tr::tr("\"%1\" is a folder, not a file").arg(invocation.out),
                               Tr::tr("Name a file within it."))});
    }
    return !isFolder;
}

bool hasRoomForOut(Context *context)
{
    const auto room =
        filesToReplace({WrittenFile{context->invocation().out}}, {}, context->invocation().force);
    if (!room)
        context->fail(room.diagnostics());
    return bool(room);
}

ExitCode deliver(Context *context, const Converted &converted)
{
    const Result<Conversion> &conversion = converted.conversion;
    const Invocation &invocation = context->invocation();
    // No line of the source is quoted, since it may hold a secret.
    const Diagnostics &said = conversion ? conversion->warnings : conversion.diagnostics();
    if (!conversion) {
        context->terminal().print(Stream::Error, diagnosticText(said, {}));
        if (invocation.json)
            context->terminal().printJson({{"diagnostics", diagnosticsJson(said)}});
        return ExitCode::Failed;
    }
    if (const Status written = writeOut(conversion->files, converted.sources, invocation.force); !written)
        return context->fail(written.diagnostics());
    context->terminal().print(Stream::Error, diagnosticText(said, {}));
    if (invocation.json)
        context->terminal().printJson(conversionJson(*conversion));
    else
        context->print(conversionText(*conversion));
    return conversion->skipped.isEmpty() ? ExitCode::Done : ExitCode::LeftOut;
}

} // namespace sw::cli
