#pragma once

#include "services/async/Task.h"
#include "services/openstack/CloudConfig.h"

#include <memory>

namespace sw {

class SessionSecrets;

/// Why a cloud cannot be saved under this name, beside those that are `taken`; empty if it can.
QString cloudNameProblem(const QString &name, const QStringList &taken);

/// Adds a cloud, or replaces the one that was saved as `formerName`. Its secret goes to the keychain and
/// never to the file. With none, the former one is kept, unless the Keystone or the user has changed.
Task<Status> saveCloud(CloudConfig config, QString formerName, QProcessEnvironment environment,
                       std::shared_ptr<SessionSecrets> secrets);
/// With its secret.
Task<Status> removeCloud(QString name, QProcessEnvironment environment,
                         std::shared_ptr<SessionSecrets> secrets);

} // namespace sw
