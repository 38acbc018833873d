#pragma once

#include "gui/models/Resource.h"
#include "gui/theme/Typography.h"

class QPainter;

namespace sw {

/// The mark of the critical path, in the graph and the timeline. Every hue already means a state.
QColor criticalColor();

/// The pieces that the graph's cards are drawn from.
namespace cardParts {

constexpr qreal zoomForCaptions = 0.5;

struct Tile {
    QString glyph;
    QString title;
    QString corner;
    Badge caption;
    bool dimmed = false;
    QString chevron;
};

/// Sized in the scene's units and unhinted, so that text keeps its width at every zoom.
QFont cardFont(TextStyle style, int pixels);
QRectF titleLine(const QRectF &tile);
QRectF captionLine(const QRectF &tile);
bool fitsCaption(const QString &text, const QRectF &tile);
/// As many whole parts as fit, the first fact before the word: half an address would mislead.
QString captionFor(const Resource &resource, const QRectF &tile);

/// Returns the width used.
qreal paintCardText(QPainter *painter, const QRectF &area, const QString &text, const QFont &font,
                    const QColor &color, Qt::Alignment side = Qt::AlignLeft);
void paintTitleLine(QPainter *painter, QRectF line, const Tile &tile);
void paintCaptionLine(QPainter *painter, const QRectF &line, const Badge &badge, const QColor &ink);
void paintTile(QPainter *painter, const QRectF &area, const Tile &tile, qreal zoom);
/// For when the words do not fit: each state's glyph with its count.
void paintCounts(QPainter *painter, QRectF line, const QList<const Resource *> &members);
/// A bar that is shared out among the members' states.
void paintShares(QPainter *painter, const QRectF &bar, const QList<const Resource *> &members);

} // namespace cardParts
} // namespace sw
