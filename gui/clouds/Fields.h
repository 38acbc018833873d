#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace sw {

QLineEdit *textField(const QString &name, const QString &placeholder = {});
/// With a placeholder, it also takes what is typed.
QComboBox *listField(const QString &name, const QString &placeholder = {});
/// With a switch that shows the secret.
QLineEdit *secretField(const QString &name);
/// Enter presses it only if it is made the default.
QPushButton *dialogButton(const QString &name, const QString &text);

} // namespace sw
