#pragma once

#include "services/sandbox/Region.h"
#include "services/sandbox/transport/FaultRule.h"
#include "services/sandbox/transport/Reply.h"

#include <QPointer>

#include <deque>

namespace sw::simulation {

/// Stands before the services as the lab's proxy does: it takes time, logs requests and injects faults.
/// A request that has been sent goes on even if its sender gives up.
class Balancer {
public:
    Balancer(Region *region, Clock *clock) : m_region(region), m_clock(clock) {}

    void send(const Request &request, Reply *reply);
    Status setFaults(const QJsonArray &rules);
    QJsonArray log() const;
    void clearLog() { m_log.clear(); }

private:
    struct Exchange {
        Request request;
        QPointer<Reply> reply;
        std::shared_ptr<QJsonObject> logEntry;
    };

    void screen(const Exchange &exchange, qsizetype firstRule);
    void inject(const Exchange &exchange, const FaultRule &rule);
    Response forward(const Exchange &exchange);
    void respond(const Exchange &exchange, std::function<void(Reply &)> ending, Duration hold = {});

    Region *m_region;
    Clock *m_clock;
    QList<FaultRule> m_rules;
    std::deque<std::shared_ptr<QJsonObject>> m_log;
    QObject m_context;
};

} // namespace sw::simulation
