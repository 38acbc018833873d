#pragma once

#include "model/kinds/Kind.h"

/// A server's root disk on a volume. One that Nova made would have no mark, so ours is a part.
namespace sw::tables {

Field bootVolumeField();
/// Checks that the server has exactly one thing to boot from.
void checkRootDisk(const Value::Map &settings, const Complain &complain);
/// The part to make; none if the server has no boot volume, or names one.
QList<Part> ownBootVolume(const Value::Map &settings);
/// Sets "root_volume", and returns the attributes that follow. `part` is the value of our own volume, if any.
Value::Map assembleBootVolume(Value::Map &settings, const Value &part);

} // namespace sw::tables
