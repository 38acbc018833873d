#pragma once

#include "services/openstack/Session.h"

#include <map>

namespace sw {

/// Where a service's API is, and how to speak to it.
struct Endpoint {
    QByteArray base; ///< An encoded address with the version, and the project if that is needed.
    int microversion = 0;
    HttpHeaders headers;

    Result<QUrl> urlOf(const QStringList &path, const Query &query) const;
};

/// Finds each service when it is first needed, and remembers it.
class Endpoints {
public:
    Endpoints(CloudConfig config, Session *session);

    Task<Result<Endpoint>> find(Service service, Caller caller);

private:
    struct VersionRange {
        int lowest = 0;
        int highest = 0;
    };

    Task<Result<Endpoint>> discover(Service service, Caller caller);
    Task<Result<VersionRange>> askVersions(Service service, QByteArray root, Caller caller);

    CloudConfig m_config;
    Session *m_session;
    std::map<Service, Endpoint> m_known;
    std::map<Service, SharedWork<Endpoint>> m_discoveries;
};

} // namespace sw
