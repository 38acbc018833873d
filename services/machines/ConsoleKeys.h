#pragma once

#include "services/ssh/Route.h"

#include <QStringList>

namespace sw {

/// What a server's console log tells of its host keys.
struct ConsoleKeys {
    enum class CloudInit { Unseen, Running, Finished };

    QList<PublicKey> keys;    ///< Of the last whole block.
    QStringList fingerprints; ///< Likewise. Some images print only these.
    CloudInit cloudInit = CloudInit::Unseen;

    static ConsoleKeys in(const QString &log);
};

} // namespace sw
