#include "services/local/LocalFiles.h"

#include "model/Translation.h"
#include "services/platform/FileSystem.h"
#include "services/state/Journal.h"

#include <QDir>

#include <algorithm>

namespace sw {
namespace {

// The keys of the memo.
constexpr const char *digestsKey = "digests"; ///< Of what we wrote; two while one replaces the other.
constexpr const char *modeKey = "mode";       ///< As the file system has it, which may know no modes.
constexpr const char *foundKey = "found";     ///< The content was there before us, so it is never removed.

bool isLocalFile(const Record &record)
{
    return record.kind == "local_file";
}

bool isAsRecorded(const DiskFile &disk, const Record &record)
{
    return record.memo.value(digestsKey).asList().contains(disk.digest);
}

} // namespace

LocalFiles::LocalFiles(const StackFiles &files, Journal &journal)
    : m_files(files), m_journal(journal), m_simulated(journal.place().isOnSandbox())
{
}

QString LocalFiles::pathOf(const Value::Map &fields) const
{
    return m_files.absolute(fields.value("path").asString());
}

QList<LocalFiles::Holder> LocalFiles::othersAt(const QString &path)
{
    if (m_others)
        return m_others->value(pathKey(path));
    m_others.emplace();
    const Result<QList<StackEntry>> entries = m_journal.directory()->stacks();
    for (const StackEntry &entry : entries ? *entries : QList<StackEntry>()) {
        if (entry.lineage == m_journal.state().lineage || entry.objects == 0)
            continue;
        const Result<Journal> other = Journal::load(m_journal.directory(), entry.place);
        const QString place =
            entry.place.hasCloud()
                ? Tr::tr("%1 in the project %2").arg(entry.place.name, entry.place.projectName)
                : entry.place.name;
        for (const Record &record : other ? other->state().records : QMap<QString, Record>()) {
            if (isLocalFile(record))
                (*m_others)[pathKey(pathOf(record.fields))] += {record, place, entry.place.isOnSandbox()};
        }
    }
    return m_others->value(pathKey(path));
}

bool LocalFiles::isRealCloudsFile(const QString &path)
{
    return m_simulated && !std::ranges::all_of(othersAt(path), &Holder::simulated);
}

void LocalFiles::observe(Reconciled &known)
{
    for (const Record &record : std::as_const(known.state.records)) {
        if (!isLocalFile(record) || isRealCloudsFile(pathOf(record.fields)))
            continue;
        const DiskFile disk = DiskFile::at(pathOf(record.fields));
        RemoteObject &live = known.cloud.objects[CloudView::keyOf(record)];
        live.json["digest"] = disk.digest;
        if (!disk.exists) {
            live.fault = Tr::tr("The file is missing.");
        } else if (!record.memo.contains(digestsKey)) {
            continue;
        } else if (!isAsRecorded(disk, record)) {
            live.fault =
                Tr::tr("The file was changed outside Stackwright, and those changes are overwritten.");
            live.status = "content";
            live.mayHoldData = true;
        } else if (record.ready && record.memo.value(modeKey) != disk.mode) {
            live.fault = Tr::tr("Its mode was changed to %1 outside Stackwright.").arg(disk.mode);
            live.status = "mode";
        }
    }
}

Result<LocalFiles::Right> LocalFiles::rightTo(const PlannedObject &object, const DiskFile &disk)
{
    const Value::Map &fields = object.instance.fields;
    const QString path = pathOf(fields);
    if (isRealCloudsFile(path))
        return Right::LeaveAlone;
    if (!disk.exists)
        return Right::Write;
    if (!disk.isPlain) {
        return Diagnostic::error("file-not-regular",
                                 Tr::tr("\"%1\" is a folder, a link or a device, not a file.").arg(path),
                                 Tr::tr("Move it away, or choose another \"path\"."));
    }
    const auto wroteIt = [&](const Record &record) {
        return isLocalFile(record) && isAsRecorded(disk, record)
               && pathKey(pathOf(record.fields)) == pathKey(path);
    };
    const bool wasOurs = object.keepsObject() && object.record->memo.contains(digestsKey);
    const bool wasReviewed = wasOurs && object.live->json["digest"] == disk.digest;
    if (wasReviewed || std::ranges::any_of(m_journal.state().records, wroteIt))
        return Right::Write;
    if (!m_simulated && std::ranges::any_of(othersAt(path), [&](const Holder &other) {
            return other.simulated && wroteIt(other.record);
        }))
        return Right::Write;
    const Value content = fields.value("content");
    const bool isEqual = content.isString() && DiskFile::digestOf(content.asString()) == disk.digest;
    if (isEqual || fields.value("overwrite").asBool())
        return m_simulated ? Right::LeaveAlone : isEqual ? Right::Share : Right::Overwrite;
    if (!wasOurs)
        return inTheWay(path);
    return Diagnostic::error("beyond-plan", Tr::tr("\"%1\" has changed since the plan was made.").arg(path),
                             Tr::tr("It was left as it is. Plan again to review that."));
}

Diagnostic LocalFiles::inTheWay(const QString &path)
{
    const QList<Holder> others = othersAt(path);
    if (const auto real = std::ranges::find(others, false, &Holder::simulated); real != others.end()) {
        return Diagnostic::error(
            "file-exists", Tr::tr("\"%1\" belongs to the stack %2.").arg(path, real->place),
            Tr::tr("Give each its own \"path\", with ${stack.name} or ${stack.environment} in it."));
    }
    return Diagnostic::error("file-exists",
                             Tr::tr("\"%1\" exists already, and this stack did not write it.").arg(path),
                             Tr::tr("Move it away, choose another \"path\", or set \"overwrite: true\"."));
}

bool LocalFiles::mayRemove(const Record &record, const DiskFile &disk)
{
    return isAsRecorded(disk, record) && !record.memo.contains(foundKey)
           && !isRealCloudsFile(pathOf(record.fields));
}

void LocalFiles::check(Plan &plan)
{
    QHash<QString, QString> writers;
    for (PlannedObject &object : plan.objects) {
        const Instance &instance = object.instance;
        if (instance.kind->name != "local_file" || !instance.fields.value("path").isString())
            continue;
        const QString path = pathOf(instance.fields);
        const auto report = [&](Diagnostic problem) {
            problem.location = instance.location;
            problem.address = instance.address;
            plan.diagnostics += problem;
        };
        if (writers.contains(pathKey(path))) {
            report(Diagnostic::error(
                "conflicting-resources",
                Tr::tr("%1 and %2 both write \"%3\".").arg(writers[pathKey(path)], instance.address, path),
                Tr::tr("Give each its own \"path\".")));
        }
        writers[pathKey(path)] = instance.address;
        const Result<Right> right =
            object.action == Action::None ? Right::Write : rightTo(object, DiskFile::at(path));
        if (!right) {
            report(right.diagnostics().first());
        } else if (*right == Right::LeaveAlone) {
            report(Diagnostic::warning(
                "file-left-alone",
                Tr::tr("The sandbox does not write \"%1\", which may be a real cloud's.").arg(path),
                Tr::tr("To see what it would write, give it another \"path\".")));
        } else if (*right == Right::Overwrite) {
            object.reason = Tr::tr("It overwrites a file that this stack did not write.");
            object.effect = Effect::DataLoss;
        }
    }
    for (const Removal &removal : std::as_const(plan.removals)) {
        const Record &record = removal.record;
        if (const DiskFile disk = isLocalFile(record) ? DiskFile::at(pathOf(record.fields)) : DiskFile();
            disk.exists && !mayRemove(record, disk)) {
            plan.diagnostics +=
                Diagnostic::warning("file-left-alone",
                                    Tr::tr("\"%1\" stays, since it cannot be shown to be as %2 wrote it.")
                                        .arg(pathOf(record.fields), record.address),
                                    Tr::tr("From then on it is yours to delete."));
        }
    }
}

Status LocalFiles::write(const PlannedObject &object, Record record)
{
    const QString path = pathOf(record.fields);
    const Value content = record.fields.value("content");
    const QString mode = record.fields.value("mode").asString();
    const DiskFile disk = DiskFile::at(path);
    const Result<Right> right = rightTo(object, disk);
    if (!right)
        return right.diagnostics();
    if (*right == Right::LeaveAlone) {
        record.memo.clear();
        return m_journal.store(record);
    }
    // The digest of a short secret could be guessed at.
    const Value digest =
        Value(DiskFile::digestOf(content.asString())).withMarks({.sensitive = content.holdsSecret()});
    const bool keepsContent =
        digest == disk.digest
        || (disk.exists && object.keepsObject() && object.instance.lifecycle.ignored.contains("content"));
    const Value::List before = record.memo.value(digestsKey).asList();
    const bool found = *right == Right::Share || (keepsContent && record.memo.contains(foundKey));
    record.memo = {{digestsKey, before + Value::List{digest}}};
    if (found)
        record.memo[foundKey] = true;
    Status done = m_journal.store(record);
    if (done)
        done = keepsContent ? changeMode(path, mode) : writeAtomically(path, content.asString(), mode);
    if (!done)
        return done;
    const bool isOlder = keepsContent && digest != disk.digest;
    return m_journal.remember(record.address, {{digestsKey, isOlder ? before : Value::List{digest}},
                                               {modeKey, DiskFile::at(path).mode}});
}

Status LocalFiles::remove(const Record &record)
{
    QFile file(pathOf(record.fields));
    const bool hasNewWriter = std::ranges::any_of(m_journal.state().records, [&](const Record &other) {
        return other.kind == record.kind && other.address != record.address
               && pathKey(pathOf(other.fields)) == pathKey(file.fileName());
    });
    if (hasNewWriter || !mayRemove(record, DiskFile::at(file.fileName())) || file.remove())
        return Done{};
    return Diagnostic::error("file-unwritable",
                             Tr::tr("Cannot remove \"%1\": %2").arg(file.fileName(), file.errorString()),
                             Tr::tr("Check the folder's permissions, or set \"keep: true\"."));
}

} // namespace sw
