#include "services/access/SshConfig.h"

#include <QRegularExpression>

namespace sw {
namespace {

bool isPlainWord(const QString &text)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9_@+=:,./-]+\z)");
    return plain.match(text).hasMatch();
}

QString configValue(QString text)
{
    return isPlainWord(text) ? text : '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString withoutTokens(QString text)
{
    return text.replace('%', "%%");
}

} // namespace

QString asOneWord(const QString &text)
{
#ifdef Q_OS_WIN
    // Windows knows only double quotes. Without these characters they mean the same to sh and PowerShell.
    static const QRegularExpression active(R"(["$`\\!])");
    if (!isPlainWord(text) && !text.contains(active))
        return '"' + text + '"';
#endif
    return isPlainWord(text) ? text : '\'' + QString(text).replace('\'', R"('"'"')") + '\'';
}

QStringList sshOptions(const ExportedHost &host, const ExportPaths &paths)
{
    QStringList options;
    // For ProxyJump, ssh puts the path of its -F into a shell command without quoting it.
    if (!host.via.isEmpty() && isPlainWord(paths.config))
        options += "ProxyJump " + host.via;
    else if (!host.via.isEmpty())
        options += "ProxyCommand ssh -F " + withoutTokens(asOneWord(paths.config)) + " -W "
                   + asOneWord("[%h]:%p") + ' ' + host.via;
    for (const QString &file : host.identityFiles)
        options += "IdentityFile " + configValue(withoutTokens(file));
    if (host.identitiesOnly)
        options += "IdentitiesOnly yes";
    return options << "HostKeyAlias " + host.keyAlias
                   << "UserKnownHostsFile " + configValue(withoutTokens(paths.knownHosts))
                   << "StrictHostKeyChecking yes" << "UpdateHostKeys no" << "CheckHostIP no";
}

QString sshConfigText(const QList<ExportedHost> &hosts, const ExportPaths &paths)
{
    QString text;
    for (const ExportedHost &host : hosts) {
        const QStringList lines{("Host " + host.name + ' ' + host.otherName).trimmed(),
                                "HostName " + withoutTokens(host.hop.address),
                                "User " + configValue(host.hop.user),
                                "Port " + QString::number(host.hop.port)};
        text += '\n' + (lines + sshOptions(host, paths)).join("\n    ") + '\n';
    }
    return text;
}

QString knownHostsText(const QList<ExportedHost> &hosts)
{
    QString text;
    for (const ExportedHost &host : hosts) {
        for (const PublicKey &key : host.hop.hostKeys)
            text += host.keyAlias + ' ' + key.toString() + '\n';
    }
    return text;
}

} // namespace sw
