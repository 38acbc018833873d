#include "gui/widgets/Label.h"

#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"

#include <QEvent>
#include <QPainter>

namespace sw {

Label::Label(const QString &text, Tone tone, TextStyle style) : m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(style));
    setText(text);
}

Label *Label::wrapped(const QString &text, Tone tone, TextStyle style)
{
    auto *label = new Label(text, tone, style);
    label->setWordWrap(true);
    return label;
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Label::showText(const QString &text)
{
    setText(text);
    setHidden(text.isEmpty());
}

QSize Label::minimumSizeHint() const
{
    // A long path or name must not hold the window wide.
    const QSize hint = QLabel::minimumSizeHint();
    return {qMin(hint.width(), 6 * fontMetrics().averageCharWidth()), hint.height()};
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(!wordWrap() && sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(colors().of(m_tone));
    const QRect area = contentsRect();
    if (wordWrap())
        painter.drawText(area, int(alignment()) | Qt::TextWordWrap, text());
    else
        painter.drawText(area, int(alignment()),
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

Chip::Chip(const Badge &badge)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(TextStyle::Strong));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setBadge(badge);
}

void Chip::setBadge(const Badge &badge)
{
    m_badge = badge;
    setText(badge.word);
    update();
}

QSize Chip::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + 38, fontMetrics().height() + 10};
}

void Chip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor ink = colors().of(m_badge.tone);
    paintBox(&painter, rect(), colors().wash(m_badge.tone), mixed(colors().surface, ink, 0.35F),
             height() / 2.0);
    paintGlyph(&painter, QRectF(9, 0, 14, height()), m_badge.glyph, ink);
    painter.setPen(ink);
    painter.drawText(rect().adjusted(27, 0, 0, 0), Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute,
                     text());
}

GlyphLabel::GlyphLabel(int side)
{
    setFixedSize(side, side);
}

void GlyphLabel::setGlyph(const QString &glyph, Tone tone)
{
    m_glyph = glyph;
    m_tone = tone;
    update();
}

void GlyphLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintGlyph(&painter, rect(), m_glyph, colors().of(m_tone));
}

Hairline::Hairline()
{
    setFixedHeight(1);
    setBackgroundRole(QPalette::Midlight);
    setAutoFillBackground(true);
}

} // namespace sw
