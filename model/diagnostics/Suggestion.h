#pragma once

#include <QStringList>

namespace sw {

/// The candidate that `word` is probably a misspelling of, or an empty string.
QString closestMatch(const QString &word, const QStringList &candidates);

/// A hint: "Did you mean ...?" when one candidate is close, or else the first few candidates.
QString suggestion(const QString &word, const QStringList &candidates);

} // namespace sw
