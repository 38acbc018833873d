#include "services/local/LocalWork.h"

#include "model/kinds/LocalKinds.h"
#include "model/plan/machines/MachineWork.h"
#include "services/local/LocalFiles.h"
#include "services/local/RandomValues.h"
#include "services/state/Journal.h"

namespace sw {

Result<RemoteObject> applyLocal(const Plan &plan, Journal &journal, const PlannedObject &object)
{
    const Record before =
        object.keepsObject() ? journal.state().records.value(object.instance.address) : Record();
    Record record = recordFor(object.instance);
    record.id = before.id.isEmpty() ? Mark::randomId() : before.id;
    record.pins = object.pins;
    record.memo = before.memo;
    record.attributes = before.attributes;
    record.ready = false;
    if (record.kind == "random" && !record.attributes.contains("value"))
        record.attributes["value"] =
            drawRandomValue(record.fields)
                .withMarks({.sensitive = isRandomSecret(record.kind, record.fields)});
    if (record.kind == "local_file" && !plan.rehearsed) {
        if (const Status written =
                LocalFiles(*plan.evaluation->inputs().files, journal).write(object, record);
            !written)
            return written.diagnostics();
    }
    return offCloudObject(record);
}

Status removeLocal(const Plan &plan, Journal &journal, const Record &record)
{
    if (record.kind != "local_file" || plan.rehearsed)
        return Done{};
    return LocalFiles(*plan.evaluation->inputs().files, journal).remove(record);
}

} // namespace sw
