#pragma once

#include "model/edit/Sketch.h"
#include "model/edit/YamlEditor.h"

namespace sw {

/// The change to the file that joins two things.
struct Connection {
    YamlPath field;
    Value value;
    bool appends = false;
    YamlPath displaced;         ///< A field that cannot stand beside it.
    QString effect;             ///< For people: "Connect web to net".
    std::optional<Value> count; ///< What its holder's `count` becomes, to match a group's.

    Status writeTo(YamlEditor &yaml) const;
};

/// How to join two nodes of a topology, given in either order, or why they cannot be. With `moving`, what
/// holds the first now is no obstacle.
Result<Connection> connectionBetween(const Sketch &sketch, const QString &first, const QString &second,
                                     bool moving = false);
Diagnostic cannotConnect(const QString &reason);

} // namespace sw
