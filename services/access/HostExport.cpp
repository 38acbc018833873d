#include "services/access/HostExport.h"

#include "model/Translation.h"
#include "services/access/AnsibleInventory.h"
#include "services/access/ExportFiles.h"
#include "services/access/SshConfig.h"
#include "services/access/StackMachines.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

/// No quoting keeps ssh from expanding ${NAME}, or Ansible from running a template.
bool isInertText(const QString &text)
{
    static const QRegularExpression active(R"([\x00-\x1f\x7f-\x9f\x{2028}\x{2029}]|\$\{|\{[{%#])");
    return !text.contains(active);
}

/// ssh hands the address and the user to a shell, as part of a ProxyCommand.
bool isExportable(const Hop &hop)
{
    static const QRegularExpression address(R"(\A[A-Za-z0-9_:][A-Za-z0-9_.:%-]*\z)");
    static const QRegularExpression user(R"(\A[\w.][\w.@\\ -]*\$?\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return address.match(hop.address).hasMatch() && user.match(hop.user).hasMatch()
           && std::ranges::all_of(hop.keyFiles + hop.defaultKeyFiles, isInertText);
}

QString plainName(const QString &text)
{
    static const QRegularExpression others("[^a-z0-9_.]+");
    static const QRegularExpression looseDashes(R"(^-|-$|-(?=\.))");
    return text.toLower().replace(others, "-").remove(looseDashes);
}

QString generatedKeyPath(const QString &path, qsizetype index)
{
    return index == 0 ? path + ".key" : path + '.' + QString::number(index + 1) + ".key";
}

class HostCollector {
public:
    HostCollector(const StackMachines &machines, QString path) : m_machines(machines), m_path(std::move(path))
    {
        const QStringList addresses = machines.addresses();
        for (const QString &address : addresses)
            m_names[address] = claim(plainName(address));
        for (const QString &address : addresses)
            add(address);
    }

    QList<ExportedHost> hosts;
    QByteArrayList privateKeys;
    Diagnostics leftOut;
    Diagnostics warnings;

private:
    void add(const QString &address)
    {
        const Result<QList<Leg>> legs = m_machines.legsTo(address);
        if (!legs) {
            const Diagnostic why = legs.diagnostics().first();
            return leaveOut(address, Tr::tr("%1 is left out: %2").arg(address, why.message), why.hint);
        }
        warnings += legs.diagnostics();
        for (const Leg &leg : *legs) {
            if (!isExportable(leg.hop)) {
                return leaveOut(address,
                                Tr::tr("%1 is left out: the address, user or key path of %2 is empty, or has "
                                       "characters that other tools would act on")
                                    .arg(address, leg.hop.label),
                                Tr::tr("Correct it and apply, or log in with `stackwright ssh`."));
            }
        }
        QString via;
        for (const Leg &leg : *legs) {
            if (leg.owner != address) {
                via = m_names.value(leg.owner);
                continue;
            }
            const bool isMachine = &leg == &legs->last();
            ExportedHost host =
                describe(leg, isMachine ? m_names[address] : claim(m_names[address] + "-jump"));
            host.via = std::exchange(via, host.name);
            host.isMachine = isMachine;
            if (isMachine)
                addFacts(host, address);
            hosts.append(host);
        }
    }

    ExportedHost describe(const Leg &leg, const QString &name)
    {
        ExportedHost host{
            .name = name, .keyAlias = plainName(m_machines.target().stack + '.' + name), .hop = leg.hop};
        const Hop &hop = leg.hop;
        if (!hop.privateKey.isEmpty()) {
            if (!privateKeys.contains(hop.privateKey))
                privateKeys.append(hop.privateKey);
            host.identityFiles += generatedKeyPath(m_path, privateKeys.indexOf(hop.privateKey));
        }
        host.identityFiles += hop.keyFiles;
        for (const QString &file : hop.defaultKeyFiles) {
            if (QFile::exists(file))
                host.identityFiles += file;
        }
        // ssh offers the agent's keys first, which could use up the host's tries before the generated one.
        host.identitiesOnly = !hop.anyAgentKey || !hop.privateKey.isEmpty();

        host.hop.hostKeys.removeAll(PublicKey());
        if (host.hop.hostKeys.isEmpty() && !m_machines.target().simulated) {
            leaveOut(leg.owner,
                     Tr::tr("The host key of %1 is not known, so ssh will refuse it").arg(hop.label),
                     Tr::tr("Export again when it can be reached, or set \"host_key\" under \"ssh\"."));
        }
        if (!hop.password.isEmpty()) {
            leaveOut(leg.owner, Tr::tr("The password of %1 is left out").arg(hop.label),
                     Tr::tr("ssh asks for it, and Ansible does with --ask-pass."));
        }
        return host;
    }

    void addFacts(ExportedHost &host, const QString &address)
    {
        static const QRegularExpression index(R"(\[(\d+|"(?:[^"\\]|\\.)*")\])");
        const MachineFacts facts = m_machines.facts(address);
        host.fixedAddress = isInertText(facts.fixedAddress) ? facts.fixedAddress : QString();
        if (!facts.name.isEmpty() && plainName(facts.name) == facts.name && !m_taken.contains(facts.name))
            host.otherName = claim(facts.name);
        const QString key = QString(address).remove(index);
        if (key != address && !m_groups.contains(key))
            m_groups[key] = claim(plainName(key).replace('.', '_').replace('-', '_'), '_');
        host.group = key != address ? m_groups[key] : QString();
    }

    QString claim(const QString &wanted, QChar separator = '-')
    {
        QString name = wanted;
        for (int number = 2; m_taken.contains(name); ++number)
            name = wanted + separator + QString::number(number);
        m_taken.insert(name);
        return name;
    }

    void leaveOut(const QString &address, const QString &message, const QString &hint)
    {
        leftOut.append(Diagnostic::warning("export-left-out", message, hint));
        leftOut.last().address = address;
    }

    const StackMachines &m_machines;
    QString m_path;
    QHash<QString, QString> m_names;
    QHash<QString, QString> m_groups;
    QSet<QString> m_taken{"all", "ungrouped", "none"}; ///< These have a meaning to Ansible or to ProxyJump.
};

} // namespace

Result<QString> hostExportPath(HostFormat format, const QString &out, const QStringList &inputs)
{
    const bool isFolder = out.endsWith('/') || QFileInfo(out).isDir();
    const QString usualName = format == HostFormat::Ansible ? "inventory.yml" : "ssh_config";
    const QFileInfo file(isFolder ? QDir(out).filePath(usualName) : out);
    const QString path = QDir::cleanPath(file.absoluteFilePath());
    if (!isInertText(path)) {
        return Diagnostic::error("invalid-option",
                                 Tr::tr("%1 has characters that other tools would act on").arg(path),
                                 Tr::tr("Give --out a path without ${, {{, {%, {# or control characters."));
    }
    if (format == HostFormat::Ansible && (file.suffix() == "json" || file.suffix() == "toml")) {
        return Diagnostic::error("invalid-option", Tr::tr("The inventory is written as YAML or INI"),
                                 Tr::tr("Give --out a name that ends in .yml or .ini."));
    }
    const Status free = checkExportPath(path, inputs);
    return free ? Result<QString>(path) : Result<QString>(free.diagnostics());
}

Result<HostExport> exportHosts(const StackMachines &machines, HostFormat format, const QString &path,
                               const QStringList &inputs)
{
    const HostCollector found(machines, path);
    const ExportPaths paths{format == HostFormat::Ansible ? path + ".ssh_config" : path,
                            path + ".known_hosts"};
    QList<ExportFile> files;
    if (format == HostFormat::Ansible) {
        // Ansible goes by the same rule.
        const bool isYaml = QStringList{"", "yml", "yaml"}.contains(QFileInfo(path).suffix());
        files.append({path, isYaml ? yamlInventory(found.hosts, paths) : iniInventory(found.hosts, paths)});
    }
    files.append({paths.config, sshConfigText(found.hosts, paths)});
    files.append({paths.knownHosts, knownHostsText(found.hosts)});
    for (qsizetype index = 0; index < found.privateKeys.size(); ++index)
        files.append({generatedKeyPath(path, index), QString::fromUtf8(found.privateKeys[index]), true});
    if (const Status written = writeExportFiles(files, inputs); !written)
        return written.diagnostics();
    for (qsizetype stale = found.privateKeys.size(); removeEarlierExport(generatedKeyPath(path, stale));)
        ++stale;

    HostExport result{.leftOut = found.leftOut};
    for (const ExportFile &file : std::as_const(files)) {
        result.files += file.path;
        if (file.isPrivateKey)
            result.privateKeys += file.path;
    }
    for (const ExportedHost &host : found.hosts) {
        if (host.isMachine)
            result.names += host.name;
    }
    if (machines.target().simulated) {
        result.leftOut += Diagnostic::warning(
            "export-left-out", Tr::tr("The sandbox's machines are simulated, so there are no host keys"),
            Tr::tr("These files show the shape only. Nothing of this stack is at those addresses."));
    }
    return {result, tidied(found.warnings)};
}

} // namespace sw
