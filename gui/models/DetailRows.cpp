#include "gui/models/DetailRows.h"

#include "gui/models/ReportRows.h"
#include "gui/models/ResourceModel.h"
#include "gui/models/RunWording.h"
#include "gui/models/Wording.h"
#include "model/Translation.h"
#include "model/stack/Address.h"

#include <algorithm>

namespace sw {
namespace {

using Resources = QList<const Resource *>;

QList<Row> linkRows(const Resources &others)
{
    constexpr qsizetype mostShown = 50;
    QList<Row> rows;
    for (const Resource *other : others.mid(0, mostShown))
        rows += {.glyph = other->glyph,
                 .title = other->node.label,
                 .badge = other->badge(),
                 .address = other->node.address};
    if (others.size() > mostShown)
        rows += {.aside = Tr::tr("and %n more", nullptr, int(others.size() - mostShown))};
    return rows;
}

/// A barrier stands for the members behind it.
Resources dependenciesOf(const Resource &resource, const ResourceModel &resources)
{
    Resources found;
    for (const GraphEdge &edge : resource.node.dependencies) {
        if (const Resource *other = resources.find(edge.address))
            found += other->isBarrier() ? dependenciesOf(*other, resources) : Resources{other};
    }
    return found;
}

Resources dependentsOf(const Resource &resource, const ResourceModel &resources)
{
    QSet<QString> sources{resource.node.address};
    Resources found;
    for (const Resource &other : resources.resources()) {
        if (std::ranges::none_of(other.node.dependencies,
                                 [&](const GraphEdge &edge) { return sources.contains(edge.address); }))
            continue;
        if (other.isBarrier())
            sources += other.node.address;
        else
            found += &other;
    }
    return found;
}

Resources blockersOf(const Resource &resource, const ResourceModel &resources)
{
    Resources found;
    for (const QString &address : resource.event ? resource.event->blockers : QStringList()) {
        const Resource *blocker = resources.find(address);
        if (blocker && !blocker->isBarrier()) {
            found += blocker;
        } else if (blocker) {
            // A delete waits for those who are in front of the barrier.
            Resources held = resource.node.action == Action::Delete ? dependentsOf(*blocker, resources)
                                                                    : dependenciesOf(*blocker, resources);
            held.removeIf(
                [](const Resource *other) { return !other->event || other->isIn(NodeState::Done); });
            found += held;
        }
    }
    return found;
}

Resources blockedBy(const Resource &failed, const ResourceModel &resources)
{
    Resources found;
    for (const Resource &other : resources.resources()) {
        if (other.isIn(NodeState::Skipped) && other.event->blockers.contains(failed.node.address))
            found += &other;
    }
    return found;
}

QList<RowLine> causeLines(const Diagnostics &problems)
{
    QList<RowLine> lines;
    for (const Diagnostic &problem : problems) {
        lines += {causeText(problem), Tone::Plain};
        if (problem.hint.isEmpty())
            continue;
        lines += hintLines(problem.hint);
        if (!lines.last().code)
            lines.last() = {lines.last().text, Tone::Accent, "chevron-right"};
    }
    return lines;
}

QList<Row> statusRows(const Resource &resource)
{
    const Badge badge = resource.badge();
    if (badge.word.isEmpty())
        return {};
    Row status{
        .glyph = badge.glyph, .glyphTone = badge.tone, .title = badge.word, .aside = resource.elapsed()};
    if (const std::optional<RunEvent> &event = resource.event) {
        status.lines = causeLines(event->problems);
        if (event->state == NodeState::Waiting && event->blockers.isEmpty())
            status.lines += {Tr::tr("All that it needs is ready. It starts when another step makes room.")};
        else if (event->problems.isEmpty() && event->blockers.isEmpty() && !event->detail.isEmpty())
            status.lines += {event->detail};
        if (resource.isActive() && !resource.lastLine.isEmpty())
            status.lines += {resource.lastLine, Tone::Plain, "server-log", true};
    } else if (resource.change) {
        if (!resource.change->reason.isEmpty())
            status.lines += {resource.change->reason};
        status.lines += effectLines(*resource.change);
    }
    return {status};
}

void addSection(QList<RowBranch> &rows, const QString &heading, const QList<Row> &section)
{
    if (!heading.isEmpty() && !section.isEmpty())
        rows += {{.title = heading, .strong = true}};
    for (const Row &row : section)
        rows += {row};
}

Row storyRow(const RunEvent &event)
{
    Row row = logRow(badgeFor(event.state, event.action), event.time);
    row.wraps = true;
    if (event.problems.isEmpty())
        row.title = dotted(QStringList(eventText(event)) + event.facts);
    row.lines = causeLines(event.problems);
    return row;
}

template <typename Entry>
QList<RowBranch> traceRows(const Resources &members, const RunRecord &run, QList<Entry> Trace::*entries,
                           int Trace::*omitted, Row (*rowOf)(const Entry &))
{
    constexpr qsizetype mostShown = 100;
    QList<std::pair<const Entry *, const Resource *>> all;
    int left = 0;
    for (const Resource *member : members) {
        const auto trace = run.traces.constFind(member->node.address);
        if (trace == run.traces.cend())
            continue;
        for (const Entry &entry : (*trace).*entries)
            all.append({&entry, member});
        left += (*trace).*omitted;
    }
    const bool several = members.size() > 1;
    if (several)
        std::ranges::stable_sort(all, {},
                                 [](const auto &item) { return item.first->time.toMSecsSinceEpoch(); });
    const qsizetype first = std::max<qsizetype>(all.size() - mostShown, 0);
    QList<RowBranch> rows;
    for (const auto &[entry, member] : all.mid(first)) {
        Row row = rowOf(*entry);
        if (several) {
            row.address = member->node.address;
            row.lines.prepend({member->node.label, Tone::Muted, member->glyph});
        }
        rows += {row};
    }
    if (left + first > 0)
        rows.insert(several ? 0 : std::min(Trace::keptAtStart, rows.size()),
                    {{.aside = Tr::tr("%n left out", nullptr, left + int(first))}});
    return rows;
}

} // namespace

QList<RowBranch> detailRows(const Resource &resource, const ResourceModel &resources)
{
    QList<RowBranch> rows{{{.glyph = resource.glyph,
                            .glyphTone = Tone::Plain,
                            .title = resource.node.label,
                            .strong = true,
                            .aside = resource.node.kind}}};
    QList<Row> properties;
    const auto addProperty = [&properties](const QString &name, const QString &value) {
        if (!value.isEmpty())
            properties += {.title = name, .aside = value};
    };
    addSection(rows, {}, statusRows(resource));
    addSection(rows, resource.isIn(NodeState::Skipped) ? Tr::tr("Blocked by") : Tr::tr("Waits for"),
               linkRows(blockersOf(resource, resources)));
    if (resource.isIn(NodeState::Failed))
        addSection(rows, Tr::tr("It blocked"), linkRows(blockedBy(resource, resources)));
    addProperty(Tr::tr("Summary"), dotted(resource.facts()));
    addProperty(Tr::tr("ID"), resource.event ? resource.event->id : QString());
    addProperty(Tr::tr("Address"),
                resource.node.address == resource.node.label ? QString() : resource.node.address);
    addProperty(Tr::tr("Defined at"), placeText(resource.node.location));
    addSection(rows, Tr::tr("About"), properties);
    QList<Row> fields;
    for (const FieldChange &field : resource.change ? resource.change->fields : QList<FieldChange>())
        fields += fieldRow(*resource.change, field);
    addSection(rows, Tr::tr("As planned"), fields);
    addSection(rows, Tr::tr("Needs"), linkRows(dependenciesOf(resource, resources)));
    addSection(rows, Tr::tr("Needed by"), linkRows(dependentsOf(resource, resources)));
    return rows;
}

QList<RowBranch> groupRows(const QString &group, const Resources &members)
{
    const Resource &first = *members.first();
    const Badge summary = summaryBadge(members);
    const bool isModule = stepsOfAddress(group).size() <= stepsOfAddress(first.node.module).size();
    QList<RowBranch> rows{
        {{.glyph = isModule ? "kind-module" : first.glyph,
          .glyphTone = Tone::Plain,
          .title = group,
          .strong = true,
          .aside = isModule ? Tr::tr("%n resources", nullptr, int(members.size()))
                            : QStringLiteral("%1 × %2").arg(first.node.kind).arg(members.size())}}};
    if (!summary.word.isEmpty())
        rows += {{.glyph = summary.glyph, .glyphTone = summary.tone, .title = summary.word, .wraps = true}};
    Resources ordered = members;
    std::ranges::stable_sort(ordered, {}, [](const Resource *member) {
        return member->isIn(NodeState::Failed) ? 0 : member->isActive() ? 1 : 2;
    });
    addSection(rows, Tr::tr("Members"), linkRows(ordered));
    return rows;
}

QList<RowBranch> callRows(const Resources &members, const RunRecord &run)
{
    return traceRows(members, run, &Trace::calls, &Trace::omittedCalls, callRow);
}

QList<RowBranch> storyRows(const Resources &members, const RunRecord &run)
{
    return traceRows(members, run, &Trace::events, &Trace::omittedEvents, storyRow);
}

} // namespace sw
