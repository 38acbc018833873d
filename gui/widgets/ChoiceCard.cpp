#include "gui/widgets/ChoiceCard.h"

#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"

#include <QPainter>

namespace sw {

ChoiceCard::ChoiceCard(const QString &name, const QString &glyph, const QString &title, const QString &help)
    : m_glyph(glyph)
{
    setObjectName(name);
    setText(title);
    setAccessibleDescription(help);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize ChoiceCard::sizeHint() const
{
    return {10 * fontMetrics().height(), 36 + 3 * fontMetrics().height()};
}

void ChoiceCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const bool focused = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const bool lit = underMouse() || focused || isChecked();
    paintBox(&painter, rect(), lit ? colors().wash(Tone::Accent) : colors().canvas,
             lit ? colors().accent : colors().border(), 10);
    if (focused)
        paintBox(&painter, rect().adjusted(1, 1, -1, -1), Qt::transparent, colors().accent, 9);
    const QRectF tile(16, 16, 36, 36);
    paintBox(&painter, tile, isChecked() ? colors().accent : colors().selection(), Qt::transparent, 8);
    paintGlyph(&painter, tile.adjusted(8, 8, -8, -8), m_glyph,
               isChecked() ? colors().onAccent : colors().accent);
    QRect words = rect().adjusted(64, 16, -12, -8);
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(colors().text);
    painter.drawText(words, painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));
    words.setTop(words.top() + fontMetrics().height() + 4);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colors().muted);
    painter.drawText(words, Qt::TextWordWrap, accessibleDescription());
}

} // namespace sw
