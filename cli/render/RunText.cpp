#include "cli/render/RunText.h"

#include "cli/render/StateText.h"
#include "cli/render/Wording.h"
#include "model/Translation.h"

namespace sw::cli {
namespace {

Span stateWord(const RunEvent &event)
{
    const ActionWords words = wordsFor(event.action);
    switch (event.state) {
    case NodeState::Waiting:
        return {Tr::tr("waiting"), Style::Muted};
    case NodeState::Working:
        return {words.ongoing, Style::Note};
    case NodeState::Retrying:
        return {Tr::tr("retrying"), Style::Warning};
    case NodeState::Done:
        return {words.finished, words.style};
    case NodeState::Failed:
        return {Tr::tr("failed"), Style::Error};
    case NodeState::Skipped:
        return {Tr::tr("skipped"), Style::Update};
    case NodeState::Cancelled:
        break;
    }
    return {Tr::tr("cancelled"), Style::Update};
}

QString eventDetail(const RunEvent &event)
{
    if (event.state == NodeState::Done && !event.facts.isEmpty())
        return event.facts.join(", ");
    if (event.detail == wordsFor(event.action).ongoing)
        return {};
    return event.detail.isEmpty() ? event.problems.value(0).message : event.detail;
}

Span verdict(const RunResult &result, PlanMode mode)
{
    const bool destroy = mode == PlanMode::Destroy;
    const QString time = durationText(result.elapsed);
    if (result.outcome == RunResult::Outcome::Succeeded)
        return {(destroy ? Tr::tr("Destroyed in %1") : Tr::tr("Applied in %1")).arg(time), Style::Create};
    if (result.outcome == RunResult::Outcome::Cancelled)
        return {Tr::tr("Cancelled after %1").arg(time), Style::Warning};
    return {(destroy ? Tr::tr("Destroy failed after %1") : Tr::tr("Apply failed after %1")).arg(time),
            Style::Error};
}

QString tally(const RunResult &result)
{
    const QList<std::pair<int, QString>> counts{
        {result.done.create, Tr::tr("%1 created")},   {result.done.update, Tr::tr("%1 updated")},
        {result.done.replace, Tr::tr("%1 replaced")}, {result.done.remove, Tr::tr("%1 deleted")},
        {result.failed, Tr::tr("%1 failed")},         {result.skipped, Tr::tr("%1 not done")}};
    QStringList parts;
    for (const auto &[count, text] : counts) {
        if (count > 0)
            parts += text.arg(count);
    }
    return parts.isEmpty() ? Tr::tr("nothing changed") : parts.join(", ");
}

} // namespace

Line eventLine(const RunEvent &event, Duration elapsed)
{
    const bool idle = event.state == NodeState::Waiting || event.state == NodeState::Skipped;
    Line line{{event.address + ": ", event.state == NodeState::Waiting ? Style::Muted : Style::Plain},
              stateWord(event)};
    if (!idle && elapsed >= std::chrono::milliseconds(100))
        line += Span{" (" + durationText(elapsed) + ')', Style::Muted};
    if (const QString detail = eventDetail(event).simplified(); !detail.isEmpty())
        line += idle ? Span{' ' + detail, Style::Muted} : Span{": " + detail};
    return line;
}

Page printedLines(const RunEvent &event)
{
    constexpr qsizetype tabWidth = 8;
    const bool namesHost = !event.host.isEmpty() && event.host != event.address;
    const Span prefix{event.address + (namesHost ? ' ' + event.host : QString()) + " | ", Style::Muted};
    Page page;
    page.reserve(event.output.size());
    for (QString text : event.output) {
        for (qsizetype tab = text.indexOf('\t'); tab >= 0; tab = text.indexOf('\t', tab))
            text.replace(tab, 1, QString(tabWidth - tab % tabWidth, ' '));
        page += Line{prefix, {text}};
    }
    return page;
}

Page resultText(const RunResult &result, const PlanReview &plan)
{
    Line summary{verdict(result, plan.mode), {": " + tally(result) + '.'}};
    if (plan.target.simulated)
        summary += Span{Tr::tr(" (simulated)"), Style::Note};
    Page page{Line(), summary};

    if (result.outcome != RunResult::Outcome::Succeeded)
        page += Line{{plan.mode == PlanMode::Destroy ? Tr::tr("The next destroy goes on from here.")
                                                     : Tr::tr("The next apply goes on from here.")}};
    else if (!result.outputs.isEmpty())
        page += Page{Line(), Line{{Tr::tr("Outputs:")}}} + outputText(result.outputs);
    return page;
}

} // namespace sw::cli
