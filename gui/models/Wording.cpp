#include "gui/models/Wording.h"

#include "model/Translation.h"

#include <QFileInfo>

namespace sw {
namespace {

struct ActionWords {
    Badge pending;
    QString working;
    QString done;
};

ActionWords wordsFor(Action action)
{
    switch (action) {
    case Action::None:
        break;
    case Action::Create:
        return {{"create", Tr::tr("Create"), Tone::Create}, Tr::tr("Creating"), Tr::tr("Created")};
    case Action::Update:
        return {{"update", Tr::tr("Update"), Tone::Update}, Tr::tr("Updating"), Tr::tr("Updated")};
    case Action::Replace:
        return {{"replace", Tr::tr("Replace"), Tone::Replace}, Tr::tr("Replacing"), Tr::tr("Replaced")};
    case Action::Delete:
        return {{"delete", Tr::tr("Delete"), Tone::Delete}, Tr::tr("Deleting"), Tr::tr("Deleted")};
    }
    return {{"unchanged", Tr::tr("No change"), Tone::Muted}, Tr::tr("Working"), Tr::tr("Done")};
}

} // namespace

Badge badgeFor(Action action)
{
    return wordsFor(action).pending;
}

Badge badgeFor(NodeState state, Action action)
{
    switch (state) {
    case NodeState::Waiting:
        return {"waiting", Tr::tr("Waiting"), Tone::Muted};
    case NodeState::Working:
        return {"working", wordsFor(action).working, Tone::Accent};
    case NodeState::Retrying:
        return {"retry", Tr::tr("Retrying"), Tone::Warning};
    case NodeState::Done:
        return {"done", wordsFor(action).done, Tone::Success};
    case NodeState::Failed:
        return {"failed", Tr::tr("Failed"), Tone::Danger};
    case NodeState::Skipped:
        return {"skipped", Tr::tr("Skipped"), Tone::Muted};
    case NodeState::Cancelled:
        return {"cancelled", Tr::tr("Cancelled"), Tone::Muted};
    }
    return {};
}

Badge badgeFor(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return {"failed", Tr::tr("Error"), Tone::Danger};
    case Severity::Warning:
        return {"warning", Tr::tr("Warning"), Tone::Warning};
    case Severity::Note:
        return {"note", Tr::tr("Note"), Tone::Accent};
    }
    return {};
}

Badge badgeFor(Effect effect)
{
    switch (effect) {
    case Effect::None:
        break;
    case Effect::Outage:
        return {"warning", Tr::tr("Causes an outage"), Tone::Warning};
    case Effect::DataLoss:
        return {"warning", Tr::tr("Its data will be lost"), Tone::Danger};
    }
    return {};
}

QString eventText(const RunEvent &event)
{
    const QString word = badgeFor(event.state, event.action).word;
    const QString detail = event.problems.isEmpty() ? event.detail : event.problems.first().message;
    if (detail.isEmpty())
        return word;
    switch (event.state) {
    case NodeState::Waiting:
    case NodeState::Skipped:
        return Tr::tr("%1 %2", "a state, then what it waits for or why").arg(word, detail);
    case NodeState::Working:
        return detail;
    default:
        return Tr::tr("%1: %2", "a state, then its cause").arg(word, detail);
    }
}

QString elapsedText(Duration elapsed)
{
    const qint64 seconds = elapsed.count() / 1000;
    const auto twoDigits = [](qint64 number) { return QString::number(number % 60).rightJustified(2, '0'); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + ':' + twoDigits(seconds);
    return QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60) + ':' + twoDigits(seconds);
}

QString doneText(const ChangeSummary &done)
{
    QStringList parts;
    if (done.create > 0)
        parts += Tr::tr("%n created", nullptr, done.create);
    if (done.update > 0)
        parts += Tr::tr("%n updated", nullptr, done.update);
    if (done.replace > 0)
        parts += Tr::tr("%n replaced", nullptr, done.replace);
    if (done.remove > 0)
        parts += Tr::tr("%n deleted", nullptr, done.remove);
    return parts.isEmpty() ? Tr::tr("no change completed") : parts.join(", ");
}

QStringList affectedBy(const PlanReview &review, Effect effect)
{
    QHash<QString, QString> links;
    for (const GraphNode &node : review.graph) {
        if (node.module.isEmpty() && node.label.contains(u'→'))
            links[node.address] = node.label;
    }
    QStringList names;
    for (const Change &change : review.changes) {
        if (change.effect == effect)
            names += links.value(change.address, change.address);
    }
    return names;
}

QString placeText(const SourceLocation &location)
{
    return SourceLocation{QFileInfo(location.file).fileName(), location.line, location.column}.toString();
}

} // namespace sw
