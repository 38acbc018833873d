#include "gui/inspector/editors/ValueEdit.h"

#include "gui/inspector/editors/ChoiceList.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <limits>

namespace sw {
namespace {

constexpr int arrowWidth = 22;

} // namespace

ValueEdit::ValueEdit(QWidget *parent)
    : QLineEdit(parent), m_guard(
                             this,
                             [this] {
                                 closeList();
                                 commit();
                             },
                             [this](QWidget *widget) { return m_list && m_list->isAncestorOf(widget); })
{
    setMaxLength(std::numeric_limits<int>::max());
    setTextMargins(4, 0, 2, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textEdited, this, [this] { offer(true); });
    connect(this, &QLineEdit::textChanged, this, [this](const QString &text) {
        setEchoMode(m_input.password && !text.startsWith("${") ? Password : Normal);
    });
}

ValueEdit::~ValueEdit()
{
    delete m_list;
}

void ValueEdit::setChoices(const Choices *choices, const FieldInput &input, const YamlPath &entry)
{
    m_choices = choices;
    m_input = input;
    m_entry = entry;
    setTextMargins(4, 0, input.hasChoices() ? arrowWidth : 2, 0);
    // The cloud's answer may arrive while the list is open.
    if (isChoosing() && m_list->lit().isEmpty())
        offer(m_filtered);
}

void ValueEdit::showValue(const QString &text)
{
    const bool typing = isModified() && this->text() != m_value;
    m_value = text;
    m_detail = m_choices ? m_choices->detail(m_input, text) : QString();
    if (!typing && this->text() != text) {
        setText(text);
        if (!hasFocus())
            setCursorPosition(0);
    }
    update();
}

void ValueEdit::setFaulty(bool faulty)
{
    m_faulty = faulty;
    update();
}

void ValueEdit::beginExpression()
{
    setFocus(Qt::OtherFocusReason);
    if (!text().contains("${")) {
        selectAll();
        insert("${}");
    }
    const qsizetype end = text().lastIndexOf('}');
    setCursorPosition(int(end < 0 ? text().size() : end));
    offer(true);
}

void ValueEdit::commit()
{
    if (text() == "${}")
        return revert();
    if (isReadOnly() || text() == m_value)
        return;
    // Set anew, it has no typing left to undo, and the Undo key goes to the document.
    m_value = text();
    const int cursor = cursorPosition();
    setText(m_value);
    setCursorPosition(hasFocus() ? cursor : 0);
    emit committed(QString(m_value));
}

void ValueEdit::revert()
{
    closeList();
    if (text() != m_value)
        setText(m_value);
}

bool ValueEdit::isChoosing() const
{
    return m_list && m_list->isVisible();
}

void ValueEdit::closeList()
{
    if (m_list)
        m_list->hide();
}

qsizetype ValueEdit::wordStart() const
{
    return m_input.expressions ? expressionWordStart(text().left(cursorPosition())) : -1;
}

void ValueEdit::offer(bool filtered)
{
    const qsizetype start = filtered ? wordStart() : -1;
    m_filtered = filtered;
    m_completing = start >= 0;
    if (!m_choices || isReadOnly() || (filtered && !m_completing && !m_input.hasChoices()))
        return closeList();
    const QString typed = m_completing ? text().mid(start, cursorPosition() - start) : text().trimmed();
    QList<Choice> choices =
        m_completing ? m_choices->words(typed, m_input, m_entry) : m_choices->values(m_input, m_entry);
    if (filtered) {
        // "web." also finds "web[*].ip".
        choices.removeIf([&typed](const Choice &choice) {
            return !choice.text.contains(typed, Qt::CaseInsensitive)
                   && !QString(choice.text).remove("[*]").contains(typed, Qt::CaseInsensitive);
        });
    }
    if (!m_list) {
        m_list = new ChoiceList(this);
        connect(m_list, &ChoiceList::chosen, this, &ValueEdit::take);
    }
    const bool explains = !filtered && m_input.hasChoices();
    m_list->offer(choices, filtered ? QString() : text(),
                  explains ? tr("Nothing to list. Type a name.") : QString());
}

void ValueEdit::take(const QString &text)
{
    const qsizetype start = m_completing ? wordStart() : -1;
    if (start < 0) {
        closeList();
        setText(text);
        commit();
        emit confirmed();
        return;
    }
    const bool closed = this->text().indexOf('}', cursorPosition()) >= 0;
    setSelection(int(start), cursorPosition() - int(start));
    insert(closed ? text : text + '}');
    if (!closed)
        cursorBackward(false);
    closeList();
}

bool ValueEdit::event(QEvent *event)
{
    if (TypingGuard::isUndoShortcut(event) && !isModified()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::ToolTip && echoMode() == Normal
        && fontMetrics().horizontalAdvance(text().left(500)) > width() - 2 * arrowWidth) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    const bool offered = event->type() == QEvent::ShortcutOverride;
    const int key = offered || event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (offered && key == Qt::Key_Escape && (isChoosing() || text() != m_value)) {
        event->accept();
        return true;
    }
    if (!offered && key == Qt::Key_Tab && isChoosing() && !m_list->lit().isEmpty()) {
        const bool staysHere = m_completing;
        take(m_list->lit());
        if (staysHere)
            return true;
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent *event)
{
    static const QHash<int, int> steps{
        {Qt::Key_Down, 1}, {Qt::Key_Up, -1}, {Qt::Key_PageDown, 8}, {Qt::Key_PageUp, -8}};
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (isChoosing() && steps.contains(key)) {
        m_list->step(steps[key]);
    } else if (key == Qt::Key_Down || (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)) {
        offer(key == Qt::Key_Space && wordStart() >= 0);
    } else if (enter && isChoosing() && !m_list->lit().isEmpty()) {
        take(m_list->lit());
    } else if (enter) {
        closeList();
        commit();
        emit confirmed();
    } else if (key == Qt::Key_Escape && isChoosing()) {
        closeList();
    } else if (key == Qt::Key_Escape && text() != m_value) {
        revert();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ValueEdit::mousePressEvent(QMouseEvent *event)
{
    const bool wasChoosing = isChoosing();
    QLineEdit::mousePressEvent(event);
    const bool onArrow = event->position().x() >= width() - arrowWidth - 4;
    if (event->button() != Qt::LeftButton || !m_input.hasChoices())
        return;
    if (wasChoosing)
        closeList();
    else if (onArrow || !text().contains("${"))
        offer(false);
}

void ValueEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (m_faulty)
        paintBox(&painter, rect(), Qt::transparent, colors().of(Tone::Danger));
    if (!m_input.hasChoices())
        return;
    paintGlyph(&painter, QRect(width() - arrowWidth, 0, 16, height()), "chevron-down",
               isReadOnly() ? colors().disabled() : colors().muted);
    const QRect spare = rect().adjusted(fontMetrics().horizontalAdvance(text()) + 20, 0, -arrowWidth - 2, 0);
    if (m_detail.isEmpty() || text() != m_value || spare.width() < 40)
        return;
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colors().muted);
    painter.drawText(spare, Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(m_detail, Qt::ElideRight, spare.width()));
}

} // namespace sw
