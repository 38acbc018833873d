#include "services/openstack/CloudSettings.h"

#include "model/Translation.h"
#include "services/openstack/Catalog.h"
#include "services/openstack/CloudFiles.h"
#include "services/openstack/Http.h"
#include "services/openstack/Proxies.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sw {
namespace {

std::optional<bool> parseSwitch(const QString &text)
{
    if (QStringList{"true", "yes", "on", "1"}.contains(text, Qt::CaseInsensitive))
        return true;
    if (QStringList{"false", "no", "off", "0"}.contains(text, Qt::CaseInsensitive))
        return false;
    return std::nullopt;
}

QString firstText(const QJsonObject &settings, const QStringList &keys)
{
    for (const QString &key : keys) {
        if (const QString text = settings[key].toString(); !text.isEmpty())
            return text;
    }
    return {};
}

/// "publicURL" is the older spelling of "public".
QString plainInterface(const QString &name)
{
    return name.endsWith(u"URL") ? name.chopped(3) : name;
}

QString authTypeOf(const CloudConfig &config)
{
    switch (config.method) {
    case AuthMethod::ApplicationCredential:
        return "v3applicationcredential";
    case AuthMethod::Token:
        return "token";
    case AuthMethod::Passcode:
        return "v3totp";
    case AuthMethod::Password:
        break;
    }
    return config.alwaysPasscode ? "v3multifactor" : "password";
}

class SettingsReader {
public:
    SettingsReader(const QJsonObject &settings, QString file, const QProcessEnvironment &environment)
        : m_top(settings), m_auth(settings["auth"].toObject()), m_file(std::move(file)),
          m_environment(environment)
    {
    }

    Result<CloudConfig> read(const QString &name)
    {
        m_config.name = name;
        m_config.region = general({"region_name"});
        m_config.proxies = proxySettings(m_environment);
        if (const QString given = general({"endpoint_type", "interface"}); !given.isEmpty())
            m_config.interfaceName = plainInterface(given);
        readAuthUrl();
        readNames();
        readMethod();
        readTls();
        readTimeout();
        for (const Service service : {Service::Identity, Service::Compute, Service::Network, Service::Volume,
                                      Service::Image, Service::LoadBalancer, Service::Dns})
            readService(service);
        if (hasErrors(m_diagnostics))
            return m_diagnostics;
        return {m_config, m_diagnostics};
    }

private:
    QString general(const QStringList &keys) const { return firstText(m_top, keys); }

    QString credential(const QString &key) const
    {
        const QString text = m_auth[key].toString();
        return text.isEmpty() ? general({key}) : text;
    }

    /// For the project, the domains and the token, openstacksdk prefers a value beside `auth` to one in it.
    QString scope(const QStringList &keys) const
    {
        for (const QString &key : keys) {
            if (const QString text = general({key}).isEmpty() ? credential(key) : general({key});
                !text.isEmpty())
                return text;
        }
        return {};
    }

    /// Profiles write addresses such as "https://{region_name}.example.com".
    QString withPlaceholdersFilled(QString address) const
    {
        for (const char *key : {"region_name", "project_id", "project_name"})
            address.replace(QStringLiteral("{%1}").arg(key), scope({key}));
        return address.trimmed();
    }

    QString path(const QString &text) const
    {
        return text == u"~" || text.startsWith(u"~/") ? homeFolder(m_environment) + text.mid(1) : text;
    }

    QString spelling(const QString &key) const { return m_file.isEmpty() ? "OS_" + key.toUpper() : key; }

    void require(bool present, const QString &key)
    {
        if (present)
            return;
        const QString hint = m_file.isEmpty()
                                 ? Tr::tr("Set it, or choose a cloud from clouds.yaml with OS_CLOUD.")
                                 : Tr::tr("Add it under the cloud's \"auth\", in clouds.yaml or "
                                          "secure.yaml. OS_* variables do not apply to a named cloud.");
        m_diagnostics += Diagnostic::error("missing-cloud-setting",
                                           Tr::tr("Cloud \"%1\" has no %2").arg(m_config.name, spelling(key)),
                                           hint, {m_file});
    }

    void reject(const QString &key, const QString &hint)
    {
        m_diagnostics += Diagnostic::error(
            "invalid-cloud-setting",
            Tr::tr("The %1 of cloud \"%2\" is not valid").arg(spelling(key), m_config.name), hint, {m_file});
    }

    void readAuthUrl()
    {
        const QString address = withPlaceholdersFilled(credential("auth_url"));
        m_config.authUrl = QUrl(address);
        require(!address.isEmpty(), "auth_url");
        if (!address.isEmpty() && !isHttpUrl(m_config.authUrl))
            reject("auth_url", Tr::tr("Write it like https://cloud.example.com:5000/v3."));
    }

    void readNames()
    {
        m_config.username = credential("username");
        m_config.userId = credential("user_id");
        m_config.projectId = scope({"project_id", "tenant_id"});
        m_config.projectName = scope({"project_name", "tenant_name"});
        readDomain("user", m_config.userDomainId, m_config.userDomainName);
        readDomain("project", m_config.projectDomainId, m_config.projectDomainName);
    }

    void readDomain(const QString &owner, QString &id, QString &name) const
    {
        for (const QString &stem : QStringList{owner + "_domain", "domain", "default_domain"}) {
            id = scope({stem + "_id", stem});
            name = scope({stem + "_name"});
            if (!id.isEmpty() || !name.isEmpty())
                return;
        }
    }

    QString authType() const
    {
        if (const QString given = general({"auth_type", "auth_plugin"}); !given.isEmpty())
            return given;
        if (!credential("password").isEmpty())
            return "password";
        if (!credential("application_credential_secret").isEmpty())
            return "v3applicationcredential";
        if (!scope({"token", "auth_token"}).isEmpty())
            return "token";
        const bool namesCredential = !credential("application_credential_id").isEmpty()
                                     || !credential("application_credential_name").isEmpty();
        return namesCredential ? "v3applicationcredential" : "password";
    }

    /// The plugin that covers the factors of "v3multifactor", or their names if none does.
    QString multifactorType()
    {
        const QJsonValue given =
            m_auth.contains("auth_methods") ? m_auth["auth_methods"] : m_top["auth_methods"];
        QStringList factors = given.isArray() ? given.toVariant().toStringList()
                                              : given.toString().remove(u' ').split(u',', Qt::SkipEmptyParts);
        factors.sort();
        if (!factors.isEmpty() && factors != QStringList{"v3password", "v3totp"})
            return factors.join(", ");
        m_config.alwaysPasscode = true;
        return "password";
    }

    void readMethod()
    {
        const QString type = authType() == u"v3multifactor" ? multifactorType() : authType();
        m_config.passcode = m_environment.value("OS_PASSCODE", credential("passcode")).trimmed();
        const bool hasUser = !m_config.username.isEmpty() || !m_config.userId.isEmpty();
        if (type == u"password" || type == u"v3password") {
            m_config.password = credential("password");
            require(hasUser, "username");
        } else if (type == u"v3totp") {
            m_config.method = AuthMethod::Passcode;
            m_config.alwaysPasscode = true;
            require(hasUser, "username");
        } else if (type == u"v3applicationcredential") {
            m_config.method = AuthMethod::ApplicationCredential;
            m_config.credentialId = credential("application_credential_id");
            m_config.credentialName = credential("application_credential_name");
            m_config.credentialSecret = credential("application_credential_secret");
            if (m_config.credentialId.isEmpty() && m_config.credentialName.isEmpty())
                require(false, "application_credential_id");
            else
                require(hasUser || !m_config.credentialId.isEmpty(), "username");
        } else if (type == u"token" || type == u"v3token") {
            m_config.method = AuthMethod::Token;
            m_config.token = scope({"token", "auth_token"}).trimmed();
            require(!m_config.token.isEmpty(), "token");
        } else {
            m_diagnostics += Diagnostic::error(
                "unsupported-auth-type",
                Tr::tr("Cloud \"%1\" logs in by \"%2\", which is not supported").arg(m_config.name, type),
                Tr::tr("Use password, v3multifactor, v3totp, v3applicationcredential or token. With single "
                       "sign-on, create an application credential in the dashboard."),
                {m_file});
        }
    }

    void readTls()
    {
        const QString verify = general({"verify"});
        const QString insecure = general({"insecure"});
        if (!insecure.isEmpty() && !parseSwitch(insecure).has_value())
            reject("insecure", Tr::tr("Write true or false."));
        TlsSettings &tls = m_config.tls;
        tls.verify = parseSwitch(verify).value_or(true) && !parseSwitch(insecure).value_or(false);
        const QStringList authorities{
            general({"cacert"}), parseSwitch(verify).has_value() ? QString() : verify,
            m_environment.value("REQUESTS_CA_BUNDLE"), m_environment.value("CURL_CA_BUNDLE")};
        for (const QString &candidate : authorities) {
            if (tls.caFile.isEmpty())
                tls.caFile = path(candidate);
        }
        tls.certificateFile = path(general({"cert"}));
        tls.keyFile = path(general({"key"}));
        if (!tls.verify) {
            m_diagnostics += Diagnostic::warning(
                "tls-not-verified",
                Tr::tr("The certificates of cloud \"%1\" are not checked").arg(m_config.name),
                Tr::tr("Anyone on the way can read your credentials. Set cacert instead."), {m_file});
        }
    }

    void readTimeout()
    {
        const QString text = general({"api_timeout"});
        const double seconds = text.toDouble();
        if (seconds >= 0.001 && seconds <= 86'400)
            m_config.timeout = std::chrono::milliseconds(qRound64(seconds * 1000));
        else if (!text.isEmpty())
            reject("api_timeout", Tr::tr("Give a number of seconds above 0, up to a day."));
    }

    void readService(Service service)
    {
        const auto own = [&](const QStringList &settings) {
            QStringList keys;
            for (const QString &setting : settings) {
                for (QString type : serviceTypes(service))
                    keys += type.replace(u'-', u'_') + u'_' + setting;
            }
            return general(keys);
        };
        ServiceSettings &settings = m_config.services[service];
        settings.endpoint = withPlaceholdersFilled(own({"endpoint_override", "endpoint"}));
        settings.type = own({"service_type"});
        settings.interfaceName = plainInterface(own({"endpoint_type", "interface"}));
        settings.region = own({"region_name"});
        static const QRegularExpression microversion("^\\d\\.(\\d{1,4})$");
        if (const auto match = microversion.match(own({"default_microversion"})); match.hasMatch())
            settings.fallbackMicroversion = match.captured(1).toInt();
    }

    const QJsonObject m_top;
    const QJsonObject m_auth;
    QString m_file;
    QProcessEnvironment m_environment;
    CloudConfig m_config;
    Diagnostics m_diagnostics;
};

} // namespace

Result<CloudConfig> configFromSettings(const QString &name, const QJsonObject &settings, const QString &file,
                                       const QProcessEnvironment &environment)
{
    return SettingsReader(settings, file, environment).read(name);
}

QJsonObject settingsWithoutSecrets(const CloudConfig &config)
{
    QJsonObject settings;
    const auto put = [&settings](const QString &key, const QString &text) {
        if (!text.isEmpty())
            settings[key] = text;
    };
    const auto address = [](const QString &text) {
        static const QRegularExpression userInfo("(?<=://)[^/]*@");
        return QString(text).remove(userInfo);
    };
    put("auth_url", address(config.authUrl.toString(QUrl::RemoveQuery | QUrl::RemoveFragment)));
    put("auth_type", authTypeOf(config));
    put("username", config.username);
    put("user_id", config.userId);
    put("user_domain_name", config.userDomainName);
    put("user_domain_id", config.userDomainId);
    put("application_credential_id", config.credentialId);
    put("application_credential_name", config.credentialName);
    put("project_name", config.projectName);
    put("project_id", config.projectId);
    put("project_domain_name", config.projectDomainName);
    put("project_domain_id", config.projectDomainId);
    put("region_name", config.region);
    put("interface", config.interfaceName);
    put("verify", config.tls.verify ? "" : "false");
    put("cacert", config.tls.caFile);
    put("cert", config.tls.certificateFile);
    put("key", config.tls.keyFile);
    if (config.timeout)
        put("api_timeout", QString::number(double(config.timeout->count()) / 1000));
    for (const auto &[service, own] : config.services.asKeyValueRange()) {
        const QString prefix = serviceTypes(service).first().replace(u'-', u'_') + u'_';
        put(prefix + "endpoint_override", address(own.endpoint));
        put(prefix + "service_type", own.type);
        put(prefix + "interface", own.interfaceName);
        put(prefix + "region_name", own.region);
        if (own.fallbackMicroversion)
            put(prefix + "default_microversion",
                (service == Service::Volume ? "3." : "2.") + QString::number(*own.fallbackMicroversion));
    }
    return settings;
}

} // namespace sw
