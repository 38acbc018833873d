#pragma once

#include "model/convert/export/Export.h"
#include "services/async/Clock.h"
#include "services/convert/Converted.h"
#include "services/exchange/StackOptions.h"

/// Imports and exports as both front ends do them. Nothing here writes a file.
namespace sw {

struct ForeignFiles {
    enum class Format { Terraform, Heat, Rke };

    Format format = Format::Terraform;
    QString path;                 ///< Terraform's folder, Heat's template or RKE's cluster.yml.
    QString state;                ///< For Terraform.
    QStringList environmentFiles; ///< For Heat.
};

enum class ExportFormat { Terraform, Heat };

/// Any thread may call these two.
Converted importFiles(const ForeignFiles &files, const QString &outPath);
Converted exportStack(const StackOptions &options, ExportFormat format, const QString &outPath,
                      const convert::LiveObjects &live = {});

/// What the state holds, for `import` blocks. Fails with "no-objects" if that is nothing.
Task<Result<convert::LiveObjects>> readLiveObjects(StackOptions options, Clock *clock,
                                                   Cancellation cancellation);

} // namespace sw
