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
        {Command::New, "new", Tr::tr("&New stack"), "create", standard(QKeySequence::New),
         Tr::tr("Start from an empty canvas")},
        {Command::Save, "save", Tr::tr("&Save"), {}, standard(QKeySequence::Save)},
        {Command::SaveAs, "saveAs", Tr::tr("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        {Command::Undo, "undo", Tr::tr("&Undo"), {}, standard(QKeySequence::Undo)},
        {Command::Redo,
         "redo",
         Tr::tr("&Redo"),
         {},
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        {Command::Search, "search", Tr::tr("&Search commands and resources…"), {}, {Qt::CTRL | Qt::Key_K}},
        {Command::ShowTopology,
         "showTopology",
         Tr::tr("&Topology"),
         {},
         {Qt::CTRL | Qt::Key_T},
         Tr::tr("Draw the stack")},
        {Command::ShowGraph,
         "showGraph",
         Tr::tr("Ru&n"),
         {},
         {Qt::CTRL | Qt::Key_G},
         Tr::tr("The dependency graph, and a run's progress")},
        {Command::ShowYaml,
         "showYaml",
         Tr::tr("&YAML"),
         {},
         {Qt::CTRL | Qt::Key_E},
         Tr::tr("Show or hide the text")},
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
        {Command::Rehearse,
         "rehearse",
         Tr::tr("Re&hearse"),
         "sandbox",
         {Qt::SHIFT | Qt::Key_F5},
         Tr::tr("Play the plan on a simulated copy of the project, with its images, flavors and quotas")},
        {Command::RehearseWithFaults,
         "rehearseWithFaults",
         Tr::tr("Rehearse with &faults"),
         "warning",
         {},
         Tr::tr("Rehearse while about one request in five fails")},
        {Command::Retry,
         "retry",
         Tr::tr("&Retry what failed"),
         "retry",
         {Qt::CTRL | Qt::SHIFT | Qt::Key_R},
         Tr::tr("Plan again, and go on if that is no more than what was approved")},
        {Command::RunAgain,
         "runAgain",
         Tr::tr("Run the selection a&gain"),
         "retry",
         {},
         Tr::tr("Go on where the selected steps or installer stopped, or plan to run them once more")},
        {Command::PlanSelection,
         "planSelection",
         Tr::tr("Plan &only the selection"),
         "plan",
         {},
         Tr::tr("Plan the selected resources and what they need, and leave the rest for later")},
        {Command::Replace,
         "replace",
         Tr::tr("Plan to rep&lace the selection"),
         "replace",
         {},
         Tr::tr("Plan to delete it and make it anew, although nothing calls for that")},
        {Command::Pause,
         "pause",
         Tr::tr("Pa&use the rollout"),
         "pause",
         {Qt::CTRL | Qt::SHIFT | Qt::Key_U},
         Tr::tr("Let the members that are changing finish, and hold the rest")},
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

Commands::Commands(QWidget *window) : m_window(window)
{
    for (const CommandEntry &entry : commandTable()) {
        m_actions[entry.command] = add({entry.name, entry.text, entry.glyph, entry.keys, entry.help});
        m_actions[entry.command]->setMenuRole(entry.role);
    }
    m_actions[Command::RunAgain]->setIconText(Tr::tr("Run again"));
    m_actions[Command::RehearseWithFaults]->setIconText(Tr::tr("With faults"));
}

QAction *Commands::add(const CommandSpec &spec)
{
    auto *action = new QAction(themedIcon(spec.glyph), spec.text, m_window);
    action->setObjectName(spec.name);
    action->setData(spec.glyph);
    action->setShortcuts(spec.keys);
    action->setMenuRole(QAction::NoRole);
    const QString help = spec.help.isEmpty() ? action->iconText() : spec.help;
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? help : Tr::tr("%1 (%2)").arg(help, keys));
    if (spec.scope)
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    (spec.scope ? spec.scope : m_window)->addAction(action);
    m_all += action;
    m_menus[spec.menu] += action;
    return action;
}

} // namespace sw
