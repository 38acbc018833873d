#include "gui/inspector/editors/Toggles.h"

#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"

#include <QKeyEvent>
#include <QPainter>

namespace sw {
namespace {

bool showsFocusRing(const QWidget &widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace

Switch::Switch()
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Switch::sizeHint() const
{
    const int line = fontMetrics().height();
    return {2 * line + 4, line + 6};
}

void Switch::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRectF track = QRectF(rect()).adjusted(2, 2, -2, -2);
    const QColor fill = isChecked() ? colors().accent : colors().disabled();
    paintBox(&painter, track, fill, Qt::transparent, track.height() / 2);
    const qreal side = track.height() - 4;
    const QRectF knob(isChecked() ? track.right() - side - 2 : track.left() + 2, track.top() + 2, side, side);
    paintBox(&painter, knob, colors().surface, Qt::transparent, side / 2);
    if (showsFocusRing(*this))
        paintBox(&painter, rect(), Qt::transparent, colors().accent, height() / 2.0);
}

Disclosure::Disclosure()
{
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Disclosure::setSummary(const QString &summary)
{
    m_summary = summary;
    update();
}

QSize Disclosure::sizeHint() const
{
    return {0, fontMetrics().height() + 16};
}

void Disclosure::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, colors().hairline());
    QRect line = rect().adjusted(0, 8, 0, 0);
    if (showsFocusRing(*this))
        paintBox(&painter, line, Qt::transparent, colors().accent, 3);
    paintGlyph(&painter, QRect(line.topLeft(), QSize(16, line.height())),
               isChecked() ? "chevron-down" : "chevron-right", colors().muted);
    line.setLeft(20);
    painter.setFont(fontFor(TextStyle::Strong));
    painter.setPen(colors().text);
    painter.drawText(line, Qt::AlignVCenter, text());
    if (isChecked())
        return;
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(text()) + 8);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colors().muted);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_summary, Qt::ElideRight, line.width()));
}

void Disclosure::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setChecked(event->key() == Qt::Key_Right);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        toggle();
    else
        QAbstractButton::keyPressEvent(event);
}

QToolButton *fieldButton(const QString &glyph, const QString &help)
{
    auto *button = new QToolButton;
    button->setIcon(themedIcon(glyph, Tone::Muted));
    button->setIconSize({14, 14});
    button->setFixedSize(20, 20);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(help);
    button->setAccessibleName(help);
    return button;
}

} // namespace sw
