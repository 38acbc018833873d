#include "gui/editor/CodeView.h"

#include "gui/editor/Gutter.h"
#include "gui/editor/LineEdits.h"
#include "gui/editor/Places.h"
#include "gui/models/Row.h"
#include "gui/models/Wording.h"
#include "gui/theme/Typography.h"

#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sw {
namespace {

constexpr int lineGap = 4;

/// Plain text ignores a block's line height, so the gap is added below each line's rectangle.
class AiryLayout final : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock &block) const override
    {
        const QRectF rect = QPlainTextDocumentLayout::blockBoundingRect(block);
        return rect.isNull() ? rect : rect.adjusted(0, 0, 0, lineGap);
    }
};

} // namespace

CodeView::CodeView(QAction *undo, QAction *redo) : m_undo(undo), m_redo(redo), m_gutter(new Gutter(this))
{
    auto *text = new QTextDocument(this);
    text->setDocumentLayout(new AiryLayout(text));
    setDocument(text);
    // paintEvent() draws the selection, since Qt's would leave the gaps out.
    QPalette seeThrough;
    seeThrough.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(seeThrough);
    setCornerWidget(new QWidget);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    setLayoutDirection(Qt::LeftToRight);
    setFont(fontFor(TextStyle::Code));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    document()->setDocumentMargin(8);
    // A dropped file is for the window to open.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);

    connect(document(), &QTextDocument::contentsChange, this, [this](int position) {
        m_highlighter.forgetFrom(document()->findBlock(position).blockNumber());
    });
    connect(this, &CodeView::blockCountChanged, this, &CodeView::placeGutter);
    connect(this, &CodeView::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &CodeView::cursorPositionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &CodeView::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    placeGutter();
}

void CodeView::setSearch(const QString &text, Qt::CaseSensitivity sensitivity)
{
    m_highlighter.setSearch(text, sensitivity);
    viewport()->update();
}

void CodeView::showProblems(const Diagnostics &problems, const QString &file)
{
    // Each mark is a cursor that every keystroke has to move. The Problems pane lists the rest.
    constexpr qsizetype mostMarks = 300;
    QString text;
    QList<Mark> marks;
    for (const Diagnostic &problem : problems) {
        if (problem.location.line == 0 || problem.location.file != file)
            continue;
        if (marks.isEmpty()) {
            QTextCursor all(document());
            all.select(QTextCursor::Document);
            text = exactText(all);
        }
        const QTextBlock block =
            document()->findBlockByNumber(std::min(problem.location.line, blockCount()) - 1);
        const qsizetype column =
            places::offsetOf(QStringView(text).sliced(block.position()), {{}, 1, problem.location.column});
        const YamlSpan span = places::spanOfProblem(text, block.position() + column);
        QTextCursor range(block);
        range.setPosition(int(span.begin));
        range.setPosition(int(span.end), QTextCursor::KeepAnchor);
        marks += {range, problem};
        if (marks.size() == mostMarks)
            break;
    }
    setMarks(marks);
}

void CodeView::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    std::ranges::stable_sort(m_marks, {}, [](const Mark &mark) { return mark.problem.severity; });
    underlineMarks();
    m_gutter->update();
}

void CodeView::underlineMarks()
{
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Mark &mark : std::as_const(m_marks)) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colors().of(badgeFor(mark.problem.severity).tone));
        underlines.prepend({mark.range, format});
    }
    setExtraSelections(underlines);
}

void CodeView::setTinted(const QList<LineRange> &ranges)
{
    if (std::exchange(m_tinted, ranges) == ranges)
        return;
    viewport()->update();
    m_gutter->update();
}

bool CodeView::isTinted(int line) const
{
    return std::ranges::any_of(
        m_tinted, [line](const LineRange &range) { return range.first <= line && line <= range.last; });
}

void CodeView::reveal(const LineRange &range)
{
    const int top = firstVisibleBlock().blockNumber();
    const int room = viewport()->height() / (fontMetrics().lineSpacing() + lineGap) - 1;
    if (range.first < top || range.last >= top + room)
        verticalScrollBar()->setValue(document()->findBlockByNumber(range.first).firstLineNumber()
                                      - std::max(0, (room - (range.last - range.first)) / 3));
}

void CodeView::selectRange(qsizetype anchor, qsizetype position)
{
    const qsizetype last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(int(std::min(anchor, last)));
    cursor.setPosition(int(std::min(position, last)), QTextCursor::KeepAnchor);
    reveal({cursor.blockNumber(), cursor.blockNumber()});
    setTextCursor(cursor);
}

QList<CodeView::VisibleLine> CodeView::visibleLines() const
{
    QList<VisibleLine> lines;
    QTextBlock block = firstVisibleBlock();
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top < viewport()->height(); block = block.next()) {
        // The last line's rectangle takes in the document's margin.
        const qreal height =
            blockBoundingRect(block).height() - (block.next().isValid() ? 0 : document()->documentMargin());
        lines += {block.blockNumber(), QRect(0, qRound(top) - lineGap / 2, viewport()->width(),
                                             qRound(top + height) - qRound(top))};
        top += height;
    }
    return lines;
}

void CodeView::showProblemsAt(int y, const QPoint &globalPosition)
{
    const QTextCursor pointed = cursorForPosition({0, y});
    QStringList problems;
    for (const Mark &mark : std::as_const(m_marks)) {
        if (mark.range.block() == pointed.block() && y <= cursorRect(pointed).bottom() + lineGap)
            problems += (mark.problem.message + '\n' + mark.problem.hint).trimmed();
    }
    if (problems.isEmpty())
        QToolTip::hideText();
    else
        QToolTip::showText(globalPosition, plainToolTip(problems.mid(0, 5).join("\n\n")), this);
}

QAction *CodeView::historyActionFor(const QKeyEvent &event) const
{
    for (const auto &[action, standard] :
         {std::pair(m_undo, QKeySequence::Undo), {m_redo, QKeySequence::Redo}}) {
        if (event.matches(standard) || action->shortcuts().contains(QKeySequence(event.keyCombination())))
            return action;
    }
    return nullptr;
}

bool CodeView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && historyActionFor(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange)
        underlineMarks();
    return QPlainTextEdit::event(event);
}

bool CodeView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    showProblemsAt(help->y(), help->globalPos());
    return true;
}

void CodeView::paintEvent(QPaintEvent *event)
{
    const QList<VisibleLine> lines = visibleLines();
    m_highlighter.colour(firstVisibleBlock(), int(lines.size()));
    const int current = hasFocus() && !textCursor().hasSelection() ? textCursor().blockNumber() : -1;
    QPainter painter(viewport());
    for (const auto &[number, rect] : lines) {
        const QColor ground = mixed(colors().surface, colors().accent, isTinted(number) ? 0.05F : 0);
        painter.fillRect(rect, mixed(ground, colors().text, number == current ? 0.045F : 0));
        painter.fillRect(selectedPartOf({number, rect}), mixed(colors().surface, colors().accent, 0.26F));
    }
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

QRect CodeView::selectedPartOf(const VisibleLine &line) const
{
    QTextCursor cursor = textCursor();
    const QTextBlock block = document()->findBlockByNumber(line.number);
    const int lineEnd = block.position() + block.length() - 1;
    const int begin = std::max(cursor.selectionStart(), block.position());
    const int end = std::min(cursor.selectionEnd(), lineEnd + 1);
    if (begin >= end)
        return {};
    const auto xOf = [&](int position) {
        cursor.setPosition(position);
        return cursorRect(cursor).left();
    };
    const int right = end > lineEnd ? xOf(lineEnd) + fontMetrics().horizontalAdvance(' ') : xOf(end);
    return QRect(QPoint(xOf(begin), line.rect.top()), QPoint(right - 1, line.rect.bottom())).normalized();
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    // Before it has its size, the view scrolls the margin away to keep the cursor in sight.
    if (horizontalScrollBar()->value() <= 2 * document()->documentMargin())
        horizontalScrollBar()->setValue(0);
    placeGutter();
}

void CodeView::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, viewport()->height());
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    const bool isTab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    if (QAction *action = historyActionFor(*event)) {
        emit undoing(true);
        action->trigger();
        emit undoing(false);
    } else if (isTab && event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)) {
        // Tab itself indents, and the keyboard needs some way out.
        QWidget::focusNextPrevChild(event->key() == Qt::Key_Tab); // NOLINT(bugprone-parent-virtual-call)
    } else if (editLines(*event)) {
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

bool CodeView::editLines(const QKeyEvent &event)
{
    const QTextCursor cursor = textCursor();
    const int column = cursor.positionInBlock();
    if (event.key() == Qt::Key_Backtab
        || (event.key() == Qt::Key_Tab && event.modifiers() == Qt::ShiftModifier))
        lines::unindent(cursor, m_indentStep);
    else if (event.key() == Qt::Key_Tab)
        lines::indent(cursor, m_indentStep);
    else if (event.matches(QKeySequence::InsertParagraphSeparator)
             || event.matches(QKeySequence::InsertLineSeparator))
        lines::breakLine(cursor, m_indentStep);
    else if (event.key() == Qt::Key_Backspace && !cursor.hasSelection() && column > 0
             && indentationOf(cursor.block().text()) >= column)
        lines::unindent(cursor, (column - 1) % m_indentStep + 1);
    else
        return false;
    return true;
}

void CodeView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction *action : menu->actions()) {
        action->setIcon({});
        if (action->objectName() == u"edit-undo" || action->objectName() == u"edit-redo")
            menu->removeAction(action);
    }
    menu->insertActions(menu->actions().value(0), {m_undo, m_redo});
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

QMimeData *CodeView::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(exactText(textCursor()));
    return data;
}

void CodeView::insertFromMimeData(const QMimeData *source)
{
    if (source->hasText())
        insertPlainText(source->text().remove(QChar::ByteOrderMark));
    ensureCursorVisible();
}

QString exactText(const QTextCursor &cursor)
{
    return cursor.selectedText().replace(QChar::ParagraphSeparator, '\n');
}

} // namespace sw
