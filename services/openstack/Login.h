#pragma once

#include "services/openstack/Keystone.h"

namespace sw {

class SessionSecrets;

/// Whether Keystone turned a login down, as opposed to not being reached.
bool isRefusedLogin(const Diagnostics &diagnostics);

/// The exchanges by which one account logs in. A passcode works once, so the token that it buys is kept,
/// and every later login trades that for a token in its project.
class Login {
public:
    using Ask = std::function<Task<Answer>(HttpRequest, Caller)>;

    /// `secrets` may be null.
    Login(CloudConfig config, Clock *clock, std::shared_ptr<SessionSecrets> secrets, Ask ask);

    /// It does not send a secret that is known to be wrong.
    Task<Result<Grant>> toProject(Caller caller);
    /// Proves the secret, and the passcode if one is needed, and gives a token that may have no project.
    /// It is for when the user asks, so it tries even a secret that was refused before.
    Task<Result<QByteArray>> prove(Caller caller);

private:
    Task<Result<Grant>> withSecret(Caller caller);
    Task<Result<QByteArray>> withPasscode(QByteArray receipt, Caller caller);
    /// Nothing if the token has expired or was revoked.
    Task<std::optional<Result<Grant>>> trade(QByteArray token, Caller caller);
    Diagnostics remembered(const Diagnostics &refusal);

    CloudConfig m_config;
    Clock *m_clock;
    std::shared_ptr<SessionSecrets> m_secrets;
    Ask m_ask;
    bool m_projectKnown = false;
};

} // namespace sw
