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
/// Asks what a token stands for.
HttpRequest examineRequest(const CloudConfig &config, const QByteArray &token);
/// Asks for a token with no project. Without a receipt for the password, it holds the password too.
HttpRequest passcodeRequest(const CloudConfig &config, const QByteArray &receipt);
/// Trades such a token for one in the project.
HttpRequest tradeRequest(const CloudConfig &config, const QByteArray &token);
/// Keystone's receipt for a right password, if a passcode would complete the login.
QByteArray passcodeReceipt(const CloudConfig &config, const Answer &answer);

/// Whether Keystone itself turned the login down.
bool isLoginRefusal(const Answer &answer);
/// The grant in Keystone's answer, or why there is none. It has no region yet, and may have no project.
Result<Grant> readGrant(const CloudConfig &config, const Answer &answer, const QDateTime &now);
Diagnostic projectRefused(const CloudConfig &config, const Answer &answer);

} // namespace sw
