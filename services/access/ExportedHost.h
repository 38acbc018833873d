#pragma once

#include "services/ssh/Route.h"

namespace sw {

/// A machine as other tools are told of it. No text in it means anything to a shell, to ssh or to Jinja
/// that quoting does not undo.
struct ExportedHost {
    QString name;      ///< "web-0".
    QString otherName; ///< Its name in the cloud, if that is usable.
    QString group;     ///< "web", for a member of one.
    QString via;       ///< The name of the host before it.
    QString keyAlias;  ///< What the known_hosts file calls it.
    QString fixedAddress;
    Hop hop;
    QStringList identityFiles;
    bool identitiesOnly = false;
    bool isMachine = true; ///< False for a jump host of ~/.ssh/config.
};

/// Both are absolute.
struct ExportPaths {
    QString config;
    QString knownHosts;
};

} // namespace sw
