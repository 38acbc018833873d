#include "gui/editor/Completer.h"

#include "gui/document/Document.h"
#include "gui/editor/CodeView.h"
#include "gui/models/RowModel.h"
#include "gui/theme/StudioStyle.h"
#include "gui/theme/Typography.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollBar>

namespace sw {
namespace {

constexpr int mostOffered = 200;
constexpr int mostRowsShown = 7;
constexpr int listMargin = 4;

} // namespace

Completer::Completer(Document *document, CodeView *view)
    : QWidget(view), m_document(document), m_view(view), m_model(new RowModel(this)),
      m_list(new RowView(m_model))
{
    setFont(fontFor(TextStyle::Body));
    setAttribute(Qt::WA_NoMousePropagation);
    m_list->setObjectName("completions");
    m_list->setAccessibleName(tr("Completions"));
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setUniformRowHeights(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(listMargin, listMargin, listMargin, listMargin);
    layout->addWidget(m_list);
    hide();

    view->installEventFilter(this);
    connect(m_list, &RowView::clicked, this, &Completer::acceptCurrent);
    connect(view, &CodeView::cursorPositionChanged, this, &Completer::followCursor);
    connect(view->verticalScrollBar(), &QScrollBar::valueChanged, this, &Completer::hide);
    connect(document, &Document::wasReset, this, &Completer::hide);
}

void Completer::offer()
{
    const QString &text = m_document->text();
    const qsizetype offset = std::min<qsizetype>(m_view->textCursor().position(), text.size());
    const CursorContext context = CursorContext::at(text, offset);
    const QString typed = text.first(offset).sliced(context.word.begin);
    m_word = context.word;
    m_offered = completionsFor(context, *m_document->sketch(), typed).mid(0, mostOffered);
    const bool complete = m_offered.size() == 1 && m_offered[0].name + m_offered[0].suffix == typed;
    if (m_offered.isEmpty() || complete)
        return hide();
    QList<RowBranch> rows;
    for (const Completion &completion : std::as_const(m_offered))
        rows += {{.glyph = completion.glyph, .title = completion.name, .aside = completion.detail}};
    m_model->setRows(rows);
    m_list->setCurrentIndex(m_model->index(0, 0));
    place();
    show();
    raise();
}

void Completer::followCursor()
{
    const int position = m_view->textCursor().position();
    const bool inWord = isVisible() && position > m_word.begin && position <= m_word.end
                        && !m_view->textCursor().hasSelection();
    if (std::exchange(m_typedName, false) || inWord)
        offer();
    else
        hide();
}

void Completer::place()
{
    QTextCursor start(m_view->document());
    start.setPosition(std::min(int(m_word.begin), m_view->document()->characterCount() - 1));
    const QRect line = m_view->cursorRect(start).translated(m_view->viewport()->pos());
    const int above = line.top() - listMargin;
    const int below = m_view->height() - line.bottom() - listMargin;
    const int wanted =
        std::min(mostRowsShown, m_model->rowCount()) * m_list->sizeHintForRow(0) + 2 * listMargin;
    const bool goesBelow = below >= std::min(wanted, above);
    const int height = std::min(wanted, goesBelow ? below : above);
    const bool detailed = std::ranges::any_of(
        m_offered, [](const Completion &completion) { return !completion.detail.isEmpty(); });
    const int width =
        std::min(fontMetrics().height() * (detailed ? 28 : 14), m_view->width() - 2 * listMargin);
    // The names line up with the word that they complete.
    const int left = std::max(listMargin, std::min(line.left() - 40, m_view->width() - width - listMargin));
    setGeometry(left, goesBelow ? line.bottom() + 2 : line.top() - 2 - height, width, height);
}

bool Completer::acceptCurrent()
{
    hide();
    const QString &text = m_document->text();
    const Completion chosen = m_offered.value(m_list->currentIndex().row());
    if (chosen.name.isEmpty() || m_word.end > text.size())
        return false;
    const bool hasSuffix = text.sliced(m_word.end).startsWith(chosen.suffix.left(1));
    const QString inserted = hasSuffix ? chosen.name : chosen.name + chosen.suffix;
    if (text.first(m_word.end).sliced(m_word.begin) == inserted)
        return false;
    m_view->selectRange(m_word.begin, m_word.end);
    m_view->insertPlainText(inserted);
    if (chosen.suffix == u"." && !hasSuffix)
        offer();
    return true;
}

bool Completer::takesKey(const QKeyEvent &event)
{
    const int rows = m_model->rowCount();
    const auto moveBy = [&](int step) {
        m_list->setCurrentIndex(m_model->index((m_list->currentIndex().row() + step + rows) % rows, 0));
        return true;
    };
    switch (event.key()) {
    case Qt::Key_Up:
        return moveBy(-1);
    case Qt::Key_Down:
        return moveBy(1);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        return acceptCurrent();
    case Qt::Key_Escape:
        hide();
        return true;
    default:
        return false;
    }
}

bool Completer::eventFilter(QObject *, QEvent *event)
{
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        hide();
    // A banner about the half-typed text can resize the view at any keystroke.
    if (event->type() == QEvent::Resize && isVisible())
        place();
    if (!key)
        return false;
    m_typedName = false;
    if (event->type() == QEvent::ShortcutOverride && isVisible() && key->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    if (isVisible() && takesKey(*key))
        return true;
    const QChar typed = key->text().isEmpty() ? QChar() : key->text().back();
    const int position = m_view->textCursor().position();
    m_typedName = (isNameCharacter(typed) && !key->modifiers().testFlag(Qt::ControlModifier)) || typed == '.'
                  || (typed == '{' && m_view->document()->characterAt(position - 1) == '$');
    return false;
}

void Completer::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), colors().surface, colors().border());
}

} // namespace sw
