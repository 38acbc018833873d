#include "gui/live/ListPage.h"

#include "gui/live/LiveSession.h"
#include "gui/live/LiveWording.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"
#include "model/stack/Evaluation.h"

#include <QBoxLayout>
#include <QScrollBar>

#include <algorithm>

namespace sw {

ListPage::ListPage(QAction *acceptAll)
    : m_title(Label::wrapped({}, Tone::Plain, TextStyle::Strong)), m_remark(Label::wrapped({}, Tone::Muted)),
      m_acceptAll(actionButton(acceptAll)), m_view(new RowView(&m_model))
{
    m_title->setObjectName("liveSummary");
    m_remark->setObjectName("liveRemark");
    m_view->setAccessibleName(tr("Deployed resources"));
    auto *top = new QVBoxLayout;
    top->setContentsMargins(12, 12, 12, 8);
    top->setSpacing(6);
    top->addWidget(m_title);
    top->addWidget(m_remark);
    top->addWidget(m_acceptAll, 0, Qt::AlignLeft);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_view, 1);
    setFocusProxy(m_view);
    // Not on a move of the current row, since choosing one replaces the list.
    const auto choose = [this](const QModelIndex &index) { emit chosen(index.data(AddressRole).toString()); };
    connect(m_view, &RowView::clicked, this, choose);
    connect(m_view, &RowView::activated, this, choose);
}

void ListPage::showStack(const LiveSession &live, const QString &remark)
{
    QList<RowBranch> rows;
    QSet<QString> keys;
    qsizetype drifted = 0;
    for (const LiveResource &resource : live.stack().resources) {
        const QString key = keyOfAddress(resource.address);
        if (resource.isShorthand || keys.contains(key))
            continue;
        keys.insert(key);
        for (const QString &address : live.membersOf(key)) {
            const LiveResource &member = *live.find(address);
            rows.insert(member.drift.isEmpty() ? rows.size() : drifted++, {liveRow(member)});
        }
    }
    const QList<Drift> drift = live.allDrift();
    const auto blocked =
        std::ranges::count_if(drift, [](const Drift &one) { return !one.obstacle.isEmpty(); });
    QStringList remarks(remark);
    if (drifted > 0)
        remarks += tr("The next apply undoes these changes, unless the file accepts them.");
    else if (live.stack().target.withoutCloud)
        remarks += tr("The machines themselves are not asked, so there is no drift to show.");
    else if (live.stack().refreshedAt.isValid())
        remarks += tr("No drift: nothing that the file sets has changed in the cloud.");
    else
        remarks += tr("Refresh to see the present status and any drift.");
    if (blocked > 0)
        remarks +=
            tr("%n of them cannot be accepted; select the resource to see why.", nullptr, int(blocked));
    m_title->setText(drifted > 0 ? tr("Drifted: %1 of %2").arg(drifted).arg(rows.size())
                                 : tr("Deployed: %1").arg(rows.size()));
    m_remark->showText(remarks.join(' ').trimmed());
    m_acceptAll->setVisible(blocked < drift.size());
    setRows(rows);
}

void ListPage::showMembers(const LiveSession &live, const QStringList &members, const QString &remark)
{
    QList<RowBranch> rows;
    for (const QString &address : members)
        rows += {liveRow(*live.find(address))};
    m_title->setText(keyOfAddress(members.first()));
    m_remark->showText(remark);
    m_acceptAll->hide();
    setRows(rows);
}

void ListPage::setRows(const QList<RowBranch> &rows)
{
    const int scrolled = m_view->verticalScrollBar()->value();
    const int current = std::max(m_view->currentIndex().row(), 0);
    m_model.setRows(rows);
    m_view->selectionModel()->setCurrentIndex(m_model.index(current, 0), QItemSelectionModel::NoUpdate);
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(scrolled);
}

} // namespace sw
