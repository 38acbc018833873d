#pragma once

#include "model/diagnostics/Result.h"
#include "model/kinds/Service.h"

#include <QMap>
#include <QProcessEnvironment>
#include <QUrl>

#include <chrono>

namespace sw {

/// The name that selects the simulated cloud. It is never chosen by default.
inline const QString sandboxCloudName = QStringLiteral("sandbox");

enum class AuthMethod { Password, ApplicationCredential, Token, Passcode };

/// What overrides the catalog, or the cloud's general settings, for one service.
struct ServiceSettings {
    QString endpoint; ///< May hold `%(project_id)s`.
    QString type;
    QString interfaceName;
    QString region;
    std::optional<int> fallbackMicroversion; ///< For a cloud that hides its version documents.
};

/// Paths of PEM files.
struct TlsSettings {
    bool verify = true;
    QString caFile; ///< A file or a folder. It replaces the system's authorities.
    QString certificateFile;
    QString keyFile; ///< When empty, the key is in the certificate's file.
};

/// The values of `http_proxy`, `https_proxy` and `no_proxy`.
struct ProxySettings {
    QString http;
    QString https;
    QString exceptions;
};

/// How to reach and log in to one cloud.
struct CloudConfig {
    QString name;
    QUrl authUrl;
    QString username;
    QString password;
    QString userDomainName;
    QString projectName;
    QString projectDomainName;
    QString region;

    AuthMethod method = AuthMethod::Password;
    // An ID, where there is one, is used in place of the name.
    QString userId;
    QString userDomainId;
    QString projectId;
    QString projectDomainId;
    QString credentialId;
    QString credentialName;
    QString credentialSecret;
    QString token;

    QString interfaceName = QStringLiteral("public");
    QMap<Service, ServiceSettings> services;
    TlsSettings tls;
    ProxySettings proxies;
    std::optional<std::chrono::milliseconds> timeout; ///< Replaces the client's deadline.

    QString passcode;            ///< A TOTP code, sent only if it is asked for or `alwaysPasscode`.
    bool alwaysPasscode = false; ///< For a Keystone that wants all factors in one request.
    bool saved = false;          ///< Saved by the studio, so its secret is in the keychain.

    /// The password, the credential's secret or the token. It may be empty, to be found or asked for later.
    QString secret() const;
    void setSecret(const QString &secret);
    /// Who logs in, for people: the user or the application credential.
    QString loginName() const;
    /// A digest of Keystone's address and of who logs in there. A secret belongs to one account only.
    QString account() const;
    /// Keystone's address, the same for every spelling of it: no version, no trailing slash.
    QString keystone() const;
    /// A digest of Keystone's address and of what selects the project, never of a secret that people choose.
    /// Equal keys mean the same project, so state can be found again without logging in.
    QString projectKey() const;
};

/// The clouds that are saved, or that the configuration files and `OS_*` offer, without the sandbox.
Result<QStringList> availableClouds(const QProcessEnvironment &environment);

/// With an empty name: `OS_CLOUD`, then the `OS_*` variables, then the only cloud there is.
/// A saved cloud hides another of its name.
Result<CloudConfig> loadCloudConfig(const QString &name, const QProcessEnvironment &environment);

} // namespace sw
