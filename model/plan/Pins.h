#pragma once

#include "model/plan/State.h"

namespace sw {

/// The one pin that is no catalog field's.
inline constexpr QLatin1String namePin("default_name");

/// Resolves an instance's catalog fields. A name that `kept` has pinned stays as it is, so that a retired or
/// re-uploaded image is a note and not a change. A field has no pin until the cloud has answered.
Value::Map pinCatalogFields(const Instance &instance, const Record *kept, Answers &answers,
                            Diagnostics &diagnostics);

/// For a record from before names were pinned: keeps the name that it has.
void pinPresentName(Record &record);
/// The default name that the object at this address was made with; empty if there is none to keep.
QString pinnedName(const State &state, const QString &address, const Kind &kind);

} // namespace sw
