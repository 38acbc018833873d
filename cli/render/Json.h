#pragma once

#include "services/exchange/Reports.h"

#include <QJsonArray>
#include <QJsonObject>

/// The shapes that scripts rely on; see docs/commands.md. Secrets are masked in all of them.
namespace sw::cli {

QJsonArray diagnosticsJson(const Diagnostics &diagnostics);
QJsonObject planJson(const PlanReview &plan, const Diagnostics &diagnostics);
QJsonObject outputsJson(const QList<Output> &outputs);
QJsonObject stateJson(const Target &target, const QList<StoredResource> &resources);
QJsonObject exportJson(const QStringList &names, const QStringList &files, const Diagnostics &diagnostics);

QJsonObject planEvent(const PlanReview &plan, const Diagnostics &diagnostics);
QJsonObject resourceEvent(const RunEvent &event);
QJsonObject outputEvent(const RunEvent &event);
QJsonObject summaryEvent(const RunResult &result);

} // namespace sw::cli
