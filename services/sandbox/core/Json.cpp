#include "services/sandbox/core/Json.h"

namespace sw::simulation {

QStringList texts(const QJsonValue &array)
{
    QStringList result;
    for (const auto item : array.toArray())
        result.append(item.toString());
    return result;
}

QList<QJsonObject> objects(const QJsonValue &array)
{
    QList<QJsonObject> result;
    for (const auto item : array.toArray())
        result.append(item.toObject());
    return result;
}

QJsonArray column(const QList<QJsonObject> &objects, QStringView key)
{
    QJsonArray result;
    for (const QJsonObject &object : objects)
        result.append(object.value(key));
    return result;
}

QJsonArray listOf(const QJsonValue &item)
{
    QJsonArray result;
    result.append(item);
    return result;
}

QJsonObject merged(QJsonObject object, const QJsonObject &changes)
{
    for (auto change = changes.begin(); change != changes.end(); ++change)
        object.insert(change.key(), change.value());
    return object;
}

QJsonObject picked(const QJsonObject &object, const QStringList &keys)
{
    QJsonObject result;
    for (const QString &key : keys) {
        if (object.contains(key))
            result.insert(key, object.value(key));
    }
    return result;
}

QJsonObject published(QJsonObject object)
{
    for (const QString &key : object.keys()) {
        if (key.startsWith('_'))
            object.remove(key);
    }
    return object;
}

} // namespace sw::simulation
