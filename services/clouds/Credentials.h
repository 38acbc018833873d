#pragma once

#include "services/async/Clock.h"
#include "services/openstack/CloudConfig.h"

#include <memory>

namespace sw {

class SessionSecrets;

/// What the user could type to get past a failed login.
struct WantedSecrets {
    bool secret = false;
    bool passcode = false;
    Diagnostics refusal; ///< Empty if nothing was wrong, only missing.

    explicit operator bool() const { return secret || passcode; }
};

WantedSecrets wantedSecrets(const Diagnostics &diagnostics);

/// The cloud with its secret: its own, or the one in memory or in the keychain. Without any, it fails with
/// "secret-required". `secrets` may be null.
Task<Result<CloudConfig>> withSecret(CloudConfig config, std::shared_ptr<SessionSecrets> secrets);

struct TypedSecrets {
    QString secret; ///< If empty, it is looked for as by withSecret().
    QString passcode;
};

struct SignedIn {
    CloudConfig config; ///< With the secret that worked.
    QByteArray token;   ///< It may have no project.
};

/// Proves what the user has typed, and keeps it in memory for the logins that follow.
Task<Result<SignedIn>> signIn(CloudConfig config, TypedSecrets typed, std::shared_ptr<SessionSecrets> secrets,
                              Clock *clock, Cancellation cancellation);

/// Puts a saved cloud's secret into the keychain. With no keychain it gives the warning "no-keychain".
Task<Diagnostics> storeSecret(CloudConfig config);
/// Gives the warning "secret-left" if the keychain cannot be asked.
Task<Diagnostics> eraseSecret(QString cloud);

} // namespace sw
