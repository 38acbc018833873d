#pragma once

#include "model/diagnostics/Result.h"
#include "services/ssh/Route.h"

namespace sw::ssh {

/// What can be told of a key without its passphrase.
struct KeyFile {
    QString path;
    QByteArray text;
    std::optional<PublicKey> publicKey; ///< A PEM file has one only if FILE.pub is beside it.
    std::optional<PublicKey> certificate;
    bool isEncrypted = false;
    /// Why only an agent can sign with it, if so.
    std::optional<Diagnostic> needsAgent;

    static Result<KeyFile> read(const QString &path);
    static Result<KeyFile> parse(const QByteArray &text, const QString &path);

    bool isAmong(const QList<PublicKey> &keys) const { return publicKey && keys.contains(*publicKey); }
    /// Slow, by the design of the format.
    bool opensWith(const QString &passphrase) const;
};

} // namespace sw::ssh
