#include "gui/models/Resource.h"

#include "gui/models/Wording.h"
#include "model/Translation.h"
#include "model/stack/Address.h"

#include <QMap>

namespace sw {
namespace {

bool showsLiveState(const Resource &resource)
{
    return resource.live && !resource.planned && !resource.event;
}

int attentionRank(const Resource &resource)
{
    static const QList<Tone> tones{Tone::Danger, Tone::Warning, Tone::Accent, Tone::Muted, Tone::Success};
    if (showsLiveState(resource))
        return int(tones.indexOf(resource.live->badge.tone) - tones.size());
    static const QList<NodeState> states{NodeState::Failed,  NodeState::Retrying, NodeState::Working,
                                         NodeState::Waiting, NodeState::Skipped,  NodeState::Cancelled,
                                         NodeState::Done};
    const int stateRank = int(resource.event ? states.indexOf(resource.event->state) : states.size());
    const int actions = int(Action::Delete) + 1;
    const bool namesAction =
        !resource.event || resource.isIn(NodeState::Working) || resource.isIn(NodeState::Done);
    return stateRank * actions + (namesAction ? int(Action::Delete) - int(resource.node.action) : 0);
}

QString countText(const Resource &example, int count)
{
    if (showsLiveState(example))
        return Tr::tr("%1 %2", "3 waiting").arg(QString::number(count), example.badge().word);
    if (!example.event && example.node.action == Action::None && !example.node.existing)
        return Tr::tr("%n unchanged", nullptr, count);
    const QString pattern = example.event || example.node.existing ? Tr::tr("%1 %2", "3 waiting")
                                                                   : Tr::tr("%1 to %2", "3 to create");
    return pattern.arg(QString::number(count), example.badge().word.toLower());
}

} // namespace

bool isMachineKind(const QString &kind)
{
    return kind == u"server" || kind == u"host";
}

bool isSoftwareKind(const QString &kind)
{
    return kind == u"provision" || kind == u"docker_host" || kind == u"kubernetes_cluster";
}

bool standsFor(const QString &name, const QString &address)
{
    if (name.isEmpty() || isWithin(address, name))
        return !name.isEmpty();
    return name.contains('.') && isWithin(address, keyOfAddress(name))
           && isWithin(withoutSubscripts(address), name);
}

bool Resource::isCounted() const
{
    return !node.group.isEmpty() && node.address.startsWith(node.group + '[')
           && node.address.endsWith(node.label);
}

Badge Resource::badge() const
{
    if (event)
        return badgeFor(event->state, event->action);
    if (node.existing)
        return {"existing", Tr::tr("Existing"), Tone::Muted};
    if (planned)
        return badgeFor(node.action);
    return live ? live->badge : Badge();
}

QStringList Resource::facts() const
{
    if (event && !event->facts.isEmpty())
        return event->facts;
    return live && !planned && !live->facts.isEmpty() ? live->facts : node.facts;
}

QString Resource::caption() const
{
    if (isActive() && !lastLine.isEmpty())
        return lastLine;
    if (event && !isIn(NodeState::Done))
        return eventText(*event);
    const QString caption = dotted(QStringList(badge().word) + facts());
    return caption.isEmpty() ? node.kind : caption;
}

QString Resource::elapsed() const
{
    if (isActive())
        return elapsedText(event->elapsed + Duration(sinceEvent.elapsed()));
    return event && event->elapsed >= std::chrono::seconds(1) ? elapsedText(event->elapsed) : QString();
}

QList<std::pair<const Resource *, int>> tally(const QList<const Resource *> &members)
{
    QMap<int, std::pair<const Resource *, int>> byRank;
    for (const Resource *member : members) {
        auto &entry = byRank[attentionRank(*member)];
        entry = {member, entry.second + 1};
    }
    return byRank.values();
}

Badge summaryBadge(const QList<const Resource *> &members)
{
    const auto counts = tally(members);
    Badge summary = counts.isEmpty() ? Badge() : counts.first().first->badge();
    if (summary.word.isEmpty())
        return {};
    QStringList words;
    for (const auto &[example, count] : counts) {
        if (!showsLiveState(*example)) {
            words += countText(*example, count);
            continue;
        }
        // A module's servers are "ACTIVE" where its volumes are "available".
        QMap<QString, QList<const Resource *>> byWord;
        for (const Resource *member : members) {
            if (attentionRank(*member) == attentionRank(*example))
                byWord[member->badge().word] += member;
        }
        for (const QList<const Resource *> &alike : std::as_const(byWord))
            words += countText(*alike.first(), int(alike.size()));
    }
    summary.word = dotted(words);
    return summary;
}

} // namespace sw
