#include "services/openstack/CloudConfig.h"

#include "services/openstack/Http.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw {
namespace {

QString digestOf(const QJsonArray &parts)
{
    const QByteArray text = QJsonDocument(parts).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

QJsonArray userSelector(const CloudConfig &config)
{
    return config.userId.isEmpty() ? QJsonArray{config.username, config.userDomainId, config.userDomainName}
                                   : QJsonArray{config.userId};
}

QJsonArray projectSelector(const CloudConfig &config)
{
    const QJsonArray user = userSelector(config);
    if (config.method == AuthMethod::ApplicationCredential) {
        return config.credentialId.isEmpty() ? QJsonArray{"credential", config.credentialName, user}
                                             : QJsonArray{"credential", config.credentialId};
    }
    if (!config.projectId.isEmpty())
        return {"project", config.projectId};
    if (!config.projectName.isEmpty())
        return {"project", config.projectName, config.projectDomainId, config.projectDomainName};
    // A token is random, so its digest gives nothing away.
    if (config.method == AuthMethod::Token)
        return {"token", config.token};
    return {"default project", user};
}

} // namespace

QString CloudConfig::keystone() const
{
    static const QRegularExpression versionAndBelow("(/v(3|3\\.\\d+|2\\.0)(/auth/tokens)?)?/*$");
    QUrl url = authUrl.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (url.port() == defaultPort(url))
        url.setPort(-1);
    url.setPath(url.path(QUrl::FullyEncoded).remove(versionAndBelow), QUrl::TolerantMode);
    return url.toString(QUrl::FullyEncoded);
}

QString CloudConfig::projectKey() const
{
    return digestOf({keystone(), projectSelector(*this)});
}

QString CloudConfig::secret() const
{
    if (method == AuthMethod::ApplicationCredential)
        return credentialSecret;
    return method == AuthMethod::Token ? token : password;
}

void CloudConfig::setSecret(const QString &secret)
{
    password = method == AuthMethod::Password ? secret : QString();
    credentialSecret = method == AuthMethod::ApplicationCredential ? secret : QString();
    token = method == AuthMethod::Token ? secret : QString();
}

QString CloudConfig::loginName() const
{
    if (method == AuthMethod::ApplicationCredential)
        return credentialId.isEmpty() ? credentialName : credentialId;
    return username.isEmpty() ? userId : username;
}

QString CloudConfig::account() const
{
    return digestOf({keystone(), method == AuthMethod::ApplicationCredential ? projectSelector(*this)
                                                                             : userSelector(*this)});
}

} // namespace sw
