#include "gui/theme/Icons.h"

#include <QCoreApplication>
#include <QFile>
#include <QIconEngine>
#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QThread>

#include <cmath>

namespace sw {
namespace {

QString glyphPath(const QString &glyph)
{
    return QStringLiteral(":/icons/%1.svg").arg(glyph);
}

/// With an invalid colour, the drawing keeps its own.
QPixmap glyphPixmap(const QString &glyph, int side, const QColor &color)
{
    const QString key = glyph + '/' + QString::number(side) + color.name(QColor::HexArgb);
    QPixmap pixmap;
    if (side <= 0 || QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(glyphPath(glyph)).render(&painter);
    if (color.isValid()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), color);
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// For files, and for threads that may not use pixmaps.
void paintOutlines(QPainter *painter, const QRectF &rect, const QString &glyph, const QColor &color)
{
    QFile file(glyphPath(glyph));
    if (!file.open(QIODevice::ReadOnly))
        return;
    const qreal side = qMin(rect.width(), rect.height());
    QSvgRenderer(file.readAll().replace("#000", color.name().toLatin1()))
        .render(painter, {rect.center() - QPointF(side, side) / 2, QSizeF(side, side)});
}

class GlyphEngine final : public QIconEngine {
public:
    GlyphEngine(QString glyph, Tone tone) : m_glyph(std::move(glyph)), m_tone(tone) {}

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        paintGlyph(painter, rect, m_glyph, tint(mode));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return glyphPixmap(m_glyph, qMin(size.width(), size.height()), tint(mode));
    }

private:
    QColor tint(QIcon::Mode mode) const
    {
        if (mode == QIcon::Selected)
            return colors().onAccent;
        return mode == QIcon::Disabled ? colors().disabled() : colors().of(m_tone);
    }

    QString m_glyph;
    Tone m_tone;
};

} // namespace

QIcon themedIcon(const QString &glyph, Tone tone)
{
    return glyph.isEmpty() ? QIcon() : QIcon(new GlyphEngine(glyph, tone));
}

void paintGlyph(QPainter *painter, const QRectF &rect, const QString &glyph, const QColor &color)
{
    if (glyph.isEmpty())
        return;
    if (painter->paintEngine()->type() != QPaintEngine::Raster
        || QThread::currentThread() != QCoreApplication::instance()->thread())
        return paintOutlines(painter, rect, glyph, color);
    // Whole device pixels, so that the pixmap is never resampled.
    const QTransform toDevice = painter->deviceTransform();
    const QRectF area = toDevice.mapRect(rect);
    const int side = qRound(qMin(area.width(), area.height()));
    const QRectF snapped(std::round(area.center().x() - side / 2.0),
                         std::round(area.center().y() - side / 2.0), side, side);
    painter->drawPixmap(toDevice.inverted().mapRect(snapped), glyphPixmap(glyph, side, color),
                        QRectF(0, 0, side, side));
}

QString kindGlyph(const QString &kind)
{
    const QString glyph = "kind-" + kind;
    return QFile::exists(glyphPath(glyph)) ? glyph : QStringLiteral("resource");
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 48, 64, 128, 256})
        icon.addPixmap(glyphPixmap("application", side, {}));
    return icon;
}

} // namespace sw
