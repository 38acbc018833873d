#include "gui/panes/Commands.h"

#include "gui/theme/Icons.h"
#include "model/Translation.h"

#include <QWidget>

namespace sw {
namespace {

struct CommandEntry {
    Command command;
    const char *name;
    QString text;
    QString glyph;
    QList<QKeySequence> keys;
    QString help;
    QAction::MenuRole role = QAction::NoRole;
};

QList<CommandEntry> commandTable()
{
    const auto standard = &QKeySequence::keyBindings;
    return {
        {Command::Open, "open", Tr::tr("&Open…"), "open", standard(QKeySequence::Open),
         Tr::tr("Open a stack file")},
        {Command::OpenExample,
         "openExample",
         Tr::tr("Open the &example"),
         "sandbox",
         {},
         Tr::tr("Open an example on the simulated cloud")},
        {Command::Reload,
         "reload",
         Tr::tr("Re&load"),
         "retry",
         {Qt::CTRL | Qt::Key_R},
         Tr::tr("Read the file and the list of clouds again")},
        {Command::Close, "close", Tr::tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}},
        {Command::Quit, "quit", Tr::tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}, {}, QAction::QuitRole},
        {Command::Plan,
         "plan",
         Tr::tr("&Plan"),
         "plan",
         {Qt::Key_F5, Qt::CTRL | Qt::Key_P},
         Tr::tr("Compare the file with the cloud, and change nothing")},
        {Command::Apply,
         "apply",
         Tr::tr("&Apply"),
         "apply",
         {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
         Tr::tr("Carry out the plan, and no more")},
        {Command::DiscardPlan, "discardPlan", Tr::tr("D&iscard the plan"), "close"},
        {Command::Cancel,
         "cancel",
         Tr::tr("&Cancel"),
         "stop",
         {Qt::CTRL | Qt::Key_Period},
         Tr::tr("Stop cleanly; the next plan goes on from there")},
        {Command::Destroy,
         "destroy",
         Tr::tr("&Destroy…"),
         "destroy",
         {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
         Tr::tr("Plan to delete all that this stack made")},
        {Command::ZoomIn,
         "zoomIn",
         Tr::tr("Zoom &in"),
         "zoom-in",
         {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        {Command::ZoomOut, "zoomOut", Tr::tr("Zoom &out"), "zoom-out", standard(QKeySequence::ZoomOut)},
        {Command::ZoomFit, "zoomFit", Tr::tr("&Fit to window"), "fit", {Qt::CTRL | Qt::Key_0}},
        {Command::ZoomActual, "zoomActual", Tr::tr("&Actual size"), {}, {Qt::CTRL | Qt::Key_1}},
        {Command::ResetPanes, "resetPanes", Tr::tr("&Reset panes")},
        {Command::About, "about", Tr::tr("&About Stackwright"), {}, {}, {}, QAction::AboutRole},
    };
}

} // namespace

Commands::Commands(QWidget *window)
{
    for (const CommandEntry &entry : commandTable()) {
        auto *action = new QAction(themedIcon(entry.glyph), entry.text, window);
        action->setObjectName(entry.name);
        action->setShortcuts(entry.keys);
        action->setMenuRole(entry.role);
        const QString help = entry.help.isEmpty() ? action->iconText() : entry.help;
        action->setToolTip(entry.keys.isEmpty() ? help
                                                : Tr::tr("%1 (%2)").arg(help, action->shortcut().toString(
                                                                                  QKeySequence::NativeText)));
        window->addAction(action);
        m_actions[entry.command] = action;
    }
}

} // namespace sw
