#pragma once

#include "model/stack/Evaluation.h"

namespace sw {

/// Adds two texts to steps. `script_text` is a script's content, read now so that a saved plan binds it and a
/// destroy does not need the file. `written` is a command as the file has it, to show in place of a value
/// that is unknown or secret.
Value withStepTexts(const Value &steps, const Template &at, StackFiles &files, Diagnostics &diagnostics);

/// The secrets within these steps' texts, as a sensitive list; null for none. A command prints a secret
/// without the words around it, and may run when the variable is long gone.
Value secretsWithin(const Value &steps, const Evaluation &evaluation);

} // namespace sw
