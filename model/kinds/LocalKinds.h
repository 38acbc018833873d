#pragma once

#include "model/kinds/Kind.h"

namespace sw {

/// `random` and `local_file`. They are off the cloud, but unlike the other such kinds need no machine.
std::vector<Kind> localKinds();

inline bool isLocalKind(const QString &kind)
{
    return kind == u"random" || kind == u"local_file";
}

/// Whether the `value` of a resource with these fields is, or may turn out to be, a secret.
bool isRandomSecret(const QString &kind, const Value::Map &fields);

} // namespace sw
