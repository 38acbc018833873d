#pragma once

#include "model/kinds/Kind.h"

/// Tables like those of the kinds, for the other parts of a stack file.
namespace sw {

const std::vector<Field> &stackFields();
const std::vector<Field> &variableFields();
const std::vector<Field> &environmentFields();
const std::vector<Field> &outputFields();
const Field &existingField();
/// The options that any resource may have. A lookup has fewer.
std::vector<Field> lifecycleFields(const Kind &kind, bool lookup);

} // namespace sw
