#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace sw::simulation {

inline QString text(const QJsonObject &object, QStringView key)
{
    return object.value(key).toString();
}

inline QString idOf(const QJsonObject &object)
{
    return text(object, u"id");
}

QStringList texts(const QJsonValue &array);
QList<QJsonObject> objects(const QJsonValue &array);
/// One field of each object.
QJsonArray column(const QList<QJsonObject> &objects, QStringView key);
/// A list of one. Braces would copy an array, not nest it.
QJsonArray listOf(const QJsonValue &item);

QJsonObject merged(QJsonObject object, const QJsonObject &changes);
QJsonObject picked(const QJsonObject &object, const QStringList &keys);
/// Without the keys that start with "_", which are the simulation's own bookkeeping.
QJsonObject published(QJsonObject object);

} // namespace sw::simulation
