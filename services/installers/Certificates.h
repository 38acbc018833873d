#pragma once

#include "model/diagnostics/Result.h"

#include <QDateTime>
#include <QStringList>

namespace sw::installers {

/// A certificate and its private key, in PEM.
struct Credential {
    QByteArray certificate;
    QByteArray key;
};

struct CertificateRequest {
    enum class Use { Authority, Server, Client };

    Use use = Use::Authority;
    QString commonName;
    QStringList names; ///< A server's addresses and host names.
    QDateTime from;
    QDateTime until;
};

/// With a new P-256 key. An authority signs its own, and needs no `issuer`.
Result<Credential> issueCertificate(const CertificateRequest &request, const Credential &issuer = {});

/// Whether a client would accept the certificate under each of these addresses and names.
bool certificateCovers(const QByteArray &certificate, const QStringList &names);
/// Invalid if it cannot be read.
QDateTime certificateExpiry(const QByteArray &certificate);

} // namespace sw::installers
