#include "model/Translation.h"
#include "model/kinds/Tables.h"

namespace sw::tables {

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
                {.key = "swarm",
                 .type = FieldType::Record,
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
    };
}

} // namespace sw::tables
