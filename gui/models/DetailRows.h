#pragma once

#include "gui/models/Resource.h"
#include "gui/models/RowModel.h"
#include "services/history/RunRecord.h"

/// What Details says of the selection. A row with an address leads to that resource.
namespace sw {

class ResourceModel;

/// Its state and why, its change, and its neighbours in the graph.
QList<RowBranch> detailRows(const Resource &resource, const ResourceModel &resources);
/// A group's counts, and its members beginning with those that need attention.
QList<RowBranch> groupRows(const QString &group, const QList<const Resource *> &members);
/// In order of time. Of several resources only the latest are given, each with its owner.
QList<RowBranch> callRows(const QList<const Resource *> &members, const RunRecord &run);
QList<RowBranch> storyRows(const QList<const Resource *> &members, const RunRecord &run);

} // namespace sw
