#pragma once

#include "services/openstack/Api.h"
#include "services/openstack/CloudConfig.h"

#include <memory>

class QNetworkAccessManager;

namespace sw {

class SessionSecrets;

using NetworkFactory = std::function<std::unique_ptr<QNetworkAccessManager>()>;

struct ClientOptions {
    int connections = 10;                          ///< Requests in flight; more wait their turn.
    Duration deadline = std::chrono::seconds(120); ///< For each attempt.
    Duration retryFor = std::chrono::seconds(150); ///< How long a failing request is tried again.
    NetworkFactory network;                        ///< The sandbox's way in. Real managers when empty.
    qint64 replyBytes = qint64(64) << 20;          ///< A longer reply is abandoned.
    std::shared_ptr<SessionSecrets> secrets; ///< Shares a passcode's login, and refusals, between clients.
    bool singleRegion = false;               ///< Every region's name means the same one, as on the sandbox.
};

/// One project of one cloud. It belongs to one thread, and outlives the tasks that it returns.
class CloudClient {
public:
    CloudClient(CloudConfig config, Clock *clock, ClientOptions options = {});
    ~CloudClient();

    /// The same login in another region, or in the configured one for an empty name. The first client owns
    /// them all.
    CloudClient *inRegion(const QString &region);

    /// Gives up within seconds on a cloud that was never reached. Other calls log in by themselves.
    Task<Result<CloudIdentity>> login(Caller caller);
    /// The minor version agreed with Nova (2.N) or Cinder (3.N); 0 where there are no microversions.
    Task<Result<int>> microversion(Service service, Caller caller);

    /// Retries what is safe to retry. Cancelling ends waits and reads at once, but lets a change that is
    /// already on the wire finish, so that its outcome is known.
    Task<ApiReply> send(ApiRequest request, Caller caller);
    /// Follows all pages. The reply's `body[collection]` holds every item, once.
    Task<ApiReply> list(ApiRequest request, QString collection, Caller caller);

private:
    struct Parts;
    struct Project;

    CloudClient(Project *project, const QString &region);

    std::unique_ptr<Project> m_project; ///< Null in another region's client.
    std::unique_ptr<Parts> m_parts;
};

} // namespace sw
