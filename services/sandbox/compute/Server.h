#pragma once

#include "services/sandbox/core/Cloud.h"

namespace sw::simulation {

inline const QString vmStateKey = QStringLiteral("OS-EXT-STS:vm_state");
inline const QString taskStateKey = QStringLiteral("OS-EXT-STS:task_state");

/// A server as Nova shows it, with what Neutron and Cinder know of it.
QJsonObject viewServer(Cloud &cloud, const QJsonObject &server);
void changeServer(Cloud &cloud, const QString &id, const QJsonObject &changes);
/// An empty task is none. The status follows from the two.
void setServerState(Cloud &cloud, const QString &id, const QString &vmState, const QString &task = {});
void beginTask(Cloud &cloud, const QJsonObject &server, const QString &task);
/// A deferred one leaves the server its ports and volumes.
void beginDelete(Cloud &cloud, const QJsonObject &server, bool deferred);

/// These refuse an action with Nova's 409. The last also needs the server to have no lock and no task.
void requireUnlocked(const QJsonObject &server);
void requireVmState(const QJsonObject &server, const QString &action, const QStringList &states);
void requireIdle(const QJsonObject &server, const QString &action, const QStringList &states);

/// How long the hypervisor takes, which the server's metadata can say, as on the lab.
Duration hypervisorTime(const QJsonObject &server, const QString &key, Duration usual);
Duration bootTime(const QJsonObject &server);

/// A server's "flavor" and "image", from their IDs.
QJsonObject embeddedFlavor(Cloud &cloud, const QJsonValue &id);
QJsonObject embeddedImage(Cloud &cloud, const QString &id);

void checkName(const QJsonValue &name);
/// Checks the name, description, metadata and tags among `given`, and returns them.
QJsonObject serverLabels(const QJsonObject &given);

} // namespace sw::simulation
