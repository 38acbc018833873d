#pragma once

#include "model/edit/Sketch.h"

namespace sw {

bool isPasswordKey(const QString &key);
/// Whether a password field holds the password itself, and not an expression that leads to it.
bool isPlainPassword(const YamlPtr &node);
/// A warning for each SSH password or cloud secret that is written in the file.
Diagnostics plainPasswords(const Sketch &sketch, const QString &file);

} // namespace sw
