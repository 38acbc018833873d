#pragma once

#include "model/instances/Instance.h"

#include <QDateTime>

namespace sw {

/// What the state holds about one object.
struct Record {
    QString address;
    QString kind;
    QString id;
    QString token; ///< In its mark.
    QString label;
    QString parent;
    QString owner;
    Value::Map fields; ///< As last applied.
    /// For each catalog field: `asked`, and the `id` and `name` that it came to. Also its `default_name`.
    Value::Map pins;
    Value::Map attributes; ///< As last seen.
    Value::Map memo;       ///< What only we know of it; see Memo.h.
    QStringList dependencies;
    QStringList inferred;
    std::chrono::seconds deleteTimeout = Timeouts().remove;
    bool ready = true; ///< False from a create or a disruptive update until it is seen to work.
    bool protect = false;
    bool keep = false;
    bool borrowed = false; ///< It was there already, so it is never deleted.
    QString region;        ///< Empty for the stack's own.

    QString shownAddress() const { return owner.isEmpty() ? address : owner; }
    bool operator==(const Record &) const = default;
};

/// The ID that a reference field holds.
inline QString idIn(const Value::Map &fields, const QString &key)
{
    return fields.value(key).asString();
}

inline QString idIn(const Record &record, const QString &key)
{
    return idIn(record.fields, key);
}

/// A journal entry, made before a create is sent.
struct Intent {
    Record record;    ///< All but the ID.
    QStringList seen; ///< IDs that are no twins: those that had its name before, and the one it led to.
    QDateTime sentAt; ///< The last time.
    /// Its object is in the state. The entry stays because a request of unknown outcome may yet make a twin.
    bool settled = false;
    QString sentAs; ///< The address in its mark, if the resource has moved since.
};

struct State {
    QString stack;
    QString lineage;
    qint64 serial = 0;
    QMap<QString, Record> records;
    QList<Intent> intents;
};

/// What the cloud holds, as far as it concerns one stack.
struct CloudView {
    using Key = std::pair<QString, QString>; ///< Kind and ID.

    /// An ID that is a name can mean another object in each region.
    static Key keyOf(const QString &kind, const QString &id, const QString &region)
    {
        return {kind, !region.isEmpty() && kindNamed(kind).namedId ? region + '/' + id : id};
    }
    static Key keyOf(const Record &record) { return keyOf(record.kind, record.id, record.region); }

    QHash<Key, RemoteObject> objects;           ///< A recorded object that is not here is confirmed gone.
    QHash<QString, QList<RemoteObject>> madeBy; ///< By an intent's token.

    const RemoteObject *find(const Record &record) const
    {
        const auto found = objects.constFind(keyOf(record));
        return found == objects.cend() ? nullptr : &*found;
    }
};

} // namespace sw
