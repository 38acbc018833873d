#pragma once

#include "model/diagnostics/Diagnostic.h"
#include "model/kinds/Service.h"
#include "services/async/Clock.h"
#include "services/openstack/FileUpload.h"

#include <QJsonObject>
#include <QMap>

#include <functional>
#include <optional>

namespace sw {

/// Names and values as plain text; the client encodes them.
using Query = QList<std::pair<QString, QString>>;

struct ApiRequest {
    Service service = Service::Compute;
    QByteArray method = "GET";
    /// Below the versioned endpoint, one segment each: {"servers", id, "action"}. The client encodes them.
    QStringList path;
    Query query;
    std::optional<QJsonObject> body;
    /// Whether the request may be sent again when its outcome is unknown. By default, all but POST may.
    std::optional<bool> repeatable;
    QMap<QByteArray, QByteArray> headers;
    // In place of `body`:
    QByteArray content;
    std::optional<FileUpload> upload;
};

struct ApiReply {
    enum class Outcome {
        Success,   ///< 2xx, with a whole body.
        Refused,   ///< The service said no, or could not be reached or logged in to. Nothing happened.
        Unknown,   ///< A lost reply, a timeout or a 5xx. The request may have landed, or may yet.
        Cancelled, ///< Stopped on request. A request that may not be repeated was never sent.
    };

    Outcome outcome = Outcome::Refused;
    int status = 0; ///< 0 without an HTTP reply.
    QJsonObject body;
    QString errorType; ///< Neutron's type, such as "SubnetInUse", or Nova's and Cinder's key.
    QString message;   ///< The service's own words, or the transport's.
    QString requestId;
    std::optional<Duration> retryAfter;
    /// Unless a success: a message with service, status and request ID, and a next step.
    Diagnostic problem;

    bool ok() const { return outcome == Outcome::Success; }
    /// The service itself says that there is no such object. A balancer's HTML 404 is not that.
    bool isGone() const { return outcome == Outcome::Refused && status == 404 && !errorType.isEmpty(); }
};

struct RetryNotice {
    int attempt = 0; ///< The attempt that failed, from 1.
    Duration delay{0};
    QString cause; ///< Such as "Compute closed the connection".
};

struct ApiCall;

/// On whose behalf a request is made.
struct Caller {
    Cancellation cancellation;
    std::function<void(const RetryNotice &)> onRetry;
    std::function<void(const ApiCall &)> onCall; ///< As each request ends.
};

/// Who we are, as Keystone told it.
struct CloudIdentity {
    QString keystone; ///< The same for every spelling of one address: no version, no trailing slash.
    QString projectId;
    QString projectName;
    QString userId;
    QString userName;
    QString region;
};

/// "Compute", "Networking" and so on, for messages.
QString serviceTitle(Service service);

} // namespace sw
