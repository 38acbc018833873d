#include "gui/window/Questions.h"

#include "gui/models/Wording.h"
#include "model/Translation.h"

namespace sw {
namespace {

QList<std::pair<QString, QString>> targetFacts(const Target &target)
{
    QList<std::pair<QString, QString>> facts{
        {Tr::tr("Cloud"), target.withoutCloud ? QString()
                          : target.simulated  ? Tr::tr("%1 (simulated)").arg(target.cloud)
                                              : target.cloud},
        {Tr::tr("Project"), target.project},
        {Tr::tr("Region"), target.region},
        {Tr::tr("Environment"), target.environment}};
    facts.removeIf([](const auto &fact) { return fact.second.isEmpty(); });
    return facts;
}

QList<RowLine> effectWarning(const PlanReview &review, Effect effect, const QString &sentence, Tone tone)
{
    constexpr qsizetype mostNamed = 6;
    const QStringList addresses = affectedBy(review, effect);
    if (addresses.isEmpty())
        return {};
    const QString named = addresses.mid(0, mostNamed).join(", ");
    const int others = int(addresses.size() - mostNamed);
    return {{sentence.arg(others > 0 ? Tr::tr("%1 and %n more", nullptr, others).arg(named) : named), tone}};
}

/// Qt has no plural forms for the source language, so English spells out both.
QString acceptText(const ChangeSummary &summary)
{
    if (summary.remove > 0 && summary.replace > 0)
        return Tr::tr("Delete %1 and replace %2").arg(summary.remove).arg(summary.replace);
    if (summary.remove > 0)
        return summary.remove == 1 ? Tr::tr("Delete 1 resource")
                                   : Tr::tr("Delete %n resources", nullptr, summary.remove);
    if (summary.replace > 0)
        return summary.replace == 1 ? Tr::tr("Replace 1 resource")
                                    : Tr::tr("Replace %n resources", nullptr, summary.replace);
    return summary.total() == 1 ? Tr::tr("Apply 1 change")
                                : Tr::tr("Apply %n changes", nullptr, summary.total());
}

} // namespace

std::optional<Question::Content> questionBeforeApply(const PlanReview &review)
{
    const ChangeSummary summary = summarize(review.changes);
    const QList<RowLine> losses =
        effectWarning(review, Effect::DataLoss, Tr::tr("Data will be lost on %1."), Tone::Danger);
    const bool irreversible = summary.remove + summary.replace > 0 || !losses.isEmpty();
    if (summary.total() == 0 || (!irreversible && !review.target.production))
        return {};

    Question::Content question{
        .title = (review.mode == PlanMode::Destroy ? Tr::tr("Destroy the stack “%1”?")
                                                   : Tr::tr("Apply this plan to “%1”?"))
                     .arg(review.target.stack),
        .text =
            irreversible ? Tr::tr("This cannot be undone.") : Tr::tr("Nothing will be deleted or replaced."),
        .facts = targetFacts(review.target),
        .warnings =
            losses
            + effectWarning(review, Effect::Outage, Tr::tr("There will be an outage on %1."), Tone::Warning),
        .accept = acceptText(summary),
        .decline = Tr::tr("Back to the plan"),
        .tone = irreversible ? Tone::Danger : Tone::Warning};
    if (std::ranges::any_of(review.changes, &Change::savable)) {
        question.option = Tr::tr("Take a &snapshot of each disk first");
        question.optionHelp = Tr::tr(
            "A server's disk becomes an image, and a volume is copied to another. They count against your quota until you delete them.");
    }
    if (review.target.production)
        question.warnings.prepend({Tr::tr("This is a production environment."), Tone::Danger});
    if (review.target.production || !losses.isEmpty())
        question.phrase = review.target.stack;
    return question;
}

Question::Content questionBeforeClosing(const Target &target)
{
    return {
        .title = Tr::tr("Cancel the run on “%1” and close?").arg(target.stack),
        .text = Tr::tr(
            "The window closes once the run has stopped cleanly. What is finished stays, and the next plan goes on from there."),
        .facts = targetFacts(target),
        .accept = Tr::tr("Cancel the run and close"),
        .decline = Tr::tr("Keep running"),
        .tone = Tone::Warning};
}

} // namespace sw
