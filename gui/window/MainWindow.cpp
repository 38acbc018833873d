#include "gui/window/MainWindow.h"

#include "gui/panes/StartPage.h"
#include "gui/session/Example.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Banner.h"
#include "gui/window/Menus.h"
#include "gui/window/Questions.h"
#include "gui/window/Stage.h"
#include "gui/window/TargetBar.h"
#include "services/openstack/CloudConfig.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>

namespace sw {
namespace {

using Phase = StackSession::Phase;

QString droppedFile(const QMimeData &data)
{
    return data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Theme *theme, const StackOptions &options)
    : m_nextOptions(options), m_commands(this), m_accounts(m_studio, this, options.processEnvironment),
      m_docks(this, m_studio, &m_catalog), m_targetBar(new TargetBar(m_studio)), m_banner(new Banner),
      m_startPage(new StartPage(m_commands, &m_preferences)), m_stage(new Stage(m_studio, &m_catalog)),
      m_pages(new QStackedWidget)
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
    connect(m_session.document(), &Document::edited, this, [this](const QStringList &keys) {
        if (!keys.isEmpty())
            m_selection.selectKeys(keys);
    });
    connect(&m_docks, &Docks::runOpened, this, [this] {
        m_commands[Command::ShowGraph]->trigger();
        m_docks.raise(Docks::Id::Details);
    });
    connect(menus, &Menus::fileChosen, this, &MainWindow::openFile);
    connect(m_startPage, &StartPage::fileChosen, this, &MainWindow::openFile);
    connect(m_banner, &Banner::accepted, this, &MainWindow::take);
    connect(m_banner, &Banner::dismissed, this, [this] { m_session.setNotice({}); });
    connect(&m_session, &StackSession::changed, this, &MainWindow::refresh);
    connect(&m_session, &StackSession::phaseChanged, this, &MainWindow::followPhase);
    connect(&m_session, &StackSession::inspected, this, &MainWindow::followInspection);
    connect(&m_session, &StackSession::needs, this, &MainWindow::take);

    if (!restoreGeometry(m_preferences.geometry()))
        resize(screen()->availableSize().boundedTo({1440, 860}));
    m_docks.setState(m_preferences.docks());
    refresh();
    if (!options.file.isEmpty())
        openFile(options.file);
}

// The views refer to the members, and Qt would delete them only after those.
MainWindow::~MainWindow()
{
    delete centralWidget();
    delete m_targetBar;
    qDeleteAll(findChildren<QDockWidget *>());
}

void MainWindow::connectCommands()
{
    const auto on = [this](Command command, auto handler) {
        connect(m_commands[command], &QAction::triggered, this, handler);
    };
    on(Command::Open, &MainWindow::chooseFile);
    on(Command::OpenExample, &MainWindow::openExample);
    on(Command::Reload, [this] {
        m_session.file()->reload();
        m_session.reload();
    });
    on(Command::Save, [this] { m_session.file()->save({}, [](const Status &) {}); });
    on(Command::Undo, [this] { m_session.document()->undoStack()->undo(); });
    on(Command::Redo, [this] { m_session.document()->undoStack()->redo(); });
    on(Command::Close, [this] { m_session.open({}); });
    on(Command::Quit, &MainWindow::close);
    on(Command::Plan, [this] { m_session.plan(PlanMode::Apply); });
    on(Command::Destroy, [this] { m_session.plan(PlanMode::Destroy); });
    on(Command::Apply, &MainWindow::confirmAndApply);
    on(Command::DiscardPlan, [this] { m_session.discardPlan(); });
    on(Command::Cancel, [this] { m_session.cancel(); });
    on(Command::ResetPanes, [this] { m_docks.arrange(); });
    on(Command::About, &MainWindow::showAbout);
}

void MainWindow::openFile(const QString &path)
{
    if (m_session.isBusy())
        return;
    StackOptions options =
        std::exchange(m_nextOptions, {.stateDirectory = m_nextOptions.stateDirectory,
                                      .processEnvironment = m_nextOptions.processEnvironment});
    options.file = path;
    options.secrets = m_accounts.secrets();
    m_selection.select({});
    m_session.open(options);
}

void MainWindow::chooseFile()
{
    const QString folder = QFileInfo(m_preferences.recentFiles().value(0)).path();
    auto *dialog = new QFileDialog(this, tr("Open a stack file"), folder,
                                   tr("Stack files (*.yaml *.yml);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openFile);
    dialog->open();
}

void MainWindow::openExample()
{
    const Result<QString> path =
        installExample(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/examples");
    if (!path)
        return m_session.setNotice(
            {Tone::Danger, path.diagnostics().first().message, path.diagnostics().first().hint});
    m_nextOptions.cloud = sandboxCloudName;
    openFile(*path);
}

void MainWindow::confirmAndApply()
{
    const std::optional<Question::Content> content = questionBeforeApply(*m_session.review());
    if (!content)
        return m_session.apply();
    m_question = new Question(*content, this);
    connect(m_question, &Question::accepted, &m_session, &StackSession::apply);
    m_question->open();
}

void MainWindow::refresh()
{
    const bool open = m_session.isOpen();
    const bool busy = m_session.isBusy();
    const auto enable = [this](std::initializer_list<Command> commands, bool enabled) {
        for (const Command command : commands)
            m_commands[command]->setEnabled(enabled);
    };
    enable({Command::Open, Command::OpenExample}, !busy);
    enable({Command::Reload, Command::Close, Command::Plan, Command::Destroy}, open && !busy);
    enable({Command::Apply, Command::DiscardPlan}, m_session.phase() == Phase::Reviewing);
    enable({Command::Cancel}, busy && !m_session.isCancelling());
    enable({Command::ZoomIn, Command::ZoomOut, Command::ZoomFit, Command::ZoomActual, Command::ResetPanes},
           open);

    m_pages->setCurrentWidget(open ? static_cast<QWidget *>(m_stage) : m_startPage);
    m_docks.setShown(open);
    m_targetBar->setVisible(open);
    m_banner->setNotice(m_session.notice());
    const QString cloud = m_session.cloud() == sandboxCloudName ? tr("simulated cloud") : m_session.cloud();
    setWindowTitle(open ? dotted({QFileInfo(m_session.options().file).fileName(), cloud}) : QString());
}

void MainWindow::followPhase()
{
    // Either question was about the phase that has just ended.
    if (m_question && m_question->isVisible())
        m_question->reject();
    const Phase phase = m_session.phase();
    if (phase == Phase::Planning || phase == Phase::Reviewing) {
        m_docks.raise(Docks::Id::Plan);
    } else if (phase == Phase::Applying) {
        m_docks.raise(Docks::Id::Details);
        m_docks.raise(Docks::Id::Activity);
    }
    if (phase != Phase::Applying && phase != Phase::Planning && !m_session.problems().isEmpty())
        m_docks.raise(Docks::Id::Problems);
    if (m_closeWhenIdle && !m_session.isBusy())
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
}

void MainWindow::followInspection(bool opened)
{
    if (!opened)
        return;
    if (QFileInfo(m_session.options().file).isFile())
        m_preferences.addRecentFile(m_session.options().file);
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
        return m_session.planAgain();
    case Notice::Offer::TakeOver:
        return m_session.takeOver();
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
    if (m_session.phase() != Phase::Applying) {
        m_preferences.setWindow(saveGeometry(), m_docks.state());
        return event->accept();
    }
    event->ignore();
    if (m_closeWhenIdle || (m_question && m_question->isVisible()))
        return;
    m_question = new Question(questionBeforeClosing(m_session.review()->target), this);
    connect(m_question, &Question::accepted, this, [this] {
        m_closeWhenIdle = true;
        m_session.cancel();
    });
    m_question->open();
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
