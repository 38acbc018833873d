#pragma once

#include "model/diagnostics/Result.h"
#include "services/async/Clock.h"
#include "services/sandbox/core/Http.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace sw::simulation {

enum class Fault { Delay, DropRequest, Refuse, LateRequest, DropReply, ReplaceReply, CutReply, HoldReply };

/// One rule of the lab's proxy; tests/lab/proxy.py gives the meanings.
struct FaultRule {
    Fault fault = Fault::Delay;
    QString name;
    QString service;
    QByteArray method;
    QRegularExpression path;
    int skip = 0;
    int times = -1;
    double chance = 1;
    QRandomGenerator dice;
    int status = 503;
    int retryAfter = 0;
    Duration wait{0};

    static Result<FaultRule> parse(const QJsonObject &fields);
    /// Counts the request against `skip` and `times`.
    bool fires(const Request &request);
    Response errorPage() const;
};

/// The path and query as they would be on the wire.
QString targetOf(const Request &request);

} // namespace sw::simulation
