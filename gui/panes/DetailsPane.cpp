#include "gui/panes/DetailsPane.h"

#include "gui/models/DetailRows.h"
#include "gui/panes/OutputView.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/PastRunBar.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>
#include <QScrollBar>
#include <QTabBar>

namespace sw {

DetailsPane::DetailsPane(const Studio &studio)
    : Pane(tr("Details")), m_selection(studio.selection), m_run(studio.session->run()), m_pages(new QTabBar),
      m_view(new RowView(&m_model)), m_output(new OutputView(m_run)), m_runAgain(new QWidget),
      m_refresh(this, [this] { refresh(); })
{
    m_pages->setObjectName("detailPages");
    m_pages->setAccessibleName(tr("Kind of detail"));
    m_pages->setDrawBase(false);
    m_pages->setExpanding(false);
    for (const QString &title : {tr("Status"), tr("API calls"), tr("Events"), tr("Output")})
        m_pages->addTab(title);
    content()->addWidget(new PastRunBar(studio.session->run()));
    content()->addWidget(m_pages);
    content()->addWidget(new Hairline);
    addView(m_view);
    content()->addWidget(m_output, 1);
    auto *footer = new QHBoxLayout(m_runAgain);
    footer->setContentsMargins(12, 8, 12, 8);
    footer->addWidget(actionButton(studio.commands[Command::RunAgain]));
    footer->addStretch();
    content()->addWidget(m_runAgain);

    // Any resource may be a neighbour, and a run changes many at once.
    const ResourceModel *present = studio.session->resources();
    connect(present, &ResourceModel::resourceChanged, &m_refresh, &WhenInSight::requestSoon);
    connect(m_run, &RunModel::progressed, &m_refresh, &WhenInSight::requestSoon);
    connect(m_run, &RunModel::printed, &m_refresh, &WhenInSight::requestSoon);
    connect(present, &ResourceModel::modelReset, &m_refresh, &WhenInSight::request);
    connect(m_run, &RunModel::switched, &m_refresh, &WhenInSight::request);
    connect(m_selection, &Selection::changed, &m_refresh, &WhenInSight::request);
    connect(m_pages, &QTabBar::currentChanged, &m_refresh, &WhenInSight::request);
    const auto followLink = [this](const QModelIndex &index) {
        if (const QString address = index.data(AddressRole).toString(); !address.isEmpty())
            m_selection->select(address);
    };
    connect(m_view, &RowView::clicked, this, followLink);
    connect(m_view, &RowView::activated, this, followLink);
    refresh();
}

QList<RowBranch> DetailsPane::rowsOf(Page page, const QList<const Resource *> &members) const
{
    const QList<RowBranch> status = members.size() == 1 ? detailRows(*members.first(), *m_run->resources())
                                                        : groupRows(m_selection->address(), members);
    if (page == Page::Status)
        return status;
    QList<RowBranch> rows =
        page == Page::Calls ? callRows(members, m_run->shown()) : storyRows(members, m_run->shown());
    if (rows.isEmpty())
        rows += {{.lines = {{page == Page::Calls ? tr("The requests that a run makes for it are listed here.")
                                                 : tr("What a run says about it is listed here.")}}}};
    return status.first(1) + rows;
}

void DetailsPane::refresh()
{
    const QList<const Resource *> members = m_run->resources()->named(m_selection->address());
    const std::pair subject(m_selection->address(), Page(m_pages->currentIndex()));
    const bool printing = subject.second == Page::Output;
    const QList<RowBranch> rows =
        members.isEmpty() || printing ? QList<RowBranch>() : rowsOf(subject.second, members);
    m_view->setHidden(printing);
    m_output->setVisible(printing);
    content()->parentWidget()->setFocusProxy(printing ? static_cast<QWidget *>(m_output) : m_view);
    m_runAgain->setVisible(!m_run->isPast() && !members.isEmpty() && members.first()->isSoftware());
    if (printing) {
        QStringList addresses;
        for (const Resource *member : members)
            addresses += member->node.address;
        m_output->showOutputOf(addresses);
    }
    if (!members.isEmpty())
        showContent();
    else if (m_run->isPast() && !subject.first.isEmpty())
        showPlaceholder({"history", tr("%1 had no part in this past run.").arg(subject.first)});
    else
        showPlaceholder({"note", tr("Select a resource to see its state, its API calls and its output.")});

    QString said;
    for (const RowBranch &branch : rows)
        said += branch.row.text();
    const bool sameSubject = std::exchange(m_subject, subject) == subject;
    if (std::exchange(m_said, said) == said && sameSubject)
        return;
    QScrollBar *bar = m_view->verticalScrollBar();
    const bool atTail = subject.second != Page::Status && bar->value() == bar->maximum();
    const int scrolled = bar->value();
    const int current = m_view->currentIndex().row();
    m_model.setRows(rows);
    if (sameSubject)
        m_view->setCurrentIndex(m_model.index(current, 0));
    m_view->doItemsLayout();
    bar->setValue(!sameSubject ? 0 : atTail ? bar->maximum() : scrolled);
}

} // namespace sw
