#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace sw {

/// A public key as SSH sends it.
struct PublicKey {
    QByteArray blob;

    /// From "ssh-ed25519 AAAA... comment".
    static std::optional<PublicKey> parse(const QString &line);
    QString type() const;
    /// "ssh-ed25519 AAAA...".
    QString toString() const;
    /// "SHA256:...", as OpenSSH prints it.
    QString fingerprint() const;
    bool operator==(const PublicKey &) const = default;
};

/// One machine on the way to a host, with its own login. What may log in is tried in the order of the
/// members.
struct Hop {
    QString label; ///< What people call it: "bastion", "web[0]".
    QString address;
    int port = 22;
    QString user;
    QByteArray privateKey; ///< A generated one, in OpenSSH's format.
    QStringList keyFiles;  ///< Absolute. A certificate beside one is used, and the agent if it holds the key.
    QString agentSocket;   ///< Empty for no agent.
    bool anyAgentKey = false;
    QStringList defaultKeyFiles; ///< As `keyFiles`, but passed over when missing or locked.
    QString password;
    /// The host must show one of these. With none, connecting fails with the key that it shows.
    QList<PublicKey> hostKeys;

    bool operator==(const Hop &) const = default;
};

/// Bastions first, the host last.
using Route = QList<Hop>;

} // namespace sw
