#pragma once

#include "services/openstack/Api.h"
#include "services/openstack/Http.h"

namespace sw {

/// What became of a request.
struct Answer {
    ApiReply reply;
    HttpFault fault = HttpFault::None;
    HttpHeaders headers;
    QString cause;            ///< A few words for a retry notice.
    bool transient = false;   ///< Whether the same request may fare better later.
    bool onceUnknown = false; ///< Whether this attempt or an earlier one may have landed unseen.
};

/// Reads any of the services' shapes of success and failure, and those of what stands in front of them.
Answer interpret(Service service, const HttpRequest &request, const HttpResponse &response,
                 const QDateTime &now);

/// " (Compute, HTTP 409, request req-7c1e)", leaving out what is not known.
QString replyReference(Service service, const ApiReply &reply);
Diagnostic cancelledProblem();
/// The reply to a request that was not sent because of `problem`.
ApiReply unsentReply(const Diagnostic &problem);

} // namespace sw
