#include "services/engine/MachinePlanning.h"

#include "model/Translation.h"
#include "model/plan/Memo.h"
#include "model/values/ValueText.h"
#include "services/ssh/Keys.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace sw {
namespace {

/// The machines as they will be, as far as logging in goes.
State foreseen(const Plan &plan)
{
    State state = plan.state;
    QSet<QString> generated;
    for (const PlannedObject &object : plan.objects) {
        if (generatesKey(object.instance))
            generated += object.instance.address;
        Record record = recordFor(object.instance);
        if (!isMachine(record))
            continue;
        if (object.keepsObject() && object.record)
            record.memo = object.record->memo;
        else if (generated.contains(object.instance.references.value("keypair").value(0)))
            record.memo[memo::privateKey] = "to be generated";
        state.records[record.address] = record;
    }
    return state;
}

QSet<QString> machinesWorkedOn(const Plan &plan)
{
    QSet<QString> machines;
    for (const PlannedObject &object : plan.objects) {
        for (const QString &machine :
             object.action == Action::None ? QStringList() : object.instance.machines)
            machines += machine;
    }
    for (const Removal &removal : plan.removals) {
        const Record &work = removal.record;
        const Value::Map installations = work.memo.value(memo::installations).asMap();
        for (const QString &id : installations.keys()) {
            const Record *machine = machineWithId(plan.state, id);
            if (machine
                && (work.kind == "provision_run" ? work.fields.contains("on_destroy")
                                                 : machine->kind == "host" || plan.mode == PlanMode::Apply))
                machines += machine->address;
        }
    }
    return machines;
}

bool mayCaptureSecret(const Instance &instance, bool hasSecretVariables)
{
    const Value::List steps = instance.fields.value("steps").asList();
    return std::ranges::any_of(steps, [&](const Value &step) {
        return !step["capture"].isNull() && (hasSecretVariables || !step["sensitive"].isNull());
    });
}

struct Upload {
    Value written;
    QString path;
    SourceLocation location;
    bool mayBeMade = false;
};

QList<Upload> uploadsOf(const Plan &plan)
{
    QMap<QString, Upload> uploads;
    bool mayBeMade = false;
    QSet<QString> written;
    for (const PlannedObject &object : plan.objects) {
        if (object.instance.kind->name == "local_file")
            written +=
                plan.evaluation->inputs().files->absolute(object.instance.fields.value("path").asString());
        const Value::List steps =
            object.action == Action::None ? Value::List() : object.instance.fields.value("steps").asList();
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const Value::Map &step = steps[index].asMap();
            mayBeMade = mayBeMade || step.contains("local") || step.contains("download");
            const Value from = steps[index]["upload"]["from"];
            const QString path = plan.evaluation->inputs().files->absolute(from.asString());
            if (from.isString() && !uploads.contains(path))
                uploads[path] = {from, path,
                                 object.instance.origin.block->body->part("steps").part(index).location,
                                 mayBeMade || written.contains(path)};
        }
    }
    return uploads.values();
}

} // namespace

Diagnostics checkUploads(const Plan &plan)
{
    Diagnostics warnings;
    for (const Upload &upload : uploadsOf(plan)) {
        if (!upload.mayBeMade && !QFileInfo::exists(upload.path))
            warnings += Diagnostic::warning(
                "upload-missing", Tr::tr("There is no %1 to upload.").arg(displayText(upload.written)),
                Tr::tr("Check the path, which is relative to the stack file."), upload.location);
    }
    return warnings;
}

QByteArray uploadsDigest(const Plan &plan)
{
    const QList<Upload> uploads = uploadsOf(plan);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Upload &upload : uploads) {
        QStringList paths{upload.path};
        for (QDirIterator entries(upload.path, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                                  QDirIterator::Subdirectories);
             entries.hasNext();)
            paths += entries.next();
        paths.sort();
        for (const QString &path : std::as_const(paths)) {
            if (QFile file(path); QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)) {
                hash.addData(path.mid(upload.path.size()).toUtf8() + '\0' + QByteArray::number(file.size())
                             + '\0');
                hash.addData(&file);
            }
        }
    }
    return uploads.isEmpty() ? QByteArray() : hash.result();
}

Task<Result<QStringList>> lockedKeysFor(const Plan *plan, Surroundings surroundings,
                                        std::shared_ptr<KeyPassphrases> passphrases)
{
    const QSet<QString> machines = machinesWorkedOn(*plan);
    if (machines.isEmpty())
        co_return QStringList();
    const State state = foreseen(*plan);
    QList<Hop> hops;
    Diagnostics warnings;
    for (const QString &machine : machines) {
        const auto legs = legsTo(state, machine, surroundings);
        warnings += legs.diagnostics();
        for (const Leg &leg : legs ? *legs : QList<Leg>())
            hops += leg.hop;
    }
    const Result<QStringList> locked = co_await lockedKeys(hops, std::move(passphrases));
    warnings += locked.diagnostics();
    for (Diagnostic &warning : warnings)
        warning.severity = std::max(warning.severity, Severity::Warning);
    co_return Result<QStringList>(locked ? *locked : QStringList(), tidied(warnings));
}

bool makesSecrets(const Plan &plan)
{
    const bool hasSecretVariables =
        plan.evaluation && Value(plan.evaluation->inputs().variables).holdsSecret();
    return std::ranges::any_of(plan.objects, [&](const PlannedObject &object) {
        return object.action != Action::None
               && (plan.evaluation->value(object.instance.address).holdsSecret()
                   || mayCaptureSecret(object.instance, hasSecretVariables));
    });
}

} // namespace sw
