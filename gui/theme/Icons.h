#pragma once

#include "gui/theme/Colors.h"

#include <QIcon>

namespace sw {

/// A glyph of resources/icons, by its base name. It takes its tone from the theme in use when it is painted.
QIcon themedIcon(const QString &glyph, Tone tone = Tone::Plain);
/// Sharp under any zoom and pixel ratio.
void paintGlyph(QPainter *painter, const QRectF &rect, const QString &glyph, const QColor &color);
/// The glyph of a resource kind, or a general one.
QString kindGlyph(const QString &kind);
QIcon applicationIcon();

} // namespace sw
