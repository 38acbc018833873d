#pragma once

#include "services/sandbox/core/Json.h"
#include "services/sandbox/core/Kind.h"

#include <QHash>

#include <map>
#include <set>

namespace sw::simulation {

/// One object as it is now; without a value once it has been removed.
struct Record {
    Kind kind = Kind::Network;
    QString id;
    std::optional<QJsonObject> object;
};

/// JSON objects by kind and "id". Changes can be taken back until they are accepted.
class Store {
public:
    using Table = std::map<QString, QJsonObject>;

    const Table &all(Kind kind) { return m_tables[kind]; }
    std::optional<QJsonObject> find(Kind kind, const QString &id);
    /// The objects whose field is this text, or is a list that holds it. Fields are indexed on first use.
    QList<QJsonObject> where(Kind kind, const QString &field, const QString &value);
    qsizetype count(Kind kind, const QString &field, const QString &value);

    void put(Kind kind, const QJsonObject &object);
    /// Does nothing if there is no such object.
    void patch(Kind kind, const QString &id, const QJsonObject &changes);
    void remove(Kind kind, const QString &id);
    void apply(const Record &record);

    QList<Record> everything() const;
    QList<Record> pendingChanges();
    void acceptChanges() { m_before.clear(); }
    void revertChanges();

private:
    using Index = QHash<QString, std::set<QString>>;

    const std::set<QString> &idsWhere(Kind kind, const QString &field, const QString &value);
    void write(const Record &record);

    std::map<Kind, Table> m_tables;
    std::map<Kind, std::map<QString, Index>> m_indexes;
    std::map<std::pair<Kind, QString>, std::optional<QJsonObject>> m_before;
};

} // namespace sw::simulation
