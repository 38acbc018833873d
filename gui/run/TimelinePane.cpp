#include "gui/run/TimelinePane.h"

#include "gui/models/RunWording.h"
#include "gui/run/TimelineChart.h"
#include "gui/widgets/GroupSelection.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace sw {

TimelinePane::TimelinePane(const Studio &studio)
    : Pane(tr("Timeline")), m_run(studio.session->run()), m_model(m_run), m_view(new RowView(&m_model)),
      m_axis(new TimelineAxis(m_run, m_view)), m_summary(new Label({}, Tone::Muted, TextStyle::Small)),
      m_reload(this, [this] { reload(); })
{
    m_view->setItemDelegate(new TimelineDelegate(&m_model, m_run, m_view));
    m_view->setUniformRowHeights(true);
    // Time runs to the right in every language.
    m_view->setLayoutDirection(Qt::LeftToRight);
    m_axis->setLayoutDirection(Qt::LeftToRight);
    // A scroll bar that came and went would move the rows' scale from under the axis.
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    shareWithGroups(m_view, studio.selection);
    m_summary->setObjectName("timelineSummary");
    auto *summary = new QHBoxLayout;
    summary->setContentsMargins(12, 4, 12, 0);
    summary->addWidget(m_summary);
    content()->addLayout(summary);
    content()->addWidget(m_axis);
    addView(m_view);

    m_clock.setInterval(200);
    connect(&m_clock, &QTimer::timeout, this, &TimelinePane::repaintChart);
    connect(&m_clock, &QTimer::timeout, this, &TimelinePane::followWork);
    connect(m_view->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_following = false; });
    connect(studio.selection, &Selection::changed, this, [this] { m_following = false; });
    connect(m_run, &RunModel::switched, &m_reload, &WhenInSight::request);
    reload();
}

void TimelinePane::reload()
{
    m_model.reload();
    m_following = m_run->isLive();
    if (m_run->isLive())
        m_clock.start();
    else
        m_clock.stop();
    repaintChart();
    if (m_model.rowCount() > 0)
        showContent();
    else
        showPlaceholder(
            {"timeline", tr("Apply a plan, or open a run from History, to see where its time went.")});
}

void TimelinePane::followWork()
{
    for (int row = 0; m_following && m_reload.isInSight() && row < m_model.rowCount(); ++row) {
        const Resource *resource = m_run->resources()->find(m_model.lane(row).address);
        if (resource && resource->isActive())
            return m_view->scrollTo(m_model.index(row), RowView::PositionAtTop);
    }
}

void TimelinePane::repaintChart()
{
    if (!m_reload.isInSight())
        return;
    const QString path = m_model.criticalLabels().join(QStringLiteral("  ›  "));
    const QString pathPattern = m_run->isLive() ? tr("Likely critical path: %1") : tr("Critical path: %1");
    m_summary->setText(
        dotted({m_run->isRehearsal() ? tr("Rehearsal, at the sandbox's pace")
                : m_run->isPast()    ? pastRunText(m_run->shown().summary)
                                     : QString(),
                m_run->isLive() ? QString() : tr("Took %1").arg(briefTimeText(m_run->elapsed())),
                path.isEmpty() ? QString() : pathPattern.arg(path)}));
    m_summary->setTone(m_run->isRehearsal() ? Tone::Simulated
                       : m_run->isPast()    ? Tone::Replace
                                            : Tone::Muted);
    m_axis->update();
    m_view->viewport()->update();
}

} // namespace sw
