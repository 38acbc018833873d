#include "services/sandbox/core/ServiceApi.h"

namespace sw::simulation {

QJsonObject ServiceApi::versionEntry() const
{
    const QString number = version.contains('.') ? version : version + ".0";
    QJsonObject entry{{"id", number},
                      {"status", "CURRENT"},
                      {"links", listOf(linkTo("self", endpointOf(name) + '/' + version + '/'))}};
    if (microversion) {
        entry["min_version"] = number.mid(1);
        entry["version"] = number.mid(1, 2) + QString::number(*microversion);
    }
    return entry;
}

QJsonObject faultBody(const Refusal &refusal)
{
    static const QMap<int, QString> keys{{400, "badRequest"},
                                         {403, "forbidden"},
                                         {404, "itemNotFound"},
                                         {409, "conflictingRequest"},
                                         {413, "overLimit"}};
    return {{keys.value(refusal.status, "computeFault"),
             QJsonObject{{"code", refusal.status}, {"message", refusal.message}}}};
}

} // namespace sw::simulation
