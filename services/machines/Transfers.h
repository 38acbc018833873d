#pragma once

#include "services/machines/SshMachine.h"

/// Files to and from a machine. Each appears whole or not at all.
namespace sw {

struct Transfer {
    QString from;
    QString to;
    QString mode;            ///< Octal. If empty, a file that is there keeps its own.
    QString newMode = "644"; ///< For uploaded text where there is neither.
    bool sudo = false;
    Duration timeout = std::chrono::minutes(30);
};

Task<Status> uploadContent(SshMachine *machine, QByteArray content, Transfer transfer);
/// Of a folder, what is in it goes into `to`, and symbolic links stay links.
Task<Status> uploadPath(SshMachine *machine, Transfer transfer);
Task<Status> download(SshMachine *machine, Transfer transfer);

} // namespace sw
