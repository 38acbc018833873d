#pragma once

class QTreeView;

namespace sw {

class Selection;

/// Ties a list of resources to the selection, both ways. Where a group is selected, so are its members' rows.
void shareWithGroups(QTreeView *view, Selection *selection);

} // namespace sw
