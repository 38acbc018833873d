#pragma once

#include <QWidget>

namespace sw {

class Commands;
class FileFlow;
class Preferences;

/// What the window shows while no file is open: templates, imports, recent files and recovered edits.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    StartPage(const Commands &commands, const Preferences *preferences, FileFlow *files,
              QAction *manageClouds, const QList<QAction *> &imports);
};

} // namespace sw
