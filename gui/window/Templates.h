#pragma once

#include <QList>
#include <QString>

namespace sw {

/// A stack to start from.
struct StackTemplate {
    QString id;
    QString glyph;
    QString title;
    QString help;
    QString resource; ///< Empty for the empty stack.

    QString text() const;
};

/// The empty stack first.
QList<StackTemplate> stackTemplates();

} // namespace sw
