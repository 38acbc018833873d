#pragma once

#include "gui/models/Resource.h"
#include "gui/models/RowModel.h"

/// The engine's reports as rows. No row holds a secret.
namespace sw {

class ResourceModel;

/// Whether it is a step that runs on this computer.
bool isLocalCommand(const FieldChange &field);

/// The gravest change first, each with its fields beneath.
QList<RowBranch> planRows(const PlanReview &review, const ResourceModel &resources);
/// Errors first.
QList<RowBranch> problemRows(Diagnostics diagnostics);
QList<RowBranch> outputRows(const QList<Output> &outputs);
/// Its value before and after.
Row fieldRow(const Change &change, const FieldChange &field);
/// Its indented lines, such as what a failed command printed last, are shown as code.
QList<RowLine> hintLines(const QString &hint);
/// A call-out of any outage or data loss.
QList<RowLine> effectLines(const Change &change);
Row eventRow(const RunEvent &event);
Row logRow(const Badge &badge, const QDateTime &time = QDateTime::currentDateTime());

} // namespace sw
