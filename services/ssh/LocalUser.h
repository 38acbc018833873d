#pragma once

#include <QString>

namespace sw {

/// The account that this program runs as.
struct LocalUser {
    QString name;
    QString id; ///< Empty on Windows.
};

LocalUser localUser();

} // namespace sw
