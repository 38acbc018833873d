#include "gui/clouds/CloudCatalog.h"

namespace sw {

CloudCatalog::CloudCatalog(StackSession *) {}

QList<CatalogChoice> CloudCatalog::choices(const QString &)
{
    return {};
}

} // namespace sw
