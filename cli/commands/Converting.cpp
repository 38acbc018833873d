#include "cli/commands/Converting.h"

#include "cli/arguments/Command.h"
#include "cli/commands/Context.h"
#include "cli/render/DiagnosticText.h"
#include "cli/render/Json.h"
#include "model/Translation.h"
#include "services/language/Language.h"

#include <QDir>
#include <QSaveFile>

#include <algorithm>
#include <list>

namespace sw::cli {
namespace {

using convert::Conversion;
using convert::Omission;
using convert::WrittenFile;

/// From the working folder, if it is within that.
QString shownPath(const QString &path)
{
    const QString relative = QDir::current().relativeFilePath(path);
    return relative.startsWith("..") ? path : relative;
}

Status checkRoomFor(const QString &path, const QStringList &sources, bool force)
{
    const QFileInfo there(path);
    if (!there.exists() && !there.isSymLink())
        return Done{};
    const auto refusal = [](const QString &message, const QString &hint) {
        return Diagnostic::error("would-overwrite", message, hint);
    };
    const QString elsewhere = Tr::tr("Nothing was written. Give --out another path.");
    if (std::ranges::any_of(sources, [&](const QString &source) { return QFileInfo(source) == there; }))
        return refusal(Tr::tr("%1 is one of the files that were read").arg(shownPath(path)), elsewhere);
    if (!there.isFile())
        return refusal(Tr::tr("%1 is there already, and is not a file").arg(shownPath(path)), elsewhere);
    // An empty file is what mktemp leaves.
    if (force || there.size() == 0)
        return Done{};
    return refusal(Tr::tr("%1 is there already").arg(shownPath(path)),
                   Tr::tr("Nothing was written. Give --out another path, or add --force to replace it."));
}

Status writeConverted(const QList<WrittenFile> &files, const QStringList &sources, bool force)
{
    for (const WrittenFile &file : files) {
        if (const Status room = checkRoomFor(file.path, sources, force); !room)
            return room;
    }
    const auto unwritable = [](const QSaveFile &file) {
        return Diagnostic::error(
            "out-unwritable",
            Tr::tr("%1 cannot be written: %2").arg(shownPath(file.fileName()), file.errorString()),
            Tr::tr("Give --out a path in a folder that you may write to."));
    };
    std::list<QSaveFile> pending;
    for (const WrittenFile &file : files) {
        QDir().mkpath(QFileInfo(file.path).path());
        QSaveFile &saved = pending.emplace_front(file.path);
        if (!saved.open(QIODevice::WriteOnly) || saved.write(file.content) != file.content.size()
            || !saved.flush())
            return unwritable(saved);
    }
    for (QSaveFile &saved : pending) {
        if (!saved.commit())
            return unwritable(saved);
    }
    return Done{};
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

Result<Conversion> withEnglishFiles(const Converter &converter)
{
    Result<Conversion> reported = converter();
    if (!reported || !isTranslated())
        return reported;
    const InEnglish inEnglish;
    Result<Conversion> written = converter();
    if (!written)
        return written;
    reported->files = written->files;
    return reported;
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

bool hasRoomForOut(Context *context)
{
    const Status room = checkRoomFor(context->invocation().out, {}, context->invocation().force);
    if (!room)
        context->fail(room.diagnostics());
    return bool(room);
}

ExitCode deliver(Context *context, const Converter &converter, const QStringList &sources)
{
    const Result<Conversion> conversion = withEnglishFiles(converter);
    const Invocation &invocation = context->invocation();
    // No line of the source is quoted, since it may hold a secret.
    const Diagnostics &said = conversion ? conversion->warnings : conversion.diagnostics();
    if (!conversion) {
        context->terminal().print(Stream::Error, diagnosticText(said, {}));
        if (invocation.json)
            context->terminal().printJson({{"diagnostics", diagnosticsJson(said)}});
        return ExitCode::Failed;
    }
    if (const Status written = writeConverted(conversion->files, sources, invocation.force); !written)
        return context->fail(written.diagnostics());
    context->terminal().print(Stream::Error, diagnosticText(said, {}));
    if (invocation.json)
        context->terminal().printJson(conversionJson(*conversion));
    else
        context->print(conversionText(*conversion));
    return conversion->skipped.isEmpty() ? ExitCode::Done : ExitCode::LeftOut;
}

} // namespace sw::cli
