#include "cli/render/PlanText.h"

#include "cli/render/Wording.h"
#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::cli {
namespace {

constexpr qsizetype fieldIndent = 6;
constexpr qsizetype mostNamedRisks = 8;
constexpr qsizetype longestReasonInHeading = 30;

bool isOpenText(const Value &value)
{
    return value.isNull() || (value.isString() && !value.holdsSecret());
}

bool isTextBlock(const FieldChange &field)
{
    return isOpenText(field.before) && isOpenText(field.after)
           && (field.before.asString().trimmed().contains('\n')
               || field.after.asString().trimmed().contains('\n'));
}

/// The lines between the two texts' common start and common end.
Page blockDiff(const FieldChange &field)
{
    const auto linesOf = [](const Value &value) {
        return value.isNull() ? QStringList() : value.asString().replace('\t', "    ").split('\n');
    };
    QStringList before = linesOf(field.before);
    QStringList after = linesOf(field.after);
    while (!before.isEmpty() && !after.isEmpty() && before.first() == after.first()) {
        before.removeFirst();
        after.removeFirst();
    }
    while (!before.isEmpty() && !after.isEmpty() && before.last() == after.last()) {
        before.removeLast();
        after.removeLast();
    }

    Page page;
    for (const QString &line : std::as_const(before))
        page += indentedLines("- " + line, fieldIndent + 2, Style::Delete);
    for (const QString &line : std::as_const(after))
        page += indentedLines("+ " + line, fieldIndent + 2, Style::Create);
    return page;
}

Line valueDiff(const FieldChange &field, Action action)
{
    if (action == Action::Delete)
        return {{' ' + field.beforeText()}};
    const Span after{field.afterText(), field.after.isUnknown() ? Style::Muted : Style::Plain};
    if (action == Action::Create)
        return {{" "}, after};
    return {{' ' + field.beforeText(), Style::Delete}, {" -> ", Style::Muted}, {after.text, Style::Create}};
}

bool isListedStep(const FieldChange &field)
{
    static const QRegularExpression path(R"(^(steps|on_destroy)\[\d+\](\.local)?$)");
    return field.before.isNull() && path.match(field.path).hasMatch();
}

/// A step is not a change of value but something that will run. A local one runs here, so it is shown whole:
/// as it is written, where its value is secret or not known yet.
Page stepText(const FieldChange &field)
{
    const bool isLocal = field.path.endsWith(".local");
    const QString text = isLocal && !field.afterLabel.isEmpty()                 ? field.afterLabel
                         : field.after.isString() && !field.after.holdsSecret() ? field.after.asString()
                                                                                : field.afterText();
    const QString shown = text.trimmed().replace('\t', "    ");
    const Span name{QString(fieldIndent, ' ') + field.path + ':'};
    const Style style = isLocal ? Style::Strong : Style::Plain;
    if (shown.contains('\n'))
        return Page{Line{name}} + indentedLines(shown, fieldIndent + 2, style);
    return {Line{name, {' ' + shown, style}}};
}

Page fieldText(const FieldChange &field, Action action)
{
    if (isListedStep(field))
        return stepText(field);
    const bool block = isTextBlock(field);
    Line line{{QString(fieldIndent, ' ') + field.path + ':'}};
    if (!block)
        line += valueDiff(field, action);
    if (field.forcesReplacement && action == Action::Replace)
        line += Span{Tr::tr("  (forces replacement)"), Style::Replace};
    return Page{line} + (block ? blockDiff(field) : Page());
}

Span effectLabel(Effect effect)
{
    return effect == Effect::DataLoss ? Span{Tr::tr("data loss"), Style::Error}
                                      : Span{Tr::tr("outage"), Style::Warning};
}

/// What is in use, what the plan adds and what is left, or what it lacks.
Span quotaBar(const QuotaUse &quota)
{
    constexpr qint64 cells = 20;
    const qint64 whole = std::max({quota.limit, quota.used + quota.needed, quota.used, qint64(1)});
    const qint64 filled = (std::max<qint64>(quota.used + quota.needed, 0) * cells + whole - 1) / whole;
    const qint64 kept = std::min(quota.used * cells / whole, filled);
    return {'[' + QString(kept, '#') + QString(filled - kept, '+') + QString(cells - filled, '.') + ']',
            quota.fits() ? Style::Muted : Style::Error};
}

Page quotaText(const QList<QuotaUse> &quotas)
{
    if (quotas.isEmpty())
        return {};
    Page rows;
    for (const QuotaUse &quota : quotas) {
        rows +=
            Line{{quota.title},
                 quotaBar(quota),
                 {Tr::tr("%1 -> %2 of %3").arg(quota.used).arg(quota.used + quota.needed).arg(quota.limit)},
                 quota.fits() ? Span{Tr::tr("%1 left").arg(quota.headroom()), Style::Muted}
                              : Span{Tr::tr("%1 too many").arg(-quota.headroom()), Style::Error}};
    }
    return Page{Line(), Line{{Tr::tr("Quotas:"), Style::Strong}}} + table(rows, 2);
}

Page riskText(const QList<Change> &changes)
{
    Page page;
    for (const Effect effect : {Effect::Outage, Effect::DataLoss}) {
        QStringList addresses;
        for (const Change &change : changes) {
            if (change.effect == effect)
                addresses += change.address;
        }
        const QString list = shortList(addresses, mostNamedRisks);
        const QString text = effect == Effect::Outage ? Tr::tr("Outage: %1") : Tr::tr("Data loss: %1");
        if (!addresses.isEmpty())
            page += Line{{text.arg(list), effectLabel(effect).style}};
    }
    return page;
}

} // namespace

Page changeText(const Change &change)
{
    const ActionWords words = wordsFor(change.action);
    Line heading{{words.symbol.rightJustified(3) + ' ', words.style},
                 {change.address, Style::Strong},
                 {" (" + change.kind + "): ", Style::Muted},
                 {words.planned, words.style}};
    if (change.effect != Effect::None)
        heading << Span{", "} << effectLabel(change.effect);

    const bool isBrief = change.reason.size() <= longestReasonInHeading && !change.reason.contains('\n');
    if (isBrief && !change.reason.isEmpty())
        heading += Span{". " + change.reason, Style::Muted};

    Page page = Page{heading} + (isBrief ? Page() : indentedLines(change.reason, fieldIndent, Style::Note));
    for (const FieldChange &field : change.fields)
        page += fieldText(field, change.action);
    return page;
}

QString totalsText(const PlanReview &plan)
{
    const ChangeSummary summary = summarize(plan.changes);
    return Tr::tr("Plan: %1 to create, %2 to update, %3 to replace, %4 to delete.")
        .arg(summary.create)
        .arg(summary.update)
        .arg(summary.replace)
        .arg(summary.remove);
}

Page planText(const PlanReview &plan)
{
    Page page{targetLine(plan.target), Line()};
    if (plan.isEmpty())
        return page << Line{{plan.mode == PlanMode::Destroy
                                 ? Tr::tr("No changes. There is nothing to destroy.")
                             : plan.target.withoutCloud
                                 ? Tr::tr("No changes. All that the file asks for has been done.")
                                 : Tr::tr("No changes. The cloud matches the file."),
                             Style::Create}};

    for (const Change &change : plan.changes)
        page += changeText(change);
    for (const QString &address : plan.forgotten)
        page += Line{{"    " + address, Style::Strong},
                     {Tr::tr(": forget, and leave in the cloud"), Style::Update}};
    return page + quotaText(plan.quotas) + Page{Line(), Line{{totalsText(plan), Style::Strong}}}
           + riskText(plan.changes);
}

Page confirmationText(const PlanReview &plan)
{
    const QString question = plan.mode == PlanMode::Destroy
                                 ? Tr::tr("Destroy this stack? It cannot be undone.")
                                 : Tr::tr("Apply these changes?");
    return {Line(), targetLine(plan.target), Line{{question}}};
}

} // namespace sw::cli
