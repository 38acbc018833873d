#include "gui/editor/Gutter.h"

#include "gui/editor/CodeView.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"

#include <QCoreApplication>
#include <QPainter>

namespace sw {
namespace {

constexpr int markSide = 12;
constexpr int gutterPadding = 6;

} // namespace

Gutter::Gutter(CodeView *view) : QWidget(view), m_view(view) {}

QSize Gutter::sizeHint() const
{
    const qsizetype digits = std::max<qsizetype>(2, QString::number(m_view->blockCount()).size());
    return {markSide + 3 * gutterPadding + fontMetrics().horizontalAdvance(QString(digits, '9')), 0};
}

bool Gutter::event(QEvent *event)
{
    if (event->type() == QEvent::Wheel)
        return QCoreApplication::sendEvent(m_view->viewport(), event);
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    m_view->showProblemsAt(help->y(), help->globalPos());
    return true;
}

void Gutter::paintEvent(QPaintEvent *)
{
    QHash<int, Severity> worst;
    for (const CodeView::Mark &mark : m_view->marks()) {
        if (!worst.contains(mark.range.blockNumber()))
            worst.insert(mark.range.blockNumber(), mark.problem.severity);
    }
    QPainter painter(this);
    painter.fillRect(rect(), colors().surface);
    for (const auto &[number, line] : m_view->visibleLines()) {
        if (m_view->isTinted(number))
            painter.fillRect(width() - 2, line.top(), 2, line.height(), colors().accent);
        if (worst.contains(number)) {
            const Badge badge = badgeFor(worst[number]);
            paintGlyph(&painter,
                       QRect(gutterPadding, line.top() + (line.height() - markSide) / 2, markSide, markSide),
                       badge.glyph, colors().of(badge.tone));
        }
        painter.setPen(number == m_view->textCursor().blockNumber() ? colors().text : colors().muted);
        painter.drawText(QRect(0, line.top(), width() - gutterPadding - 2, line.height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(number + 1));
    }
}

void Gutter::mousePressEvent(QMouseEvent *event)
{
    m_view->setFocus(Qt::MouseFocusReason);
    m_pressedLine = m_view->cursorForPosition({0, event->pos().y()}).blockNumber();
    mouseMoveEvent(event);
}

void Gutter::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QTextBlock from = m_view->document()->findBlockByNumber(m_pressedLine);
    QTextCursor cursor = m_view->cursorForPosition({0, event->pos().y()});
    const QTextBlock to = cursor.block();
    const auto endOf = [](const QTextBlock &block) { return block.position() + block.length() - 1; };
    if (!from.isValid())
        return;
    cursor.setPosition(to < from ? endOf(from) : from.position());
    cursor.setPosition(to < from ? to.position() : endOf(to), QTextCursor::KeepAnchor);
    m_view->setTextCursor(cursor);
}

} // namespace sw
