#include "cli/render/Wording.h"

#include "model/Translation.h"

namespace sw::cli {

ActionWords wordsFor(Action action)
{
    switch (action) {
    case Action::Create:
        return {"+", Style::Create, Tr::tr("create"), Tr::tr("creating"), Tr::tr("created")};
    case Action::Update:
        return {"~", Style::Update, Tr::tr("update"), Tr::tr("updating"), Tr::tr("updated")};
    case Action::Replace:
        return {"-/+", Style::Replace, Tr::tr("replace"), Tr::tr("replacing"), Tr::tr("replaced")};
    case Action::Delete:
        return {"-", Style::Delete, Tr::tr("delete"), Tr::tr("deleting"), Tr::tr("deleted")};
    case Action::None:
        break;
    }
    return {" ", Style::Plain, Tr::tr("no change"), Tr::tr("checking"), Tr::tr("unchanged")};
}

QString durationText(Duration duration)
{
    const qint64 seconds = duration.count() / 1000;
    if (seconds < 10)
        return QString::asprintf("%lld.%llds", seconds, qint64(duration.count()) % 1000 / 100);
    if (seconds < 60)
        return QString::asprintf("%llds", seconds);
    if (seconds < 3600)
        return QString::asprintf("%lldm%02llds", seconds / 60, seconds % 60);
    return QString::asprintf("%lldh%02lldm", seconds / 3600, seconds / 60 % 60);
}

QString shortList(const QStringList &items, qsizetype most)
{
    if (items.size() <= most)
        return items.join(", ");
    return Tr::tr("%1 and %2 more").arg(items.first(most).join(", "), QString::number(items.size() - most));
}

Line targetLine(const Target &target)
{
    Line line{{target.withoutCloud ? Tr::tr("Stack \"%1\", which needs no cloud").arg(target.stack)
                                   : Tr::tr("Stack \"%1\" on cloud \"%2\", project \"%3\"")
                                         .arg(target.stack, target.cloud, target.project),
               Style::Strong}};
    if (!target.region.isEmpty() && !target.simulated)
        line += Span{Tr::tr(", region \"%1\"").arg(target.region)};
    if (!target.environment.isEmpty())
        line += Span{Tr::tr(", environment \"%1\"").arg(target.environment)};
    if (target.simulated)
        line += Span{Tr::tr(" (simulated)"), Style::Note};
    if (target.production)
        line += Span{Tr::tr(" (production)"), Style::Error};
    return line;
}

} // namespace sw::cli
