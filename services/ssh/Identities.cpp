#include "services/ssh/Identities.h"

#include "model/Translation.h"
#include "services/ssh/KeyFile.h"

namespace sw::ssh {
namespace {

class IdentityList {
public:
    IdentityList(const KeyPassphrases *passphrases, QList<PublicKey> held)
        : m_passphrases(passphrases), m_held(std::move(held))
    {
    }

    void addNamed(const Result<KeyFile> &key)
    {
        if ((key && add(*key)) || !m_found.problem.isEmpty())
            return;
        if (key && !key->needsAgent) {
            m_found.problem = Tr::tr("%1 needs its passphrase").arg(key->path);
            return;
        }
        const Diagnostic problem = key ? *key->needsAgent : key.diagnostics().first();
        m_found.problem = problem.message;
    }

    void addDefault(const Result<KeyFile> &key)
    {
        if (key && !add(*key))
            m_found.lockedDefaults.append(key->path);
    }

    void addAgentKeys()
    {
        for (const PublicKey &key : std::as_const(m_held))
            offer({.name = Tr::tr("the agent's key %1").arg(key.fingerprint()),
                   .offered = key,
                   .agentKey = key});
    }

    const Identities &found() const { return m_found; }

private:
    bool add(const KeyFile &key)
    {
        Identity identity{.name = key.path, .offered = key.publicKey};
        if (key.isEncrypted && m_passphrases)
            identity.passphrase = m_passphrases->find(key.path);
        const bool isReadable = !key.needsAgent && (!key.isEncrypted || !identity.passphrase.isEmpty());
        // An agent may prompt, so it signs only where the file would be slow or of no use.
        if (key.isAmong(m_held) && (key.isEncrypted || !isReadable))
            identity.agentKey = *key.publicKey;
        else if (isReadable)
            identity.privateKey = key.text;
        else
            return false;
        if (key.certificate) {
            Identity certified = identity;
            certified.name = Tr::tr("the certificate of %1").arg(key.path);
            certified.offered = key.certificate;
            offer(certified);
        }
        offer(identity);
        return true;
    }

    void offer(const Identity &identity)
    {
        const auto isSame = [&identity](const Identity &other) {
            return identity.offered ? other.offered == identity.offered
                                    : other.privateKey == identity.privateKey;
        };
        if (std::ranges::none_of(m_found.usable, isSame))
            m_found.usable.append(identity);
    }

    const KeyPassphrases *m_passphrases;
    QList<PublicKey> m_held;
    Identities m_found;
};

} // namespace

Identities identitiesFor(const Hop &hop, const KeyPassphrases *passphrases, Agent &agent)
{
    const bool mayUseAgent = hop.anyAgentKey || !hop.keyFiles.isEmpty() || !hop.defaultKeyFiles.isEmpty();
    IdentityList list(passphrases, mayUseAgent ? agent.keys() : QList<PublicKey>());
    if (!hop.privateKey.isEmpty())
        list.addNamed(KeyFile::parse(hop.privateKey, Tr::tr("the generated key")));
    for (const QString &path : hop.keyFiles)
        list.addNamed(KeyFile::read(path));
    if (hop.anyAgentKey)
        list.addAgentKeys();
    for (const QString &path : hop.defaultKeyFiles)
        list.addDefault(KeyFile::read(path));
    return list.found();
}

} // namespace sw::ssh
