#pragma once

#include <QJsonObject>

namespace sw::cli {

/// A JSON Schema (draft 7) for stack files and modules, from the kinds' tables. It is for editors: it takes
/// all that `validate` does, and leaves to that what needs values or several fields to judge.
QJsonObject stackSchema();

} // namespace sw::cli
