#include "gui/window/FileFlow.h"

#include "gui/session/Example.h"
#include "gui/widgets/Question.h"
#include "gui/window/Templates.h"
#include "services/openstack/CloudConfig.h"

#include <QFileDialog>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw {
namespace {

QString dataFolder(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name;
}

/// Two stacks that both kept their template's name would be taken for one.
void nameStackAfter(Document &document, const QString &file, QObject *receiver)
{
    static const QRegularExpression unfit("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    const QString wanted = QFileInfo(file).completeBaseName().replace(unfit, "-");
    if (wanted.isEmpty() || wanted == u"stack")
        return;
    // Decided within the edit, since the document's sketch may lag behind its text.
    document.edit(
        FileFlow::tr("Name the stack"),
        [wanted](Draft &draft) -> Status {
            const YamlPtr name = nodeAt(draft.yaml.tree(), {"name"});
            const auto gaveName = [&](const StackTemplate &start) {
                return start.text().contains("\nname: " + name->text + '\n');
            };
            if (!name || std::ranges::none_of(stackTemplates(), gaveName))
                return Done{};
            // What tells a template's environments apart stays.
            const qsizetype variablePart = name->text.indexOf(u"-${");
            return draft.yaml.set({"name"},
                                  variablePart < 0 ? wanted : wanted + name->text.mid(variablePart));
        },
        receiver, [](const Status &) {});
}

QFileDialog *stackFileDialog(QWidget *window, const QString &title, const QString &near)
{
    auto *dialog = new QFileDialog(window, title, near.isEmpty() ? QDir::homePath() : QFileInfo(near).path(),
                                   FileFlow::tr("Stack files (*.yaml *.yml);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

FileFlow::FileFlow(const Studio &studio, Preferences *preferences, const StackOptions &options,
                   QWidget *window)
    : m_studio(studio), m_preferences(preferences), m_nextOptions(options), m_window(window),
      m_recovery(studio.document(), studio.session->file(), dataFolder("recovery"))
{
    const auto on = [this](Command command, auto handler) {
        connect(m_studio.commands[command], &QAction::triggered, this, handler);
    };
    on(Command::New, [this] { create(stackTemplates().first().text()); });
    on(Command::Open, &FileFlow::chooseFile);
    on(Command::OpenExample, &FileFlow::openExample);
    on(Command::Save, [this] { save(); });
    on(Command::SaveAs, [this] { saveAs({}); });
    on(Command::Close, [this] { leave([this] { m_studio.session->open({}); }); });
    on(Command::Reload, [this] {
        m_studio.session->file()->reload();
        m_studio.session->reload();
    });
    connect(studio.session->file(), &DocumentFile::conflicted, this, &FileFlow::resolveConflict);
    connect(&m_recovery, &Recovery::foundChanged, this, &FileFlow::restoreEditsOfOpenFile,
            Qt::QueuedConnection);
    connect(studio.session, &StackSession::inspected, this, [this](bool opened) {
        if (!opened)
            return;
        if (const QString path = m_studio.session->file()->path();
            !path.isEmpty() && !m_studio.document()->text().isEmpty())
            m_preferences->addRecentFile(path);
        restoreEditsOfOpenFile();
    });
}

StackOptions FileFlow::takeOptions()
{
    m_studio.selection->select({});
    return std::exchange(m_nextOptions, {.stateDirectory = m_nextOptions.stateDirectory,
                                         .secrets = m_nextOptions.secrets,
                                         .processEnvironment = m_nextOptions.processEnvironment});
}

void FileFlow::open(const QString &path)
{
    leave([this, path] {
        StackOptions options = takeOptions();
        options.file = path;
        m_studio.session->open(options);
    });
}

void FileFlow::create(const QString &text)
{
    leave([this, text] { m_studio.session->create(takeOptions(), text); });
}

void FileFlow::recover(const RecoveredEdits &edits)
{
    if (!edits.path.isEmpty())
        return open(edits.path);
    leave([this, edits] {
        m_studio.session->create(takeOptions(), {});
        m_recovery.restore(edits);
    });
}

void FileFlow::restoreEditsOfOpenFile()
{
    StackSession &session = *m_studio.session;
    const auto found = std::ranges::find(m_recovery.found(), session.file()->path(), &RecoveredEdits::path);
    if (session.phase() != StackSession::Phase::Idle || found == m_recovery.found().end()
        || found->path.isEmpty() || session.file()->isModified())
        return;
    // A copy, since restoring takes it off the list.
    const RecoveredEdits edits = m_recovery.found().value(found - m_recovery.found().begin());
    m_recovery.restore(edits);
    const Notice notice{
        Tone::Warning,
        tr("Unsaved edits of %1 were recovered.").arg(QLocale().toString(edits.time, QLocale::ShortFormat)),
        QFileInfo(edits.path).lastModified() > edits.time
            ? tr("The file has changed since then, and saving would overwrite that. Undo shows it as it is on disk.")
            : tr("Save to keep them, or undo to go back to the file on disk.")};
    // The reading of the recovered text would clear a notice given now.
    connect(
        &session, &StackSession::inspected, this, [&session, notice] { session.setNotice(notice); },
        Qt::SingleShotConnection);
    session.reload();
}

void FileFlow::chooseFile()
{
    QFileDialog *dialog =
        stackFileDialog(m_window, tr("Open a stack file"), m_preferences->recentFiles().value(0));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &FileFlow::open);
    dialog->open();
}

void FileFlow::openExample()
{
    const Result<QString> path = installExample(dataFolder("examples"));
    if (!path)
        return m_studio.session->setNotice(
            {Tone::Danger, path.diagnostics().first().message, path.diagnostics().first().hint});
    leave([this, file = *path] {
        StackOptions options = takeOptions();
        options.file = file;
        options.cloud = sandboxCloudName;
        m_studio.session->open(options);
    });
}

void FileFlow::save(const Next &next)
{
    const DocumentFile &file = *m_studio.session->file();
    if (file.path().isEmpty())
        saveAs(next);
    else if (file.isModified() || !m_studio.document()->isSettled())
        saveTo({}, next);
    else if (next)
        next();
}

void FileFlow::saveAs(const Next &next)
{
    const QString path = m_studio.session->file()->path();
    QFileDialog *dialog = stackFileDialog(m_window, tr("Save the stack; its state is kept beside it"),
                                          path.isEmpty() ? m_preferences->recentFiles().value(0) : path);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("yaml");
    dialog->selectFile(path.isEmpty() ? QStringLiteral("stack.yaml") : QFileInfo(path).fileName());
    connect(dialog, &QFileDialog::fileSelected, this, [this, next, path](const QString &chosen) {
        if (path.isEmpty())
            nameStackAfter(*m_studio.document(), chosen, this);
        saveTo(chosen, next);
    });
    dialog->open();
}

void FileFlow::saveTo(const QString &path, const Next &next)
{
    m_studio.document()->afterEdits(this, [this, path, next] {
        m_studio.session->file()->save(path, [this, next](const Status &saved) {
            if (!saved)
                return m_studio.session->setNotice(
                    {Tone::Danger, saved.diagnostics().first().message, saved.diagnostics().first().hint});
            m_preferences->addRecentFile(m_studio.session->file()->path());
            if (next)
                next();
        });
    });
}

void FileFlow::leave(const Next &next)
{
    if (m_studio.session->phase() == StackSession::Phase::Applying)
        return;
    if (m_studio.document()->hasQueuedEdits())
        return m_studio.document()->afterEdits(this, [this, next] {
            QMetaObject::invokeMethod(this, [this, next] { leave(next); }, Qt::QueuedConnection);
        });
    if (!m_studio.session->file()->isModified())
        return next();
    auto *question =
        new Question({.title = tr("Save the changes to %1?").arg(m_studio.session->file()->title()),
                      .text = tr("They are lost unless you do."),
                      .accept = tr("Save"),
                      .decline = tr("Cancel"),
                      .tone = Tone::Accent},
                     m_window);
    question->addChoice("discard", tr("Discard"), this, [this, next] {
        m_recovery.discard();
        next();
    });
    connect(question, &Question::accepted, this, [this, next] { save(next); });
    question->open();
}

void FileFlow::resolveConflict()
{
    if (m_window->findChild<Question *>("conflict"))
        return;
    auto *question = new Question(
        {.title = tr("%1 has changed on disk.").arg(m_studio.session->file()->title()),
         .text = tr(
             "You have unsaved edits here. If you reload, Undo brings them back. If you keep them, the next save or plan overwrites the file."),
         .accept = tr("Reload"),
         .decline = tr("Keep my edits"),
         .tone = Tone::Warning},
        m_window);
    question->setObjectName("conflict");
    connect(question, &Question::accepted, m_studio.session->file(), &DocumentFile::reload);
    question->open();
}

} // namespace sw
