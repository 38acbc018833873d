#pragma once

#include "model/edit/YamlChange.h"

#include <QSet>

namespace sw::editing {

/// The changes that rename resources, from old key to new, with every reference to them.
Result<QList<YamlChange>> resourceRenames(const YamlPtr &root, const QMap<QString, QString> &keys);

/// The keys of a file's resources, and those that they have moved from.
QSet<QString> takenKeys(const YamlPtr &root);
/// A valid key that is like `wanted` and not taken.
QString freeKeyAmong(const QSet<QString> &taken, const QString &wanted);

} // namespace sw::editing
