#pragma once

#include "model/plan/Plan.h"
#include "model/plan/PlanSelection.h"

#include <QJsonObject>

namespace sw {

/// A reviewed plan in a file. It holds what the plan was made from and what it may do. Applying it plans
/// again from the same inputs, and goes ahead only if that asks for nothing more.
struct SavedPlan {
    PlanMode mode = PlanMode::Apply;
    QString cloud;
    QString environment;
    QString place;   ///< Stack, Keystone, project and region.
    QString lineage; ///< Empty before the stack's first apply.
    qint64 serial = 0;
    QString filesDigest;
    QJsonValue variables;            ///< With secrets encrypted as in the state.
    QMap<QString, QString> approved; ///< For each changed address, a digest of its change.
    QStringList rerun;
    PlanSelection selection;

    static Result<SavedPlan> read(const QString &path);
    Status write(const QString &path) const;
    /// Why `current` may not be applied in place of this plan; empty if it may.
    QString whyStale(const SavedPlan &current) const;
};

QMap<QString, QString> changeDigests(const Plan &plan);
Diagnostic stalePlan(const QString &why);

} // namespace sw
