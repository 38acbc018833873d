#pragma once

#include "gui/widgets/Label.h"

#include <QBoxLayout>

namespace sw {

/// A column without margins, in a widget of its own.
inline QVBoxLayout *newFormColumn(int spacing)
{
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    return column;
}

inline Label *fieldHelp(const QString &text = {})
{
    return Label::wrapped(text, Tone::Muted, TextStyle::Small);
}

/// A field with its title above and its help below.
inline QWidget *titledField(const QString &title, QWidget *field, Label *help)
{
    auto *label = new Label(title, Tone::Plain, TextStyle::Strong);
    label->setBuddy(field);
    QVBoxLayout *column = newFormColumn(4);
    column->addWidget(label);
    column->addWidget(field);
    column->addWidget(help);
    return column->parentWidget();
}

} // namespace sw
