#include "gui/live/ServerCommands.h"

#include "gui/live/ConsoleLog.h"
#include "gui/live/LiveSession.h"
#include "gui/live/SignIn.h"
#include "gui/live/Terminal.h"
#include "gui/widgets/Question.h"
#include "services/live/Console.h"
#include "services/live/Power.h"

#include <QCoreApplication>
#include <QDesktopServices>

namespace sw {
namespace {

struct PowerWords {
    QString question;
    QString consequence;
    QString accept;
    QString working;
    QString done;
};

PowerWords wordsFor(PowerAction action)
{
    switch (action) {
    case PowerAction::Reboot:
        return {
            ServerCommands::tr("Reboot %1?"),
            ServerCommands::tr("It shuts down in order, and is out of service until it has started again."),
            ServerCommands::tr("Reboot"), ServerCommands::tr("Rebooting %1…"),
            ServerCommands::tr("%1 has been rebooted.")};
    case PowerAction::HardReboot:
        return {
            ServerCommands::tr("Hard reboot %1?"),
            ServerCommands::tr("This is like cutting the power. What it has not written to disk is lost."),
            ServerCommands::tr("Hard reboot"), ServerCommands::tr("Rebooting %1…"),
            ServerCommands::tr("%1 has been rebooted.")};
    case PowerAction::Stop:
        return {ServerCommands::tr("Stop %1?"),
                ServerCommands::tr(
                    "It is out of service until you start it again. Its disks and addresses stay."),
                ServerCommands::tr("Stop server"), ServerCommands::tr("Stopping %1…"),
                ServerCommands::tr("%1 is stopped.")};
    case PowerAction::Start:
        break;
    }
    return {.working = ServerCommands::tr("Starting %1…"), .done = ServerCommands::tr("%1 is running.")};
}

/// When Qt cannot start a browser, it logs the whole address, and that holds the console's token.
bool openWithoutLogging(const QUrl &url)
{
    const QtMessageHandler handler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &) {});
    const bool opened = QDesktopServices::openUrl(url);
    qInstallMessageHandler(handler);
    return opened;
}

Task<Status> startShell(StackOptions options, QString address)
{
#ifdef Q_OS_WIN
    const QString name = "/stackwright.exe";
#else
    const QString name = "/stackwright";
#endif
    co_return openTerminal(shellLaunch(QCoreApplication::applicationDirPath() + name, options, address));
}

} // namespace

ServerCommands::ServerCommands(const Studio &studio, LiveSession *live, QWidget *parent)
    : m_studio(studio), m_live(live), m_parent(parent)
{
    add({"openTerminal",
         tr("Open &terminal"),
         "terminal",
         {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
         tr("Open a shell on it, over the same route as the steps")},
        [this](const LiveResource &machine) { showTerminal(machine); });
    add({"consoleLog",
         tr("Console &log"),
         "server-log",
         {},
         tr("Show what the server has written to its console")},
        [this](const LiveResource &server) { showLog(server); });
    add({"webConsole",
         tr("&Web console"),
         "server-screen",
         {},
         tr("Open the server's screen in the browser")},
        [this](const LiveResource &server) { showWebConsole(server); });
    const QList<std::pair<CommandSpec, PowerAction>> switches{
        {{"reboot", tr("&Reboot…"), "server-reboot", {}, tr("Ask the server to restart")},
         PowerAction::Reboot},
        {{"hardReboot", tr("&Hard reboot…"), "server-reset", {}, tr("Cut the server's power and restart it")},
         PowerAction::HardReboot},
        {{"stopServer", tr("St&op…"), "stop", {}, tr("Shut the server down")}, PowerAction::Stop},
        {{"startServer", tr("&Start"), "apply", {}, tr("Start a stopped server")}, PowerAction::Start}};
    for (const auto &entry : switches)
        m_powerActions += add(entry.first, [this, action = entry.second](const LiveResource &server) {
            confirm(server, action);
        });

    connect(studio.selection, &Selection::changed, this, [this] {
        m_waiting = nullptr;
        updateActions();
    });
    connect(live, &LiveSession::changed, this, &ServerCommands::updateActions);
    connect(studio.session, &StackSession::phaseChanged, this, &ServerCommands::updateActions);
    updateActions();
}

QAction *ServerCommands::add(const CommandSpec &spec, const Handler &handler)
{
    CommandSpec inMenu = spec;
    inMenu.menu = Menu::Server;
    QAction *action = m_studio.commands.add(inMenu);
    m_actions += action;
    connect(action, &QAction::triggered, this, [this, action, handler] {
        const QStringList members = m_live->membersOf(m_studio.selection->address());
        if (members.size() == 1)
            return handler(LiveResource(*m_live->find(members.first())));
        m_waiting = action;
        emit memberNeeded();
    });
    return action;
}

void ServerCommands::updateActions()
{
    const QStringList members = m_live->membersOf(m_studio.selection->address());
    const LiveResource *first = m_live->find(members.value(0));
    const bool isGroup = members.size() > 1;
    const bool isMachine = first && isMachineKind(first->kind) && m_studio.selection->keys().size() == 1
                           && (isGroup || first->condition.health != Health::Gone);
    const bool isServer = isMachine && first->kind == u"server";
    const bool isFree = isServer && (isGroup || !m_switching.contains(first->id))
                        && m_studio.session->phase() != StackSession::Phase::Applying;
    for (QAction *action : std::as_const(m_actions))
        action->setEnabled(action == m_actions.constFirst()  ? isMachine
                           : m_powerActions.contains(action) ? isFree
                                                             : isServer);
}

void ServerCommands::showTerminal(const LiveResource &machine)
{
    if (m_live->stack().target.simulated)
        return m_studio.session->setNotice(
            {Tone::Warning, tr("%1 is simulated, so there is nothing to log in to.").arg(machine.address),
             tr("The sandbox opens no connection. Apply the stack outside it, then open a terminal.")});
    m_studio.session->engine()->run<Status>(
        [options = m_studio.session->currentOptions(), address = machine.address](Clock *) {
            return startShell(options, address);
        },
        this,
        [this](const Status &opened) {
            if (!opened)
                m_studio.session->setNotice(
                    {Tone::Warning, opened.diagnostics().first().message, opened.diagnostics().first().hint});
        });
}

void ServerCommands::showLog(const LiveResource &server)
{
    ConsoleLog::open(m_studio.session->engine(), m_live->stack().options, server.address, server.id,
                     m_parent->window());
}

void ServerCommands::showWebConsole(const LiveResource &server)
{
    m_studio.session->setNotice({Tone::Accent, tr("Asking for the web console of %1…").arg(server.address)});
    m_studio.session->engine()->run<Result<QUrl>>(
        [options = m_live->stack().options, id = server.id](Clock *clock) {
            return openWebConsole({options, clock}, id);
        },
        this,
        [this, address = server.address](const Result<QUrl> &url) {
            if (!url)
                reportFailure(address, url.diagnostics());
            else if (openWithoutLogging(*url))
                m_studio.session->setNotice(
                    {Tone::Success, tr("The web console of %1 is open in your browser.").arg(address)});
            else
                m_studio.session->setNotice({Tone::Warning,
                                             tr("No browser could be started for the web console."),
                                             tr("Set a default browser, then try again.")});
        });
}

void ServerCommands::confirm(const LiveResource &server, PowerAction action)
{
    const StackOptions options = m_live->stack().options;
    if (action == PowerAction::Start)
        return power(options, server, action);
    const Target &target = m_live->stack().target;
    const PowerWords words = wordsFor(action);
    Question::Content content{
        .title = words.question.arg(server.address),
        .text = words.consequence,
        .facts = {{tr("Stack"), target.stack},
                  {tr("Cloud"), target.simulated ? tr("%1 (simulated)").arg(target.cloud) : target.cloud},
                  {tr("Project"), target.project}},
        .accept = words.accept,
        .decline = tr("Cancel")};
    if (!target.environment.isEmpty())
        content.facts.emplaceBack(tr("Environment"), target.environment);
    if (target.production)
        content.warnings += {tr("This is a production environment."), Tone::Danger};
    auto *question = new Question(content, m_parent->window());
    connect(question, &QDialog::accepted, this,
            [this, options, server, action] { power(options, server, action); });
    question->open();
}

void ServerCommands::power(const StackOptions &options, const LiveResource &server, PowerAction action)
{
    Engine *engine = m_studio.session->engine();
    const QString id = server.id;
    // Called on the engine's thread, which the engine outlives.
    const ConditionSink seen = [engine, id, live = QPointer(m_live)](const Condition &condition) {
        QMetaObject::invokeMethod(
            engine,
            [id, live, condition] {
                if (live)
                    live->observe(id, condition);
            },
            Qt::QueuedConnection);
    };
    m_switching.insert(id);
    updateActions();
    m_studio.session->setNotice({Tone::Accent, wordsFor(action).working.arg(server.address)});
    engine->run<Status>([options, id, action,
                         seen](Clock *clock) { return switchServer({options, clock}, id, action, seen); },
                        this,
                        [this, id, action, address = server.address](const Status &outcome) {
                            m_switching.remove(id);
                            updateActions();
                            if (outcome)
                                m_studio.session->setNotice(
                                    {Tone::Success, wordsFor(action).done.arg(address)});
                            else
                                reportFailure(address, outcome.diagnostics());
                        });
}

void ServerCommands::reportFailure(const QString &address, const Diagnostics &problems)
{
    const Diagnostic problem = problems.value(0);
    const bool isMild = problem.code == u"outcome-unknown" || problem.code == u"no-web-console";
    m_studio.session->setNotice(
        {isMild ? Tone::Warning : Tone::Danger, tr("%1: %2").arg(address, problem.message), problem.hint});
    signInIfNeeded(m_studio.commands, problems);
}

} // namespace sw
