#include "gui/live/LiveWording.h"

#include "gui/theme/Icons.h"
#include "model/Translation.h"

#include <QLocale>

namespace sw {

Badge conditionBadge(const LiveResource &resource)
{
    static const QStringList resting{"SHUTOFF",   "DOWN",    "PAUSED",
                                     "SUSPENDED", "SHELVED", "SHELVED_OFFLOADED"};
    const QString &status = resource.condition.status;
    if (resource.unfinished)
        return {"warning", Tr::tr("Unfinished"), Tone::Warning};
    switch (resource.condition.health) {
    case Health::Gone:
        return {"failed", Tr::tr("Gone"), Tone::Danger};
    case Health::Failed:
        return {"failed", status, Tone::Danger};
    case Health::Busy:
    case Health::Leaving:
        return {"working", status, Tone::Accent};
    case Health::Ready:
        break;
    }
    if (resting.contains(status))
        return {"stop", status, Tone::Muted};
    return {"done", status.isEmpty() ? Tr::tr("Deployed") : status, Tone::Success};
}

Badge liveBadge(const LiveResource &resource)
{
    if (resource.condition.health == Health::Ready && !resource.drift.isEmpty())
        return {"warning", Tr::tr("Drifted"), Tone::Warning};
    return conditionBadge(resource);
}

Row liveRow(const LiveResource &resource)
{
    Row row{.glyph = kindGlyph(resource.kind),
            .title = resource.address,
            .aside = resource.addresses.value(0).second,
            .badge = liveBadge(resource),
            .address = resource.address};
    for (const Drift &drift : resource.drift) {
        if (!drift.field.isEmpty())
            row.lines += {Tr::tr("%1: %2 → %3").arg(drift.field, drift.inFile, drift.inCloud)};
    }
    return row;
}

QString freshnessText(const LiveStack &stack)
{
    if (!stack.refreshedAt.isValid())
        return Tr::tr("As the last run left it");
    const QDateTime time = stack.refreshedAt.toLocalTime();
    return time.date() == QDate::currentDate()
               ? Tr::tr("Refreshed at %1").arg(time.toString("HH:mm:ss"))
               : Tr::tr("Refreshed on %1").arg(QLocale().toString(time, QLocale::ShortFormat));
}

} // namespace sw
