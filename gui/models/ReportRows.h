#pragma once

#include "gui/models/Resource.h"
#include "gui/models/RowModel.h"

/// The engine's reports as rows. No row holds a secret.
namespace sw {

class ResourceModel;

/// The gravest change first, each with its fields beneath.
QList<RowBranch> planRows(const PlanReview &review, const ResourceModel &resources);
/// Errors first.
QList<RowBranch> problemRows(Diagnostics diagnostics);
QList<RowBranch> outputRows(const QList<Output> &outputs);
/// All that is known of one resource. A row with an address leads to another resource.
QList<RowBranch> detailRows(const Resource &resource, const ResourceModel &resources);
Row eventRow(const RunEvent &event);
Row logRow(const Badge &badge, const QDateTime &time = QDateTime::currentDateTime());

} // namespace sw
