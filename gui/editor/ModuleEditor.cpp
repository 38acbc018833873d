#include "gui/editor/ModuleEditor.h"

#include "gui/document/BundledModules.h"
#include "gui/editor/CodeView.h"
#include "gui/editor/Completer.h"
#include "gui/editor/DocumentMirror.h"
#include "gui/editor/Places.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/Question.h"

#include <QBoxLayout>
#include <QDir>

namespace sw {

ModuleEditor::ModuleEditor(const Studio &studio, const SourceLocation &place, QWidget *parent)
    : QDialog(parent), m_studio(studio), m_save(new QAction(tr("Save"), this)), m_remark(Label::wrapped()),
      m_bundled(place.file.startsWith(bundledFolder))
{
    setObjectName("moduleEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    const QString shown = QFileInfo(studio.session->options().file).dir().relativeFilePath(place.file);
    setWindowTitle(QDir::toNativeSeparators(shown) + "[*]");
    QAction *undo = m_document.undoStack()->createUndoAction(this);
    QAction *redo = m_document.undoStack()->createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    m_save->setObjectName("saveModule");
    m_save->setShortcuts(QKeySequence::Save);
    addAction(m_save);

    m_view = new CodeView(undo, redo);
    m_view->setObjectName("moduleText");
    m_view->setReadOnly(true);
    m_mirror = new DocumentMirror(&m_document, m_view);
    auto *completer = new Completer(&m_document, m_view);
    auto *complete = new QAction(this);
    complete->setShortcuts({Qt::CTRL | Qt::Key_Space, Qt::META | Qt::Key_Space});
    addAction(complete);
    m_remark->setObjectName("moduleRemark");
    auto *close = new QPushButton(tr("Close"));
    close->setObjectName("closeModule");
    QPushButton *save = actionButton(m_save);
    close->setAutoDefault(false);
    save->setDefault(true);

    auto *foot = new QHBoxLayout;
    foot->setContentsMargins(12, 8, 12, 8);
    foot->setSpacing(8);
    foot->addWidget(m_remark, 1);
    foot->addWidget(close);
    foot->addWidget(save);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(new Hairline);
    column->addLayout(foot);
    resize((QSize(52, 36) * fontMetrics().height()).boundedTo(parent->size() * 0.9));

    connect(complete, &QAction::triggered, completer, &Completer::offer);
    connect(close, &QPushButton::clicked, this, &ModuleEditor::reject);
    connect(m_save, &QAction::triggered, this, [this] { this->save(false); });
    connect(&m_file, &DocumentFile::changed, this, &ModuleEditor::refresh);
    connect(&m_file, &DocumentFile::conflicted, this, [this] {
        m_failure = {Diagnostic::warning("file-changed", tr("Another program has changed this file."),
                                         tr("Saving overwrites that."))};
        refresh();
    });
    connect(studio.session, &StackSession::problemsChanged, this, &ModuleEditor::markProblems);
    m_file.open(place.file, [this, place](const Status &opened) {
        m_failure = opened.diagnostics();
        m_view->setReadOnly(m_bundled);
        m_mirror->catchUp();
        const qsizetype offset = places::offsetOf(m_document.text(), place);
        m_view->selectRange(offset, offset);
        m_view->centerCursor();
        markProblems();
    });
}

// The views refer to the document, and Qt would delete them only after it.
ModuleEditor::~ModuleEditor()
{
    m_file.disconnect(this);
    delete m_view;
}

void ModuleEditor::save(bool thenClose)
{
    m_file.save({}, [this, thenClose](const Status &saved) {
        m_failure = saved.diagnostics();
        refresh();
        if (saved && thenClose)
            accept();
    });
}

void ModuleEditor::reject()
{
    if (!m_file.isModified())
        return QDialog::reject();
    auto *question = new Question({.title = tr("Save the changes to %1?").arg(m_file.title()),
                                   .text = tr("They are lost unless you do."),
                                   .accept = tr("Save"),
                                   .decline = tr("Cancel"),
                                   .tone = Tone::Accent},
                                  this);
    question->addChoice("discard", tr("Discard"), this, [this] { QDialog::reject(); });
    connect(question, &Question::accepted, this, [this] { save(true); });
    question->open();
}

void ModuleEditor::markProblems()
{
    // The places are those of the saved text.
    if (!m_file.isModified() && m_mirror->isCurrent())
        m_view->showProblems(m_studio.session->problems(), m_file.path());
    refresh();
}

void ModuleEditor::refresh()
{
    setWindowModified(m_file.isModified());
    m_save->setEnabled(m_file.isModified());
    Diagnostics problems = m_studio.session->problems();
    problems.removeIf([this](const Diagnostic &problem) { return problem.location.file != m_file.path(); });
    problems = m_failure + problems;
    m_remark->setTone(problems.isEmpty() ? Tone::Muted : hasErrors(problems) ? Tone::Danger : Tone::Warning);
    if (!problems.isEmpty())
        m_remark->setText(problems.first().message + ' ' + problems.first().hint.section('\n', 0, 0));
    else if (m_bundled)
        m_remark->setText(tr("Save the stack to get a copy of this file that you can change."));
    else
        m_remark->setText(tr("A change here reaches every use of this module, once it is saved."));
}

void followModuleFiles(const Studio &studio, QWidget *owner)
{
    StackSession *session = studio.session;
    auto *watcher = new FileWatcher;
    watcher->setParent(owner);
    QObject::connect(session, &StackSession::inspected, watcher,
                     [session, watcher] { watcher->watch(session->overview().moduleFiles); });
    QObject::connect(watcher, &FileWatcher::changed, session, [session] {
        session->document()->resketch();
        session->reload();
    });
    QObject::connect(studio.selection, &Selection::jumpRequested, owner,
                     [studio, owner](const SourceLocation &place) {
                         if (studio.document()->sketch()->moduleFiles.contains(place.file)
                             && place.file != studio.session->options().file)
                             (new ModuleEditor(studio, place, owner->window()))->open();
                     });
}

} // namespace sw
