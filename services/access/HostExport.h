#pragma once

#include "model/diagnostics/Result.h"

namespace sw {

class StackMachines;

enum class HostFormat { SshConfig, Ansible };

struct HostExport {
    QStringList files;       ///< The one to give to the tool, then those beside it.
    QStringList privateKeys; ///< Among `files`.
    QStringList names;       ///< Of the machines, as the tool knows them.
    Diagnostics leftOut;
};

/// The file that `out` means, which may be a folder. Fails if it may not be written.
Result<QString> hostExportPath(HostFormat format, const QString &out, const QStringList &inputs);
/// Writes what the state knows, and connects nowhere. `inputs` are never replaced.
Result<HostExport> exportHosts(const StackMachines &machines, HostFormat format, const QString &path,
                               const QStringList &inputs);

} // namespace sw
