#include "services/state/Journal.h"

#include "model/Translation.h"
#include "model/plan/Retirement.h"
#include "model/values/ValueText.h"

#include <QJsonDocument>

#include <algorithm>

namespace sw {
namespace {

QString storedText(const QJsonValue &json)
{
    return QString::fromUtf8(jsonText(json));
}

/// Values compare equal whether they are sensitive or not, but are stored differently.
bool storedAlike(const Value &a, const Value &b)
{
    return a == b && (!(a.holdsSecret() || b.holdsSecret()) || toJson(a) == toJson(b));
}

} // namespace

Result<Journal> Journal::load(StateDirectory *directory, const StackPlace &place)
{
    const auto entries = directory->stacks();
    if (!entries)
        return entries.diagnostics();
    Journal journal(directory, place);
    journal.m_state = {.stack = place.name, .lineage = Mark::randomId()};
    const auto findEntry = [&](const auto &matches) {
        return std::ranges::find_if(*entries, [&](const StackEntry &entry) {
            return entry.place.name == place.name && matches(entry.place);
        });
    };
    auto entry = findEntry([&](const StackPlace &other) { return other.isSameCloud(place); });
    // A stack that began with only hosts brings them along to its first real cloud.
    if (entry == entries->end() && place.hasCloud() && !place.isOnSandbox())
        entry = findEntry([&](const StackPlace &other) {
            return !other.hasCloud() && other.file == place.file && other.project == place.environment;
        });
    if (entry == entries->end())
        return journal;
    journal.m_placeChanged = entry->place.file != place.file || entry->place.projectKey != place.projectKey;
    if (const Status read = journal.read(entry->lineage); !read)
        return read.diagnostics();
    return journal;
}

Status Journal::read(const QString &lineage)
{
    // One statement, so that a run in another process is seen either before or after each of its changes.
    Database &database = m_directory->database();
    const auto rows = database.run("SELECT 'stack', outputs, serial FROM stacks WHERE lineage = ?"
                                   " UNION ALL SELECT 'object', body, 0 FROM objects WHERE lineage = ?"
                                   " UNION ALL SELECT 'intent', body, 0 FROM intents WHERE lineage = ?",
                                   {lineage, lineage, lineage});
    if (!rows)
        return rows.diagnostics();
    StateCodec codec(m_directory->key());
    m_state.lineage = lineage;
    for (const QVariantList &row : *rows) {
        const QJsonDocument body = QJsonDocument::fromJson(row[1].toString().toUtf8());
        if (body.isNull())
            return database.damaged(Tr::tr("an entry is not JSON"));
        if (row[0] == "stack") {
            m_outputs = codec.readOutputs(body.array());
            m_state.serial = row[2].toLongLong();
        } else if (row[0] == "intent") {
            m_state.intents += codec.readIntent(body.object());
        } else {
            const Record record = codec.readRecord(body.object());
            m_state.records[record.address] = record;
        }
    }
    m_lockedSecrets = codec.metSecrets() && !m_directory->key();
    return codec.problems().isEmpty() ? Status(Done{}) : Status(tidied(codec.problems()));
}

bool Journal::isStored(const Record &record) const
{
    const auto stored = m_state.records.constFind(record.address);
    return stored != m_state.records.cend() && *stored == record && storedAlike(stored->fields, record.fields)
           && storedAlike(stored->attributes, record.attributes) && storedAlike(stored->pins, record.pins)
           && storedAlike(stored->memo, record.memo);
}

Status Journal::catchUp(const State &found)
{
    if (m_state.serial == 0)
        m_state.lineage = found.lineage;
    Edit edit;
    for (const Record &record : found.records) {
        if (!isStored(record))
            edit.records += record;
    }
    for (const Record &record : std::as_const(m_state.records)) {
        if (!found.records.contains(record.address))
            edit.droppedRecords += record.address;
    }
    for (const Intent &stored : std::as_const(m_state.intents)) {
        const auto kept = std::ranges::find(found.intents, stored.record.token,
                                            [](const Intent &intent) { return intent.record.token; });
        if (kept == found.intents.end())
            edit.droppedIntents += stored.record.token;
        else if (kept->settled != stored.settled || kept->seen != stored.seen
                 || kept->record != stored.record)
            edit.intents += *kept;
    }
    const bool changes = !edit.records.isEmpty() || !edit.droppedRecords.isEmpty() || !edit.intents.isEmpty()
                         || !edit.droppedIntents.isEmpty();
    return changes || m_placeChanged ? commit(edit) : Done{};
}

Status Journal::replace(const State &state, const QList<Output> &outputs)
{
    const State before = std::exchange(
        m_state,
        {.stack = m_state.stack, .lineage = state.lineage, .serial = std::max(m_state.serial, state.serial)});
    Status replaced = commit({.records = state.records.values(),
                              .intents = state.intents,
                              .outputs = outputs,
                              .droppedLineage = before.lineage});
    if (!replaced)
        m_state = before;
    return replaced;
}

Status Journal::recordIntent(const Intent &intent)
{
    return commit({.intents = {intent}});
}

Status Journal::dropIntent(const QString &token)
{
    return commit({.droppedIntents = {token}});
}

Status Journal::recordCreated(const Record &record, bool twinPossible)
{
    Edit edit{.records = {record}};
    for (Intent intent : std::as_const(m_state.intents)) {
        if (intent.record.address != record.address)
            continue;
        intent.settled = true;
        intent.seen += record.id;
        if (intent.record.token == record.token && !twinPossible)
            edit.droppedIntents += record.token;
        else
            edit.intents += intent;
    }
    return commit(edit);
}

Status Journal::store(const Record &record)
{
    return isStored(record) ? Done{} : commit({.records = {record}});
}

Status Journal::remember(const QString &address, const Value::Map &entries)
{
    if (!m_state.records.contains(address))
        return Done{};
    Record record = m_state.records[address];
    for (const auto &[key, value] : entries.asKeyValueRange()) {
        if (value.isNull() && !value.holdsSecret())
            record.memo.remove(key);
        else
            record.memo[key] = value;
    }
    return store(record);
}

Status Journal::forget(const QString &address)
{
    return commit({.droppedRecords = {address}});
}

Status Journal::retire(const QString &address)
{
    return commit({.records = {retired(m_state.records.value(address))}, .droppedRecords = {address}});
}

Status Journal::storeOutputs(const QList<Output> &outputs)
{
    const bool same = std::ranges::equal(outputs, m_outputs, [](const Output &a, const Output &b) {
        return a.name == b.name && a.description == b.description && storedAlike(a.value, b.value);
    });
    return same ? Done{} : commit({.outputs = outputs});
}

Status Journal::commit(const Edit &edit)
{
    if (Status written = m_directory->database().transaction([&] { return write(edit); }); !written)
        return written;
    ++m_state.serial;
    m_placeChanged = false;
    for (const QString &address : edit.droppedRecords)
        m_state.records.remove(address);
    for (const Record &record : edit.records)
        m_state.records[record.address] = record;
    QStringList replaced = edit.droppedIntents;
    for (const Intent &intent : edit.intents)
        replaced += intent.record.token;
    m_state.intents.removeIf([&](const Intent &intent) { return replaced.contains(intent.record.token); });
    m_state.intents += edit.intents;
    m_outputs = edit.outputs.value_or(m_outputs);
    return Done{};
}

Status Journal::write(const Edit &edit)
{
    StateCodec codec(m_directory->key());
    const QString &lineage = m_state.lineage;
    QList<std::pair<QString, QVariantList>> statements{
        {"INSERT INTO stacks (lineage, name, keystone, project, region, project_name, project_key, file, serial)"
         " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (lineage) DO UPDATE SET project_name = excluded.project_name,"
         " keystone = excluded.keystone, project = excluded.project, region = excluded.region,"
         " project_key = excluded.project_key, file = excluded.file, serial = excluded.serial",
         {lineage, m_place.name, m_place.keystone, m_place.project, m_place.region, m_place.projectName,
          m_place.projectKey, m_directory->relativePath(m_place.file), m_state.serial + 1}}};
    for (const QString table : {"stacks", "objects", "intents"}) {
        if (!edit.droppedLineage.isEmpty())
            statements.prepend({"DELETE FROM " + table + " WHERE lineage = ?", {edit.droppedLineage}});
    }
    for (const QString &address : edit.droppedRecords)
        statements.append({"DELETE FROM objects WHERE lineage = ? AND address = ?", {lineage, address}});
    for (const Record &record : edit.records)
        statements.append({"INSERT OR REPLACE INTO objects VALUES (?, ?, ?)",
                           {lineage, record.address, storedText(codec.write(record))}});
    for (const QString &token : edit.droppedIntents)
        statements.append({"DELETE FROM intents WHERE lineage = ? AND token = ?", {lineage, token}});
    for (const Intent &intent : edit.intents)
        statements.append({"INSERT OR REPLACE INTO intents VALUES (?, ?, ?)",
                           {lineage, intent.record.token, storedText(codec.write(intent))}});
    if (edit.outputs)
        statements.append({"UPDATE stacks SET outputs = ? WHERE lineage = ?",
                           {storedText(codec.write(*edit.outputs)), lineage}});
    if (!codec.problems().isEmpty())
        return tidied(codec.problems());
    for (const auto &[sql, values] : std::as_const(statements)) {
        if (const auto done = m_directory->database().run(sql, values); !done)
            return done.diagnostics();
    }
    return Done{};
}

} // namespace sw
