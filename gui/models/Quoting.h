#pragma once

#include <QRegularExpression>

namespace sw {

/// Whether a message has `name` in quotation marks, in those of any of our languages.
inline bool quotesName(const QString &message, const QString &name)
{
    const QString space = QStringLiteral("[\\x{a0}\\x{202f} ]?");
    const QString escaped = QRegularExpression::escape(name);
    return message.contains(QRegularExpression(QStringLiteral("[\"„]%1[\"“]|«%2%1%2»").arg(escaped, space)));
}

} // namespace sw
