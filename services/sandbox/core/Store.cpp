#include "services/sandbox/core/Store.h"

namespace sw::simulation {
namespace {

QStringList indexKeys(const std::optional<QJsonObject> &object, const QString &field)
{
    if (!object)
        return {};
    const QJsonValue value = object->value(field);
    return value.isString() ? QStringList{value.toString()} : texts(value);
}

} // namespace

std::optional<QJsonObject> Store::find(Kind kind, const QString &id)
{
    const Table &table = all(kind);
    const auto found = table.find(id);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

QList<QJsonObject> Store::where(Kind kind, const QString &field, const QString &value)
{
    QList<QJsonObject> result;
    for (const QString &id : idsWhere(kind, field, value))
        result.append(all(kind).at(id));
    return result;
}

qsizetype Store::count(Kind kind, const QString &field, const QString &value)
{
    return std::ssize(idsWhere(kind, field, value));
}

void Store::put(Kind kind, const QJsonObject &object)
{
    apply({kind, idOf(object), object});
}

void Store::patch(Kind kind, const QString &id, const QJsonObject &changes)
{
    if (const auto object = find(kind, id))
        put(kind, merged(*object, changes));
}

void Store::remove(Kind kind, const QString &id)
{
    apply({kind, id, std::nullopt});
}

void Store::apply(const Record &record)
{
    m_before.try_emplace({record.kind, record.id}, find(record.kind, record.id));
    write(record);
}

QList<Record> Store::everything() const
{
    QList<Record> records;
    for (const auto &[kind, table] : m_tables) {
        for (const auto &[id, object] : table)
            records.append({kind, id, object});
    }
    return records;
}

QList<Record> Store::pendingChanges()
{
    QList<Record> records;
    for (const auto &[key, before] : m_before) {
        const auto now = find(key.first, key.second);
        if (now || before)
            records.append({key.first, key.second, now});
    }
    return records;
}

void Store::revertChanges()
{
    for (const auto &[key, before] : m_before)
        write({key.first, key.second, before});
    m_before.clear();
}

const std::set<QString> &Store::idsWhere(Kind kind, const QString &field, const QString &value)
{
    const auto [entry, isNew] = m_indexes[kind].try_emplace(field);
    Index &index = entry->second;
    if (isNew) {
        for (const auto &[id, object] : all(kind)) {
            for (const QString &key : indexKeys(object, field))
                index[key].insert(id);
        }
    }
    static const std::set<QString> none;
    const auto found = index.constFind(value);
    return found == index.constEnd() ? none : *found;
}

void Store::write(const Record &record)
{
    const auto old = find(record.kind, record.id);
    for (auto &[field, index] : m_indexes[record.kind]) {
        for (const QString &key : indexKeys(old, field))
            index[key].erase(record.id);
        for (const QString &key : indexKeys(record.object, field))
            index[key].insert(record.id);
    }
    if (record.object)
        m_tables[record.kind].insert_or_assign(record.id, *record.object);
    else
        m_tables[record.kind].erase(record.id);
}

} // namespace sw::simulation
