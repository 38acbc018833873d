#pragma once

#include "services/openstack/CloudConfig.h"

#include <QJsonObject>

namespace sw {

/// One cloud as one source defines it.
struct CloudEntry {
    QString name;
    QString file; ///< Empty for the `OS_*` variables.
    bool saved = false;
    bool hidden = false;               ///< A saved cloud has its name, and is used in its place.
    std::optional<CloudConfig> config; ///< Absent if the diagnostics hold an error.
    Diagnostics diagnostics;
};

struct CloudList {
    QList<CloudEntry> entries;
    Diagnostics diagnostics; ///< About whole files.
};

/// The saved clouds, as they were saved, and then the others.
CloudList listClouds(const QProcessEnvironment &environment);

/// Reads one entry of a clouds.yaml, with its profile and its region's values.
CloudEntry cloudEntry(const QString &name, const QJsonObject &settings, const QString &file,
                      const QProcessEnvironment &environment);

/// Without the variables that add to a named cloud, which must not be saved as part of it.
QProcessEnvironment withoutOverrides(QProcessEnvironment environment);

} // namespace sw
