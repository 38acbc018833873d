#pragma once

#include "model/kinds/Service.h"
#include "services/async/Clock.h"

namespace sw {

/// One request, with its retries, as it may be shown and stored: no query, header or body.
struct ApiCall {
    QDateTime time; ///< When it was first sent.
    Service service = Service::Compute;
    QString method;
    QString path;
    int status = 0; ///< Of the last attempt; 0 without a reply.
    QString requestId;
    Duration duration{0}; ///< With the pauses between attempts.
    int retries = 0;
    bool shared = false; ///< A list that was read for all who waited on its kind.
    int count = 1;       ///< How many equal polls it stands for. Request ID and duration are the last one's.
};

} // namespace sw
