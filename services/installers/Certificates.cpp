#include "services/installers/Certificates.h"

#include "model/Translation.h"
#include "model/values/Cidr.h"

#include <QTimeZone>

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <algorithm>
#include <memory>

namespace sw::installers {
namespace {

template <typename T, auto Free>
using Owned = std::unique_ptr<T, std::integral_constant<decltype(Free), Free>>;
using OwnedBio = Owned<BIO, BIO_free_all>;
using OwnedKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using OwnedCertificate = Owned<X509, X509_free>;

OwnedBio readerOf(const QByteArray &pem)
{
    return OwnedBio(BIO_new_mem_buf(pem.constData(), int(pem.size())));
}

OwnedCertificate readCertificate(const QByteArray &pem)
{
    OwnedCertificate certificate(PEM_read_bio_X509(readerOf(pem).get(), nullptr, nullptr, nullptr));
    // Qt's TLS shares this thread's queue of errors.
    ERR_clear_error();
    return certificate;
}

QByteArray contentOf(const OwnedBio &bio)
{
    char *data = nullptr;
    const long size = BIO_get_mem_data(bio.get(), &data);
    return {data, size};
}

bool addExtension(X509 *certificate, X509 *issuer, int nid, const QByteArray &value)
{
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer, certificate, nullptr, nullptr, 0);
    const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
        X509V3_EXT_nconf_nid(nullptr, &context, nid, value.constData()));
    return extension && X509_add_ext(certificate, extension.get(), -1) == 1;
}

bool addNames(X509 *certificate, const QStringList &names)
{
    const Owned<GENERAL_NAMES, GENERAL_NAMES_free> list(GENERAL_NAMES_new());
    for (const QString &name : names) {
        GENERAL_NAME *entry =
            a2i_GENERAL_NAME(nullptr, nullptr, nullptr, IpAddress::parse(name) ? GEN_IPADD : GEN_DNS,
                             name.toUtf8().constData(), 0);
        if (!entry || sk_GENERAL_NAME_push(list.get(), entry) <= 0)
            return false;
    }
    return X509_add1_ext_i2d(certificate, NID_subject_alt_name, list.get(), 0, 0) == 1;
}

bool addUse(X509 *certificate, X509 *issuer, const CertificateRequest &request)
{
    const auto add = [&](int nid, const char *value) {
        return addExtension(certificate, issuer, nid, value);
    };
    if (!add(NID_subject_key_identifier, "hash"))
        return false;
    if (request.use == CertificateRequest::Use::Authority)
        return add(NID_basic_constraints, "critical,CA:TRUE,pathlen:0")
               && add(NID_key_usage, "critical,keyCertSign,cRLSign");
    const bool isServer = request.use == CertificateRequest::Use::Server;
    return add(NID_basic_constraints, "critical,CA:FALSE") && add(NID_key_usage, "critical,digitalSignature")
           && add(NID_ext_key_usage, isServer ? "serverAuth" : "clientAuth")
           && add(NID_authority_key_identifier, "keyid")
           && (!isServer || addNames(certificate, request.names));
}

bool describe(X509 *certificate, const CertificateRequest &request)
{
    constexpr int serialBits = 127;
    constexpr int longestName = 64;
    const Owned<BIGNUM, BN_free> serial(BN_new());
    const QByteArray name = request.commonName.left(longestName).toUtf8();
    return X509_set_version(certificate, X509_VERSION_3) == 1
           && BN_rand(serial.get(), serialBits, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) == 1
           && BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(certificate))
           && ASN1_TIME_set(X509_getm_notBefore(certificate), request.from.toSecsSinceEpoch())
           && ASN1_TIME_set(X509_getm_notAfter(certificate), request.until.toSecsSinceEpoch())
           && X509_NAME_add_entry_by_NID(X509_get_subject_name(certificate), NID_commonName, MBSTRING_UTF8,
                                         reinterpret_cast<const uchar *>(name.constData()), -1, -1, 0)
                  == 1;
}

} // namespace

Result<Credential> issueCertificate(const CertificateRequest &request, const Credential &issuer)
{
    const bool signsItself = request.use == CertificateRequest::Use::Authority;
    const OwnedKey key(EVP_EC_gen("P-256"));
    const OwnedCertificate certificate(X509_new());
    const OwnedCertificate issuersCertificate = readCertificate(issuer.certificate);
    const OwnedKey issuersKey(
        signsItself ? nullptr
                    : PEM_read_bio_PrivateKey(readerOf(issuer.key).get(), nullptr, nullptr, nullptr));
    X509 *signer = signsItself ? certificate.get() : issuersCertificate.get();
    EVP_PKEY *signingKey = signsItself ? key.get() : issuersKey.get();
    const OwnedBio certificateText(BIO_new(BIO_s_mem()));
    const OwnedBio keyText(BIO_new(BIO_s_secmem()));
    if (key && certificate && signer && signingKey && describe(certificate.get(), request)
        && X509_set_issuer_name(certificate.get(), X509_get_subject_name(signer)) == 1
        && X509_set_pubkey(certificate.get(), key.get()) == 1 && addUse(certificate.get(), signer, request)
        && X509_sign(certificate.get(), signingKey, EVP_sha256()) > 0
        && PEM_write_bio_X509(certificateText.get(), certificate.get()) == 1
        && PEM_write_bio_PrivateKey(keyText.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1)
        return Credential{contentOf(certificateText), contentOf(keyText)};

    const char *reason = ERR_reason_error_string(ERR_peek_last_error());
    ERR_clear_error();
    return Diagnostic::error("certificate-failed",
                             Tr::tr("The certificate for %1 cannot be made: %2.")
                                 .arg(request.commonName, reason ? QString::fromUtf8(reason)
                                                                 : Tr::tr("its authority cannot be read")),
                             Tr::tr("To start with a new authority, apply once without \"tls_port\"."));
}

bool certificateCovers(const QByteArray &certificate, const QStringList &names)
{
    const OwnedCertificate read = readCertificate(certificate);
    return read && std::ranges::all_of(names, [&](const QString &name) {
               const QByteArray text = name.toUtf8();
               if (IpAddress::parse(name))
                   return X509_check_ip_asc(read.get(), text.constData(), 0) == 1;
               return X509_check_host(read.get(), text.constData(), size_t(text.size()),
                                      X509_CHECK_FLAG_NEVER_CHECK_SUBJECT | X509_CHECK_FLAG_NO_WILDCARDS,
                                      nullptr)
                      == 1;
           });
}

QDateTime certificateExpiry(const QByteArray &certificate)
{
    constexpr int firstYear = 1900;
    const OwnedCertificate read = readCertificate(certificate);
    std::tm end{};
    if (!read || ASN1_TIME_to_tm(X509_get0_notAfter(read.get()), &end) != 1)
        return {};
    return {QDate(end.tm_year + firstYear, end.tm_mon + 1, end.tm_mday),
            QTime(end.tm_hour, end.tm_min, end.tm_sec), QTimeZone::utc()};
}

} // namespace sw::installers
