#pragma once

#include "model/kinds/Wire.h"
#include "services/openstack/CloudClient.h"

namespace sw {

class BulkSender;
class Watcher;

using Found = Result<std::optional<RemoteObject>>;
using Objects = Result<QList<RemoteObject>>;

/// One piece of work on the cloud: whom it is for, how long it may take, and where its news goes.
/// Whoever starts the work owns its errand.
struct Errand {
    CloudClient *cloud = nullptr; ///< Null for a stack that needs no cloud.
    Clock *clock = nullptr;
    Watcher *watcher = nullptr;
    BulkSender *bulk = nullptr; ///< Null outside a run.
    QString stack;
    QString project;
    Caller caller;
    std::function<void(const QString &status)> onStatus;
    std::function<void(const QString &host, const QStringList &lines)> onOutput;
    /// From here on the work mostly waits, so it need not hold a parallelism slot.
    std::function<void()> onWaiting;
    Duration startedAt{0};
    Duration timeout = std::chrono::minutes(10);
    /// By the ID of what takes one change at a time: the end of the last turn asked for. Copies share it.
    std::shared_ptr<QHash<QString, Gate>> turns = std::make_shared<QHash<QString, Gate>>();

    /// A copy that speaks to another region, or to the stack's own for an empty name.
    Errand inRegion(const QString &region) const;
    /// A copy whose retries and calls are credited to all who wait for its answer.
    Errand sharedBy(const QList<Caller> &callers) const;
    void report(const QString &status) const;
    void reportRetry(const QString &cause, int attempt, Duration delay) const;
    void beginWaiting() const;
    Duration age() const { return clock->elapsed() - startedAt; }
    bool isOverdue() const { return age() >= timeout; }

    Task<ApiReply> send(ApiRequest request) const { return cloud->send(std::move(request), caller); }
    /// Fails only when cancelled.
    Task<Status> pause(Duration delay) const;
    /// Sends a request again for as long as `notYet` says so of the refusal, up to `patience`.
    Task<ApiReply> insist(ApiRequest request, std::function<bool(const ApiReply &)> notYet,
                          Duration patience) const;
};

/// How long a request that was given up on is given to land before it is sent again.
constexpr Duration settlingPeriod = std::chrono::seconds(10);
/// How long a conflict may last that the cloud clears by itself, such as a port that is still unbinding.
constexpr Duration conflictPatience = std::chrono::seconds(15);

Diagnostic cancelled();
bool isCancellation(const Diagnostics &diagnostics);
/// "45 s", "10 min".
QString durationText(Duration duration);

} // namespace sw
