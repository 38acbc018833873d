#include "services/installers/DockerSettings.h"

#include "model/Translation.h"
#include "model/values/ValueText.h"
#include "services/installers/Certificates.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw::installers {
namespace {

const QString daemonJson = QStringLiteral("/etc/docker/daemon.json");
const QString tlsFolder = QStringLiteral("/etc/docker/stackwright/");
const QString tlsDropIn = QStringLiteral("/etc/systemd/system/docker.service.d/zz-stackwright.conf");
/// In the memo: for each setting that we have made, what daemon.json had before, in a list of one or none.
const QString displacedKey = QStringLiteral("displaced_settings");
const QStringList credentialNames{"ca", "client", "server"};

constexpr int usualMtu = 1500;

/// `path` is such as "a/b". An undefined value takes the entry out, and any objects that it leaves empty.
void setAt(QJsonObject &object, const QString &path, const QJsonValue &value)
{
    const QString key = path.section('/', 0, 0);
    if (key == path) {
        object.insert(key, value);
        return;
    }
    QJsonObject inner = object.value(key).toObject();
    setAt(inner, path.section('/', 1), value);
    object.insert(key, inner.isEmpty() ? QJsonValue(QJsonValue::Undefined) : inner);
}

QJsonValue valueAt(const QJsonObject &object, const QString &path)
{
    QJsonValue value = object;
    for (const QString &key : path.split('/'))
        value = value.toObject().value(key);
    return value;
}

Result<QJsonObject> readDaemonJson(const MachineFacts &machine, const Facts &facts)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(facts.entries.value(daemonJson), &error);
    if (document.isObject() || !facts.has(daemonJson))
        return document.object();
    return Diagnostic::error("docker-settings-unreadable",
                             Tr::tr("%1 on %2 is not a JSON object: %3.")
                                 .arg(daemonJson, machine.label,
                                      document.isArray() ? Tr::tr("it is a list") : error.errorString()),
                             Tr::tr("Mend or remove that file. It has been left as it is."));
}

/// The service's command as it would be without our drop-in.
QString serviceCommand(const Facts &facts)
{
    static const QRegularExpression start(R"(\A\s*ExecStart\s*=\s*(.*?)\s*\z)");
    QString command;
    bool ours = false;
    for (const QString &line : facts.text("unit").replace("\\\n", " ").split('\n')) {
        if (line.startsWith("# /"))
            ours = line.mid(2) == tlsDropIn;
        else if (const auto match = start.match(line); match.hasMatch() && !ours)
            command = match.captured(1);
    }
    return command;
}

/// By their paths in daemon.json. `theirs` is that file without what we have set.
QMap<QString, QJsonValue> wantedSettings(const Value::Map &fields, const Facts &facts,
                                         const QJsonObject &theirs, int &mtu)
{
    static const QRegularExpression versionPattern(R"(version (\d+)\.)");
    constexpr int firstWithNetworkDefaults = 24;
    QMap<QString, QJsonValue> wanted;
    if (fields.contains("storage_driver"))
        wanted["storage-driver"] = fields["storage_driver"].asString();
    if (fields.contains("registry_mirrors"))
        wanted["registry-mirrors"] = QJsonArray::fromStringList(textsOf(fields["registry_mirrors"]));

    const bool given = fields.contains("mtu");
    const int ofNetwork = facts.has("mtu") ? facts.text("mtu").toInt() : usualMtu;
    mtu = given ? int(fields["mtu"].asNumber()) : theirs.value("mtu").toInt(ofNetwork);
    if (!given && (mtu == usualMtu || theirs.contains("mtu") || serviceCommand(facts).contains("--mtu")))
        return wanted;
    wanted["mtu"] = mtu;
    if (versionPattern.match(facts.text("dockerd")).captured(1).toInt() >= firstWithNetworkDefaults) {
        for (const char *driver : {"bridge", "overlay"}) {
            const QString path =
                QStringLiteral("default-network-opts/%1/com.docker.network.driver.mtu").arg(driver);
            if (given || valueAt(theirs, path).isUndefined())
                wanted[path] = QString::number(mtu);
        }
    }
    return wanted;
}

Result<QJsonObject> mergedSettings(Installation *installation, const Facts &facts, QJsonObject settings,
                                   int &mtu)
{
    Value::Map displaced = installation->memo.value(displacedKey).asMap();
    for (const auto &[path, before] : std::as_const(displaced).asKeyValueRange())
        setAt(settings, path,
              before.asList().isEmpty() ? QJsonValue(QJsonValue::Undefined)
                                        : toJson(before.asList().first().revealed()));
    const QMap<QString, QJsonValue> wanted = wantedSettings(installation->fields, facts, settings, mtu);
    for (const auto &[path, value] : wanted.asKeyValueRange()) {
        const QJsonValue before = valueAt(settings, path);
        displaced[path] = before.isUndefined() ? Value::List() : Value::List{fromJson(before)};
        setAt(settings, path, value);
    }
    const Status kept =
        installation->remember({{displacedKey, displaced}, {"own_settings", listOf(wanted.keys())}});
    return kept ? Result<QJsonObject>(settings) : kept.diagnostics();
}

Credential credentialOf(const Installation &installation, const QString &name)
{
    return {installation.memo.value(name + "_certificate").asString().toUtf8(),
            installation.memo.value(name + "_key").asString().toUtf8()};
}

Status issueAndRemember(Installation *installation, const QString &name, const CertificateRequest &request)
{
    const Result<Credential> made = issueCertificate(request, credentialOf(*installation, "ca"));
    if (!made)
        return made.diagnostics();
    return installation->remember({{name + "_certificate", QString::fromUtf8(made->certificate)},
                                   {name + "_key", Value(QString::fromUtf8(made->key)).asSensitive()}});
}

Status ensureCertificates(Installation *installation, const MachineFacts &machine, const Facts &facts)
{
    using Use = CertificateRequest::Use;
    constexpr int authorityYears = 20;
    constexpr int serverYears = 5;
    QStringList names = QStringList{machine.publicAddress, machine.fixedAddress, facts.text("address"),
                                    "localhost", "127.0.0.1"}
                        + textsOf(installation->fields.value("tls_names"));
    names.removeAll(QString());
    names.removeDuplicates();
    const QDateTime now = installation->clock->now();
    // The machine's clock may be behind ours.
    const QDateTime from = now.addDays(-1);
    Status status = Done{};
    if (!installation->memo.contains("ca_key"))
        status = issueAndRemember(
            installation, "ca",
            {Use::Authority, "CA of " + installation->name, {}, from, now.addYears(authorityYears)});
    if (status && !installation->memo.contains("client_key"))
        status = issueAndRemember(installation, "client",
                                  {Use::Client, "stackwright", {}, from, now.addYears(authorityYears)});
    const QByteArray server = credentialOf(*installation, "server").certificate;
    if (status
        && (!certificateCovers(server, names) || installation->memo.value("server_names") != listOf(names)
            || certificateExpiry(server) < now.addYears(1))) {
        status = issueAndRemember(installation, "server",
                                  {Use::Server, installation->name, names, from, now.addYears(serverYears)});
        if (status)
            status = installation->remember({{"server_names", listOf(names)}});
    }
    return status;
}

/// The port and the demand for a certificate are on one line, so there is never the one without the other.
QByteArray dropInFor(const QString &command, int port)
{
    static const QRegularExpression listens(R"(\s(-H|--host))");
    return QStringLiteral(
               "# Written by Stackwright.\n[Service]\nExecStart=\nExecStart=%1%2 --host tcp://0.0.0.0:%3 --tlsverify "
               "--tlscacert %4ca.pem --tlscert %4server.pem --tlskey %4server-key.pem\n")
        .arg(command, command.contains(listens) ? "" : " --host unix:///var/run/docker.sock",
             QString::number(port), tlsFolder)
        .toUtf8();
}

/// Says if somebody else has settled how the daemon listens.
Status checkListeners(Installation *installation, const MachineFacts &machine, const QString &command,
                      const QJsonObject &settings)
{
    const QString hosts = command + QString::fromUtf8(jsonText(settings.value("hosts").toArray()));
    if (!installation->fields.contains("tls_port")) {
        if (hosts.contains("tcp://") && !command.contains("--tlsverify")
            && !settings.value("tlsverify").toBool()) {
            installation->warn(Diagnostic::warning(
                "docker-unprotected",
                Tr::tr("Docker on %1 was set up to listen on TCP without checking its clients.")
                    .arg(machine.label),
                Tr::tr(
                    "Whoever reaches that port is root there. Take that setting out, and use \"tls_port\".")));
        }
        return Done{};
    }
    const bool inFile = std::ranges::any_of(
        settings.keys(), [](const QString &key) { return key == "hosts" || key.startsWith("tls"); });
    if (!inFile && !command.contains("tcp://") && !command.contains("--tls"))
        return Done{};
    return Diagnostic::error("docker-listens-already",
                             Tr::tr("On %1, %2 already says where or how Docker listens.")
                                 .arg(machine.label, inFile ? daemonJson : "docker.service"),
                             Tr::tr("Take its settings for hosts and TLS out, or leave out \"tls_port\"."));
}

} // namespace

Result<DaemonSettings> daemonSettings(Installation *installation, const MachineFacts &machine,
                                      const Facts &facts, bool closing)
{
    DaemonSettings result;
    const QString command = serviceCommand(facts);
    if (!closing) {
        const Result<QJsonObject> present = readDaemonJson(machine, facts);
        if (!present)
            return present.diagnostics();
        if (const Status free = checkListeners(installation, machine, command, *present); !free)
            return free.diagnostics();
        const Result<QJsonObject> merged = mergedSettings(installation, facts, *present, result.mtu);
        if (!merged)
            return merged.diagnostics();
        // It may hold a proxy's password, and only the daemon reads it.
        if (*merged != *present)
            result.files += {daemonJson, QJsonDocument(*merged).toJson(), "600"};
    }
    QList<DaemonFile> tls{{tlsDropIn},
                          {tlsFolder + "ca.pem"},
                          {tlsFolder + "server.pem"},
                          {tlsFolder + "server-key.pem", {}, "600"}};
    if (const Value port = installation->fields.value("tls_port"); port.isNumber() && !closing) {
        if (const Status ready = ensureCertificates(installation, machine, facts); !ready)
            return ready.diagnostics();
        const Credential server = credentialOf(*installation, "server");
        tls[0].content = dropInFor(command, int(port.asNumber()));
        tls[1].content = credentialOf(*installation, "ca").certificate;
        tls[2].content = server.certificate;
        tls[3].content = server.key;
        std::ranges::reverse(tls);
    }
    for (const DaemonFile &file : std::as_const(tls)) {
        if (facts.entries.contains(file.path) ? file.content != facts.entries[file.path]
                                              : file.content.has_value())
            result.files += file;
    }
    return result;
}

Status forgetUnusedSettings(Installation *installation, bool closing)
{
    const QStringList own = textsOf(installation->memo.value("own_settings"));
    Value::Map displaced = installation->memo.value(displacedKey).asMap();
    displaced.removeIf([&](const Value::Map::iterator &entry) { return !own.contains(entry.key()); });
    Value::Map entries{{displacedKey, displaced}};
    if (closing || !installation->fields.contains("tls_port")) {
        entries["server_names"] = {};
        for (const QString &name : credentialNames)
            entries[name + "_certificate"] = entries[name + "_key"] = {};
    }
    return installation->remember(entries);
}

bool mayListenForTls(const Installation &installation)
{
    return installation.memo.contains("server_certificate");
}

Value::Map connectionAttributes(const Installation &installation, const MachineFacts &machine)
{
    constexpr int usualSshPort = 22;
    const QString host =
        hostInUrl(machine.publicAddress.isEmpty() ? machine.fixedAddress : machine.publicAddress);
    const Value port = installation.fields.value("tls_port");
    if (!port.isNumber()) {
        return {
            {"url", QString("ssh://" + (machine.user.isEmpty() ? QString() : machine.user + '@') + host
                            + (machine.sshPort == usualSshPort ? QString()
                                                               : ':' + QString::number(machine.sshPort)))}};
    }
    return {{"url", QStringLiteral("tcp://%1:%2").arg(host, numberText(port.asNumber()))},
            {"ca_certificate", installation.memo.value("ca_certificate")},
            {"client_certificate", installation.memo.value("client_certificate")},
            {"client_key", installation.memo.value("client_key").asSensitive()}};
}

} // namespace sw::installers
