#include "model/plan/Pins.h"

#include "model/Translation.h"

namespace sw {

Value::Map pinCatalogFields(const Instance &instance, const Record *kept, Answers &answers,
                            Diagnostics &diagnostics)
{
    Value::Map pins;
    for (auto place = instance.catalogLocations.cbegin(); place != instance.catalogLocations.cend();
         ++place) {
        const QString &key = place.key();
        const Value asked = instance.fields.value(key);
        const Value oldPin = kept ? kept->pins.value(key) : Value();
        const bool ignored = kept && instance.lifecycle.ignored.contains(key);
        const bool stays = oldPin.isMap() && (ignored || oldPin["asked"] == asked);
        if (stays)
            pins[key] = oldPin.withMarks(asked.marks());
        if (ignored || asked.isNull())
            continue;

        const Lookup lookup{&kindNamed(instance.kind->field(key)->target), asked};
        const auto answer = answers.ask(lookup);
        if (!answer)
            continue;
        if (stays && (!*answer || oldPin["id"] != (*answer)->id)) {
            diagnostics += Diagnostic::note(
                "pin-outdated",
                Tr::tr("The %1 \"%2\" is no longer the one that was used, or is no longer the only one.")
                    .arg(lookup.kind->name, lookup.label()),
                Tr::tr("What is built stays as it is. New and replaced objects look the name up afresh."),
                *place);
        } else if (!stays && *answer) {
            const Value::Map pin{
                {"asked", asked}, {"id", (*answer)->id}, {"name", (*answer)->attributes.value("name")}};
            pins[key] = Value(pin).withMarks(asked.marks());
        } else if (!stays) {
            for (Diagnostic problem : answer->diagnostics()) {
                problem.location = *place;
                diagnostics += problem;
            }
        }
    }
    return pins;
}

} // namespace sw
