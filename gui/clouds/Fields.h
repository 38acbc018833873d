#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace sw {

QLineEdit *textField(const QString &name, const QString &placeholder = {});
QComboBox *listField(const QString &name, bool editable);
/// With a switch that shows the secret.
QLineEdit *secretField(const QString &name);
/// Enter presses it only if it is made the default.
QPushButton *dialogButton(const QString &name, const QString &text);

} // namespace sw
