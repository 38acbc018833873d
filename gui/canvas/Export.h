#pragma once

#include "gui/canvas/NodeLooks.h"

namespace sw {

/// A topology with all that it takes to draw it, apart from any scene.
struct Picture {
    QString title;
    Topology topology;
    QList<NodeLook> looks;
    Colors theme;
};

/// The suffix chooses SVG, PNG or PDF. Any thread may call it.
Status exportPicture(const Picture &picture, const QString &path);

} // namespace sw
