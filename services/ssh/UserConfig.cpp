#include "services/ssh/UserConfig.h"

#include "model/Translation.h"
#include "services/ssh/ConfigReader.h"
#include "services/ssh/LocalUser.h"

#include <QCryptographicHash>
#include <QDir>
#include <QHostInfo>
#include <QRegularExpression>

namespace sw {
namespace {

using ssh::badConfigLine;
using ssh::ConfigLine;
using ConfigTokens = QHash<QChar, QString>;

/// Tokens can make a loop in which no name repeats.
constexpr qsizetype deepestJump = 16;

/// A name to look up, with what a ProxyJump says beside it.
struct Destination {
    QString name;
    QString user;
    int port = 0;
};

int portNumberIn(const QString &text)
{
    const int port = text == "ssh" ? 22 : text.toInt();
    return port > 0 && port <= 65535 ? port : 0;
}

std::optional<Destination> parseJump(const QString &text)
{
    static const QRegularExpression form(
        R"(^(?:ssh://)?(?:(.+)@)?(?:\[([^\]]+)\]|([^:@/\[\]]+))(?::(\w+))?/?$)");
    const auto parts = form.match(text);
    const int port = portNumberIn(parts.captured(4));
    if (!parts.hasMatch() || (port == 0 && !parts.captured(4).isEmpty()))
        return std::nullopt;
    return Destination{parts.captured(2) + parts.captured(3), parts.captured(1), port};
}

class RouteResolver {
public:
    explicit RouteResolver(QString home) : m_home(std::move(home)) {}

    Result<QList<ConfiguredHost>> run(const QString &name)
    {
        add({name}, true);
        if (hasErrors(m_diagnostics))
            return tidied(m_diagnostics);
        return {m_route, tidied(m_diagnostics)};
    }

private:
    void add(const Destination &destination, bool followsJumps)
    {
        const auto settings = ssh::readHostSettings(destination.name, m_home);
        m_diagnostics += settings.diagnostics();
        if (!settings)
            return;
        const ConfiguredHost host = describe(destination, *settings);
        const ConfigLine proxy = settings->first.value("proxy");
        if (followsJumps && !proxy.value.isEmpty() && proxy.value.toLower() != "none") {
            if (proxy.keyword.toLower() == "proxyjump")
                addJumps(proxy, host);
            else
                passOver(proxy, host,
                         Tr::tr("It is dialled directly. Use ProxyJump, or `via` in the stack file."));
        }
        m_route.append(host);
    }

    void addJumps(const ConfigLine &line, const ConfiguredHost &host)
    {
        const bool isLoop = m_jumping.contains(host.alias) || m_jumping.size() == deepestJump;
        m_jumping.append(host.alias);
        if (isLoop) {
            m_diagnostics.append(Diagnostic::error(
                "ssh-config-loop", Tr::tr("ProxyJump goes round in a loop: %1").arg(m_jumping.join(" -> ")),
                Tr::tr("Give the first bastion `ProxyJump none`, above this line."), line.location));
            return;
        }
        // As in OpenSSH, only the first of a list is reached by its own ProxyJump.
        bool isFirst = true;
        for (const QString &text : expand(line, tokensOf(host)).split(',')) {
            const auto jump = parseJump(text);
            if (!jump)
                m_diagnostics.append(
                    badConfigLine(Tr::tr("\"%1\" is not [user@]host[:port]").arg(text), line.location));
            if (hasErrors(m_diagnostics))
                return;
            add(*jump, std::exchange(isFirst, false));
        }
    }

    ConfiguredHost describe(const Destination &destination, const ssh::HostSettings &settings)
    {
        const QHash<QString, ConfigLine> &first = settings.first;
        ConfiguredHost host{
            .hostName = destination.name,
            .user = destination.user.isEmpty() ? first["user"].value : destination.user,
            .port = destination.port != 0 ? destination.port : portNumberIn(first["port"].value),
            .identitiesOnly = QStringList{"yes", "true"}.contains(first["identitiesonly"].value.toLower()),
            .hostKeyAlias = first["hostkeyalias"].value.toLower(),
            .alias = destination.name};
        if (first.contains("hostname"))
            host.hostName = expand(first["hostname"], {{'h', destination.name}});
        if (host.port == 0 && first.contains("port")) {
            m_diagnostics.append(badConfigLine(Tr::tr("\"%1\" is not a port").arg(first["port"].value),
                                               first["port"].location));
        }
        for (const ConfigLine &line : settings.identityFiles) {
            const QString text = QDir::fromNativeSeparators(expand(line, tokensOf(host)));
            const QString path =
                QDir::cleanPath(QDir(m_home).filePath(text.startsWith("~/") ? text.sliced(2) : text));
            if (text.toLower() != "none" && !host.identityFiles.contains(path))
                host.identityFiles.append(path);
        }
        warnOfWhatIsNotFollowed(settings, host);
        return host;
    }

    void warnOfWhatIsNotFollowed(const ssh::HostSettings &settings, const ConfiguredHost &host)
    {
        static const QStringList harmless{"none", "no", "false", "ssh_auth_sock", "$ssh_auth_sock"};
        const std::pair<QString, QString> hints[] = {
            {"certificatefile", Tr::tr("A certificate is used if it lies beside its key as FILE-cert.pub.")},
            {"identityagent", Tr::tr("Set SSH_AUTH_SOCK to that agent's socket.")},
            {"pkcs11provider", Tr::tr("Add the token to your agent with `ssh-add -s`.")},
            {"canonicalizehostname", Tr::tr("Give the full name as the address, or as HostName.")}};
        for (const auto &[keyword, hint] : hints) {
            if (settings.first.contains(keyword)
                && !harmless.contains(settings.first[keyword].value.toLower()))
                passOver(settings.first[keyword], host, hint);
        }
    }

    void passOver(const ConfigLine &line, const ConfiguredHost &host, const QString &hint)
    {
        m_diagnostics.append(Diagnostic::warning(
            "ssh-config-unsupported", Tr::tr("%1 is not followed for %2").arg(line.keyword, host.alias), hint,
            line.location));
    }

    ConfigTokens tokensOf(const ConfiguredHost &host) const
    {
        const QString machine = QHostInfo::localHostName();
        const LocalUser local = localUser();
        ConfigTokens tokens{{'d', m_home},
                            {'h', host.hostName.toLower()},
                            {'i', local.id},
                            {'k', host.hostKeyAlias.isEmpty() ? host.alias : host.hostKeyAlias},
                            {'L', machine.section('.', 0, 0)},
                            {'l', machine},
                            {'n', host.alias},
                            {'p', QString::number(host.port != 0 ? host.port : 22)},
                            {'r', host.user.isEmpty() ? local.name : host.user},
                            {'u', local.name}};
        const QString connection = machine + tokens['h'] + tokens['p'] + tokens['r'];
        tokens['C'] = QCryptographicHash::hash(connection.toUtf8(), QCryptographicHash::Sha1).toHex();
        return tokens;
    }

    QString expand(const ConfigLine &line, const ConfigTokens &tokens)
    {
        static const QRegularExpression token(R"(%(.?)|\$\{(\w+)\})");
        QString text;
        qsizetype done = 0;
        for (const auto &found : token.globalMatch(line.value)) {
            text += line.value.sliced(done, found.capturedStart() - done);
            done = found.capturedEnd();
            const QString letter = found.captured(1);
            const QByteArray variable = found.captured(2).toLatin1();
            if (letter == "%")
                text += '%';
            else if (!letter.isEmpty() && tokens.contains(letter[0]))
                text += tokens[letter[0]];
            else if (!variable.isEmpty() && qEnvironmentVariableIsSet(variable.constData()))
                text += qEnvironmentVariable(variable.constData());
            else
                m_diagnostics.append(badConfigLine(
                    Tr::tr("%1 has no value in %2").arg(found.captured(), line.keyword), line.location));
        }
        return text + line.value.sliced(done);
    }

    QString m_home;
    QList<ConfiguredHost> m_route;
    QStringList m_jumping;
    Diagnostics m_diagnostics;
};

} // namespace

Result<QList<ConfiguredHost>> configuredRoute(const QString &name, const QString &home)
{
    return RouteResolver(home).run(name);
}

QStringList defaultKeyFiles(const QString &home)
{
    QStringList files;
    for (const char *type : {"rsa", "ecdsa", "ecdsa_sk", "ed25519", "ed25519_sk"})
        files.append(home + "/.ssh/id_" + type);
    return files;
}

} // namespace sw
