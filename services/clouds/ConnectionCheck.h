#pragma once

#include "services/clouds/Credentials.h"
#include "services/openstack/Api.h"

namespace sw {

struct ProjectChoice {
    QString id;
    QString name;
};

/// How far a login got, and what the cloud offered on the way.
struct ConnectionCheck {
    bool signedIn = false;
    QList<ProjectChoice> projects;
    QStringList regions;
    std::optional<CloudIdentity> identity; ///< Once in a project and a region.
    QList<Service> services;               ///< Those that answered.
    Diagnostics diagnostics;
};

/// Logs in step by step, sending the secret once if it is wrong, and reads from each service.
/// With no project given, a user's only one is taken.
Task<ConnectionCheck> checkConnection(CloudConfig config, TypedSecrets typed, QProcessEnvironment environment,
                                      std::shared_ptr<SessionSecrets> secrets, Clock *clock);

} // namespace sw
