#include "gui/editor/ProblemsPane.h"

#include "gui/editor/Places.h"
#include "gui/models/ReportRows.h"
#include "gui/widgets/RowView.h"

namespace sw {

ProblemsPane::ProblemsPane(const Studio &studio) : Pane(tr("Problems")), m_studio(studio)
{
    auto *model = new RowModel(this);
    auto *view = new RowView(model);
    addView(view);
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &now) { select(m_problems.value(now.indexes().value(0).row())); });
    connect(view, &RowView::activated, this, &ProblemsPane::jumpTo);
    const auto refresh = [this, model, view] {
        m_problems = m_studio.session->problems();
        std::ranges::stable_sort(m_problems, {}, &Diagnostic::severity);
        // Smooth scrolling has to measure every row.
        view->setVerticalScrollMode(m_problems.size() > 100 ? RowView::ScrollPerItem
                                                            : RowView::ScrollPerPixel);
        model->setRows(problemRows(m_problems));
        setCount(m_problems.size());
        if (m_problems.isEmpty())
            showPlaceholder({"done", tr("No problems found.")});
        else
            showContent();
    };
    connect(studio.session, &StackSession::problemsChanged, this, refresh);
    refresh();
}

bool ProblemsPane::isInText(const Diagnostic &problem) const
{
    return problem.location.line > 0 && problem.location.file == m_studio.session->options().file;
}

void ProblemsPane::select(const Diagnostic &problem) const
{
    const Document &document = *m_studio.document();
    if (!problem.address.isEmpty())
        return m_studio.selection->select(problem.address);
    if (!isInText(problem)) {
        for (const SketchResource &resource : document.sketch()->resources) {
            if (resource.bringsIn(problem.location.file))
                return m_studio.selection->select(resource.key);
        }
        return;
    }
    const QStringList entry = places::entryAt(document, places::offsetOf(document.text(), problem.location));
    if (!entry.isEmpty())
        m_studio.selection->selectEntry(entry[0], entry[1]);
}

void ProblemsPane::jumpTo(const QModelIndex &index) const
{
    const Diagnostic problem = m_problems.value(index.row());
    select(problem);
    const std::shared_ptr<const Sketch> sketch = m_studio.document()->sketch();
    if (isInText(problem) || sketch->moduleFiles.contains(problem.location.file))
        emit m_studio.selection->jumpRequested(problem.location);
    else if (const SketchResource *resource = sketch->find(keyOfAddress(problem.address)))
        emit m_studio.selection->jumpRequested(resource->location);
}

} // namespace sw
