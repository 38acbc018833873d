#include "services/machines/Transfers.h"

#include "model/Translation.h"
#include "services/machines/ShellWrapper.h"
#include "services/platform/FileSystem.h"

#include <QBuffer>
#include <QDir>
#include <QDirIterator>
#include <QSaveFile>

#include <filesystem>

namespace sw {
namespace {

/// Well below sshd's default MaxSessions of 10.
constexpr int filesAtOnce = 4;

// No path may start with "-", or it would be taken for an option.
constexpr const char *resolvePath = R"sh(
case $path in /*) ;; '~' | '~/'*) path=$HOME${path#?} ;; *) path=./$path ;; esac
)sh";

constexpr const char *receiveFile = R"sh(
case $path in */) mkdir -p "$path" ;; esac
if [ -d "$path" ] && [ -n "$name" ]; then path=$path/$name; fi
if [ -L "$path" ]; then path=$(readlink -f "$path"); fi
if [ -e "$path" ] && [ ! -f "$path" ]; then cat >"$path"; exit; fi
mkdir -p "${path%/*}/"
part=$(mktemp "${path%/*}/.stackwright.XXXXXX")
trap 'rm -f "$part"' EXIT
if [ -f "$path" ]; then cp -p "$path" "$part" 2>/dev/null || :; else mode=${mode:-$new_mode}; fi
kept=$(stat -c %a "$part" 2>/dev/null || stat -f %Lp "$part")
chmod 600 "$part"
cat >"$part"
[ "$(wc -c <"$part")" -eq "$size" ]
chmod "${mode:-$kept}" "$part"
mv -f "$part" "$path"
)sh";

QString modeOf(const QFileInfo &file)
{
    return QString::number(fileMode(file), 8);
}

Diagnostic unusableHere(const QString &path, const QString &cause)
{
    return Diagnostic::error(
        "file-unusable", Tr::tr("%1 on this machine cannot be used: %2.").arg(path, cause),
        Tr::tr("Check the path, which is relative to the stack file, and its permissions."));
}

/// Our own script's commands would mean nothing to the user, so the failure names the path.
Task<Status> carryOut(SshMachine *machine, Job job, QString failure)
{
    const Result<ScriptOutcome> outcome = co_await machine->attemptRepeatedly(job);
    if (!outcome)
        co_return outcome.diagnostics();
    if (outcome->succeeded())
        co_return Done{};
    co_return Diagnostic::error(
        "transfer-failed", failure.arg(machine->facts().label, job.script.environment["path"]),
        quotedOutput(outcome->lastLines)
            + (job.script.sudo ? Tr::tr("Check the path and the free space.")
                               : Tr::tr("Check the path. If it belongs to root, set \"sudo: true\".")));
}

Script scriptFor(const QString &text, const QString &path, const Transfer &transfer)
{
    return {.text = resolvePath + text,
            .environment = {{"path", path}},
            .sudo = transfer.sudo,
            .timeout = transfer.timeout};
}

Task<Status> send(SshMachine *machine, QIODevice *content, Transfer transfer, QString name)
{
    Script script = scriptFor(receiveFile, transfer.to, transfer);
    script.environment.insert({{"name", name},
                               {"mode", transfer.mode},
                               {"new_mode", transfer.newMode},
                               {"size", QString::number(content->size())}});
    return carryOut(machine, {.script = script, .input = content}, Tr::tr("On %1, %2 could not be written."));
}

Task<Status> uploadFile(SshMachine *machine, Transfer transfer, bool mayGoIntoFolder)
{
    const QFileInfo info(transfer.from);
    if (info.exists() && !info.isFile())
        co_return unusableHere(transfer.from, Tr::tr("it is neither a file nor a folder"));
    QFile file(transfer.from);
    if (!file.open(QIODevice::ReadOnly))
        co_return unusableHere(transfer.from, file.errorString());
    transfer.newMode = modeOf(info);
    co_return co_await send(machine, &file, transfer, mayGoIntoFolder ? info.fileName() : QString());
}

Task<Status> uploadInTurn(SshMachine *machine, QStringList *files, Transfer folder)
{
    while (!files->isEmpty()) {
        Transfer one = folder;
        const QString name = files->takeFirst();
        one.from += '/' + name;
        one.to += '/' + name;
        if (Status sent = co_await uploadFile(machine, one, false); !sent) {
            files->clear();
            co_return sent;
        }
    }
    co_return Done{};
}

/// A new one is no more open than its source, but its owner can fill it.
QString makeFolder(const QString &word, const QFileInfo &source)
{
    return "mkdir -p -m 7" + modeOf(source).rightJustified(3, '0').right(2) + ' ' + word + '\n';
}

Task<Status> uploadFolder(SshMachine *machine, Transfer transfer)
{
    const QDir root(transfer.from);
    QString frame = makeFolder("\"$path\"", QFileInfo(transfer.from)) + "cd \"$path\"\n";
    QStringList files;
    if (!root.isReadable())
        co_return unusableHere(transfer.from, Tr::tr("it cannot be read"));
    for (QDirIterator entries(transfer.from,
                              QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString name = root.relativeFilePath(entry.filePath());
        const QString there = wrapper::quoted("./" + name);
        if (entry.isSymbolicLink()) {
            std::error_code ignored;
            const auto target = std::filesystem::read_symlink(entry.filesystemFilePath(), ignored);
            frame += "ln -sfn -- " + wrapper::quoted(QString::fromStdU16String(target.generic_u16string()))
                     + ' ' + there + '\n';
        } else if (!entry.isDir()) {
            files += name;
        } else if (entry.isReadable()) {
            frame += makeFolder(there, entry);
        } else {
            co_return unusableHere(entry.filePath(), Tr::tr("it cannot be read"));
        }
    }
    Status result = co_await carryOut(machine, {.script = scriptFor(frame, transfer.to, transfer)},
                                      Tr::tr("On %1, %2 could not be written."));
    std::vector<Task<Status>> lanes;
    for (int lane = 0; result && lane < filesAtOnce; ++lane)
        lanes.push_back(uploadInTurn(machine, &files, transfer));
    for (Task<Status> &lane : lanes) {
        if (const Status sent = co_await lane; result)
            result = sent;
    }
    co_return result;
}

} // namespace

Task<Status> uploadContent(SshMachine *machine, QByteArray content, Transfer transfer)
{
    QBuffer buffer(&content);
    buffer.open(QIODevice::ReadOnly);
    co_return co_await send(machine, &buffer, transfer, {});
}

Task<Status> uploadPath(SshMachine *machine, Transfer transfer)
{
    return QFileInfo(transfer.from).isDir() ? uploadFolder(machine, transfer)
                                            : uploadFile(machine, transfer, true);
}

Task<Status> download(SshMachine *machine, Transfer transfer)
{
    if (transfer.to.endsWith('/') || QFileInfo(transfer.to).isDir())
        transfer.to = QDir(transfer.to).filePath(transfer.from.section('/', -1));
    QDir().mkpath(QFileInfo(transfer.to).path());
    QSaveFile file(transfer.to);
    // What comes from a host is often a credential.
    if (!file.open(QIODevice::WriteOnly)
        || !setFileMode(file, transfer.mode.isEmpty() ? privateFileMode : transfer.mode.toInt(nullptr, 8)))
        co_return unusableHere(transfer.to, file.errorString());
    const Job job{.script = scriptFor(R"(cat "$path")", transfer.from, transfer), .output = &file};
    if (Status received = co_await carryOut(machine, job, Tr::tr("On %1, %2 could not be read.")); !received)
        co_return received;
    co_return file.commit() ? Status(Done{}) : Status(unusableHere(transfer.to, file.errorString()));
}

} // namespace sw
