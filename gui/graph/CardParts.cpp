#include "gui/graph/CardParts.h"

#include "gui/theme/Icons.h"
#include "model/Translation.h"

#include <QPainter>

namespace sw {

QColor criticalColor()
{
    return mixed(colors().text, colors().surface, 0.2F);
}

namespace cardParts {

constexpr qreal textIndent = 31;

QFont cardFont(TextStyle style, int pixels)
{
    QFont font = fontFor(style);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal paintCardText(QPainter *painter, const QRectF &area, const QString &text, const QFont &font,
                    const QColor &color, Qt::Alignment side)
{
    if (text.isEmpty())
        return 0;
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text.left(200).simplified(), Qt::ElideRight, area.width());
    painter->setFont(font);
    painter->setPen(color);
    painter->drawText(area, int(side | Qt::AlignVCenter | Qt::AlignAbsolute) | Qt::TextDontClip, shown);
    return metrics.horizontalAdvance(shown);
}

QRectF titleLine(const QRectF &tile)
{
    return {tile.left(), tile.top() + 5, tile.width(), 18};
}

QRectF captionLine(const QRectF &tile)
{
    return {tile.left(), tile.top() + 23, tile.width(), 16};
}

void paintTitleLine(QPainter *painter, QRectF line, const Tile &tile)
{
    paintGlyph(painter, QRectF(line.left() + 9, line.top(), 16, line.height()), tile.glyph,
               tile.dimmed ? colors().muted : colors().text);
    line.adjust(textIndent, 0, -8, 0);
    if (!tile.chevron.isEmpty()) {
        paintGlyph(painter, QRectF(line.right() - 12, line.top(), 14, line.height()), tile.chevron,
                   colors().muted);
        line.setRight(line.right() - 15);
    }
    if (const qreal used = paintCardText(painter, line, tile.corner, cardFont(TextStyle::Body, 11),
                                         colors().muted, Qt::AlignRight);
        used > 0)
        line.setRight(line.right() - used - 4);
    paintCardText(painter, line, tile.title, cardFont(TextStyle::Strong, 13),
                  tile.dimmed ? colors().muted : colors().text);
}

void paintCaptionLine(QPainter *painter, const QRectF &line, const Badge &badge, const QColor &ink)
{
    paintGlyph(painter, QRectF(line.left() + 11, line.top(), 12, line.height()), badge.glyph,
               colors().of(badge.tone));
    paintCardText(painter, line.adjusted(textIndent, 0, -5, 0), badge.word, cardFont(TextStyle::Body, 11),
                  ink);
}

void paintCounts(QPainter *painter, QRectF line, const QList<const Resource *> &members)
{
    line.adjust(11, 0, -5, 0);
    // Creating and replacing, say, have one glyph between them.
    QList<std::pair<Badge, int>> counts;
    for (const auto &[example, count] : tally(members)) {
        const Badge badge = example->badge();
        if (counts.isEmpty() || counts.last().first.glyph != badge.glyph)
            counts.append({badge, 0});
        counts.last().second += count;
    }
    for (const auto &[badge, count] : std::as_const(counts)) {
        if (line.width() < 24)
            return;
        paintGlyph(painter, QRectF(line.left(), line.top(), 12, line.height()), badge.glyph,
                   colors().of(badge.tone));
        line.setLeft(line.left() + 15);
        line.setLeft(line.left() + 8
                     + paintCardText(painter, line, QString::number(count), cardFont(TextStyle::Body, 11),
                                     colors().of(badge.tone)));
    }
}

void paintTile(QPainter *painter, const QRectF &area, const Tile &tile, qreal zoom)
{
    if (zoom < zoomForCaptions) {
        const bool hasState = !tile.caption.glyph.isEmpty();
        paintGlyph(painter, QRectF(area.left() + 8, area.top(), 24, area.height()),
                   hasState ? tile.caption.glyph : tile.glyph, colors().of(tile.caption.tone));
        paintCardText(painter, area.adjusted(38, 0, -4, 0), tile.title, cardFont(TextStyle::Body, 21),
                      tile.dimmed ? colors().muted : colors().text);
        return;
    }
    paintTitleLine(painter, titleLine(area), tile);
    paintCaptionLine(painter, captionLine(area), tile.caption, colors().of(tile.caption.tone));
}

bool fitsCaption(const QString &text, const QRectF &tile)
{
    return QFontMetricsF(cardFont(TextStyle::Body, 11)).horizontalAdvance(text)
           <= tile.width() - textIndent - 5;
}

QString captionFor(const Resource &resource, const QRectF &tile)
{
    if (resource.isIn(NodeState::Skipped) && !resource.event->blockers.isEmpty())
        return Tr::tr("Blocked by %1").arg(resource.event->blockers.first());
    // The first few words of a cause say nothing; Details has the whole.
    if (resource.isIn(NodeState::Failed))
        return resource.badge().word;
    if (resource.event && !resource.isIn(NodeState::Done))
        return resource.caption();
    const QString word = resource.badge().word;
    const QStringList facts = resource.facts();
    for (const QString &text :
         {dotted(QStringList(word) + facts), dotted({word, facts.value(0)}), facts.value(0)}) {
        if (!text.isEmpty() && fitsCaption(text, tile))
            return text;
    }
    return word.isEmpty() ? resource.node.kind : word;
}

void paintShares(QPainter *painter, const QRectF &bar, const QList<const Resource *> &members)
{
    painter->fillRect(bar, colors().hairline());
    const auto counts = tally(members);
    QRectF share(bar.topLeft(), QSizeF(0, bar.height()));
    // What is done fills the bar from its start.
    for (auto entry = counts.crbegin(); entry != counts.crend(); ++entry) {
        const Tone tone = entry->first->badge().tone;
        if (tone == Tone::Muted)
            continue;
        share.moveLeft(share.right());
        share.setWidth(bar.width() * entry->second / qreal(members.size()));
        painter->fillRect(share, colors().of(tone));
    }
}

} // namespace cardParts
} // namespace sw
