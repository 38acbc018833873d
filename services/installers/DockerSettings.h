#pragma once

#include "services/installers/Scripts.h"

#include <optional>

namespace sw::installers {

/// A file on the machine. Without content, it is not there.
struct DaemonFile {
    QString path;
    std::optional<QByteArray> content;
    QString mode = QStringLiteral("644");
};

struct DaemonSettings {
    QList<DaemonFile>
        files; ///< Only those that differ from the machine's, in an order that is safe to stop in.
    int mtu = 0;
};

/// Works out daemon.json and the files for TLS from what `inspect_docker` found, and remembers what it must
/// before any is written. With `closing`, it only takes the TLS port away.
Result<DaemonSettings> daemonSettings(Installation *installation, const MachineFacts &machine,
                                      const Facts &facts, bool closing);
/// Once the daemon runs with those files, drops from the memo what they no longer need.
Status forgetUnusedSettings(Installation *installation, bool closing);

bool mayListenForTls(const Installation &installation);
/// "url", and with TLS the client's certificates.
Value::Map connectionAttributes(const Installation &installation, const MachineFacts &machine);

} // namespace sw::installers
