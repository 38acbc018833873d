#include "gui/window/MainWindow.h"

#include "gui/canvas/TopologyPane.h"
#include "gui/clouds/PassphraseDialog.h"
#include "gui/clouds/StatePassphraseDialog.h"
#include "gui/convert/ConvertFlow.h"
#include "gui/graph/CanvasView.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Banner.h"
#include "gui/window/Locator.h"
#include "gui/window/Menus.h"
#include "gui/window/Questions.h"
#include "gui/window/Stage.h"
#include "gui/window/StartPage.h"
#include "gui/window/TargetBar.h"
#include "services/openstack/CloudConfig.h"
#include "services/ssh/Keys.h"

#include <QAbstractButton>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace sw {
namespace {

using Phase = StackSession::Phase;

QString droppedFile(const QMimeData &data)
{
    return data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
}

StackOptions withSecrets(StackOptions options, const CloudAccounts &accounts)
{
    options.secrets = accounts.secrets();
    options.passphrases = std::make_shared<KeyPassphrases>();
    return options;
}

} // namespace

MainWindow::MainWindow(Theme *theme, const StackOptions &options)
    : m_commands(this), m_accounts(m_studio, this, options.processEnvironment),
      m_files(m_studio, &m_preferences, withSecrets(options, m_accounts), this),
      m_conversions(
          std::make_unique<ConvertFlow>(m_studio, m_accounts, &m_preferences, options.stateDirectory, this)),
      m_docks(this, m_studio, &m_catalog), m_targetBar(new TargetBar(m_studio, m_accounts.manageAction())),
      m_banner(new Banner),
      m_startPage(new StartPage(m_commands, &m_preferences, &m_files, m_accounts.manageAction(),
                                m_conversions->startActions())),
      m_stage(new Stage(m_studio, &m_catalog)), m_pages(new QStackedWidget)
{
    theme->setMode(m_preferences.theme());
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    auto *menus = new Menus(m_commands, m_docks.actions(), theme, &m_preferences);
    setMenuBar(menus);
    addToolBar(m_targetBar);
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_stage);
    auto *centre = new QVBoxLayout(new QWidget);
    centre->setContentsMargins({});
    centre->setSpacing(0);
    centre->addWidget(m_banner);
    centre->addWidget(m_pages, 1);
    setCentralWidget(centre->parentWidget());

    connectCommands();
    connectViews();
    connect(menus, &Menus::fileChosen, this, &MainWindow::openFile);

    if (!restoreGeometry(m_preferences.geometry()))
        resize(screen()->availableSize().boundedTo({1440, 860}));
    m_docks.setState(m_preferences.docks());
    m_stage->showYaml(m_preferences.view().showsYaml);
    refresh();
    refreshUndo();
    if (!options.file.isEmpty())
        openFile(options.file);
}

// The views refer to the members, and Qt would delete them only after those.
MainWindow::~MainWindow()
{
    m_session.document()->undoStack()->disconnect(this);
    delete findChild<Locator *>();
    delete centralWidget();
    delete m_targetBar;
    qDeleteAll(findChildren<QDockWidget *>());
}

void MainWindow::resume()
{
    if (const QString file = m_preferences.view().file; QFileInfo(file).isFile())
        openFile(file);
}

void MainWindow::connectCommands()
{
    const auto on = [this](Command command, auto handler) {
        connect(m_commands[command], &QAction::triggered, this, handler);
    };
    // The command line must find the file as it was planned.
    const auto plan = [this](PlanMode mode) { m_files.save([this, mode] { m_session.plan(mode); }); };
    on(Command::Quit, &MainWindow::close);
    on(Command::Undo, [this] { m_session.document()->undoStack()->undo(); });
    on(Command::Redo, [this] { m_session.document()->undoStack()->redo(); });
    on(Command::Search, [locator = new Locator(m_studio, this)] { locator->open(); });
    on(Command::Plan, [plan] { plan(PlanMode::Apply); });
    on(Command::Destroy, [plan] { plan(PlanMode::Destroy); });
    on(Command::Apply, &MainWindow::confirmAndApply);
    on(Command::Rehearse, [this] { m_session.rehearse(false); });
    on(Command::RehearseWithFaults, [this] { m_session.rehearse(true); });
    on(Command::Retry, [this] { take(Notice::Offer::Retry); });
    on(Command::RunAgain,
       [this] { m_files.save([this, address = m_selection.address()] { m_session.runAgain(address); }); });
    on(Command::PlanSelection, [this] {
        m_files.save([this, addresses = m_selection.keys()] { m_session.planFor({.targets = addresses}); });
    });
    on(Command::Replace, [this] {
        m_files.save([this, address = m_selection.address()] { m_session.planFor({.replaced = {address}}); });
    });
    on(Command::Pause, [this] { m_session.setPaused(!m_session.isPaused()); });
    on(Command::DiscardPlan, [this] { m_session.discardPlan(); });
    on(Command::Cancel, [this] { m_session.cancel(); });
    on(Command::ResetPanes, [this] { m_docks.arrange(); });
    on(Command::About, &MainWindow::showAbout);
}

void MainWindow::connectViews()
{
    const QUndoStack *undo = m_session.document()->undoStack();
    connect(undo, &QUndoStack::indexChanged, this, &MainWindow::refreshUndo);
    connect(m_session.document(), &Document::edited, this, [this](const QStringList &keys) {
        if (!keys.isEmpty())
            m_selection.selectKeys(keys);
    });
    connect(&m_selection, &Selection::changed, this, [this] {
        const bool drawing =
            m_stage->picture() == Stage::Picture::Topology && m_session.phase() == Phase::Idle;
        if (drawing && !m_selection.entry().isEmpty() && !m_docks.isInFront(Docks::Id::Live))
            m_docks.raise(Docks::Id::Inspector);
    });
    connect(&m_docks, &Docks::runOpened, this, [this] {
        m_stage->showPicture(Stage::Picture::Run);
        m_docks.raise(Docks::Id::Timeline);
    });
    connect(m_conversions.get(), &ConvertFlow::imported, this, &MainWindow::openFile);
    // Queued, so that it ends up in front of the panes that an opened file raises.
    connect(
        m_conversions.get(), &ConvertFlow::reported, this,
        [this](const ConversionReport &report) { m_docks.showReport(report); }, Qt::QueuedConnection);
    connect(m_stage, &Stage::pictureChanged, this, &MainWindow::followPicture);
    connect(m_stage, &Stage::yamlToggled, this, &MainWindow::makeRoom);
    connect(m_banner, &Banner::accepted, this, &MainWindow::take);
    connect(m_banner, &Banner::dismissed, this, [this] { m_session.setNotice({}); });
    connect(&m_session, &StackSession::changed, this, &MainWindow::refresh);
    connect(&m_session, &StackSession::phaseChanged, this, &MainWindow::followPhase);
    connect(&m_session, &StackSession::inspected, this, &MainWindow::followInspection);
    connect(&m_session, &StackSession::needs, this, &MainWindow::take);
    connect(&m_session, &StackSession::needsPassphrase, this, &MainWindow::askPassphrase);
    connect(&m_selection, &Selection::changed, this, &MainWindow::refreshSelectionCommands);
    connect(m_session.resources(), &ResourceModel::resourceChanged, this, [this](const QString &address) {
        if (keyOfAddress(address) == m_selection.key())
            refreshSelectionCommands();
    });
}

void MainWindow::refreshUndo()
{
    const QUndoStack &undo = *m_session.document()->undoStack();
    const auto escaped = [](QString text) { return text.replace('&', "&&"); };
    m_commands[Command::Undo]->setEnabled(undo.canUndo());
    m_commands[Command::Undo]->setText(undo.canUndo() ? tr("&Undo: %1").arg(escaped(undo.undoText()))
                                                      : tr("&Undo"));
    m_commands[Command::Redo]->setEnabled(undo.canRedo());
    m_commands[Command::Redo]->setText(undo.canRedo() ? tr("&Redo: %1").arg(escaped(undo.redoText()))
                                                      : tr("&Redo"));
}

void MainWindow::makeRoom()
{
    constexpr int widthForAll = 1600;
    m_docks.stowEditors(m_stage->picture() == Stage::Picture::Run
                        || (m_stage->showsYaml() && width() < widthForAll));
}

void MainWindow::followPicture()
{
    const bool running = m_stage->picture() == Stage::Picture::Run;
    makeRoom();
    if (m_session.phase() != Phase::Reviewing && !m_docks.isInFront(Docks::Id::Live))
        m_docks.raise(running ? Docks::Id::Details : Docks::Id::Inspector);
}

void MainWindow::remember()
{
    const CanvasView &canvas = *m_stage->topology()->view();
    m_preferences.setWindow(saveGeometry(), m_docks.state());
    m_preferences.setView({m_session.file()->path(), canvas.isFitted() ? 0 : canvas.zoom(),
                           canvas.mapToScene(canvas.viewport()->rect().center()), m_stage->showsYaml()});
}

void MainWindow::confirmAndApply()
{
    const std::optional<Question::Content> content = questionBeforeApply(*m_session.review());
    if (!content)
        return m_session.apply();
    auto *question = new Question(*content, this);
    connect(question, &QDialog::accepted, this, [this, question] {
        m_session.setSaveFirst(question->isOptionChosen());
        m_session.apply();
    });
    m_question = question;
    m_question->open();
}

void MainWindow::askPassphrase(const QString &keyFile)
{
    m_question = new PassphraseDialog(m_session.engine(), keyFile, m_session.options().passphrases, this);
    connect(m_question, &QDialog::accepted, &m_session, &StackSession::apply);
    m_question->open();
}

void MainWindow::askStatePassphrase()
{
    // A cancelled plan leaves the problems of the one before it.
    const auto need = StatePassphraseDialog::needIn(m_session.problems());
    if (!need || m_session.notice().tone != Tone::Danger)
        return;
    auto *dialog = new StatePassphraseDialog(*need, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_session.setStatePassphrase(dialog->passphrase());
        m_session.planAgain();
    });
    dialog->open();
}

void MainWindow::refreshSelectionCommands()
{
    m_commands[Command::RunAgain]->setEnabled(m_selection.keys().size() == 1
                                              && m_session.canRunAgain(m_selection.address()));
    m_commands[Command::Replace]->setEnabled(m_selection.keys().size() == 1
                                             && m_session.canReplace(m_selection.address()));
    m_commands[Command::PlanSelection]->setEnabled(m_session.isOpen() && !m_session.isBusy()
                                                   && !m_selection.keys().isEmpty());
}

void MainWindow::refresh()
{
    const bool open = m_session.isOpen();
    const bool busy = m_session.isBusy();
    const auto enable = [this](std::initializer_list<Command> commands, bool enabled) {
        for (const Command command : commands)
            m_commands[command]->setEnabled(enabled);
    };
    enable({Command::New, Command::Open, Command::OpenExample}, !busy);
    enable({Command::Save, Command::ShowTopology, Command::ShowGraph, Command::ShowYaml}, open);
    enable({Command::SaveAs, Command::Reload, Command::Close, Command::Plan, Command::Destroy},
           open && !busy);
    enable({Command::DiscardPlan}, m_session.phase() == Phase::Reviewing);
    enable({Command::Apply}, m_session.phase() == Phase::Reviewing
                                 && std::ranges::all_of(m_session.review()->quotas, &QuotaUse::fits));
    enable({Command::Rehearse, Command::RehearseWithFaults},
           m_session.phase() == Phase::Reviewing && !m_session.review()->changes.isEmpty());
    enable({Command::Retry}, m_session.canRetry());
    m_commands[Command::Retry]->setText(m_session.retryResumes() ? tr("&Run again")
                                                                 : tr("&Retry what failed"));
    refreshSelectionCommands();
    enable({Command::Pause}, m_session.canPause());
    m_commands[Command::Pause]->setText(m_session.isPaused() ? tr("Res&ume the rollout")
                                                             : tr("Pa&use the rollout"));
    m_commands[Command::Pause]->setIconText(m_session.isPaused() ? tr("Resume") : tr("Pause"));
    m_commands[Command::Pause]->setIcon(themedIcon(m_session.isPaused() ? "apply" : "pause"));
    enable({Command::Cancel}, busy && !m_session.isCancelling());
    enable({Command::ZoomIn, Command::ZoomOut, Command::ZoomFit, Command::ZoomActual, Command::ResetPanes},
           open);

    m_pages->setCurrentWidget(open ? static_cast<QWidget *>(m_stage) : m_startPage);
    m_docks.setShown(open);
    m_targetBar->setVisible(open);
    // Text is often broken between two keys. A banner would push it about, and Problems says the same.
    const bool midTyping = m_banner->isHidden() && m_stage->isTyping()
                           && hasErrors(m_session.overview().diagnostics)
                           && m_session.notice().offer == Notice::Offer::ShowProblems;
    m_banner->setNotice(midTyping ? Notice() : m_session.notice());
    const QString cloud = m_session.cloud() == sandboxCloudName ? tr("simulated cloud") : m_session.cloud();
    setWindowTitle(open ? dotted({m_session.file()->title() + "[*]", cloud}) : QString());
    setWindowModified(open && m_session.file()->isModified());
}

void MainWindow::followPhase()
{
    // Either question was about the phase that has just ended.
    if (m_question && m_question->isVisible())
        m_question->reject();
    const Phase phase = m_session.phase();
    // The cause of a failed rehearsal stays in sight.
    if (m_session.run()->isRehearsal() && phase == Phase::Reviewing
        && m_session.run()->shown().summary.failed > 0)
        return;
    if (phase == Phase::Planning || phase == Phase::Reviewing) {
        m_docks.raise(Docks::Id::Plan);
    } else if (phase == Phase::Applying || phase == Phase::Rehearsing) {
        m_stage->showPicture(Stage::Picture::Run);
        m_docks.raise(Docks::Id::Details);
        m_docks.raise(Docks::Id::Timeline);
    } else if (phase == Phase::Opening) {
        m_stage->showPicture(Stage::Picture::Topology);
    }
    if (!m_session.isBusy() && !m_session.problems().isEmpty())
        m_docks.raise(Docks::Id::Problems);
    if (m_closeWhenIdle && !m_session.isBusy())
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    else if (phase == Phase::Idle)
        askStatePassphrase();
}

void MainWindow::followInspection(bool opened)
{
    if (!opened)
        return;
    if (const ViewState view = m_preferences.view(); view.zoom > 0 && view.file == m_session.file()->path()) {
        m_stage->topology()->view()->setZoom(view.zoom);
        m_stage->topology()->view()->lookAt(view.centre);
    }
    if (m_session.notice().offer == Notice::Offer::ShowVariables)
        m_docks.focus(Docks::Id::Variables);
    else
        m_stage->takeFocus();
}

void MainWindow::take(Notice::Offer offer)
{
    switch (offer) {
    case Notice::Offer::None:
        return;
    case Notice::Offer::ShowProblems:
        return m_docks.focus(Docks::Id::Problems);
    case Notice::Offer::ShowVariables:
        return m_docks.focus(Docks::Id::Variables);
    case Notice::Offer::ShowOutputs:
        return m_docks.focus(Docks::Id::Outputs);
    case Notice::Offer::ChooseCloud:
        return m_targetBar->chooseCloud();
    case Notice::Offer::PlanAgain:
        return m_files.save([this] { m_session.planAgain(); });
    case Notice::Offer::Retry:
    case Notice::Offer::RunAgain:
        return m_files.save([this] { m_session.retry(); });
    case Notice::Offer::TakeOver:
        return m_session.takeOver();
    case Notice::Offer::Recover:
        return m_files.save([this] { m_session.recover(); });
    case Notice::Offer::Resume:
        return m_files.save([this] { m_session.resume(); });
    }
}

void MainWindow::showAbout()
{
    auto *box = new QMessageBox(this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Stackwright"));
    box->setIconPixmap(windowIcon().pixmap(48));
    box->setText(tr("Stackwright %1").arg(STACKWRIGHT_VERSION));
    box->setInformativeText(
        tr("Plan OpenStack infrastructure, and watch it being built.\nRunning on Qt %1.").arg(qVersion()));
    box->open();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const bool applying = m_session.phase() == Phase::Applying;
    const bool unsaved = m_session.file()->isModified() || m_session.document()->hasQueuedEdits();
    if (!applying && (m_mayClose || !unsaved)) {
        remember();
        return event->accept();
    }
    event->ignore();
    if (!applying) {
        m_closeWhenIdle = false;
        if (!QApplication::activeModalWidget()) {
            m_files.leave([this] {
                m_mayClose = true;
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
        }
        return;
    }
    if (m_closeWhenIdle || (m_question && m_question->isVisible()))
        return;
    m_question = new Question(questionBeforeClosing(m_session.review()->target), this);
    connect(m_question, &QDialog::accepted, this, [this] {
        m_closeWhenIdle = true;
        m_session.cancel();
    });
    m_question->open();
}

/// Outside dialogs, Qt presses a button only for Space.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    auto *button = qobject_cast<QAbstractButton *>(focusWidget());
    const bool isEnter = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
                         && !(event->modifiers() & ~Qt::KeypadModifier) && !event->isAutoRepeat();
    // Until a key has moved the focus, nothing shows which button has it.
    if (isEnter && button && !button->isCheckable() && testAttribute(Qt::WA_KeyboardFocusChange))
        button->click();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!m_session.isBusy() && !droppedFile(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    openFile(droppedFile(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace sw
