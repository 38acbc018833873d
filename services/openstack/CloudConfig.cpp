#include "services/openstack/CloudConfig.h"

#include "services/openstack/Http.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw {
namespace {

QJsonArray projectSelector(const CloudConfig &config)
{
    const QJsonArray user = config.userId.isEmpty()
                                ? QJsonArray{config.username, config.userDomainId, config.userDomainName}
                                : QJsonArray{config.userId};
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
    const QJsonDocument parts(QJsonArray{keystone(), projectSelector(*this)});
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.toJson(QJsonDocument::Compact), QCryptographicHash::Sha256).toHex());
}

} // namespace sw
