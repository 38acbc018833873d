#include "model/plan/LocalChanges.h"

#include "model/Translation.h"

namespace sw {

void decideLocal(PlannedObject &object, bool isAskedToReplace)
{
    const RemoteObject &live = *object.live;
    if (isAskedToReplace) {
        object.action = Action::Replace;
        object.reason = Tr::tr("It was asked to be replaced.");
    } else if (object.action == Action::Replace && object.instance.kind->name == "random") {
        object.reason = Tr::tr("A new value is drawn.");
    } else if (object.keepsObject() && !live.fault.isEmpty()
               && !object.instance.lifecycle.ignored.contains(live.status)) {
        object.action = Action::Update;
        object.reason = live.fault;
        object.effect = live.mayHoldData ? Effect::DataLoss : Effect::None;
    }
}

} // namespace sw
