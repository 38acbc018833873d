#include "services/live/StoredKeys.h"

#include "services/state/Journal.h"

#include <QDir>
#include <QFileInfo>

namespace sw {

QString stateStamp(const StackOptions &options)
{
    const QFileInfo database(QDir(options.statePath()).filePath("state.db"));
    if (!database.exists())
        return {};
    // Until its writer closes the database, a change is only in the write-ahead log.
    const QFileInfo log(database.filePath() + "-wal");
    return QStringList{options.file, database.filePath(),
                       QString::number(database.lastModified().toMSecsSinceEpoch()),
                       QString::number(log.size() > 0 ? log.lastModified().toMSecsSinceEpoch() : 0)}
        .join('\n');
}

Result<QSet<QString>> storedKeys(const StackOptions &options, const QString &stackName)
{
    QSet<QString> keys;
    if (!StateDirectory::exists(options.statePath()))
        return keys;
    const auto directory = StateDirectory::open(options.statePath());
    if (!directory)
        return directory.diagnostics();
    const auto entries = (*directory)->stacks();
    if (!entries)
        return entries.diagnostics();
    const QString file = QFileInfo(options.file).canonicalFilePath();
    for (const StackEntry &entry : *entries) {
        // A stack whose file is gone may be this one under its former file name.
        if (entry.place.file != file && entry.place.name != stackName && QFileInfo::exists(entry.place.file))
            continue;
        const Result<Journal> journal = Journal::load(directory->get(), entry.place);
        if (!journal)
            return journal.diagnostics();
        for (const Record &record : journal->state().records)
            keys.insert(keyOfAddress(record.address));
        for (const Intent &intent : journal->state().intents)
            keys.insert(keyOfAddress(intent.record.address));
    }
    return keys;
}

} // namespace sw
