#pragma once

#include "model/instances/Lookup.h"
#include "services/drivers/Errand.h"

namespace sw {

/// Answers all open questions, at once. "No such object" and "more than one" are answers; the result fails
/// only when the cloud could not be asked.
Task<Status> answerQuestions(const Errand *errand, Answers *answers);

} // namespace sw
