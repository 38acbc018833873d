#pragma once

#include "gui/panes/Studio.h"

#include <QToolBar>

class QComboBox;
class QPushButton;

namespace sw {

class Chip;
class Label;

/// Says where the stack goes, which is never out of sight, and offers the next step.
class TargetBar final : public QToolBar {
    Q_OBJECT

public:
    TargetBar(const Studio &studio, QAction *manageClouds);

    void chooseCloud();

private:
    void refresh();
    void refreshChoices();
    void refreshButtons();

    StackSession *m_session;
    QComboBox *m_cloud;
    QComboBox *m_environment;
    Label *m_project;
    Chip *m_simulated;
    Chip *m_production;
    QPushButton *m_plan;
    QPushButton *m_apply;
    QPushButton *m_pause = nullptr;
};

} // namespace sw
