#include "model/kinds/Effect.h"

#include <QStringList>

namespace sw {

QString effectName(Effect effect)
{
    static const QStringList names{"none", "outage", "data-loss"};
    return names.at(qsizetype(effect));
}

} // namespace sw
