#pragma once

#include "model/convert/Draft.h"

/// The steps of Draft::finish().
namespace sw::convert {

void withholdSecrets(Draft &draft);
Status leaveOutInvalid(Draft &draft);

} // namespace sw::convert
