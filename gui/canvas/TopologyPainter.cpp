#include "gui/canvas/TopologyPainter.h"

#include "gui/canvas/TopologyLayout.h"
#include "gui/theme/Icons.h"
#include "gui/theme/Typography.h"
#include "model/Translation.h"

#include <QCache>
#include <QPainter>

namespace sw {
namespace {

using Outline = TopologyNode::Form;

constexpr qreal zoomForDetail = 0.45;
constexpr qreal zoomForTitles = 0.28;
constexpr qsizetype mostRules = 8;

/// Sized in the scene's units and unhinted, so that text keeps its width at every zoom.
const QFont &sceneFont(int pixels, bool strong)
{
    thread_local QMap<std::pair<int, bool>, QFont> fonts;
    if (!fonts.contains({pixels, strong})) {
        QFont font = fontFor(strong ? TextStyle::Strong : TextStyle::Body);
        font.setPixelSize(pixels);
        font.setHintingPreference(QFont::PreferNoHinting);
        fonts[{pixels, strong}] = font;
    }
    return fonts[{pixels, strong}];
}

struct FittedText {
    QString text;
    qreal width = 0;
};

/// Measuring costs more than drawing, and every frame asks the same.
FittedText fitted(const QString &text, int pixels, bool strong, qreal room)
{
    thread_local QCache<std::pair<QString, int>, FittedText> known(20'000);
    const std::pair key(text, (int(room) * 64 + pixels) * 2 + int(strong));
    if (const FittedText *found = known.object(key))
        return *found;
    const QFontMetricsF metrics(sceneFont(pixels, strong));
    const QString shown = metrics.elidedText(text.left(200).simplified(), Qt::ElideRight, room);
    const FittedText result{shown, metrics.horizontalAdvance(shown)};
    known.insert(key, new FittedText(result));
    return result;
}

QString cornerNote(const TopologyNode &node, const NodeLook &look)
{
    if (node.group)
        return QStringLiteral("× %1").arg(look.members);
    if (node.given)
        return Tr::tr("input");
    return node.borrowed ? Tr::tr("existing") : QString();
}

} // namespace

TopologyPainter::TopologyPainter(QPainter *painter, const Colors &theme, qreal zoom)
    : m_painter(painter), m_theme(theme), m_zoom(zoom)
{
}

qreal TopologyPainter::paintText(const QRectF &area, const QString &text, int pixels, bool strong,
                                 const QColor &color, bool alignRight) const
{
    if (text.isEmpty() || area.width() < 12)
        return 0;
    const FittedText shown = fitted(text, pixels, strong, area.width());
    m_painter->setFont(sceneFont(pixels, strong));
    m_painter->setPen(color);
    m_painter->drawText(
        QPointF(alignRight ? area.right() - shown.width : area.left(), area.center().y() + pixels * 0.36),
        shown.text);
    return shown.width;
}

/// An address that is cut short reads as another, so parts are left out whole.
void TopologyPainter::paintParts(const QRectF &area, const QStringList &parts, const QColor &color,
                                 bool alignRight) const
{
    for (qsizetype count = parts.size(); count > 0; --count) {
        const QString text = dotted(parts.first(count));
        if (fitted(text, 11, false, area.width()).text == text.simplified() || (count == 1 && !alignRight)) {
            paintText(area, text, 11, false, color, alignRight);
            return;
        }
    }
}

TopologyPainter::Frame TopologyPainter::frameFor(const TopologyNode &node, const NodeLook &look) const
{
    Frame frame{m_theme.surface, m_theme.border(), 8, node.borrowed};
    if (node.form == Outline::Area)
        frame = {mixed(m_theme.canvas, node.borrowed ? m_theme.muted : m_theme.accent, 0.055F),
                 mixed(m_theme.canvas, node.borrowed ? m_theme.muted : m_theme.accent, 0.4F), 12,
                 node.borrowed};
    else if (node.form == Outline::Chip && isSoftwareKind(node.kind))
        frame = softwareFrame();
    else if (node.form == Outline::Chip)
        frame = {node.kind == u"subnet" ? m_theme.surface : mixed(m_theme.surface, m_theme.text, 0.045F),
                 m_theme.hairline(), 6, node.borrowed};
    else if (node.form != Outline::Card)
        frame.radius = node.box.height() / 2;
    if (node.borrowed && node.form != Outline::Area)
        frame = {m_theme.canvas, m_theme.disabled(), frame.radius, true};
    const Tone tone = look.badge.tone;
    if (look.filled)
        frame.fill =
            node.form == Outline::Area ? mixed(m_theme.canvas, m_theme.of(tone), 0.045F) : m_theme.wash(tone);
    if (look.filled || tone == Tone::Danger || tone == Tone::Warning)
        frame.border = mixed(m_theme.surface, m_theme.of(tone), 0.65F);
    return frame;
}

void TopologyPainter::paintFrame(const QRectF &box, const Frame &frame) const
{
    QPen pen(frame.border, 1);
    if (frame.dashed)
        pen.setDashPattern({4, 3});
    m_painter->setPen(pen);
    m_painter->setBrush(frame.fill);
    m_painter->drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), frame.radius, frame.radius);
}

void TopologyPainter::paintNode(const TopologyNode &node, const NodeLook &look, const QList<NodeLook> &badges,
                                Emphasis emphasis) const
{
    const bool opened = node.form == Outline::Badge && emphasis == Emphasis::Selected && node.declared;
    const QRectF box = opened ? openedBox(node, look) : node.box;
    Frame frame = frameFor(node, look);
    const bool lit = emphasis != Emphasis::None && emphasis != Emphasis::Faded;
    m_painter->setOpacity(emphasis == Emphasis::Faded                 ? 0.4
                          : look.dimmed && node.form != Outline::Area ? 0.6
                                                                      : 1);
    if (m_zoom < zoomForDetail) {
        const bool plain =
            node.form == Outline::Area || (m_zoom >= zoomForTitles && node.form != Outline::Chip);
        m_painter->fillRect(box, lit ? m_theme.accent : frame.border);
        if (plain)
            m_painter->fillRect(box.marginsRemoved(QMarginsF() + 1 / m_zoom), frame.fill);
        if (plain && m_zoom >= zoomForTitles)
            paintText({box.left() + 12, box.top(), box.width() - 16, qMin(box.height(), metrics::cardHead)},
                      look.title, 24, false, m_theme.text);
        m_painter->setOpacity(1);
        return;
    }

    frame.radius = opened ? 8 : frame.radius;
    if (node.group && node.form == Outline::Card) {
        for (const qreal step : {8.0, 4.0})
            paintFrame(box.translated(step, -step), frame);
    }
    if (emphasis == Emphasis::Target)
        frame.fill = mixed(frame.fill, m_theme.accent, 0.14F);
    paintFrame(box, frame);
    if (opened)
        paintOpened(box, node, look);
    else if (node.form == Outline::Area)
        paintArea(node, look);
    else if (node.form == Outline::Card)
        paintHead(box, node, look);
    else if (isSoftwareKind(node.kind))
        paintSoftware(node, look);
    else
        paintPill(node, look);
    paintRows(node);
    for (int badge = 0; badge < badges.size(); ++badge) {
        const QRectF place = badgeBox(node, badge);
        paintFrame(place, {Qt::transparent, m_theme.hairline(), place.height() / 2});
        paintGlyph(m_painter,
                   {place.left() + qMin(5.0, place.width() / 2 - 6), place.top(), 12, place.height()},
                   badges[badge].glyph, m_theme.muted);
        paintText(place.adjusted(20, 0, -3, 0), badges[badge].title, 10, false, m_theme.muted);
    }
    if (lit) {
        m_painter->setBrush(Qt::NoBrush);
        m_painter->setPen(QPen(m_theme.accent, emphasis == Emphasis::Candidate ? 1.3 : 2));
        m_painter->drawRoundedRect(box, frame.radius, frame.radius);
    }
    m_painter->setOpacity(1);
}

void TopologyPainter::paintArea(const TopologyNode &node, const NodeLook &look) const
{
    QRectF line(node.box.left() + 16, node.box.top() + 14, node.box.width() - 32, metrics::row);
    paintGlyph(m_painter, {line.left(), line.top(), 16, line.height()}, look.glyph,
               node.borrowed ? m_theme.muted : m_theme.accent);
    line.setLeft(line.left() + 24);
    line.setLeft(line.left() + 6
                 + paintText({line.topLeft(), QSizeF(qMin(line.width(), 204.0), line.height())}, look.title,
                             13, true, m_theme.text));
    if (const qreal used = paintText(line, cornerNote(node, look), 11, false, m_theme.muted); used > 0)
        line.setLeft(line.left() + used + 6);
    paintGlyph(m_painter, {line.left(), line.top(), 13, line.height()}, look.badge.glyph,
               m_theme.of(look.badge.tone));
}

void TopologyPainter::paintHead(const QRectF &box, const TopologyNode &node, const NodeLook &look) const
{
    const bool coloured = look.filled || !look.problem.isEmpty();
    const QColor ink = coloured        ? m_theme.of(look.badge.tone)
                       : node.borrowed ? m_theme.muted
                                       : m_theme.accent;
    const QRectF tile(box.left() + 10, box.top() + 12, 32, 32);
    paintFrame(tile, {mixed(m_theme.surface, ink, 0.15F), Qt::transparent, 7});
    paintGlyph(m_painter, tile.adjusted(7, 7, -7, -7), look.glyph, ink);

    QRectF title(tile.right() + 9, box.top() + 10, box.width() - 60, 18);
    if (const qreal used = paintText(title, cornerNote(node, look), 11, false, m_theme.muted, true); used > 0)
        title.setRight(title.right() - used - 6);
    paintText(title, look.title, 13, true, m_theme.text);
    paintCaption({title.left(), title.bottom() + 1, box.width() - 56, 16}, node, look);
}

void TopologyPainter::paintCaption(QRectF line, const TopologyNode &node, const NodeLook &look) const
{
    if (!look.badge.glyph.isEmpty()) {
        paintGlyph(m_painter, {line.left(), line.top(), 12, line.height()}, look.badge.glyph,
                   m_theme.of(look.badge.tone));
        line.setLeft(line.left() + 16);
    }
    const QStringList parts =
        look.caption.isEmpty() ? QStringList(QString(node.kind).replace('_', ' ')) : look.caption;
    paintParts(line, look.problem.isEmpty() ? parts : QStringList(look.problem),
               look.filled || !look.problem.isEmpty() ? m_theme.of(look.badge.tone) : m_theme.muted);
}

void TopologyPainter::paintPill(const TopologyNode &node, const NodeLook &look) const
{
    const QRectF &box = node.box;
    const bool strong = node.form != Outline::Chip;
    const qreal side = strong ? 16 : 13;
    QRectF line = box.adjusted(strong ? 12 : 6, 0, strong ? -10 : -6, 0);
    paintGlyph(m_painter, {line.left(), line.top(), side, line.height()}, look.glyph, m_theme.muted);
    line.setLeft(line.left() + side + 6);
    if (!look.badge.glyph.isEmpty()) {
        paintGlyph(m_painter, {line.right() - 12, line.top(), 12, line.height()}, look.badge.glyph,
                   m_theme.of(look.badge.tone));
        line.setRight(line.right() - 16);
    }
    if (node.group)
        line.setRight(line.right() - 6
                      - paintText(line, cornerNote(node, look), 11, false, m_theme.muted, true));
    const QStringList facts = strong ? QStringList() : look.facts.mid(0, 1);
    const qreal needed = fitted(facts.value(0), 11, false, 1000).width;
    const bool fits = !facts.isEmpty() && needed + 36 < line.width();
    if (fits)
        paintParts(line, facts, m_theme.muted, true);
    paintText(line.adjusted(0, 0, fits ? -needed - 4 : 0, 0), look.title, strong ? 12 : 11, strong,
              m_theme.text);
}

QRectF TopologyPainter::openedBox(const TopologyNode &badge, const NodeLook &look)
{
    const qsizetype lines = qMin(look.lines.size(), mostRules + 1);
    return {badge.box.topLeft(), QSizeF(qMax(badge.box.width(), 232.0),
                                        metrics::cardHead + (lines > 0 ? 18 * qreal(lines) + 12 : 0))};
}

void TopologyPainter::paintOpened(const QRectF &box, const TopologyNode &node, const NodeLook &look) const
{
    paintHead(box, node, look);
    QStringList lines = look.lines;
    if (lines.size() > mostRules + 1)
        lines = lines.first(mostRules) << Tr::tr("and %n more", nullptr, int(lines.size() - mostRules));
    QRectF line(box.left() + 12, box.top() + metrics::cardHead + 5, box.width() - 20, 18);
    if (!lines.isEmpty())
        m_painter->fillRect(QRectF(box.left(), line.top() - 5, box.width(), 1), m_theme.hairline());
    for (const QString &text : std::as_const(lines)) {
        paintText(line, text, 11, false, m_theme.text);
        line.translate(0, line.height());
    }
}

void TopologyPainter::paintEdge(const TopologyEdge &edge, bool selected) const
{
    const bool isRoute = edge.style == TopologyEdge::Style::Route;
    const QColor color = selected ? m_theme.accent : isRoute ? m_theme.muted : m_theme.disabled();
    QPen pen(color, m_zoom < zoomForDetail ? 0 : selected ? 2 : 1.5);
    if (edge.style == TopologyEdge::Style::Quiet)
        pen.setDashPattern({2.5, 2.5});
    m_painter->strokePath(edge.route, pen);
    if (m_zoom < zoomForDetail)
        return;
    m_painter->setPen(Qt::NoPen);
    m_painter->setBrush(color);
    m_painter->drawEllipse(QPointF(edge.route.elementAt(0)), 3.5, 3.5);
    if (isRoute)
        paintRouteMarks(edge.route, color);
    else
        m_painter->drawEllipse(edge.route.currentPosition(), 3.5, 3.5);
}

void TopologyPainter::paintRemark(const QPointF &point, const QString &text, Tone tone) const
{
    constexpr qreal widest = 300;
    m_painter->save();
    const QPointF anchor = m_painter->worldTransform().map(point);
    m_painter->resetTransform();
    m_painter->setFont(sceneFont(12, false));
    QRectF box =
        m_painter->boundingRect(QRectF(0, 0, widest, 0), Qt::TextWordWrap, text).adjusted(-8, -5, 8, 5);
    box.moveTopLeft({std::max(4.0, std::min(anchor.x() + 14, m_painter->device()->width() - box.width() - 4)),
                     std::min(anchor.y() + 18, m_painter->device()->height() - box.height() - 4)});
    paintFrame(box, {m_theme.of(tone), m_theme.of(tone), 6});
    m_painter->setPen(m_theme.onAccent);
    m_painter->drawText(box.adjusted(8, 5, -7, -5), Qt::TextWordWrap, text);
    m_painter->restore();
}

} // namespace sw
