#pragma once

#include "gui/session/StackSession.h"

namespace sw {

struct CatalogChoice {
    QString value;  ///< What to write in the file: its name, or its ID where the name is not unique.
    QString detail; ///< "2 vCPU · 4 GiB RAM · 40 GiB disk".
};

/// What the chosen cloud offers, for pickers. It reads in the background, and never asks the user for
/// anything.
class CloudCatalog final : public QObject {
    Q_OBJECT

public:
    explicit CloudCatalog(StackSession *session);

    /// For "image", "flavor" (smallest first), "volume_type", "external_network", "compute_zone",
    /// "volume_zone", or a resource kind, whose existing objects it lists. Empty while offline. The first
    /// call for a subject may start to read it, and changed() follows.
    QList<CatalogChoice> choices(const QString &subject);

signals:
    void changed();
};

} // namespace sw
