#include "cli/commands/Choosing.h"

#include "cli/commands/Confirmation.h"
#include "model/Translation.h"
#include "model/diagnostics/Suggestion.h"

#include <QRegularExpression>

#include <algorithm>

namespace sw::cli {
namespace {

using convert::CloudChoice;
using convert::Importable;

enum class Standing { Skipped, PassedOver, Chosen };

/// Only one that is named outright is taken against advice.
enum class Fit { None, Among, Outright };

Fit fitOf(const QString &selector, const Importable &item)
{
    const QString pattern = selector.startsWith(item.kind + ':') ? selector.section(':', 1) : selector;
    if (selector == item.kind)
        return Fit::Among;
    if (!pattern.isEmpty() && (pattern == item.id || pattern == item.name))
        return Fit::Outright;
    if (!pattern.contains('*'))
        return Fit::None;
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*");
    return item.name.contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)))
               ? Fit::Among
               : Fit::None;
}

Fit bestFit(const QStringList &selectors, const Importable &item)
{
    Fit best = Fit::None;
    for (const QString &selector : selectors)
        best = std::max(best, fitOf(selector, item));
    return best;
}

bool fitsAny(const QString &selector, const QList<Importable> &items)
{
    return convert::importableKinds().contains(selector)
           || std::ranges::any_of(items,
                                  [&](const Importable &item) { return fitOf(selector, item) != Fit::None; });
}

/// Commas part selectors, unless they are in a name.
Result<QStringList> selectorsIn(const QStringList &given, const QList<Importable> &items)
{
    QStringList selectors;
    for (const QString &text : given)
        selectors += fitsAny(text, items) ? QStringList{text} : text.split(',');
    for (const QString &selector : std::as_const(selectors)) {
        if (fitsAny(selector, items))
            continue;
        QStringList known = convert::importableKinds();
        for (const Importable &item : items)
            known += item.name;
        known.removeAll(QString());
        const QString match = closestMatch(selector, known);
        return Diagnostic::error(
            "no-such-object", Tr::tr("The project has nothing to import that matches \"%1\"").arg(selector),
            match.isEmpty()
                ? Tr::tr("Give a kind, a name, an ID, KIND:NAME, or a name with * in it. The kinds: %1.")
                      .arg(convert::importableKinds().join(", "))
                : suggestion(selector, {match}));
    }
    return selectors;
}

Page checklist(const QList<Importable> &items, const QList<Standing> &standings)
{
    Page rows;
    for (qsizetype index = 0; index < items.size(); ++index) {
        const Importable &item = items[index];
        const bool isChosen = standings[index] == Standing::Chosen;
        rows += Line{{QString::number(index + 1), Style::Muted},
                     {isChosen ? "[x]" : "[ ]", isChosen ? Style::Create : Style::Muted},
                     {item.kind},
                     {item.name.isEmpty() ? item.id : item.name, Style::Strong},
                     {item.summary, Style::Muted}};
    }
    const Page lines = table(rows, 2);
    Page page;
    for (qsizetype index = 0; index < items.size(); ++index) {
        page += lines[index];
        if (!items[index].note.isEmpty())
            page += indentedLines(items[index].note, 9 + QString::number(items.size()).size(),
                                  items[index].suggested ? Style::Muted : Style::Warning);
    }
    return page
           << Line()
           << Line{
                  {Tr::tr(
                       "Chosen: %1 of %2. To switch some, type numbers (2 5-8), kinds, names, \"all\" or \"none\".")
                       .arg(standings.count(Standing::Chosen))
                       .arg(items.size())}};
}

QList<qsizetype> rowsMeant(const QString &word, const QList<Importable> &items)
{
    static const QRegularExpression range(R"(\A([0-9]{1,9})(?:-([0-9]{1,9}))?\z)");
    const auto numbers = range.match(word);
    const int first = numbers.captured(1).toInt();
    const int last = numbers.hasCaptured(2) ? numbers.captured(2).toInt() : first;
    QList<qsizetype> rows;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (numbers.hasMatch() ? first <= index + 1 && index < last && last <= items.size()
                               : word == u"all" || word == u"none" || fitOf(word, items[index]) != Fit::None)
            rows += index;
    }
    return rows;
}

/// Gives the first word that means nothing, and then switches none.
QString switchRows(const QString &answer, const QList<Importable> &items, QList<Standing> &standings)
{
    static const QRegularExpression gaps(R"([\s,]+)");
    QList<Standing> switched = standings;
    for (const QString &word : answer.split(gaps, Qt::SkipEmptyParts)) {
        const QList<qsizetype> rows = rowsMeant(word, items);
        if (rows.isEmpty())
            return word;
        const bool isAnyOn =
            std::ranges::any_of(rows, [&](qsizetype row) { return switched[row] == Standing::Chosen; });
        for (const qsizetype row : rows)
            switched[row] =
                word == u"all" || (word != u"none" && !isAnyOn) ? Standing::Chosen : Standing::Skipped;
    }
    standings = switched;
    return {};
}

Task<Status> askWhich(Terminal *terminal, const QList<Importable> *items, QList<Standing> *standings,
                      Cancellation cancellation)
{
    for (QString unknown;;) {
        terminal->print(Stream::Error, unknown.isEmpty()
                                           ? checklist(*items, *standings)
                                           : Page{Line{{Tr::tr("\"%1\" is not in the list.").arg(unknown),
                                                        Style::Warning}}});
        terminal->prompt({{Tr::tr("Switch, or press Enter to write the file: "), Style::Strong}});
        const std::optional<QString> answer = co_await readAnswer(&terminal->console(), cancellation);
        terminal->print(Stream::Error, Page{Line()});
        if (!answer)
            co_return Diagnostic::error("cancelled", Tr::tr("Cancelled; nothing was written"),
                                        Tr::tr("To go ahead without being asked, add --auto-approve."));
        if (answer->trimmed().isEmpty())
            co_return Done{};
        unknown = switchRows(*answer, *items, *standings);
    }
}

} // namespace

Task<Result<CloudChoice>> chooseObjects(Context *context, QList<Importable> items, Cancellation cancellation)
{
    const Invocation &invocation = context->invocation();
    const Result<QStringList> only = selectorsIn(invocation.only, items);
    const Result<QStringList> skipped = selectorsIn(invocation.skipped, items);
    if (!only || !skipped)
        co_return only.diagnostics() + skipped.diagnostics();
    QList<Standing> standings;
    for (const Importable &item : std::as_const(items)) {
        const Fit fit = only->isEmpty() ? Fit::Among : bestFit(*only, item);
        if (fit == Fit::None || bestFit(*skipped, item) != Fit::None)
            standings += Standing::Skipped;
        else
            standings += item.suggested || invocation.all || fit == Fit::Outright ? Standing::Chosen
                                                                                  : Standing::PassedOver;
    }
    const bool isTold = !only->isEmpty() || !skipped->isEmpty() || invocation.all || invocation.autoApprove;
    if (!isTold && !invocation.json && context->isInteractive()) {
        if (const Status asked = co_await askWhich(&context->terminal(), &items, &standings, cancellation);
            !asked)
            co_return asked.diagnostics();
    }
    CloudChoice choice;
    QStringList reasons;
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (standings[index] == Standing::Chosen) {
            choice.ids += items[index].id;
        } else if (standings[index] == Standing::PassedOver) {
            choice.passedOver += items[index].id;
            reasons += items[index].note;
        }
    }
    if (!choice.ids.isEmpty() || reasons.isEmpty())
        co_return choice;
    reasons.removeDuplicates();
    co_return Diagnostic::error(
        "nothing-chosen", Tr::tr("All that there is to import is best left as it is"),
        (reasons.mid(0, 5) << Tr::tr("To take what others manage all the same, add --all.")).join('\n'));
}

bool isKindWanted(const Invocation &invocation, const QString &kind)
{
    const QStringList kinds = convert::importableKinds();
    const Kind *whole = &kindNamed(kind);
    while (!kinds.contains(whole->name))
        whole = &kindNamed(
            whole->field(whole->holderField.isEmpty() ? whole->parentField : whole->holderField)->target);
    if (invocation.skipped.join(',').split(',').contains(whole->name))
        return false;
    // A name may be of any kind, and a server or router needs its ports and volumes.
    const QStringList only = invocation.only.join(',').split(',', Qt::SkipEmptyParts);
    return only.isEmpty() || kind == u"port" || kind == u"volume"
           || std::ranges::any_of(only, [&](const QString &selector) {
                  const QString named = selector.section(':', 0, 0);
                  return named == whole->name || !kinds.contains(named);
              });
}

} // namespace sw::cli
