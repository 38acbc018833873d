#pragma once

#include <QWidget>

namespace sw {

class Commands;
class Preferences;

/// What the window shows while no file is open.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    StartPage(const Commands &commands, const Preferences *preferences);

signals:
    void fileChosen(const QString &path);

private:
    QLayout *makeWelcome(const Commands &commands);
};

} // namespace sw
