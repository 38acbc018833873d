#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "services/async/Clock.h"
#include "services/openstack/FileUpload.h"

#include <QMap>
#include <QUrl>

#include <optional>

namespace sw {

using HttpHeaders = QMap<QByteArray, QByteArray>;

struct HttpRequest {
    QByteArray method = "GET";
    QUrl url;
    HttpHeaders headers;
    QByteArray body;
    Duration deadline{0}; ///< With an upload, for each pause in it.
    std::optional<FileUpload> upload;

    bool isRead() const { return method == "GET" || method == "HEAD"; }
};

/// Why there is no whole HTTP reply.
enum class HttpFault {
    None,
    Cancelled,
    // The service never saw the request.
    Misconfigured,
    Unreachable,
    ProxyFailed,
    Untrusted,
    HandshakeFailed,
    // It may have.
    Closed,
    TimedOut,
    TooLarge,
    Broken,
};

struct HttpResponse {
    HttpFault fault = HttpFault::None;
    QString cause;      ///< The transport's words for the fault.
    Diagnostic setting; ///< What is wrong, if the fault is Misconfigured.
    int status = 0;
    HttpHeaders headers; ///< By lower-case name.
    QByteArray body;
};

inline int defaultPort(const QUrl &url)
{
    return url.scheme() == u"https" ? 443 : 80;
}

inline bool isHttpUrl(const QUrl &url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"https" || url.scheme() == u"http");
}

/// Scheme, host and port. Unlike a whole address, it is safe to show.
inline QString originOf(const QUrl &url)
{
    QUrl origin;
    origin.setScheme(url.scheme());
    origin.setHost(url.host());
    origin.setPort(url.port() == defaultPort(url) ? -1 : url.port());
    return origin.toString();
}

} // namespace sw
