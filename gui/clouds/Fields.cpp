#include "gui/clouds/Fields.h"

#include "gui/theme/Icons.h"
#include "model/Translation.h"

#include <QAction>
#include <QStyledItemDelegate>

namespace sw {

QLineEdit *textField(const QString &name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    return field;
}

QComboBox *listField(const QString &name, bool editable)
{
    auto *field = new QComboBox;
    field->setObjectName(name);
    field->setItemDelegate(new QStyledItemDelegate(field));
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setEditable(editable);
    field->setInsertPolicy(QComboBox::NoInsert);
    if (editable)
        field->setCompleter(nullptr);
    return field;
}

QLineEdit *secretField(const QString &name)
{
    QLineEdit *field = textField(name);
    field->setEchoMode(QLineEdit::Password);
    QAction *reveal = field->addAction(themedIcon("reveal", Tone::Muted), QLineEdit::TrailingPosition);
    reveal->setText(Tr::tr("Show or hide"));
    QObject::connect(reveal, &QAction::triggered, field, [field] {
        field->setEchoMode(field->echoMode() == QLineEdit::Normal ? QLineEdit::Password : QLineEdit::Normal);
    });
    return field;
}

QPushButton *dialogButton(const QString &name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace sw
