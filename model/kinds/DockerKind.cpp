#include "model/Translation.h"
#include "model/kinds/Tables.h"
#include "model/values/Cidr.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

namespace sw::tables {
namespace {

void normalizeDocker(Value::Map &settings, const Complain &complain)
{
    static const QRegularExpression driver(R"(\A[\w][\w./:-]*\z)");
    static const QRegularExpression script(R"(\Ahttps?://[^\s"\\/][^\s"\\]*\z)");
    static const QRegularExpression mirror(R"(\Ahttps?://[^\s/@?#]+(/[^\s?#]*)?\z)");
    static const QRegularExpression hostName(R"(\A[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?\z)");
    const auto check = [&](const QString &key, const QRegularExpression &pattern, const QString &message,
                           const QString &hint) {
        const Value given = settings.value(key);
        const Value::List items = given.isList() ? given.asList() : Value::List{given};
        for (qsizetype index = 0; index < items.size(); ++index) {
            const Value item = items[index].withMarks(given.marks());
            if (item.isString() && !pattern.match(item.asString()).hasMatch()
                && !(key == "tls_names" && IpAddress::parse(item.asString())))
                complain(key + '/' + QString::number(index),
                         Diagnostic::error("invalid-value", message.arg(displayText(item)), hint));
        }
    };
    check("storage_driver", driver, Tr::tr("%1 is not the name of a storage driver."),
          Tr::tr("Write one such as overlay2."));
    check("install_url", script, Tr::tr("%1 is not a web address."),
          Tr::tr("Write one such as https://get.docker.com."));
    check("registry_mirrors", mirror, Tr::tr("%1 cannot be a registry mirror."),
          Tr::tr("Write a web address with no login or query, such as https://mirror.example.com."));
    check("tls_names", hostName, Tr::tr("%1 is not a host's name or address."),
          Tr::tr("Write it alone, such as docker.example.com."));

    if (settings.value("install_url").asString().section('/', 2, 2).contains('@'))
        settings["install_url"] = settings["install_url"].asSensitive();
    if (settings.value("install_url").asString().startsWith("http:")) {
        complain(
            "install_url",
            Diagnostic::warning("insecure-url",
                                Tr::tr("This script runs as root, and anyone on its way could change it."),
                                Tr::tr("Use an https address.")));
    }
    if (settings.contains("tls_names") && !settings.contains("tls_port"))
        complain("tls_names", Diagnostic::error("missing-field", Tr::tr("\"tls_names\" needs \"tls_port\"."),
                                                Tr::tr("Add \"tls_port: 2376\".")));
    const Value port = settings.value("tls_port");
    if (port == 22 || (settings.contains("swarm") && (port == 2377 || port == 7946))) {
        complain("tls_port",
                 Diagnostic::error("invalid-value",
                                   Tr::tr("Port %1 is needed by SSH or the swarm.").arg(displayText(port)),
                                   Tr::tr("Use 2376.")));
    }
}

/// Another script is run, and may restart the daemon. Without one, Docker stays as it is.
Impact judgeInstallUrl(const Value &, const Value &after, const Value &)
{
    return {.effect = after.isNull() ? Effect::None : Effect::Outage};
}

/// A host that leaves a swarm stops its tasks, and its last manager takes the services along.
Impact judgeSwarm(const Value &before, const Value &after, const Value &)
{
    if (before.isNull() || (after.isMap() && before["name"] == after["name"]))
        return {};
    return {.effect = before["role"] == "manager" ? Effect::DataLoss : Effect::Outage};
}

} // namespace

Kind dockerHostKind()
{
    Field host = machineField("host", Plurality::One, true,
                              QT_TRANSLATE_NOOP("Kinds", "The server or host to install it on."));
    host.onChange = OnChange::Replace;
    return {
        .name = "docker_host",
        .help = QT_TRANSLATE_NOOP("Kinds", "A Docker daemon, installed over SSH."),
        .offCloud = true,
        .exclusiveField = "host",
        .facts = {"version", "url"},
        .fields =
            {
                host,
                {.key = "storage_driver",
                 .effect = Effect::Outage,
                 .help = QT_TRANSLATE_NOOP("Kinds", "By default Docker chooses.")},
                {.key = "install_url",
                 .judge = judgeInstallUrl,
                 .help = QT_TRANSLATE_NOOP(
                     "Kinds", "A script that installs Docker, in place of the distribution's package.")},
                {.key = "registry_mirrors",
                 .plurality = Plurality::List,
                 .effect = Effect::Outage,
                 .help = QT_TRANSLATE_NOOP("Kinds", "Web addresses of mirrors for images.")},
                {.key = "mtu",
                 .type = FieldType::Integer,
                 .effect = Effect::Outage,
                 .minimum = 576,
                 .maximum = 65535,
                 .help =
                     QT_TRANSLATE_NOOP("Kinds", "For containers. By default that of the host's network.")},
                {.key = "tls_port",
                 .type = FieldType::Integer,
                 .effect = Effect::Outage,
                 .minimum = 1,
                 .maximum = 65535,
                 .help = QT_TRANSLATE_NOOP("Kinds",
                                           "Listens here, usually 2376, for clients with its certificate.")},
                {.key = "tls_names",
                 .plurality = Plurality::Set,
                 .effect = Effect::Outage,
                 .help =
                     QT_TRANSLATE_NOOP("Kinds", "More names and addresses for the daemon's certificate.")},
                {.key = "swarm",
                 .type = FieldType::Record,
                 .judge = judgeSwarm,
                 .fields = {{.key = "role", .required = true, .choices = {"manager", "worker"}},
                            {.key = "name",
                             .help = QT_TRANSLATE_NOOP("Kinds", "Tells several swarms apart.")}},
                 .bareKey = "role",
                 .help = QT_TRANSLATE_NOOP("Kinds", "Joins the stack's swarm as a manager or a worker.")},
            },
        .attributes =
            {
                {.key = "url", .follows = "tls_port", .help = QT_TRANSLATE_NOOP("Kinds", "For DOCKER_HOST.")},
                {.key = "version",
                 .follows = "install_url",
                 .help = QT_TRANSLATE_NOOP("Kinds", "As the daemon tells it.")},
                {.key = "ca_certificate",
                 .follows = "tls_port",
                 .onlyWith = "tls_port",
                 .help = QT_TRANSLATE_NOOP("Kinds", "With tls_port, in PEM.")},
                {.key = "client_certificate",
                 .follows = "tls_port",
                 .onlyWith = "tls_port",
                 .help = QT_TRANSLATE_NOOP("Kinds", "With tls_port, in PEM.")},
                {.key = "client_key",
                 .follows = "tls_port",
                 .onlyWith = "tls_port",
                 .sensitive = true,
                 .help = QT_TRANSLATE_NOOP("Kinds", "With tls_port, in PEM.")},
            },
        .hooks = {.normalize = normalizeDocker},
    };
}

} // namespace sw::tables
