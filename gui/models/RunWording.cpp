#include "gui/models/RunWording.h"

#include "gui/models/Wording.h"
#include "model/Translation.h"
#include "services/openstack/Api.h"

#include <QLocale>

using namespace std::chrono_literals;

namespace sw {
namespace {

QString runTitle(const RunSummary &run)
{
    const Target &target = run.target;
    if (target.withoutCloud)
        return run.mode == PlanMode::Destroy ? Tr::tr("Destroy") : Tr::tr("Apply");
    const QString cloud = target.simulated ? Tr::tr("%1 (simulated)").arg(target.cloud) : target.cloud;
    return (run.mode == PlanMode::Destroy ? Tr::tr("Destroy on %1") : Tr::tr("Apply on %1")).arg(cloud);
}

QString startText(const RunSummary &run)
{
    return run.started.toLocalTime().toString("yyyy-MM-dd HH:mm");
}

} // namespace

Badge badgeFor(RunSummary::Outcome outcome)
{
    switch (outcome) {
    case RunSummary::Outcome::Running:
        return {"working", Tr::tr("Running"), Tone::Accent};
    case RunSummary::Outcome::Succeeded:
        return {"done", Tr::tr("Succeeded"), Tone::Success};
    case RunSummary::Outcome::Failed:
        return {"failed", Tr::tr("Failed"), Tone::Danger};
    case RunSummary::Outcome::Cancelled:
        return {"cancelled", Tr::tr("Cancelled"), Tone::Muted};
    case RunSummary::Outcome::Interrupted:
        return {"warning", Tr::tr("Interrupted"), Tone::Warning};
    }
    return {};
}

QString briefTimeText(Duration duration)
{
    if (duration < 1s)
        return Tr::tr("%1 ms").arg(duration.count());
    if (duration < 1min)
        return Tr::tr("%1 s").arg(QLocale().toString(double(duration.count()) / 1000, 'f', 1));
    return elapsedText(duration);
}

QString pastRunText(const RunSummary &run)
{
    return dotted({Tr::tr("Past run"), startText(run), badgeFor(run.outcome).word, runTitle(run)});
}

QString causeText(const Diagnostic &problem)
{
    const QString prefix = problem.address + ": ";
    return problem.message.startsWith(prefix) ? problem.message.mid(prefix.size()) : problem.message;
}

Row runRow(const RunSummary &run)
{
    const Badge outcome = badgeFor(run.outcome);
    return {.lead = startText(run),
            .glyph = outcome.glyph,
            .glyphTone = outcome.tone,
            .title = runTitle(run),
            .aside = dotted({run.failed > 0 ? Tr::tr("%n failed", nullptr, run.failed) : QString(),
                             doneText(run.done), run.target.project, run.target.environment}),
            .badge = {{}, dotted({outcome.word, elapsedText(run.elapsed)}), outcome.tone}};
}

Row callRow(const ApiCall &call)
{
    // That an object is gone is what a delete waits to hear.
    const bool gone = call.status == 404 && call.method != u"POST" && call.method != u"PUT";
    const Tone tone = gone                                      ? Tone::Muted
                      : call.status >= 200 && call.status < 400 ? Tone::Success
                                                                : Tone::Danger;
    Row row{.title = call.method,
            .strong = true,
            .aside = dotted({serviceTitle(call.service), call.time.toLocalTime().toString("HH:mm:ss")}),
            .badge = {{},
                      dotted({call.status > 0 ? QString::number(call.status) : Tr::tr("No reply"),
                              briefTimeText(call.duration)}),
                      tone},
            .lines = {{.text = call.path, .tone = Tone::Plain, .code = true}}};
    if (!call.requestId.isEmpty())
        row.lines += {call.requestId};
    if (call.retries > 0)
        row.lines += {Tr::tr("Sent %n times", nullptr, call.retries + 1), Tone::Warning, "retry"};
    const QString polls = dotted({call.count > 1 ? Tr::tr("Polled %n times", nullptr, call.count) : QString(),
                                  call.shared ? Tr::tr("Shared with others that waited") : QString()});
    if (!polls.isEmpty())
        row.lines += {polls, Tone::Muted, "waiting"};
    return row;
}

} // namespace sw
