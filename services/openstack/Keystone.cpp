#include "services/openstack/Keystone.h"

#include "model/Translation.h"

#include <QJsonDocument>

namespace sw {
namespace {

QJsonObject namedInDomain(const QString &id, const QString &name, const QString &domainId,
                          const QString &domainName)
{
    if (!id.isEmpty())
        return {{"id", id}};
    if (domainId.isEmpty() && !domainName.isEmpty())
        return {{"name", name}, {"domain", QJsonObject{{"name", domainName}}}};
    return {{"name", name}, {"domain", QJsonObject{{"id", domainId.isEmpty() ? "default" : domainId}}}};
}

QJsonObject userOf(const CloudConfig &config)
{
    return namedInDomain(config.userId, config.username, config.userDomainId, config.userDomainName);
}

HttpRequest tokenRequest(const CloudConfig &config, const QJsonObject &auth)
{
    return {.method = "POST",
            .url = QUrl(config.keystone() + "/v3/auth/tokens"),
            .body = QJsonDocument(QJsonObject{{"auth", auth}}).toJson(QJsonDocument::Compact)};
}

HttpRequest scopedRequest(const CloudConfig &config, const QJsonObject &identity, LoginScope scope)
{
    QJsonObject auth{{"identity", identity}};
    if (scope == LoginScope::Project && asksForProject(config)) {
        auth["scope"] =
            QJsonObject{{"project", namedInDomain(config.projectId, config.projectName,
                                                  config.projectDomainId, config.projectDomainName)}};
    }
    return tokenRequest(config, auth);
}

QJsonObject loginIdentity(const CloudConfig &config)
{
    const auto by = [](const QString &method, const QJsonObject &proof) {
        return QJsonObject{{"methods", QJsonArray{method}}, {method, proof}};
    };
    QJsonObject user = userOf(config);
    if (config.method == AuthMethod::Token)
        return by("token", {{"id", config.token}});
    if (config.method == AuthMethod::Password) {
        user["password"] = config.password;
        return by("password", {{"user", user}});
    }
    QJsonObject credential = config.credentialId.isEmpty()
                                 ? QJsonObject{{"name", config.credentialName}, {"user", user}}
                                 : QJsonObject{{"id", config.credentialId}};
    credential["secret"] = config.credentialSecret;
    return by("application_credential", credential);
}

/// Keystone quotes the request in some of its complaints.
QString withoutSecrets(QString text, const CloudConfig &config)
{
    for (const QString &secret : {config.password, config.credentialSecret, config.token, config.passcode}) {
        if (!secret.isEmpty())
            text.replace(secret, "***");
    }
    return text;
}

Diagnostic credentialsRefused(const CloudConfig &config, const Answer &answer)
{
    const auto refusal = [&](const char *code, const QString &what, const QString &hint) {
        const QString words = withoutSecrets(answer.reply.message, config);
        return Diagnostic::error(code,
                                 (words.isEmpty() ? what : what + ": " + words)
                                     + replyReference(Service::Identity, answer.reply),
                                 hint);
    };
    if (answer.headers.contains("openstack-auth-receipt")) {
        return refusal(
            "unsupported-second-factor",
            Tr::tr("Cloud \"%1\" asks for factors other than a password and a passcode").arg(config.name),
            Tr::tr("Ask its operator to allow \"application_credential\" in your account's rules."));
    }
    switch (config.method) {
    case AuthMethod::Token:
        return refusal(
            "token-expired", Tr::tr("Cloud \"%1\" refused the token").arg(config.name),
            Tr::tr("It has expired or was revoked. Issue a new one, or use an application credential."));
    case AuthMethod::ApplicationCredential:
        return refusal("wrong-credential",
                       Tr::tr("Cloud \"%1\" refused the application credential").arg(config.name),
                       Tr::tr("Check its ID or name and its secret, and that it has not expired."));
    case AuthMethod::Password:
    case AuthMethod::Passcode:
        break;
    }
    return refusal(
        "wrong-password",
        Tr::tr("Cloud \"%1\" refused the password of user \"%2\"")
            .arg(config.name, config.userId.isEmpty() ? config.username : config.userId),
        Tr::tr("Check the user name, its domain and the password, and that the account is not locked."));
}

Diagnostic notKeystone(const CloudConfig &config, const Answer &answer)
{
    return Diagnostic::error("not-keystone",
                             Tr::tr("%1 does not answer as Keystone v3 does (HTTP %2)")
                                 .arg(config.keystone(), QString::number(answer.reply.status)),
                             Tr::tr("Set auth_url to the Identity endpoint, not the dashboard. It often ends "
                                    "in :5000/v3 or /identity/v3."));
}

Diagnostic loginFailure(const CloudConfig &config, const Answer &answer)
{
    const ApiReply &reply = answer.reply;
    if (isLoginRefusal(answer))
        return credentialsRefused(config, answer);
    if (reply.status == 0 && reply.outcome == ApiReply::Outcome::Unknown) {
        return Diagnostic::error(
            "cloud-unreachable",
            Tr::tr("Cannot reach cloud \"%1\" at %2: %3").arg(config.name, config.keystone(), reply.message),
            Tr::tr(
                "Check auth_url, your network, any VPN or proxy, and whether the cloud needs a client certificate."));
    }
    const bool fromKeystone = reply.body["error"].isObject();
    const bool fromStranger =
        reply.status < 500 && !fromKeystone && reply.status != 429 && reply.status != 408;
    if (answer.fault == HttpFault::None && fromStranger && reply.problem.code != u"redirect-refused")
        return notKeystone(config, answer);
    Diagnostic problem = reply.problem;
    if (reply.status != 0)
        problem.message = withoutSecrets(problem.message, config);
    return problem;
}

/// Both ends are read off Keystone's clock, since ours may be off.
Duration tokenLifetime(const QJsonValue &token, const QDateTime &now)
{
    const auto expires = QDateTime::fromString(token["expires_at"].toString(), Qt::ISODateWithMs);
    const auto issued = QDateTime::fromString(token["issued_at"].toString(), Qt::ISODateWithMs);
    return Duration(std::max<qint64>(0, (issued.isValid() ? issued : now).msecsTo(expires)));
}

} // namespace

bool asksForProject(const CloudConfig &config)
{
    // An application credential carries its project, and Keystone refuses to be told one.
    return config.method != AuthMethod::ApplicationCredential
           && !(config.projectId.isEmpty() && config.projectName.isEmpty());
}

HttpRequest loginRequest(const CloudConfig &config, LoginScope scope)
{
    // Trading a token in with no project would lose the scope that it has, so it is only examined.
    if (config.method == AuthMethod::Token && (scope == LoginScope::None || !asksForProject(config)))
        return examineRequest(config, config.token.toUtf8().toPercentEncoding("=+/:"));
    return scopedRequest(config, loginIdentity(config), scope);
}

HttpRequest examineRequest(const CloudConfig &config, const QByteArray &token)
{
    return {.url = QUrl(config.keystone() + "/v3/auth/tokens"),
            .headers = {{"X-Auth-Token", token}, {"X-Subject-Token", token}}};
}

HttpRequest passcodeRequest(const CloudConfig &config, const QByteArray &receipt)
{
    QJsonObject identity =
        receipt.isEmpty() && config.method == AuthMethod::Password ? loginIdentity(config) : QJsonObject();
    QJsonObject user = userOf(config);
    user["passcode"] = config.passcode;
    identity["methods"] = identity.value("methods").toArray() + "totp";
    identity["totp"] = QJsonObject{{"user", user}};
    // Hardened clouds trade only a token that has no project.
    HttpRequest request = tokenRequest(config, {{"identity", identity}, {"scope", "unscoped"}});
    if (!receipt.isEmpty())
        request.headers["Openstack-Auth-Receipt"] = receipt;
    return request;
}

HttpRequest tradeRequest(const CloudConfig &config, const QByteArray &token)
{
    return scopedRequest(
        config,
        {{"methods", QJsonArray{"token"}}, {"token", QJsonObject{{"id", QString::fromLatin1(token)}}}},
        LoginScope::Project);
}

QByteArray passcodeReceipt(const CloudConfig &config, const Answer &answer)
{
    const QJsonArray rules = answer.reply.body["required_auth_methods"].toArray();
    const bool passcodeWillDo = rules.isEmpty() || rules.contains(QJsonArray{"password", "totp"})
                                || rules.contains(QJsonArray{"totp", "password"});
    return config.method == AuthMethod::Password && passcodeWillDo
               ? answer.headers.value("openstack-auth-receipt")
               : QByteArray();
}

bool isLoginRefusal(const Answer &answer)
{
    // An unknown token or application credential is a 404, as is an unknown route, which comes as HTML.
    const ApiReply &reply = answer.reply;
    return (reply.status == 401 || reply.status == 404)
           && (reply.body["error"].isObject() || answer.headers.contains("openstack-auth-receipt"));
}

Result<Grant> readGrant(const CloudConfig &config, const Answer &answer, const QDateTime &now)
{
    if (!answer.reply.ok())
        return loginFailure(config, answer);
    const QJsonValue token = answer.reply.body["token"];
    Grant grant{.token = answer.headers.value("x-subject-token"),
                .identity = {.keystone = config.keystone(),
                             .projectId = token["project"]["id"].toString(),
                             .projectName = token["project"]["name"].toString(),
                             .userId = token["user"]["id"].toString(),
                             .userName = token["user"]["name"].toString()},
                .catalog = token["catalog"].toArray(),
                .lifetime = tokenLifetime(token, now)};
    if (grant.token.isEmpty() || !token.isObject())
        return notKeystone(config, answer);
    return grant;
}

Diagnostic projectRefused(const CloudConfig &config, const Answer &answer)
{
    return Diagnostic::error(
        "unknown-project",
        Tr::tr("Cloud \"%1\" knows you, but has no project \"%2\" that you may use")
                .arg(config.name, config.projectId.isEmpty() ? config.projectName : config.projectId)
            + replyReference(Service::Identity, answer.reply),
        Tr::tr("Check project_name and project_domain_name, and that you have a role there."));
}

} // namespace sw
