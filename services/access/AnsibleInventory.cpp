#include "services/access/AnsibleInventory.h"

#include "model/values/ValueText.h"
#include "services/access/SshConfig.h"

#include <QCryptographicHash>
#include <QJsonValue>

namespace sw {
namespace {

/// The values are JSON, which both YAML and Python read.
QList<std::pair<QString, QString>> hostVariables(const ExportedHost &host, const ExportPaths &paths)
{
    const auto json = [](const QJsonValue &value) { return QString::fromUtf8(jsonText(value)); };
    QString arguments = "-F " + asOneWord(paths.config);
    for (QString option : sshOptions(host, paths))
        arguments += " -o " + asOneWord(option.replace(option.indexOf(' '), 1, '='));
    // Ansible would share one connection among equal private addresses behind different bastions.
    const QString connection = arguments + host.hop.address + host.hop.user + knownHostsText({host});
    const QByteArray digest =
        QCryptographicHash::hash(connection.toUtf8(), QCryptographicHash::Sha256).toHex();
    return {{"ansible_host", json(host.hop.address)},
            {"ansible_port", json(host.hop.port)},
            {"ansible_user", json(host.hop.user)},
            {"ansible_ssh_common_args", json(arguments)},
            {"ansible_host_key_checking", "True"},
            {"ansible_control_path", json("%(directory)s/" + QString::fromLatin1(digest.left(12)))},
            {"stackwright_ip", json(host.fixedAddress)}};
}

QMap<QString, QStringList> groupsOf(const QList<ExportedHost> &hosts)
{
    QMap<QString, QStringList> groups;
    for (const ExportedHost &host : hosts) {
        if (!host.group.isEmpty())
            groups[host.group] += host.name;
    }
    return groups;
}

} // namespace

QString yamlInventory(const QList<ExportedHost> &hosts, const ExportPaths &paths)
{
    // Names are quoted, or a host called "no" would be a boolean.
    QString text = "all:\n  hosts:\n";
    for (const ExportedHost &host : hosts) {
        if (!host.isMachine)
            continue;
        text += "    \"" + host.name + "\":\n";
        for (const auto &[name, value] : hostVariables(host, paths))
            text += "      " + name + ": " + value + '\n';
    }
    const auto groups = groupsOf(hosts);
    if (!groups.isEmpty())
        text += "  children:\n";
    for (const auto &[group, members] : groups.asKeyValueRange())
        text +=
            "    \"" + group + "\":\n      hosts:\n        \"" + members.join("\":\n        \"") + "\":\n";
    return text;
}

QString iniInventory(const QList<ExportedHost> &hosts, const ExportPaths &paths)
{
    QString text;
    for (const ExportedHost &host : hosts) {
        if (!host.isMachine)
            continue;
        text += host.name;
        for (const auto &[name, value] : hostVariables(host, paths))
            text += ' ' + name + '=' + asOneWord(value);
        text += '\n';
    }
    const auto groups = groupsOf(hosts);
    for (const auto &[group, members] : groups.asKeyValueRange())
        text += "\n[" + group + "]\n" + members.join('\n') + '\n';
    return text;
}

} // namespace sw
