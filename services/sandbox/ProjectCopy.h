#pragma once

#include <QJsonArray>
#include <QMap>

namespace sw {

/// By the quota's name ("instances", "cores", "ram", "server_groups", "volumes", "gigabytes", or one of
/// Neutron's), how much more may be used. One that is not here has no limit.
using QuotaRoom = QMap<QString, qint64>;

/// What a member of a project sees of a cloud.
struct ProjectCopy {
    QString project;
    QMap<QString, QJsonArray> collections; ///< As the services list them: "servers", "flavors".
    QuotaRoom room;
};

} // namespace sw
