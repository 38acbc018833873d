#include "services/engine/SavedPlan.h"

#include "model/Translation.h"
#include "model/plan/Pins.h"
#include "model/values/ValueText.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

namespace sw {
namespace {

constexpr int planFormat = 1;

} // namespace

Result<SavedPlan> SavedPlan::read(const QString &path)
{
    const auto bytes = readUserFile(path);
    if (!bytes)
        return bytes.diagnostics();
    const QJsonObject json = QJsonDocument::fromJson(*bytes).object();
    if (json["stackwright_plan"].toInt() != planFormat) {
        return Diagnostic::error("invalid-plan", Tr::tr("This is not a plan that this release can read."),
                                 Tr::tr("Make one with: stackwright plan FILE --out PLAN"), {path});
    }
    SavedPlan plan{json["destroy"].toBool() ? PlanMode::Destroy : PlanMode::Apply,
                   json["cloud"].toString(),
                   json["environment"].toString(),
                   json["place"].toString(),
                   json["lineage"].toString(),
                   json["serial"].toInteger(),
                   json["files"].toString(),
                   json["variables"]};
    const QJsonObject approved = json["approved"].toObject();
    for (auto change = approved.begin(); change != approved.end(); ++change)
        plan.approved[change.key()] = change->toString();
    const auto addresses = [&](const char *key) {
        return json[QLatin1String(key)].toVariant().toStringList();
    };
    plan.rerun = addresses("rerun");
    plan.selection = {addresses("targets"), addresses("excluded"), addresses("replaced")};
    return plan;
}

Status SavedPlan::write(const QString &path) const
{
    QJsonObject changes;
    for (auto change = approved.cbegin(); change != approved.cend(); ++change)
        changes[change.key()] = *change;
    const QJsonObject json{{"stackwright_plan", planFormat},
                           {"destroy", mode == PlanMode::Destroy},
                           {"cloud", cloud},
                           {"environment", environment},
                           {"place", place},
                           {"lineage", lineage},
                           {"serial", serial},
                           {"files", filesDigest},
                           {"variables", variables},
                           {"approved", changes},
                           {"rerun", QJsonArray::fromStringList(rerun)},
                           {"targets", QJsonArray::fromStringList(selection.targets)},
                           {"excluded", QJsonArray::fromStringList(selection.excluded)},
                           {"replaced", QJsonArray::fromStringList(selection.replaced)}};
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(QJsonDocument(json).toJson()) >= 0 && file.commit())
        return Done{};
    return Diagnostic::error("plan-unwritable",
                             Tr::tr("The plan cannot be written: %1.").arg(file.errorString()),
                             Tr::tr("Choose another path."), {path});
}

QString SavedPlan::whyStale(const SavedPlan &current) const
{
    if (place != current.place)
        return Tr::tr("it was made for another stack or project");
    if (filesDigest != current.filesDigest)
        return Tr::tr("the stack file, or a file that it reads, has changed");
    if (lineage != current.lineage || serial != current.serial)
        return Tr::tr("another run has changed the state");
    for (auto change = current.approved.cbegin(); change != current.approved.cend(); ++change) {
        if (approved.value(change.key()) != *change)
            return Tr::tr("the cloud has changed, and %1 now needs something else").arg(change.key());
    }
    return {};
}

QMap<QString, QString> changeDigests(const Plan &plan)
{
    // Secrets are masked here: they come from the variables and files, which are bound apart.
    QMap<QString, QStringList> described;
    for (const PlannedObject &object : plan.objects) {
        if (object.action == Action::None)
            continue;
        QStringList &words = described[object.instance.shownAddress()];
        Value::Map pins = object.pins;
        pins.remove(namePin);
        words << object.instance.address << actionName(object.action) << effectName(object.effect)
              << displayText(object.instance.fields) << displayText(pins);
        for (const FieldChange &change : object.changes)
            words += change.path;
    }
    for (const Removal &removal : plan.removals)
        described[removal.record.shownAddress()] << actionName(Action::Delete) << removal.record.id;
    QMap<QString, QString> digests;
    for (auto words = described.cbegin(); words != described.cend(); ++words)
        digests[words.key()] =
            QCryptographicHash::hash(words->join('\n').toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
    return digests;
}

Diagnostic stalePlan(const QString &why)
{
    return Diagnostic::error("stale-plan", Tr::tr("The plan is out of date: %1.").arg(why),
                             Tr::tr("Nothing was changed. Plan again."));
}

} // namespace sw
