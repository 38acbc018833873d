#include "gui/graph/CardItem.h"

#include "gui/models/ResourceModel.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"
#include "model/Translation.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace sw {
namespace {

using CardForm = DiagramCard::Form;

constexpr qreal cardRadius = 7;
constexpr qreal textIndent = 31;
constexpr qreal zoomForCaptions = 0.5;
constexpr qreal zoomForText = 0.25;

/// Sized in the scene's units and unhinted, so that text keeps its width at every zoom.
QFont cardFont(TextStyle style, int pixels)
{
    QFont font = fontFor(style);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Returns the width used.
qreal paintCardText(QPainter *painter, const QRectF &area, const QString &text, const QFont &font,
                    const QColor &color, Qt::Alignment side = Qt::AlignLeft)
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

/// What is finished steps back, so that the eye goes to what is not.
bool standsOut(const Badge &badge)
{
    return badge.tone != Tone::Muted && badge.tone != Tone::Success;
}

struct Tile {
    QString glyph;
    QString title;
    QString corner;
    Badge caption;
    bool dimmed = false;
};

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

/// For when the words do not fit: each state's glyph with its count.
void paintCounts(QPainter *painter, QRectF line, const QList<const Resource *> &members)
{
    line.adjust(11, 0, -5, 0);
    for (const auto &[example, count] : tally(members)) {
        const Badge badge = example->badge();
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
                      colors().text);
        return;
    }
    paintTitleLine(painter, titleLine(area), tile);
    paintCaptionLine(painter, captionLine(area), tile.caption, colors().of(tile.caption.tone));
}

} // namespace

CardItem::CardItem(DiagramCard card, const ResourceModel *model) : m_card(std::move(card)), m_model(model)
{
    setPos(m_card.box.topLeft());
    setFlag(ItemUsesExtendedStyleOption);
}

const Resource &CardItem::resource(int member) const
{
    return m_model->resources()[m_card.members[member]];
}

const Resource *CardItem::resourceAt(const QPointF &point) const
{
    for (int member = 0; member < m_card.members.size(); ++member) {
        if (m_card.form != CardForm::Junction && sceneRectOf(member).contains(point))
            return &resource(member);
    }
    return nullptr;
}

QRectF CardItem::sceneRectOf(int member) const
{
    return m_card.memberRect(member).translated(pos());
}

void CardItem::setSelectedMember(std::optional<int> member)
{
    m_selected = member;
    update();
}

QRectF CardItem::boundingRect() const
{
    return QRectF({}, m_card.box.size()).adjusted(-2, -2, 2, 2);
}

void CardItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *)
{
    const QRectF frame({}, m_card.box.size());
    if (m_card.form == CardForm::Junction)
        return paintBox(painter, frame, colors().disabled(), Qt::transparent, frame.width() / 2);

    QList<const Resource *> members;
    for (int member = 0; member < m_card.members.size(); ++member)
        members += &resource(member);
    const Badge summary = members.size() == 1 ? members.first()->badge() : summaryBadge(members);
    const bool quiet = summary.tone == Tone::Muted;
    const QColor border =
        quiet ? colors().border() : mixed(colors().surface, colors().of(summary.tone), 0.6F);
    const qreal zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    if (zoom < zoomForText)
        return painter->fillRect(frame, m_selected ? colors().accent : border);

    const bool washed = members.size() == 1 && standsOut(summary);
    paintBox(painter, frame, washed ? colors().wash(summary.tone) : colors().surface, Qt::transparent,
             cardRadius);
    for (int member = 0; member < members.size(); ++member) {
        if (option->exposedRect.intersects(m_card.memberRect(member)))
            paintMember(painter, member, zoom);
    }
    if (members.size() > 1)
        paintHeading(painter, members, summary, zoom);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(border, 1, members.first()->node.existing ? Qt::DashLine : Qt::SolidLine));
    painter->drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), cardRadius, cardRadius);
    if (m_selected) {
        const qreal radius = m_card.form == CardForm::Single ? cardRadius : 4;
        painter->setPen(QPen(colors().accent, 2));
        painter->drawRoundedRect(m_card.memberRect(*m_selected), radius, radius);
    }
}

void CardItem::paintHeading(QPainter *painter, const QList<const Resource *> &members, const Badge &summary,
                            qreal zoom) const
{
    const QRectF area = m_card.memberRect(DiagramCard::whole);
    const Resource &first = resource(0);
    Tile tile{first.glyph, first.node.group, QStringLiteral("× %1").arg(m_card.members.size()), summary};
    if (summary.word.isEmpty())
        tile.caption.word = first.node.kind;
    if (m_card.form == CardForm::Tiles) {
        tile.dimmed = true;
        return paintTitleLine(painter, area, tile);
    }
    painter->fillRect(QRectF(1, area.bottom(), area.width() - 2, 1), colors().hairline());
    const qreal needed = QFontMetricsF(cardFont(TextStyle::Body, 11)).horizontalAdvance(summary.word);
    if (zoom < zoomForCaptions || needed <= captionLine(area).width() - textIndent - 5)
        return paintTile(painter, area, tile, zoom);
    paintTitleLine(painter, titleLine(area), tile);
    paintCounts(painter, captionLine(area), members);
}

void CardItem::paintMember(QPainter *painter, int member, qreal zoom) const
{
    const Resource &shown = resource(member);
    const QRectF area = m_card.memberRect(member);
    Badge badge = shown.badge();
    const QString glyph = badge.glyph.isEmpty() ? shown.glyph : badge.glyph;
    if (m_card.form == CardForm::Cells)
        return paintGlyph(painter, area.adjusted(1.5, 1.5, -1.5, -1.5), glyph, colors().of(badge.tone));
    if (m_card.form == CardForm::Lines)
        return paintCaptionLine(painter, area,
                                {glyph, zoom < zoomForCaptions ? QString() : shown.node.label, badge.tone},
                                colors().text);
    if (m_card.form == CardForm::Tiles) {
        if (standsOut(badge)) {
            const QColor wash = colors().wash(badge.tone);
            paintBox(painter, area, wash, Qt::transparent, cardRadius);
            painter->fillRect(area.adjusted(0, 0, 0, member + 1 == m_card.members.size() ? -cardRadius : 0),
                              wash);
        }
        painter->fillRect(QRectF(1, area.top(), area.width() - 2, 1), colors().hairline());
    }
    badge.word = shown.caption();
    if (shown.isIn(NodeState::Skipped) && !shown.event->blockers.isEmpty())
        badge.word = Tr::tr("Skipped: %1 failed").arg(shown.event->blockers.first());
    const bool passedOver = shown.isIn(NodeState::Skipped) || shown.isIn(NodeState::Cancelled);
    paintTile(
        painter, area,
        {shown.glyph, shown.node.label, shown.isActive() ? shown.elapsed() : QString(), badge, passedOver},
        zoom);
}

} // namespace sw
