#include "gui/graph/CardItem.h"

#include "gui/graph/CardParts.h"
#include "gui/models/ResourceModel.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "model/stack/Address.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <numeric>

namespace sw {
namespace {

using namespace cardParts;
using CardForm = DiagramCard::Form;

constexpr qreal cardRadius = 7;
constexpr qreal blockedOpacity = 0.55;

/// What is finished steps back, so that the eye goes to what is not.
bool standsOut(const Badge &badge)
{
    return badge.tone != Tone::Muted && badge.tone != Tone::Success;
}

/// A label without its module, for a line under a heading that names it.
QString localLabel(const GraphNode &node, QString label)
{
    return node.module.isEmpty() ? label : label.remove(node.module + '.');
}

/// A card has little room, and the end of an address tells most: `pool["eu"].web` becomes "eu.web".
QString briefLabel(const GraphNode &node, const QString &label)
{
    if (node.module.isEmpty() || !label.startsWith(node.module + '.'))
        return label;
    QStringList steps;
    for (const AddressStep &step : stepsOfAddress(node.module))
        steps += step.subscript.contains('"') ? step.subscript.mid(2).chopped(2) : step.text();
    return steps.join('.') + '.' + localLabel(node, label);
}

} // namespace

CardItem::CardItem(DiagramCard card, const ResourceModel *model, bool crowded)
    : m_card(std::move(card)), m_model(model), m_crowded(crowded && m_card.form == CardForm::Single)
{
    setPos(m_card.box.topLeft());
    setFlag(ItemUsesExtendedStyleOption, m_card.members.size() > 1);
}

const Resource &CardItem::resource(int member) const
{
    return m_model->resources()[m_card.members[qMax(member, 0)]];
}

QString CardItem::nameOf(int member) const
{
    return member == DiagramCard::whole ? resource(0).node.group : resource(member).node.address;
}

QList<int> CardItem::stops() const
{
    if (m_card.form == CardForm::Folded)
        return {DiagramCard::whole};
    QList<int> members(m_card.form == CardForm::Junction ? 0 : m_card.members.size());
    std::iota(members.begin(), members.end(), 0);
    return members;
}

std::optional<int> CardItem::memberAt(const QPointF &point) const
{
    if (m_card.form == CardForm::Junction || !m_card.box.contains(point))
        return {};
    for (const int member : stops()) {
        if (sceneRectOf(member).contains(point))
            return member;
    }
    return DiagramCard::whole;
}

QRectF CardItem::sceneRectOf(int member) const
{
    return m_card.memberRect(member).translated(pos());
}

QRectF CardItem::foldHandle() const
{
    constexpr QSizeF size(56, 26);
    return m_card.members.size() > 1 ? QRectF(m_card.box.topRight() - QPointF(size.width(), 0), size)
                                     : QRectF();
}

bool CardItem::isBlocked(int member) const
{
    const auto skipped = [this](int index) { return m_model->resources()[index].isIn(NodeState::Skipped); };
    return member == DiagramCard::whole ? std::ranges::all_of(m_card.members, skipped)
                                        : skipped(m_card.members[member]);
}

void CardItem::setMarked(Mark mark, const QList<int> &members)
{
    if (std::exchange(mark == Mark::Selected ? m_selected : m_critical, members) != members)
        update();
}

bool CardItem::isMarked(Mark mark, int member) const
{
    const QList<int> &marked = mark == Mark::Selected ? m_selected : m_critical;
    return !marked.isEmpty()
           && (member == DiagramCard::whole || marked.contains(member)
               || marked.contains(DiagramCard::whole));
}

QRectF CardItem::boundingRect() const
{
    return {-2, -2, m_card.box.width() + 4, m_card.box.height() + 4};
}

void CardItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *)
{
    const QRectF frame({}, m_card.box.size());
    if (m_card.form == CardForm::Junction)
        return paintBox(painter, frame, m_critical.isEmpty() ? colors().disabled() : criticalColor(),
                        Qt::transparent, frame.width() / 2);

    QList<const Resource *> members;
    for (int member = 0; member < m_card.members.size(); ++member)
        members += &resource(member);
    const Badge summary = members.size() == 1 ? members.first()->badge() : summaryBadge(members);
    const Colors &theme = colors();
    const QColor border =
        summary.tone == Tone::Muted ? theme.border() : mixed(theme.surface, theme.of(summary.tone), 0.6F);
    const qreal zoom = painter->worldTransform().m11();
    if (zoom < (m_crowded ? 0.8 : 0.25))
        return paintPlainly(painter, summary, border, zoom);

    const bool washed = members.size() == 1 && standsOut(summary);
    paintBox(painter, frame,
             isBlocked(DiagramCard::whole) ? theme.canvas
             : washed                      ? theme.wash(summary.tone)
                                           : theme.surface,
             Qt::transparent, cardRadius);
    for (const int member : stops()) {
        if (member != DiagramCard::whole && option->exposedRect.intersects(m_card.memberRect(member))) {
            painter->setOpacity(isBlocked(member) ? blockedOpacity : 1);
            paintMember(painter, member, zoom);
        }
    }
    painter->setOpacity(isBlocked(DiagramCard::whole) ? blockedOpacity : 1);
    if (members.size() > 1)
        paintHeading(painter, members, summary, zoom);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(border, 1, members.first()->node.existing ? Qt::DashLine : Qt::SolidLine));
    painter->drawRoundedRect(frame.adjusted(0.5, 0.5, -0.5, -0.5), cardRadius, cardRadius);
    painter->setOpacity(1);
    paintMarks(painter, m_critical, QPen(criticalColor(), 1.6));
    paintMarks(painter, m_selected, QPen(theme.accent, 2.4));
}

/// Square and unsmoothed, which is many times quicker.
void CardItem::paintPlainly(QPainter *painter, const Badge &summary, const QColor &border, qreal zoom) const
{
    const QRectF frame({}, m_card.box.size());
    const QColor edge = !m_selected.isEmpty()   ? colors().accent
                        : !m_critical.isEmpty() ? criticalColor()
                                                : border;
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(frame, edge);
    if (m_crowded && zoom >= 0.45) {
        const qreal line = (m_selected.isEmpty() && m_critical.isEmpty() ? 1 : 2) / zoom;
        const Resource &shown = resource(0);
        painter->fillRect(frame.adjusted(line, line, -line, -line),
                          standsOut(summary) ? colors().wash(summary.tone) : colors().surface);
        paintGlyph(painter, QRectF(8, 0, 20, frame.height()),
                   summary.glyph.isEmpty() ? shown.glyph : summary.glyph, colors().of(summary.tone));
        paintCardText(painter, frame.adjusted(34, 0, -4, 0), briefLabel(shown.node, shown.node.label),
                      cardFont(TextStyle::Body, 18), isBlocked(0) ? colors().disabled() : colors().text);
    }
    painter->setRenderHint(QPainter::Antialiasing);
}

void CardItem::paintMarks(QPainter *painter, const QList<int> &members, const QPen &pen) const
{
    painter->setPen(pen);
    for (const int member : members) {
        if (member == DiagramCard::whole || m_card.form == CardForm::Single
            || m_card.form == CardForm::Folded)
            painter->drawRoundedRect(QRectF({}, m_card.box.size()), cardRadius, cardRadius);
        else
            painter->drawRoundedRect(m_card.memberRect(member), 4, 4);
    }
}

void CardItem::paintHeading(QPainter *painter, const QList<const Resource *> &members, const Badge &summary,
                            qreal zoom) const
{
    const bool folded = m_card.form == CardForm::Folded;
    const QRectF area = m_card.memberRect(DiagramCard::whole);
    const Resource &first = resource(0);
    Tile tile{first.glyph, briefLabel(first.node, first.node.group),
              QStringLiteral("× %1").arg(m_card.members.size()), summary};
    tile.chevron = folded ? "chevron-right" : "chevron-down";
    if (summary.word.isEmpty())
        tile.caption.word = first.node.kind;
    if (m_card.form == CardForm::Tiles) {
        tile.dimmed = true;
        return paintTitleLine(painter, area, tile);
    }
    if (folded)
        paintShares(painter, QRectF(11, area.bottom() - 10, area.width() - 22, 3), members);
    else
        painter->fillRect(QRectF(1, area.bottom(), area.width() - 2, 1), colors().hairline());
    if (zoom < zoomForCaptions || fitsCaption(summary.word, area))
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
    const QString label = m_card.form == CardForm::Single ? briefLabel(shown.node, shown.node.label)
                                                          : localLabel(shown.node, shown.node.label);
    if (m_card.form == CardForm::Lines)
        return paintCaptionLine(
            painter, area, {glyph, zoom < zoomForCaptions ? QString() : label, badge.tone}, colors().text);
    if (m_card.form == CardForm::Tiles) {
        if (standsOut(badge)) {
            const QColor wash = colors().wash(badge.tone);
            paintBox(painter, area, wash, Qt::transparent, cardRadius);
            painter->fillRect(area.adjusted(0, 0, 0, member + 1 == m_card.members.size() ? -cardRadius : 0),
                              wash);
        }
        painter->fillRect(QRectF(1, area.top(), area.width() - 2, 1), colors().hairline());
    }
    if (zoom >= zoomForCaptions)
        badge.word = captionFor(shown, area);
    paintTile(painter, area,
              {shown.glyph, label, shown.isActive() ? shown.elapsed() : QString(), badge,
               shown.isIn(NodeState::Cancelled)},
              zoom);
}

} // namespace sw
