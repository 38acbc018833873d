#include "gui/document/Positions.h"

#include <cmath>

namespace sw {

QJsonObject layoutJson(const Positions &positions)
{
    QJsonObject entries;
    for (const auto &[key, point] : positions.asKeyValueRange())
        entries[key] = QJsonObject{{"x", qRound(point.x())}, {"y", qRound(point.y())}};
    return {{"stackwright_layout", 1}, {"positions", entries}};
}

Positions positionsIn(const QJsonObject &layout)
{
    const auto isCoordinate = [](const QJsonValue &value) {
        constexpr double farthest = 1e7;
        return value.isDouble() && std::abs(value.toDouble()) < farthest;
    };
    Positions positions;
    const QJsonObject entries = layout["positions"].toObject();
    for (const QString &key : entries.keys()) {
        if (const QJsonValue point = entries[key]; isCoordinate(point["x"]) && isCoordinate(point["y"]))
            positions[key] = {point["x"].toDouble(), point["y"].toDouble()};
    }
    return positions;
}

} // namespace sw
