#pragma once

#include "services/history/Estimates.h"
#include "services/history/RunRecord.h"

#include <QJsonArray>

namespace sw {
class Redactor;
}

/// Runs as JSON. Sensitive values are left out rather than encrypted, so history is read without the key.
namespace sw::runCodec {

QString outcomeName(RunSummary::Outcome outcome);
RunSummary::Outcome outcomeNamed(const QString &name);

/// Without the ID and the outcome, which have columns.
QJsonObject write(const RunSummary &summary);
/// Without the mode and the target, which the summary has.
QJsonObject write(const PlanReview &review);
QJsonObject write(const Trace &trace);
QJsonObject write(const StepTimes &times);

RunSummary readSummary(const QJsonObject &json);
PlanReview readReview(const QJsonObject &json, const RunSummary &summary);
Trace readTrace(const QJsonObject &json, const QString &address);
StepTimes readTimes(const QJsonObject &json);

/// Any of the above, with the redactor's secrets taken out of its free text.
QJsonValue cleaned(const QJsonValue &json, const Redactor &redactor);

} // namespace sw::runCodec
