#pragma once

#include "model/plan/State.h"

namespace sw {

/// Resolves an instance's catalog fields. A name that `kept` has pinned stays as it is, so that a retired or
/// re-uploaded image is a note and not a change. A field has no pin until the cloud has answered.
Value::Map pinCatalogFields(const Instance &instance, const Record *kept, Answers &answers,
                            Diagnostics &diagnostics);

} // namespace sw
