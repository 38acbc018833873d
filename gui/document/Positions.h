#pragma once

#include <QJsonObject>
#include <QMap>
#include <QPointF>

namespace sw {

/// Where the user has put things on the canvas, by key. What is not here is placed automatically.
using Positions = QMap<QString, QPointF>;

/// The content of `FILE.layout.json`.
QJsonObject layoutJson(const Positions &positions);
/// Skips what it cannot read: a layout is never a reason not to open a file.
Positions positionsIn(const QJsonObject &layout);

} // namespace sw
