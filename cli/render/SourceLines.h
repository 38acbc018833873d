#pragma once

#include <QHash>
#include <QSet>
#include <QString>

namespace sw::cli {

/// Those of a stack file's `wanted` lines that cannot hold a variable's value and do not look like a secret.
/// It judges by the text alone, since a file with errors may not parse.
QHash<int, QString> quotableLines(const QString &path, const QSet<int> &wanted);

} // namespace sw::cli
