#include "services/ssh/Login.h"

#include "model/Translation.h"
#include "services/ssh/Identities.h"
#include "services/ssh/Wire.h"

#include <cstring>

namespace sw::ssh {
namespace {

using Cause = SshFailure::Cause;

// libssh2's defaults include SHA-1, CBC and RC4, which OpenSSH has dropped.
constexpr const char *keyExchanges =
    "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,ecdh-sha2-nistp384,ecdh-sha2-nistp521,"
    "diffie-hellman-group-exchange-sha256,diffie-hellman-group16-sha512,diffie-hellman-group18-sha512,"
    "diffie-hellman-group14-sha256";
constexpr const char *sessionCiphers = "aes256-gcm@openssh.com,aes128-gcm@openssh.com,aes256-ctr,aes192-ctr,"
                                       "aes128-ctr,chacha20-poly1305@openssh.com";
constexpr const char *sessionMacs =
    "hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com,hmac-sha2-256,hmac-sha2-512";

QByteArray hostKeyAlgorithms(const QList<PublicKey> &trusted)
{
    QStringList types{"ssh-ed25519", "ecdsa-sha2-nistp256", "ecdsa-sha2-nistp384", "ecdsa-sha2-nistp521",
                      "ssh-rsa"};
    std::stable_partition(types.begin(), types.end(), [&trusted](const QString &type) {
        return std::ranges::any_of(trusted, [&type](const PublicKey &key) { return key.type() == type; });
    });
    return types.join(',').replace("ssh-rsa", "rsa-sha2-512,rsa-sha2-256").toLatin1();
}

/// libssh2 asks to be called again after half a packet, even when reads wait.
template <typename Call>
int untilAnswered(Call call)
{
    int code = 0;
    do
        code = call();
    while (code == LIBSSH2_ERROR_EAGAIN);
    return code;
}

/// libssh2 frees what its callbacks give it.
template <typename Byte>
Byte *givenAway(const QByteArray &bytes)
{
    void *copy = std::malloc(bytes.size() + 1);
    Q_CHECK_PTR(copy);
    return static_cast<Byte *>(std::memcpy(copy, bytes.constData(), bytes.size() + 1));
}

struct AgentSigner {
    Agent *agent;
    PublicKey key;
};

LIBSSH2_USERAUTH_PUBLICKEY_SIGN_FUNC(signWithAgent)
{
    Q_UNUSED(session)
    const auto *signer = static_cast<AgentSigner *>(*abstract);
    const auto signature = signer->agent->sign(
        signer->key, QByteArray(reinterpret_cast<const char *>(data), qsizetype(data_len)));
    if (!signature)
        return LIBSSH2_ERROR_AGENT_PROTOCOL;
    *sig = givenAway<unsigned char>(*signature);
    *sig_len = signature->size();
    return 0;
}

/// The password answers the first hidden prompt only: a second one asks for something else.
void answerPrompts(const char *, int, const char *, int, int count,
                   const LIBSSH2_USERAUTH_KBDINT_PROMPT *prompts, LIBSSH2_USERAUTH_KBDINT_RESPONSE *responses,
                   void **abstract)
{
    for (int index = 0; index < count; ++index) {
        const QByteArray answer =
            prompts[index].echo ? QByteArray() : std::exchange(Wire::of(abstract).answer, {});
        responses[index].text = givenAway<char>(answer);
        responses[index].length = unsigned(answer.size());
    }
}

class Negotiation {
public:
    Negotiation(Wire &wire, const LoginRequest &request)
        : m_wire(wire), m_session(wire.session()), m_request(request), m_hop(request.hop),
          m_user(m_hop.user.toUtf8()), m_agent(m_hop.agentSocket, [&wire] { return wire.isCut(); })
    {
        m_outcome.refused = request.refused;
    }

    LoginOutcome run()
    {
        m_outcome.failure = shakeHands();
        if (m_outcome.failure)
            return m_outcome;
        m_outcome.failure = checkHostKey();
        if (!m_outcome.failure)
            m_outcome.failure = authenticate();
        if (m_outcome.failure && !isOver())
            libssh2_session_disconnect(m_session, "");
        return m_outcome;
    }

private:
    bool isOver() const { return m_wire.ranDry() || m_wire.isCut() || m_wire.farewell; }
    bool isLoggedIn() const { return libssh2_userauth_authenticated(m_session) != 0; }

    SshFailure dropped() const
    {
        const QString said = m_wire.farewell.value_or(QString());
        return {.cause = Cause::Dropped,
                .detail = said.isEmpty() ? Tr::tr("it closed the connection before the login")
                                         : Tr::tr("it closed the connection, saying \"%1\"").arg(said)};
    }

    std::optional<SshFailure> shakeHands()
    {
        libssh2_session_method_pref(m_session, LIBSSH2_METHOD_HOSTKEY,
                                    hostKeyAlgorithms(m_hop.hostKeys).constData());
        libssh2_session_method_pref(m_session, LIBSSH2_METHOD_KEX, keyExchanges);
        for (const int direction : {LIBSSH2_METHOD_CRYPT_CS, LIBSSH2_METHOD_CRYPT_SC})
            libssh2_session_method_pref(m_session, direction, sessionCiphers);
        for (const int direction : {LIBSSH2_METHOD_MAC_CS, LIBSSH2_METHOD_MAC_SC})
            libssh2_session_method_pref(m_session, direction, sessionMacs);
        // The wire has no socket, but libssh2 refuses -1.
        const int code =
            untilAnswered([this] { return libssh2_session_handshake(m_session, libssh2_socket_t(-2)); });
        if (code == 0)
            return std::nullopt;

        const QByteArray greeting = m_wire.greeting();
        const QString firstLine = printable(greeting.split('\n').first());
        if (firstLine == "Exceeded MaxStartups" || firstLine == "Not allowed at this time") {
            m_wire.farewell = firstLine;
        } else if (!greeting.isEmpty() && !greeting.contains("SSH-")
                   && !QByteArray("SSH-").startsWith(greeting)) {
            return SshFailure{.cause = Cause::Incompatible,
                              .detail = Tr::tr("it is no SSH server: it answered \"%1\"").arg(firstLine)};
        }
        if (isOver())
            return dropped();
        return SshFailure{.cause = Cause::Incompatible,
                          .detail = (code == LIBSSH2_ERROR_KEX_FAILURE
                                         ? Tr::tr("%1 offers none of the algorithms that are supported")
                                         : Tr::tr("the key exchange with %1 failed"))
                                        .arg(firstLine)};
    }

    std::optional<SshFailure> checkHostKey() const
    {
        size_t size = 0;
        const char *blob = libssh2_session_hostkey(m_session, &size, nullptr);
        const PublicKey shown{QByteArray(blob, qsizetype(size))};
        if (blob && m_hop.hostKeys.contains(shown))
            return std::nullopt;
        return SshFailure{.cause = m_hop.hostKeys.isEmpty() ? Cause::UnknownHostKey : Cause::WrongHostKey,
                          .detail = Tr::tr("it shows the %1 key %2").arg(shown.type(), shown.fingerprint()),
                          .shown = shown};
    }

    void askForMethods()
    {
        untilAnswered([this] {
            const char *methods =
                libssh2_userauth_list(m_session, m_user.constData(), unsigned(m_user.size()));
            m_methods = printable(methods).split(',', Qt::SkipEmptyParts);
            return methods || isLoggedIn() ? 0 : libssh2_session_last_errno(m_session);
        });
    }

    int offer(const Identity &identity)
    {
        if (identity.privateKey.isEmpty()) {
            AgentSigner signer{&m_agent, identity.agentKey};
            void *context = &signer;
            const QByteArray &blob = identity.offered->blob;
            return libssh2_userauth_publickey(m_session, m_user.constData(),
                                              reinterpret_cast<const unsigned char *>(blob.constData()),
                                              blob.size(), &signWithAgent, &context);
        }
        const QByteArray line = identity.offered ? identity.offered->toString().toLatin1() : QByteArray();
        return libssh2_userauth_publickey_frommemory(
            m_session, m_user.constData(), m_user.size(), line.constData(), line.size(),
            identity.privateKey.constData(), identity.privateKey.size(),
            identity.passphrase.toUtf8().constData());
    }

    /// False if this connection is of no more use.
    bool offerKeys(const QList<Identity> &identities)
    {
        for (const Identity &identity : identities) {
            if (isLoggedIn() || !m_methods.contains("publickey"))
                break;
            if (m_request.refused.contains(identity.name))
                continue;
            const int code = untilAnswered([&] { return offer(identity); });
            m_outcome.refused.append(identity.name);
            // The key may be right, on a host that wants a password as well.
            m_mayWantMore = m_mayWantMore || code == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED;
            // After a key whose signatures the host does not take, libssh2 would offer the next as that type.
            if (isOver() || code == LIBSSH2_ERROR_METHOD_NONE)
                return false;
        }
        return true;
    }

    /// By one method only, since wrong passwords lock accounts. After a key, libssh2 does not tell which.
    void offerPassword()
    {
        const QByteArray password = m_hop.password.toUtf8();
        const bool isPlain = m_methods.contains("password");
        const bool isInteractive = !isPlain && m_methods.contains("keyboard-interactive");
        if (!isPlain && !isInteractive && !m_mayWantMore)
            return;
        int code = 0;
        if (!isInteractive) {
            code = untilAnswered([&] {
                return libssh2_userauth_password(m_session, m_user.constData(), password.constData());
            });
        }
        if (!isPlain && !isLoggedIn() && !isOver()) {
            m_wire.answer = password;
            code = untilAnswered([&] {
                return libssh2_userauth_keyboard_interactive(m_session, m_user.constData(), &answerPrompts);
            });
            m_wire.answer.clear();
        }
        m_outcome.refused.append(code == LIBSSH2_ERROR_PASSWORD_EXPIRED
                                     ? Tr::tr("the password, which has expired")
                                     : Tr::tr("the password"));
    }

    std::optional<SshFailure> authenticate()
    {
        askForMethods();
        if (isLoggedIn())
            return std::nullopt;
        if (isOver())
            return dropped();
        const Identities identities = identitiesFor(m_hop, m_request.passphrases.get(), m_agent);
        const bool mayGoOn = offerKeys(identities.usable);
        if (mayGoOn && !isLoggedIn() && !m_hop.password.isEmpty())
            offerPassword();
        if (isLoggedIn())
            return std::nullopt;
        if (isOver() && !m_wire.farewell.value_or(QString()).contains("authentication failures"))
            return dropped();
        m_outcome.hasMoreToTry =
            !mayGoOn && (!m_hop.password.isEmpty() || m_outcome.refused.size() < identities.usable.size());
        if (!identities.problem.isEmpty())
            return SshFailure{.cause = Cause::UnusableKey, .detail = identities.problem};
        return SshFailure{.cause = Cause::Denied, .detail = whatWasTried(identities)};
    }

    QString whatWasTried(const Identities &identities) const
    {
        QStringList parts{m_outcome.refused.isEmpty()
                              ? Tr::tr("there was no key or password that it could take")
                              : Tr::tr("tried %1").arg(m_outcome.refused.join(", "))};
        if (!identities.lockedDefaults.isEmpty())
            parts.append(Tr::tr("could not unlock %1").arg(identities.lockedDefaults.join(", ")));
        if (!m_methods.isEmpty())
            parts.append(Tr::tr("it accepts %1").arg(m_methods.join(", ")));
        return parts.join("; ");
    }

    Wire &m_wire;
    LIBSSH2_SESSION *m_session;
    const LoginRequest &m_request;
    const Hop &m_hop;
    QByteArray m_user;
    Agent m_agent;
    QStringList m_methods;
    bool m_mayWantMore = false;
    LoginOutcome m_outcome;
};

} // namespace

LoginOutcome logIn(Wire &wire, const LoginRequest &request)
{
    return Negotiation(wire, request).run();
}

} // namespace sw::ssh
