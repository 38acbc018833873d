#include "services/live/Survey.h"

#include "services/drivers/Lookups.h"
#include "services/engine/Refresh.h"
#include "services/live/Reading.h"

namespace sw {
namespace {

Reading readingOf(Site &site)
{
    const Journal &journal = site.journal();
    return {.target = site.target(),
            .known = {.state = journal.state(), .adopts = false},
            .answers = Answers(Answers::Cloud::Online, site.place().region),
            .outputs = journal.outputs(),
            .secretsWithheld = journal.hasLockedSecrets()};
}

LiveStack described(const StackOptions &options, const Inspection &inspection,
                    const std::shared_ptr<const Reading> &reading)
{
    Answers answers = reading->answers;
    LiveStack stack = describe(options, inspection, *reading, answers);
    stack.reading = reading;
    return stack;
}

} // namespace

Task<Result<LiveStack>> recallStack(Destination destination)
{
    Visit visit(destination);
    if (!visit.site().hasState())
        co_return LiveStack{destination.options};
    if (const Status read = co_await visit.readState(); !read)
        co_return read.diagnostics();
    if (const Diagnostics ownership = visit.site().checkOwnership(); hasErrors(ownership))
        co_return ownership;
    co_return described(destination.options, visit.inspection(),
                        std::make_shared<const Reading>(readingOf(visit.site())));
}

Task<Result<LiveStack>> refreshStack(Destination destination)
{
    Visit visit(destination);
    if (!visit.site().hasState())
        co_return LiveStack{destination.options};
    if (const Status connected = co_await visit.connect(true); !connected)
        co_return connected.diagnostics();
    const auto reading = std::make_shared<Reading>(readingOf(visit.site()));
    const Journal &journal = visit.site().journal();
    const Result<Reconciled> known = co_await refresh(visit.errand(), &journal, {});
    if (!known)
        co_return visit.redactor().clean(known.diagnostics());
    reading->known = *known;
    reading->known.adopts = false;
    reading->refreshedAt = destination.clock->now();
    for (RemoteObject &object : reading->known.cloud.objects)
        object.fault = visit.redactor().clean(object.fault);
    for (const QString &address : known->vanished)
        reading->gone += journal.state().records.value(address);

    for (;;) {
        LiveStack stack = describe(destination.options, visit.inspection(), *reading, reading->answers);
        if (!reading->answers.hasQuestions()) {
            stack.reading = reading;
            co_return stack;
        }
        if (const Status answered = co_await answerQuestions(visit.errand(), &reading->answers); !answered)
            co_return visit.redactor().clean(answered.diagnostics());
    }
}

Task<Result<LiveStack>> reviseStack(StackOptions options, std::shared_ptr<const Reading> reading)
{
    const Inspection inspection = inspect(options);
    if (hasErrors(inspection.reading))
        co_return tidied(inspection.reading);
    co_return described(options, inspection, reading);
}

} // namespace sw
