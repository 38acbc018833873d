#include "services/openstack/Proxies.h"

#include "model/Translation.h"
#include "services/openstack/Http.h"

#include <QHostAddress>
#include <QRegularExpression>

#include <algorithm>

namespace sw {
namespace {

bool matchesException(const QUrl &url, QString pattern)
{
    if (pattern == u"*")
        return true;
    const QHostAddress address(url.host());
    if (pattern.contains(u'/'))
        return address.isInSubnet(QHostAddress::parseSubnet(pattern));
    if (!address.isNull() && address == QHostAddress(pattern))
        return true;

    static const QRegularExpression wildcard("^\\*?\\.");
    const QUrl exception("//" + pattern.remove(wildcard));
    if (exception.host().isEmpty()
        || (exception.port() != -1 && exception.port() != url.port(defaultPort(url))))
        return false;
    return url.host() == exception.host()
           || (address.isNull() && url.host().endsWith(u'.' + exception.host()));
}

} // namespace

ProxySettings proxySettings(const QProcessEnvironment &environment)
{
    const auto variable = [&](const QString &name) {
        return environment.value(name, environment.value(name.toUpper())).trimmed();
    };
    const auto proxy = [&](const QString &name) {
        return variable(name).isEmpty() ? variable("all_proxy") : variable(name);
    };
    return {.http = proxy("http_proxy"), .https = proxy("https_proxy"), .exceptions = variable("no_proxy")};
}

Result<QNetworkProxy> proxyFor(const QUrl &url, const ProxySettings &settings)
{
    static const QRegularExpression separators("[,\\s]+");
    const QString setting = url.scheme() == u"https" ? settings.https : settings.http;
    const auto excepts = [&](const QString &pattern) { return matchesException(url, pattern); };
    if (setting.isEmpty()
        || std::ranges::any_of(settings.exceptions.split(separators, Qt::SkipEmptyParts), excepts))
        return QNetworkProxy(QNetworkProxy::NoProxy);

    const QUrl proxy(setting.contains(u"://") ? setting : "http://" + setting);
    const bool socks = proxy.scheme() == u"socks5" || proxy.scheme() == u"socks5h";
    if (proxy.host().isEmpty() || (!socks && proxy.scheme() != u"http")) {
        // The value is not shown: it may hold a password.
        return Diagnostic::error("invalid-proxy",
                                 Tr::tr("The proxy for %1 cannot be used").arg(originOf(url)),
                                 Tr::tr("Set %1_proxy to http://HOST:PORT or socks5://HOST:PORT, or list the "
                                        "cloud in no_proxy.")
                                     .arg(url.scheme()));
    }
    return QNetworkProxy(socks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
                         quint16(proxy.port(socks ? 1080 : 80)), proxy.userName(), proxy.password());
}

} // namespace sw
