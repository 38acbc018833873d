#include "gui/window/Menus.h"

#include "gui/session/Preferences.h"
#include "services/language/Language.h"

#include <QActionGroup>
#include <QDir>

namespace sw {

Menus::Menus(const Commands &commands, const QList<QAction *> &panes, Theme *theme, Preferences *preferences)
{
    const auto addSection = [&commands](QMenu *menu, std::initializer_list<Command> section) {
        menu->addSeparator();
        for (const Command command : section)
            menu->addAction(commands[command]);
    };
    QMenu *file = addMenu(tr("&File"));
    addSection(file, {Command::New, Command::Open, Command::OpenExample});
    addRecentFiles(file, commands[Command::Open], preferences);
    addSection(file, {Command::Save, Command::SaveAs});
    file->addSeparator();
    file->addActions(commands.inMenu(Menu::File));
    addSection(file, {Command::Reload, Command::Close});
    addSection(file, {Command::Quit});

    QMenu *edit = addMenu(tr("&Edit"));
    addSection(edit, {Command::Undo, Command::Redo});
    edit->addSeparator();
    QMenu *add = edit->addMenu(tr("Add"));
    for (QAction *action : commands.all()) {
        if (action->objectName().startsWith("add:"))
            add->addAction(action);
    }
    edit->addActions(commands.inMenu(Menu::Edit));

    QMenu *stack = addMenu(tr("&Stack"));
    addSection(stack, {Command::Plan, Command::Rehearse, Command::RehearseWithFaults, Command::Apply,
                       Command::Retry, Command::DiscardPlan, Command::Pause, Command::Cancel});
    stack->addActions(commands.inMenu(Menu::Stack));
    addSection(stack, {Command::PlanSelection, Command::Replace, Command::RunAgain});
    addSection(stack, {Command::Destroy});
    addMenu(tr("Se&rver"))->addActions(commands.inMenu(Menu::Server));
    addMenu(tr("&Clouds"))->addActions(commands.inMenu(Menu::Clouds));

    QMenu *view = addMenu(tr("&View"));
    addSection(view, {Command::Search});
    addSection(view, {Command::ShowTopology, Command::ShowGraph, Command::ShowYaml});
    view->addMenu(tr("&Panes"))->addActions(panes);
    view->addActions(commands.inMenu(Menu::View));
    addSection(view, {Command::ZoomIn, Command::ZoomOut, Command::ZoomFit, Command::ZoomActual});
    addSection(view, {Command::ResetPanes});
    addThemes(view, theme, preferences);
    addLanguages(view, preferences);

    addSection(addMenu(tr("&Help")), {Command::About});
}

void Menus::addRecentFiles(QMenu *parent, const QAction *open, Preferences *preferences)
{
    QMenu *menu = parent->addMenu(tr("Open &recent"));
    connect(parent, &QMenu::aboutToShow, this, [this, menu, open, preferences] {
        menu->clear();
        const QStringList paths = preferences->recentFiles();
        for (const QString &path : paths)
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                            [this, path] { emit fileChosen(path); });
        menu->addSeparator();
        menu->addAction(tr("Clear the list"), preferences, &Preferences::clearRecentFiles);
        menu->setEnabled(!paths.isEmpty() && open->isEnabled());
    });
}

void Menus::addThemes(QMenu *parent, Theme *theme, Preferences *preferences)
{
    QMenu *menu = parent->addMenu(tr("&Theme"));
    auto *group = new QActionGroup(menu);
    group->setObjectName("themes");
    const QList<std::pair<Theme::Mode, QString>> modes{{Theme::Mode::System, tr("&System")},
                                                       {Theme::Mode::Light, tr("&Light")},
                                                       {Theme::Mode::Dark, tr("&Dark")}};
    for (const auto &entry : modes) {
        QAction *action = menu->addAction(entry.second, this, [theme, preferences, mode = entry.first] {
            theme->setMode(mode);
            preferences->setTheme(mode);
        });
        action->setCheckable(true);
        action->setChecked(entry.first == theme->mode());
        group->addAction(action);
    }
}

void Menus::addLanguages(QMenu *parent, Preferences *preferences)
{
    QMenu *menu = parent->addMenu(tr("&Language"));
    auto *group = new QActionGroup(menu);
    for (const Language &language : QList<Language>{{{}, tr("&System")}} + languages()) {
        QAction *action = menu->addAction(language.name, preferences, [preferences, code = language.code] {
            preferences->setLanguage(code);
        });
        action->setObjectName("language:" + language.code);
        action->setCheckable(true);
        action->setChecked(language.code == preferences->language());
        group->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("Takes effect at the next start"))->setEnabled(false);
    menu->addAction(tr("Translated by a language model"))->setEnabled(false);
}

} // namespace sw
