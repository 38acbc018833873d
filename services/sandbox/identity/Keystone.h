#pragma once

#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

ServiceApi keystone();

bool isValidToken(const Cloud &cloud, const QByteArray &token);
/// Every service's answer to a missing or expired token.
Response unauthorized();

} // namespace sw::simulation
