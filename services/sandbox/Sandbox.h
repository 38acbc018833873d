#pragma once

#include "services/openstack/CloudClient.h"
#include "services/sandbox/ProjectCopy.h"
#include "services/secrets/DataKey.h"

#include <QJsonArray>

#include <memory>

namespace sw {

/// A simulated OpenStack inside the process, behind QNetworkAccessManager. It opens no connection.
/// It belongs to the thread that opened it, and its clock outlives it.
class Sandbox {
public:
    /// What it holds is kept in `file`, or only in memory when that is empty. The caller keeps others from
    /// using the file meanwhile. A change is saved before its reply is given.
    /// With a key, changes are saved encrypted; such a file gives "sandbox-encrypted" without one.
    static Result<std::shared_ptr<Sandbox>> open(const QString &file, Clock *clock,
                                                 const DataKey *key = nullptr);
    /// One in memory that holds what a real project does, within that project's quotas.
    static std::shared_ptr<Sandbox> furnishedFrom(const ProjectCopy &copy, Clock *clock);

    static CloudConfig config();
    /// For ClientOptions. Its managers keep the sandbox alive.
    NetworkFactory network();

    /// Rules in the format of the lab's proxy, so that one test can run on both.
    Status setFaults(const QJsonArray &rules);
    /// Lets the project use this much more than it does now.
    void setQuotas(const QuotaRoom &room);
    /// Requests as the lab's proxy logs them: service, method, path, status and fault.
    QJsonArray requestLog() const;
    void clearRequestLog();
    /// What the project owns, by kind, as `lab leaks` counts it.
    QJsonObject census();

    /// Publishes an image as the cloud's operator would, and returns its ID. Names may repeat.
    Result<QString> addImage(const QString &name);
    Status removeImage(const QString &id);
    /// From now on it takes any zone and any attribute of a Neutron extension, and has this volume type and
    /// the pool "other-pool" too.
    Status widen(const QString &volumeType);

private:
    struct Parts;

    explicit Sandbox(Clock *clock);

    std::shared_ptr<Parts> m_parts;
};

} // namespace sw
