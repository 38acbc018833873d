#include "services/state/StoredResources.h"

namespace sw {
namespace {

StoredResource shownRecord(const Record &record, const State &state)
{
    QStringList dependencies;
    QMap<QString, QString> partIds;
    for (const QString &dependency : record.dependencies + record.inferred) {
        const auto found = state.records.constFind(dependency);
        if (found == state.records.cend() || found->owner != record.address)
            dependencies += dependency;
        else
            partIds[dependency] = found->id;
    }
    Value::Map attributes = record.attributes.isEmpty() ? record.fields : record.attributes;
    attributes["id"] = record.id;
    return {record.address, record.kind,  record.id, record.ready ? "ready" : "unfinished",
            attributes,     dependencies, partIds};
}

} // namespace

QList<StoredResource> resourcesIn(const State &state)
{
    QList<StoredResource> resources;
    for (const Record &record : state.records) {
        // A part shows by itself only when its owner is not there to stand for it.
        if (!state.records.contains(record.owner))
            resources += shownRecord(record, state);
    }
    return resources;
}

} // namespace sw
