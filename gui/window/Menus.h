#pragma once

#include "gui/panes/Commands.h"

#include <QMenuBar>

namespace sw {

class Preferences;
class Theme;

class Menus final : public QMenuBar {
    Q_OBJECT

public:
    Menus(const Commands &commands, const QList<QAction *> &panes, Theme *theme, Preferences *preferences);

signals:
    void fileChosen(const QString &path);

private:
    void addRecentFiles(QMenu *parent, const QAction *open, Preferences *preferences);
    void addThemes(QMenu *parent, Theme *theme, Preferences *preferences);
    static void addLanguages(QMenu *parent, Preferences *preferences);
};

} // namespace sw
