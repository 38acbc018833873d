#include "cli/commands/Commands.h"

#include "cli/commands/SignIn.h"
#include "cli/render/Json.h"
#include "cli/render/Wording.h"
#include "model/Translation.h"
#include "services/platform/FileSystem.h"
#include "services/recovery/StateFile.h"
#include "services/recovery/StateKeeper.h"

#include <QFileInfo>
#include <QSaveFile>

namespace sw::cli {
namespace {

template <typename T>
using StateWork = std::function<Task<Result<T>>(StateKeeper &)>;

template <typename T>
Task<Result<T>> attemptOnState(Context *context, StateWork<T> work, Cancellation cancellation)
{
    StateKeeper keeper({context->invocation().stack, &context->clock()}, cancellation);
    co_return co_await work(keeper);
}

template <typename T>
Task<Result<T>> workOnState(Context *context, StateWork<T> work)
{
    const Cancellation cancellation = context->cancelOnInterrupt();
    return withSignIn<T>(context, [=] { return attemptOnState(context, work, cancellation); }, cancellation);
}

/// `conclusion` takes the number of resources.
Task<ExitCode> editState(Context *context, StateWork<StoredStack> work, QString conclusion)
{
    const Result<StoredStack> edited = co_await workOnState(context, work);
    if (!edited)
        co_return context->fail(edited.diagnostics());
    if (context->invocation().json) {
        QJsonObject json = stateJson(edited->target, edited->resources);
        json["diagnostics"] = diagnosticsJson(edited.diagnostics());
        context->terminal().printJson(json);
    } else {
        Page rows;
        for (const StoredResource &resource : edited->resources)
            rows += Line{{resource.address}, {resource.kind, Style::Muted}, {resource.id, Style::Muted}};
        context->print(Page{targetLine(edited->target), Line()} + table(rows, 2)
                       + Page{Line(), Line{{conclusion.arg(rows.size()), Style::Strong}}});
    }
    context->report(edited.diagnostics());
    co_return ExitCode::Done;
}

Status saveExportedState(const QString &path, const QByteArray &bytes)
{
    // An empty file is what mktemp leaves.
    if (const QFileInfo there(path);
        there.exists()
        && (!there.isFile() || (there.size() > 0 && !StateFile::isEarlierExport(path, bytes)))) {
        return Diagnostic::error(
            "export-would-overwrite",
            Tr::tr("%1 is there already, and is not an earlier export of this stack in this project")
                .arg(path),
            Tr::tr("Nothing was written. Give --out another path."));
    }
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && setFileMode(file, privateFileMode)
        && file.write(bytes) == bytes.size() && file.commit())
        return Done{};
    return Diagnostic::error("export-unwritable",
                             Tr::tr("%1 cannot be written: %2").arg(path, file.errorString()),
                             Tr::tr("Give --out a path in a folder that you may write to."));
}

} // namespace

Task<ExitCode> runStateRecover(Context *context)
{
    return editState(
        context, [context](StateKeeper &keeper) { return keeper.recover(context->invocation().lineage); },
        Tr::tr("Recovered: %1. Nothing was changed in the cloud."));
}

Task<ExitCode> runStateForget(Context *context)
{
    return editState(
        context, [context](StateKeeper &keeper) { return keeper.forget(context->invocation().operands[0]); },
        Tr::tr("Forgotten: %1. They stay in the cloud, and are yours to delete."));
}

Task<ExitCode> runStateMove(Context *context)
{
    const QStringList addresses = context->invocation().operands;
    return editState(
        context, [addresses](StateKeeper &keeper) { return keeper.move(addresses[0], addresses[1]); },
        Tr::tr("Moved: %1. Nothing was changed in the cloud."));
}

Task<ExitCode> runStateImport(Context *context)
{
    return editState(
        context, [context](StateKeeper &keeper) { return keeper.import(context->invocation().operands[0]); },
        Tr::tr("Imported: %1. Nothing was changed in the cloud."));
}

Task<ExitCode> runStateExport(Context *context)
{
    const QString path = context->invocation().out;
    const Result<QByteArray> bytes =
        co_await workOnState<QByteArray>(context, [](StateKeeper &keeper) { return keeper.exported(); });
    if (!bytes)
        co_return context->fail(bytes.diagnostics());
    if (path.isEmpty())
        context->terminal().console().write(Stream::Output, *bytes);
    else if (const Status saved = saveExportedState(path, *bytes); !saved)
        co_return context->fail(saved.diagnostics());
    else if (context->invocation().json)
        context->terminal().printJson(exportJson({}, {path}, bytes.diagnostics()));
    else
        context->print({Line{{Tr::tr("Wrote %1").arg(path)}}});
    context->report(bytes.diagnostics());
    co_return ExitCode::Done;
}

} // namespace sw::cli
