#include "gui/live/CopyRow.h"

#include "gui/models/Row.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"
#include "model/values/ValueText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace sw {
namespace {

constexpr qsizetype longestShownValue = 600;

} // namespace

CopyRow::CopyRow(const QString &name, const QString &value) : m_name(name), m_value(value)
{
    setObjectName("copy:" + name);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Copy %1: %2").arg(name, value.left(longestShownValue)));
    setToolTip(plainToolTip(value.left(longestShownValue)));
    setEnabled(value != sensitivePlaceholder);
    connect(this, &QAbstractButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_value);
        m_copied = true;
        update();
    });
}

bool CopyRow::isStacked() const
{
    return m_value.size() > 18 || m_name.size() + m_value.size() > 32;
}

QSize CopyRow::sizeHint() const
{
    return {0, (isStacked() ? 2 : 1) * fontMetrics().height() + 8};
}

bool CopyRow::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event) == QKeySequence::Copy) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        m_copied = false;
    return QAbstractButton::event(event);
}

void CopyRow::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void CopyRow::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const bool ringed = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const bool lit = isEnabled() && (underMouse() || ringed);
    if (lit)
        paintBox(&painter, rect().adjusted(4, 0, -4, 0), colors().wash(Tone::Muted),
                 ringed ? colors().accent : QColor(Qt::transparent), 4);
    const int line = fontMetrics().height();
    QRect nameArea(12, 4, width() - 46, line);
    if (isEnabled())
        paintGlyph(&painter, QRectF(width() - 26, 4, 14, line), m_copied ? "done" : "copy",
                   m_copied ? colors().of(Tone::Success)
                   : lit    ? colors().text
                            : colors().disabled());

    painter.setFont(fontFor(TextStyle::Code));
    const QRect valueArea = isStacked() ? nameArea.adjusted(0, line, 22, line) : nameArea;
    const QString value = painter.fontMetrics().elidedText(m_value.left(longestShownValue).simplified(),
                                                           Qt::ElideRight, valueArea.width());
    painter.setPen(isEnabled() ? colors().text : colors().muted);
    painter.drawText(valueArea, Qt::AlignVCenter | (isStacked() ? Qt::AlignLeft : Qt::AlignRight), value);
    if (!isStacked())
        nameArea.setWidth(nameArea.width() - painter.fontMetrics().horizontalAdvance(value) - 8);
    painter.setFont(font());
    painter.setPen(colors().muted);
    painter.drawText(nameArea, Qt::AlignVCenter,
                     fontMetrics().elidedText(m_name, Qt::ElideRight, nameArea.width()));
}

} // namespace sw
