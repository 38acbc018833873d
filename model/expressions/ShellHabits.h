#pragma once

#include <QList>
#include <QString>

namespace sw::language {

/// Whether the `${` or `%{` at this offset, which did not parse, looks meant for another program.
bool looksForeign(QStringView text, qsizetype opening);

/// A hint with the line of `opening` written so that it, the `others` on that line and any `${NAME}` in
/// capitals stay text.
QString escapingHint(QStringView text, qsizetype opening, const QList<qsizetype> &others = {});

} // namespace sw::language
