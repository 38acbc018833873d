#pragma once

#include "model/convert/Draft.h"

/// The steps of Draft::finish().
namespace sw::convert {

/// Whether withholdSecrets() would take anything out of it.
bool holdsSecret(const Node &node);
void withholdSecrets(Draft &draft);
Status leaveOutInvalid(Draft &draft);

} // namespace sw::convert
