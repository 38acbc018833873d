#include "gui/editor/YamlPane.h"

#include "gui/editor/CodeView.h"
#include "gui/editor/Completer.h"
#include "gui/editor/DocumentMirror.h"
#include "gui/editor/FindBar.h"
#include "gui/editor/LineEdits.h"
#include "gui/editor/ModuleEditor.h"
#include "gui/editor/Places.h"
#include "model/edit/YamlLayout.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QShowEvent>

namespace sw {

YamlPane::YamlPane(const Studio &studio)
    : Pane(tr("YAML")), m_studio(studio),
      m_view(new CodeView(studio.commands[Command::Undo], studio.commands[Command::Redo])),
      m_mirror(new DocumentMirror(studio.document(), m_view))
{
    m_view->setObjectName("yamlText");
    m_view->setPlaceholderText(tr("Start with \"stackwright: 1\", or add a resource from the palette."));
    addView(m_view);
    addTools();
    followModuleFiles(studio, this);

    connect(m_mirror, &DocumentMirror::caughtUp, this, &YamlPane::markProblems);
    connect(studio.session, &StackSession::problemsChanged, this, &YamlPane::markProblems);
    connect(studio.document(), &Document::sketched, this, &YamlPane::followSketch);
    connect(studio.selection, &Selection::changed, this, &YamlPane::followSelection);
    connect(studio.selection, &Selection::jumpRequested, this, &YamlPane::jumpTo);
    connect(m_view, &CodeView::cursorPositionChanged, this, [this] {
        m_cursorLeads = !m_mirror->isWriting() && isAncestorOf(window()->focusWidget());
        followCursor();
    });
}

void YamlPane::addTools()
{
    auto *findBar = new FindBar(m_studio.document(), m_view, m_studio.commands, this);
    content()->insertWidget(0, findBar);
    connect(findBar, &FindBar::wanted, this, &YamlPane::wanted);
    // It comes after the find bar, so that Esc closes the list first.
    auto *completer = new Completer(m_studio.document(), m_view);

    QList<QAction *> actions = findBar->commands();
    const auto add = [&](const char *name, const QString &text, const QList<QKeySequence> &keys, auto run) {
        actions += m_studio.commands.add({name, text, {}, keys, {}, Menu::Edit, m_view});
        connect(actions.last(), &QAction::triggered, this, [this, run] {
            // Text that is out of sight is shown, not changed.
            const bool seen = isInSight();
            emit wanted();
            takeFocus();
            if (seen)
                run();
        });
    };
    add("toggleComment", tr("Co&mment lines in or out"), {Qt::CTRL | Qt::Key_Slash},
        [this] { lines::toggleComment(m_view->textCursor()); });
    add("complete", tr("Complete the &word"), {Qt::CTRL | Qt::Key_Space, Qt::META | Qt::Key_Space},
        [completer] { completer->offer(); });
    const auto enable = [actions, session = m_studio.session] {
        for (QAction *action : actions)
            action->setEnabled(session->isOpen());
    };
    connect(m_studio.session, &StackSession::phaseChanged, this, enable);
    enable();
}

void YamlPane::showEvent(QShowEvent *event)
{
    Pane::showEvent(event);
    m_mirror->catchUp();
    markProblems();
    followSketch();
    // The view has its size only once the window has been laid out around it.
    if (!event->spontaneous())
        QMetaObject::invokeMethod(this, &YamlPane::followSelection, Qt::QueuedConnection);
}

bool YamlPane::isInSight() const
{
    return isVisible() && m_mirror->isCurrent();
}

void YamlPane::followSketch()
{
    const Document &document = *m_studio.document();
    if (!isInSight())
        return;
    if (document.isSketchCurrent() && document.sketch()->root)
        m_view->setIndentStep(editing::FileStyle::of(document.text(), *document.sketch()->root).indent);
    followCursor();
    showSelection();
}

void YamlPane::followCursor()
{
    const Document &document = *m_studio.document();
    if (!m_cursorLeads || (!document.isSketchCurrent() && !document.isSettled()))
        return;
    m_cursorLeads = false;
    const QStringList entry = places::entryAt(document, m_view->textCursor().position());
    const QScopedValueRollback selecting(m_selecting, true);
    if (!entry.isEmpty() && entry != m_studio.selection->entry())
        m_studio.selection->selectEntry(entry[0], entry[1]);
}

void YamlPane::followSelection()
{
    m_revealPending = !m_selecting;
    showSelection();
}

void YamlPane::showSelection()
{
    if (!isInSight())
        return;
    const Selection &selection = *m_studio.selection;
    const QStringList entry = selection.entry();
    const QHash<QString, YamlSpan> spans = places::spansOf(
        *m_studio.document(), entry.value(0), selection.keys().isEmpty() ? entry.mid(1) : selection.keys());
    const auto linesOf = [text = m_view->document()](const YamlSpan &span) {
        return LineRange{text->findBlock(int(span.begin)).blockNumber(),
                         text->findBlock(int(span.end)).blockNumber()};
    };
    QList<LineRange> ranges;
    for (const YamlSpan &span : spans)
        ranges += linesOf(span);
    m_view->setTinted(ranges);
    if (spans.contains(entry.value(1)) && std::exchange(m_revealPending, false))
        m_view->reveal(linesOf(spans[entry[1]]));
}

void YamlPane::markProblems()
{
    if (isInSight())
        m_view->showProblems(m_studio.session->problems(), m_studio.session->options().file);
}

void YamlPane::jumpTo(const SourceLocation &place)
{
    if (place.file != m_studio.session->options().file
        && m_studio.document()->sketch()->moduleFiles.contains(place.file))
        return;
    emit wanted();
    m_mirror->catchUp();
    takeFocus();
    const qsizetype offset = places::offsetOf(m_studio.document()->text(), place);
    m_view->selectRange(offset, offset);
    // A pane that has just been shown scrolls to the selected entry, which may be longer than the view.
    QMetaObject::invokeMethod(m_view, &CodeView::ensureCursorVisible, Qt::QueuedConnection);
}

} // namespace sw
