#include "gui/models/ReportRows.h"

#include "gui/models/ResourceModel.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"
#include "model/Translation.h"
#include "model/values/ValueText.h"

#include <algorithm>

namespace sw {
namespace {

/// A script reads better as it is than as one escaped line.
QString withLines(const Value &value, const QString &escaped)
{
    const QString text = value.holdsSecret() ? QString() : value.asString().trimmed();
    return text.contains('\n') ? text : escaped;
}

bool isStep(const FieldChange &field)
{
    return field.path.startsWith(u"steps[") || field.path.startsWith(u"on_destroy[");
}

/// A rule's label does not say whose it is.
QString ownerText(const Resource &resource)
{
    const QString owner = resource.node.group.section('.', 0, -2);
    return resource.node.label.startsWith(owner) ? QString() : Tr::tr("in %1").arg(owner);
}

/// All of a command that is to run on this computer. A row cuts a long line short, and some characters would
/// hide or reorder their neighbours.
QList<RowLine> commandLines(const FieldChange &field)
{
    constexpr qsizetype longest = 1000;
    const bool isShown = field.after.isString() && !field.after.holdsSecret();
    const QString command = isShown ? field.after.asString() : field.afterText();
    QString visible;
    for (const QChar character : command.trimmed()) {
        const QChar::Category category = character.category();
        const bool hides = category == QChar::Other_Control || category == QChar::Other_Format;
        if (hides && character != '\n' && character != '\t')
            visible += QStringLiteral("<U+%1>").arg(int(character.unicode()), 4, 16, QChar('0')).toUpper();
        else
            visible += character;
    }
    QList<RowLine> lines;
    for (const QString &line : visible.split('\n')) {
        for (qsizetype at = 0; at == 0 || at < line.size(); at += longest)
            lines += {.text = line.mid(at, longest), .tone = Tone::Plain, .code = true};
    }
    return lines;
}

Row problemRow(const Diagnostic &problem)
{
    const Badge severity = badgeFor(problem.severity);
    Row row{.glyph = severity.glyph,
            .glyphTone = severity.tone,
            .title = problem.message,
            .wraps = true,
            .address = problem.address};
    row.lines = hintLines(problem.hint);
    return row;
}

} // namespace

bool isLocalCommand(const FieldChange &field)
{
    return isStep(field) && field.path.endsWith(u".local");
}

Row fieldRow(const Change &change, const FieldChange &field)
{
    Row row{.title = field.path, .address = change.address};
    if (isLocalCommand(field)) {
        row.badge = {"step-local", Tr::tr("Runs here"), Tone::Warning};
        row.lines = commandLines(field);
        return row;
    }
    if (isStep(field)) {
        row.aside = field.afterText();
        return row;
    }
    if (change.action == Action::Create || change.action == Action::Delete) {
        row.aside = change.action == Action::Create ? field.afterText() : field.beforeText();
        return row;
    }
    if (field.forcesReplacement)
        row.badge = {"replace", Tr::tr("Forces replacement"), Tone::Replace};
    const QString unset = Tr::tr("(not set)");
    const auto isUnset = [](const Value &value) { return value.isNull() && !value.holdsSecret(); };
    row.lines = {{isUnset(field.before) ? unset : withLines(field.before, field.beforeText()), Tone::Delete,
                  "delete", true},
                 {isUnset(field.after) ? unset : withLines(field.after, field.afterText()), Tone::Create,
                  "create", true}};
    return row;
}

QList<RowLine> hintLines(const QString &hint)
{
    QList<RowLine> lines;
    for (const QString &line : hint.split('\n', Qt::SkipEmptyParts))
        lines += line.startsWith("  ") ? RowLine{.text = line.mid(2), .tone = Tone::Plain, .code = true}
                                       : RowLine{line};
    return lines;
}

QList<RowLine> effectLines(const Change &change)
{
    const Badge effect = badgeFor(change.effect);
    return effect.word.isEmpty() ? QList<RowLine>()
                                 : QList<RowLine>{{effect.word, effect.tone, effect.glyph}};
}

QList<RowBranch> planRows(const PlanReview &review, const ResourceModel &resources)
{
    QList<Change> changes = review.changes;
    std::ranges::stable_sort(changes, std::greater(), [](const Change &change) {
        return std::tuple(change.effect, std::ranges::any_of(change.fields, isLocalCommand), change.action);
    });
    QList<RowBranch> rows;
    for (const Change &change : std::as_const(changes)) {
        const Resource *resource = resources.find(change.address);
        RowBranch branch{{.glyph = resource ? resource->glyph : kindGlyph(change.kind),
                          .title = resource ? resource->node.label : change.address,
                          .aside = resource ? ownerText(*resource) : QString(),
                          .badge = badgeFor(change.action),
                          .address = change.address}};
        // In a destroy the reason is the same for all.
        if (review.mode == PlanMode::Apply && !change.reason.isEmpty())
            branch.row.lines += {change.reason, change.action == Action::Replace ? Tone::Plain : Tone::Muted};
        branch.row.lines += effectLines(change);
        for (const FieldChange &field : change.fields)
            branch.children += fieldRow(change, field);
        rows += branch;
    }
    return rows;
}

QList<RowBranch> problemRows(Diagnostics diagnostics)
{
    std::ranges::stable_sort(diagnostics, {}, &Diagnostic::severity);
    QList<RowBranch> rows;
    for (const Diagnostic &problem : std::as_const(diagnostics)) {
        Row row = problemRow(problem);
        row.badge.word = dotted({placeText(problem.location), problem.code});
        rows += {row};
    }
    return rows;
}

QList<RowBranch> outputRows(const QList<Output> &outputs)
{
    QList<RowBranch> rows;
    for (const Output &output : outputs) {
        const bool secret = output.value.holdsSecret();
        const QString text =
            output.value.isString() && !secret ? output.value.asString() : displayText(output.value);
        rows += {{.glyph = secret ? "lock" : "output",
                  .title = output.name,
                  .aside = output.description,
                  .lines = {{.text = text, .tone = Tone::Plain, .code = true}}}};
    }
    return rows;
}

Row eventRow(const RunEvent &event)
{
    Row row = logRow(badgeFor(event.state, event.action), event.time);
    row.title = event.address;
    row.aside = eventText(event);
    row.address = event.address;
    if (event.state == NodeState::Done)
        row.aside = dotted(QStringList{row.aside, elapsedText(event.elapsed)} + event.facts);
    return row;
}

Row logRow(const Badge &badge, const QDateTime &time)
{
    return {.lead = time.toLocalTime().toString("HH:mm:ss"),
            .glyph = badge.glyph,
            .glyphTone = badge.tone,
            .title = badge.word};
}

} // namespace sw
