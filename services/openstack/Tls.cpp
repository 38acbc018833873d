#include "services/openstack/Tls.h"

#include "model/Limits.h"
#include "model/Translation.h"

#include <QDir>
#include <QFile>
#include <QSslKey>
#include <QSslSocket>

namespace sw {
namespace {

QByteArray readPem(const QString &path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(limits::fileBytes)
                                                                      : QByteArray();
}

QList<QSslCertificate> readCertificates(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return QSslCertificate::fromData(readPem(path));
    QList<QSslCertificate> certificates;
    for (const QFileInfo &entry : QDir(path).entryInfoList(QDir::Files))
        certificates += QSslCertificate::fromData(readPem(entry.filePath()));
    return certificates;
}

QSslKey readPrivateKey(const QString &path)
{
    const QByteArray pem = readPem(path);
    const QSslKey key(pem, QSsl::Rsa);
    return key.isNull() ? QSslKey(pem, QSsl::Ec) : key;
}

Diagnostic unusablePem(const QString &path, const QString &setting, const QString &expected)
{
    const QString message = QFileInfo(path).isReadable() ? Tr::tr("\"%1\" does not hold what \"%2\" needs")
                                                         : Tr::tr("Cannot read \"%1\", which \"%2\" names");
    return Diagnostic::error("tls-file-unusable", message.arg(path, setting), expected);
}

} // namespace

Result<QSslConfiguration> loadTls(const TlsSettings &settings)
{
    if (!QSslSocket::supportsSsl()) {
        return Diagnostic::error("tls-unavailable", Tr::tr("This installation of Qt cannot use TLS"),
                                 Tr::tr("Install OpenSSL and Qt's TLS plugin."));
    }
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    const QString certificateHint = Tr::tr("Name a file of certificates in PEM format.");
    if (!settings.verify) {
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    } else if (!settings.caFile.isEmpty()) {
        const auto authorities = readCertificates(settings.caFile);
        if (authorities.isEmpty())
            return unusablePem(settings.caFile, "cacert", certificateHint);
        tls.setCaCertificates(authorities);
    }
    if (settings.certificateFile.isEmpty())
        return tls;

    const auto chain = readCertificates(settings.certificateFile);
    if (chain.isEmpty())
        return unusablePem(settings.certificateFile, "cert", certificateHint);
    const QString keyFile = settings.keyFile.isEmpty() ? settings.certificateFile : settings.keyFile;
    const QSslKey key = readPrivateKey(keyFile);
    if (key.isNull())
        return unusablePem(keyFile, "key",
                           Tr::tr("Name an RSA or ECDSA key in PEM format, with no passphrase."));
    tls.setLocalCertificateChain(chain);
    tls.setPrivateKey(key);
    return tls;
}

} // namespace sw
