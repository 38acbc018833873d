#include "cli/render/PlanMarkdown.h"

#include "cli/render/PlanText.h"
#include "cli/render/Wording.h"
#include "model/Translation.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::cli {
namespace {

// In bytes. With the rest they stay below GitHub's 65,536.
constexpr qsizetype roomForTable = 12'000;
constexpr qsizetype roomForProblems = 8'000;
constexpr qsizetype roomForDetails = 32'000;

constexpr qsizetype longestName = 100;
constexpr qsizetype longestLine = 240;
constexpr qsizetype mostLinesOfChange = 60;
constexpr qsizetype mostCalledOut = 5;

QString shortened(const QString &text, qsizetype most)
{
    const QString shown = printable(text);
    return shown.size() <= most ? shown
                                : shown.first(most - (shown[most - 1].isHighSurrogate() ? 1 : 0)) + u'…';
}

/// More backticks than any run of them in the text.
QString fenceFor(const QString &text, qsizetype fewest)
{
    QString fence(fewest, '`');
    while (text.contains(fence))
        fence += '`';
    return fence;
}

QString codeSpan(const QString &text)
{
    // Even in code a bar ends a table's cell, and renderers disagree on how to escape it.
    const QString shown = shortened(text, longestName).replace('|', "\\u007c").replace('`', "\\u0060");
    return shown.isEmpty() ? shown : '`' + shown + '`';
}

/// As many of the entries as fit, and how many do not.
std::pair<QString, int> entriesWithin(const QStringList &entries, qsizetype room)
{
    QString text;
    int left = int(entries.size());
    for (const QString &entry : entries) {
        room -= entry.toUtf8().size() + 1;
        if (room < 0)
            break;
        text += entry + '\n';
        --left;
    }
    return {text, left};
}

QString leftOutLine(int count)
{
    return count == 0
               ? QString()
               : '\n' + Tr::tr("*And %n more, which `stackwright plan` shows.*", nullptr, count) + '\n';
}

QString codeBlock(const QString &language, const QStringList &entries, qsizetype room)
{
    const auto [text, left] = entriesWithin(entries, room);
    const QString fence = fenceFor(text, 3);
    return '\n' + fence + language + '\n' + text + fence + '\n' + leftOutLine(left);
}

QString tableRow(const QStringList &cells)
{
    return "| " + cells.join(" | ") + " |";
}

QString markdownTable(const QStringList &titles, const QStringList &rules, const QStringList &rows)
{
    const auto [text, left] = entriesWithin(rows, roomForTable);
    return rows.isEmpty()
               ? QString()
               : '\n' + tableRow(titles) + '\n' + tableRow(rules) + '\n' + text + leftOutLine(left);
}

QString planHeading(const PlanReview &plan)
{
    const Target &target = plan.target;
    QStringList facts;
    if (target.production)
        facts += Tr::tr("**Production**");
    if (target.simulated)
        facts += Tr::tr("**Simulated**");
    for (const auto &[label, value] : {std::pair{Tr::tr("environment %1"), target.environment},
                                       {Tr::tr("cloud %1"), target.cloud},
                                       {Tr::tr("project %1"), target.project},
                                       {Tr::tr("region %1"), target.region}}) {
        if (!value.isEmpty())
            facts += label.arg(codeSpan(value));
    }
    const QString title =
        plan.mode == PlanMode::Destroy ? Tr::tr("Plan to destroy %1") : Tr::tr("Plan for %1");
    return "### " + title.arg(codeSpan(target.stack)) + "\n\n"
           + (facts.isEmpty() ? QString() : facts.join(" · ") + "\n\n");
}

QString callouts(const PlanReview &plan)
{
    QStringList lines;
    if (!std::ranges::all_of(plan.quotas, &QuotaUse::fits))
        lines += Tr::tr("**It does not fit the project's quotas**, so it cannot be applied.");
    const auto callOut = [&](const QString &sentence, const auto &applies) {
        QStringList addresses;
        for (const Change &change : plan.changes) {
            if (applies(change))
                addresses += codeSpan(change.address);
        }
        if (!addresses.isEmpty())
            lines += sentence.arg(shortList(addresses, mostCalledOut));
    };
    callOut(Tr::tr("**Data loss:** %1"),
            [](const Change &change) { return change.effect == Effect::DataLoss; });
    callOut(Tr::tr("**Outage:** %1"), [](const Change &change) { return change.effect == Effect::Outage; });
    callOut(Tr::tr("**Commands run on the computer that applies it:** %1"), [](const Change &change) {
        return std::ranges::any_of(change.fields,
                                   [](const FieldChange &field) { return field.path.endsWith("].local"); });
    });
    return lines.isEmpty() ? QString() : "\n> " + lines.join("\n>\n> ") + '\n';
}

/// The gravest first, so that they are not among those left out.
QList<Change> byGravity(QList<Change> changes)
{
    std::ranges::stable_sort(changes, std::greater(),
                             [](const Change &change) { return std::pair(change.effect, change.action); });
    return changes;
}

QString changeTable(const QList<Change> &changes, const QStringList &forgotten)
{
    QStringList rows;
    for (const Change &change : changes) {
        const QString effect = change.effect == Effect::DataLoss ? Tr::tr("**data loss**")
                               : change.effect == Effect::Outage ? Tr::tr("outage")
                                                                 : QString();
        rows += tableRow({wordsFor(change.action).planned, codeSpan(change.address), change.kind, effect});
    }
    for (const QString &address : forgotten)
        rows += tableRow({Tr::tr("forget"), codeSpan(address), {}, {}});
    return markdownTable({Tr::tr("Action"), Tr::tr("Resource"), Tr::tr("Kind"), Tr::tr("Effect")},
                         QStringList(4, "---"), rows);
}

/// The terminal's text, with the signs in the first column, where a diff is coloured by them.
QString diffOf(const Change &change)
{
    static const QRegularExpression sign(R"(\A( +)([-+]) )");
    const Page page = changeText(change);
    QStringList lines;
    for (const Line &line : page.mid(0, mostLinesOfChange)) {
        QString text = shortened(rendered(line, false), longestLine);
        if (lines.isEmpty())
            text.replace(0, 3,
                         change.action == Action::Create   ? "+"
                         : change.action == Action::Delete ? "-"
                                                           : "!");
        else if (line.last().style == Style::Create || line.last().style == Style::Delete)
            text.replace(sign, "\\2\\1 ");
        lines += text;
    }
    if (page.size() > mostLinesOfChange)
        lines += "      " + Tr::tr("… and %n more line(s)", nullptr, int(page.size() - mostLinesOfChange));
    return lines.join('\n');
}

QString foldedSection(const QString &title, const QString &body, bool open = false)
{
    return QStringLiteral("\n<details%1><summary>%2</summary>\n%3\n</details>\n")
        .arg(open ? " open" : "", title, body);
}

QString quotaSection(const QList<QuotaUse> &quotas)
{
    QStringList rows;
    for (const QuotaUse &quota : quotas) {
        const QString left = QString::number(quota.headroom());
        rows += tableRow({quota.title, QString::number(quota.used), QString::asprintf("%+lld", quota.needed),
                          QString::number(quota.limit), quota.fits() ? left : "**" + left + "**"});
    }
    const QString body =
        markdownTable({Tr::tr("Quota"), Tr::tr("In use"), Tr::tr("Plan"), Tr::tr("Limit"), Tr::tr("Left")},
                      QStringList{"---"} + QStringList(4, "--:"), rows);
    return rows.isEmpty()
               ? QString()
               : foldedSection(Tr::tr("Quotas"), body, !std::ranges::all_of(quotas, &QuotaUse::fits));
}

QString problemSection(Diagnostics diagnostics)
{
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::severity);
    QStringList entries;
    for (const Diagnostic &diagnostic : std::as_const(diagnostics)) {
        QStringList lines = toString({diagnostic}).trimmed().split('\n').mid(0, 8);
        for (QString &line : lines)
            line = shortened(line, longestLine);
        entries += lines.join('\n');
    }
    return entries.isEmpty() ? QString() : codeBlock("text", entries, roomForProblems);
}

} // namespace

QString planMarkdown(const PlanReview &plan, const Diagnostics &diagnostics)
{
    if (plan.isEmpty())
        return planHeading(plan) + Tr::tr("**No changes.**") + '\n' + problemSection(diagnostics);
    const QList<Change> changes = byGravity(plan.changes);
    QStringList diffs;
    for (const Change &change : changes)
        diffs += diffOf(change);
    return planHeading(plan) + "**" + totalsText(plan) + "**\n" + callouts(plan)
           + changeTable(changes, plan.forgotten) + problemSection(diagnostics)
           + (diffs.isEmpty()
                  ? QString()
                  : foldedSection(Tr::tr("What changes, and why"), codeBlock("diff", diffs, roomForDetails)))
           + quotaSection(plan.quotas);
}

QString failedPlanMarkdown(const Diagnostics &diagnostics)
{
    return "### " + Tr::tr("The plan failed") + '\n' + problemSection(diagnostics);
}

} // namespace sw::cli
