#include "gui/inspector/editors/BlockEdit.h"

#include "gui/inspector/editors/ChoiceList.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextBlock>

namespace sw {
namespace {

bool handsIn(const QKeyEvent &event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
           && event.modifiers() & Qt::ControlModifier;
}

} // namespace

BlockEdit::BlockEdit()
    : m_guard(
          this,
          [this] {
              closeList();
              commit();
          },
          [this](QWidget *widget) { return m_list && m_list->isAncestorOf(widget); })
{
    setFont(fontFor(TextStyle::Code));
    setFrameShape(NoFrame);
    setViewportMargins(3, 3, 3, 3);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &BlockEdit::fit);
    fit();
}

BlockEdit::~BlockEdit()
{
    delete m_list;
}

void BlockEdit::setChoices(const Choices *choices, const FieldInput &input, const YamlPath &entry)
{
    m_choices = choices;
    m_input = input;
    m_entry = entry;
}

std::optional<QString> BlockEdit::typedWord() const
{
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const qsizetype start = m_input.expressions ? expressionWordStart(before) : -1;
    return start < 0 ? std::nullopt : std::optional(before.mid(start));
}

void BlockEdit::offer()
{
    const std::optional<QString> typed = typedWord();
    if (!typed || !m_choices || isReadOnly())
        return closeList();
    QList<Choice> choices = m_choices->words(*typed, m_input, m_entry);
    choices.removeIf([&](const Choice &choice) {
        return !choice.text.contains(*typed, Qt::CaseInsensitive)
               && !QString(choice.text).remove("[*]").contains(*typed, Qt::CaseInsensitive);
    });
    if (!m_list) {
        m_list = new ChoiceList(this);
        connect(m_list, &ChoiceList::chosen, this, &BlockEdit::take);
    }
    m_list->offer(choices, {}, {});
}

void BlockEdit::take(const QString &name)
{
    QTextCursor cursor = textCursor();
    const bool closed = cursor.block().text().indexOf('}', cursor.positionInBlock()) >= 0;
    cursor.setPosition(cursor.position() - int(typedWord().value_or(QString()).size()),
                       QTextCursor::KeepAnchor);
    cursor.insertText(closed ? name : name + '}');
    setTextCursor(cursor);
    closeList();
}

bool BlockEdit::isChoosing() const
{
    return m_list && m_list->isVisible();
}

void BlockEdit::closeList()
{
    if (m_list)
        m_list->hide();
}

void BlockEdit::fit()
{
    setFixedHeight(qBound(2, blockCount(), 12) * fontMetrics().lineSpacing() + 26);
}

/// toPlainText() would turn no-break spaces into plain ones.
QString BlockEdit::exactText() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void BlockEdit::showValue(const QString &text)
{
    m_value = text;
    if (!document()->isModified() && exactText() != text) {
        setPlainText(text);
        document()->setModified(false);
    }
}

void BlockEdit::commit()
{
    if (isReadOnly() || !document()->isModified())
        return;
    document()->clearUndoRedoStacks();
    document()->setModified(false);
    if (exactText() != m_value)
        emit committed(exactText());
}

bool BlockEdit::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (TypingGuard::isUndoShortcut(event) && !document()->isModified() && !document()->isRedoAvailable()) {
        event->ignore();
        return true;
    }
    if (type == QEvent::ShortcutOverride && handsIn(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (type == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab && isChoosing()
        && !m_list->lit().isEmpty()) {
        take(m_list->lit());
        return true;
    }
    if (type == QEvent::Paint) {
        QPainter painter(this);
        paintBox(&painter, rect(), colors().surface, hasFocus() ? colors().accent : colors().border());
    } else if (type == QEvent::FocusIn || type == QEvent::FocusOut) {
        QWidget::update();
    }
    return QPlainTextEdit::event(event);
}

void BlockEdit::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (handsIn(*event)) {
        closeList();
        commit();
    } else if (isChoosing() && (key == Qt::Key_Down || key == Qt::Key_Up)) {
        m_list->step(key == Qt::Key_Down ? 1 : -1);
    } else if (isChoosing() && (key == Qt::Key_Return || key == Qt::Key_Enter) && !m_list->lit().isEmpty()) {
        take(m_list->lit());
    } else if (isChoosing() && key == Qt::Key_Escape) {
        closeList();
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offer();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        if (!event->text().isEmpty() || isChoosing())
            offer();
    }
}

} // namespace sw
