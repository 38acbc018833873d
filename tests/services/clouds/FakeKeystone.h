#pragma once

#include "services/openstack/CloudConfig.h"
#include "tests/services/openstack/MockServer.h"

namespace sw::test {

/// A Keystone on the loopback interface with one user, "ada", and services that hold two flavors.
class FakeKeystone {
public:
    FakeKeystone();

    QString url() const { return m_server.url() + "/v3"; }
    /// The cloud "acme", in the project "shop", without its password.
    CloudConfig config() const;
    /// The same as a clouds.yaml. `auth` adds to its "auth".
    QByteArray cloudsYaml(const QByteArray &auth = {}) const;
    void revokeTokens() { m_tokens.clear(); }

    QString password = "open-sesame";
    QStringList passcodes; ///< Each works once.
    bool needsPasscode = false;
    QStringList projects{"shop"};
    QStringList regions{"One"};
    int passwordsSeen = 0;
    int refusals = 0; ///< Of a password or a passcode, as a lockout policy counts them.

private:
    MockReply route(const SeenRequest &request);
    MockReply logIn(const SeenRequest &request);
    MockReply issue(const QString &project);

    MockServer m_server;
    QByteArrayList m_tokens;
    int m_issued = 0;
};

} // namespace sw::test
