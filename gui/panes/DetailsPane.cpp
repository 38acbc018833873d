#include "gui/panes/DetailsPane.h"

#include "gui/models/ReportRows.h"
#include "gui/widgets/RowView.h"

#include <QScrollBar>

namespace sw {

DetailsPane::DetailsPane(const Studio &studio)
    : Pane(tr("Details")), m_studio(studio), m_view(new RowView(&m_model))
{
    addView(m_view);
    // Any resource may be a neighbour, and a run changes many at once.
    m_pause.setSingleShot(true);
    m_pause.setInterval(100);
    connect(studio.session->resources(), &ResourceModel::resourceChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &DetailsPane::refreshInPlace);
    connect(studio.session->resources(), &ResourceModel::modelReset, this, &DetailsPane::refresh);
    connect(studio.selection, &Selection::changed, this, &DetailsPane::refresh);
    connect(m_view, &RowView::activated, this, [this](const QModelIndex &index) {
        if (const QString address = index.data(AddressRole).toString(); !address.isEmpty())
            m_studio.selection->select(address);
    });
    refresh();
}

void DetailsPane::refresh()
{
    const ResourceModel &resources = *m_studio.session->resources();
    const Resource *resource = resources.find(m_studio.selection->address());
    m_model.setRows(resource ? detailRows(*resource, resources) : QList<RowBranch>());
    if (resource)
        showContent();
    else
        showPlaceholder({"note", tr("Select a resource to see its details.")});
}

void DetailsPane::refreshInPlace()
{
    const int row = m_view->currentIndex().row();
    const int scrolled = m_view->verticalScrollBar()->value();
    refresh();
    m_view->setCurrentIndex(m_model.index(row, 0));
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
}

} // namespace sw
