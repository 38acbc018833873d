#pragma once

#include "services/openstack/CloudConfig.h"
#include "services/openstack/Replies.h"

#include <QJsonArray>

namespace sw {

/// What a login gives.
struct Grant {
    QByteArray token;
    CloudIdentity identity;
    QJsonArray catalog;
    Duration lifetime{0}; ///< Zero when Keystone does not tell.
};

enum class LoginScope { Project, None };

/// Whether the login names a project, which Keystone may then refuse.
bool asksForProject(const CloudConfig &config);
HttpRequest loginRequest(const CloudConfig &config, LoginScope scope);

/// Whether Keystone itself turned the login down.
bool isLoginRefusal(const Answer &answer);
/// The grant in Keystone's answer, or why there is none.
Result<Grant> readGrant(const CloudConfig &config, const Answer &answer, const QDateTime &now);
Diagnostic projectRefused(const CloudConfig &config, const Answer &answer);

} // namespace sw
