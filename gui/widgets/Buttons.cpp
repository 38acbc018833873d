#include "gui/widgets/Buttons.h"

#include <QAction>

namespace sw {

QPushButton *actionButton(QAction *action)
{
    auto *button = new QPushButton;
    const auto mirror = [button, action] {
        button->setText(action->iconText().replace('&', "&&"));
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
    };
    mirror();
    button->setObjectName(action->objectName());
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::changed, button, mirror);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QToolButton *glyphButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    return button;
}

} // namespace sw
