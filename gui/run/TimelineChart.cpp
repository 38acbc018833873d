#include "gui/run/TimelineChart.h"

#include "gui/graph/CardParts.h"
#include "gui/models/RunWording.h"
#include "gui/models/Wording.h"
#include "gui/theme/Icons.h"
#include "model/Translation.h"

#include <QAbstractItemView>
#include <QPainter>

using namespace std::chrono_literals;

namespace sw {
namespace {

QList<std::pair<NodeState, QString>> timelineLegend()
{
    return {{NodeState::Waiting, Tr::tr("Waiting")},
            {NodeState::Working, Tr::tr("Working")},
            {NodeState::Retrying, Tr::tr("Retrying")}};
}

/// The states differ in shape as well as colour: a thread, a bar, and a hatched bar.
void paintSpan(QPainter *painter, QRectF bar, NodeState state, Tone tone)
{
    if (state == NodeState::Waiting)
        return painter->fillRect(QRectF(bar.left(), bar.center().y() - 1, bar.width(), 2), colors().border());
    bar.setWidth(qMax(bar.width(), 2.0));
    if (state == NodeState::Working)
        return painter->fillRect(bar, colors().of(tone));
    painter->fillRect(bar, colors().amber);
    painter->fillRect(bar, QBrush(colors().surface, Qt::BDiagPattern));
}

} // namespace

TimeScale::TimeScale(const RunModel &run, int width, const QFontMetrics &metrics)
    : left(std::clamp(width * 3 / 10, 15 * metrics.height(), 20 * metrics.height())),
      right(qMax(width - 5 * metrics.height(), left + 1))
{
    static constexpr Duration steps[]{100ms, 200ms, 500ms, 1s,   2s,    5s,    10s,   15s,
                                      30s,   1min,  2min,  5min, 10min, 15min, 30min, 1h};
    const Duration toCome = run.isLive() ? run.timeLeft().value_or(0ms) : 0ms;
    const Duration length = std::max(run.elapsed() + toCome, run.isLive() ? Duration(5s) : 100ms);
    const Duration shortest = std::max(length / qMax((right - left) / (5 * metrics.height()), 1),
                                       length >= 5s ? Duration(1s) : 0ms);
    const Duration *fitting = std::ranges::lower_bound(steps, shortest);
    step = fitting == std::end(steps) ? std::chrono::ceil<std::chrono::hours>(shortest) : *fitting;
    // During a run it grows a tick at a time, so that the bars do not creep.
    end = run.isLive() ? (length / step + 1) * step : length;
}

qreal TimeScale::xOf(Duration time) const
{
    return left + qreal(right - left) * qreal(std::min(time, end).count()) / qreal(end.count());
}

TimelineDelegate::TimelineDelegate(const TimelineModel *model, const RunModel *run, QObject *parent)
    : QStyledItemDelegate(parent), m_model(model), m_run(run)
{
}

QSize TimelineDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const
{
    return {0, option.fontMetrics.height() + 6};
}

void TimelineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                             const QModelIndex &index) const
{
    const TimeScale scale(*m_run, option.rect.width(), option.fontMetrics);
    const QRect row = option.rect;
    const TimelineModel::Lane &lane = m_model->lane(index.row());
    const Badge badge = m_model->badge(index.row());
    const bool critical = m_model->isCritical(index.row());
    const QList<TimeSpan> spans = m_model->spans(index.row());
    const Duration worked = timeIn(spans, NodeState::Working) + timeIn(spans, NodeState::Retrying);
    const bool begun = std::ranges::count(spans, NodeState::Working, &TimeSpan::state) > 0;
    painter->save();

    paintGlyph(painter, QRectF(12, row.top(), 14, row.height()), lane.glyph, colors().muted);
    paintGlyph(painter, QRectF(scale.left - 22, row.top(), 12, row.height()), badge.glyph,
               colors().of(badge.tone));
    if (critical)
        paintGlyph(painter, QRectF(scale.left - 40, row.top(), 12, row.height()), "critical-path",
                   criticalColor());
    const QRect name(34, row.top(), scale.left - 78, row.height());
    painter->setFont(fontFor(critical ? TextStyle::Strong : TextStyle::Body));
    painter->setPen(begun ? colors().text : colors().muted);
    painter->drawText(
        name, Qt::AlignVCenter,
        painter->fontMetrics().elidedText(lane.label.left(200).simplified(), Qt::ElideRight, name.width()));

    for (Duration tick{0}; tick <= scale.end; tick += scale.step)
        painter->fillRect(qRound(scale.xOf(tick)), row.top(), 1, row.height(), colors().hairline());
    const qreal inset = std::round(row.height() / 4.0);
    for (const TimeSpan &span : spans) {
        const QRectF bar(QPointF(std::round(scale.xOf(span.from)), row.top() + inset),
                         QPointF(std::round(scale.xOf(span.to)), row.top() + row.height() - inset));
        // Off the critical path, time costs the run nothing, so those bars step back.
        painter->setOpacity(critical || span.state != NodeState::Working || badge.tone == Tone::Danger ? 1
                                                                                                       : 0.5);
        paintSpan(painter, bar, span.state, badge.tone == Tone::Danger ? Tone::Danger : Tone::Accent);
    }
    painter->setOpacity(1);
    if (begun) {
        painter->setFont(fontFor(TextStyle::Small));
        painter->setPen(colors().muted);
        painter->drawText(row.adjusted(0, 0, -12, 0), Qt::AlignVCenter | Qt::AlignRight,
                          briefTimeText(worked));
    }
    painter->restore();
}

TimelineAxis::TimelineAxis(const RunModel *run, const QAbstractItemView *view) : m_run(run), m_view(view)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize TimelineAxis::sizeHint() const
{
    return {0, fontMetrics().height() + 8};
}

void TimelineAxis::paintEvent(QPaintEvent *)
{
    const TimeScale scale(*m_run, m_view->viewport()->width(), m_view->fontMetrics());
    QPainter painter(this);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colors().muted);
    painter.fillRect(0, height() - 1, width(), 1, colors().hairline());
    int x = 12;
    for (const auto &[state, word] : timelineLegend()) {
        const int wordWidth = painter.fontMetrics().horizontalAdvance(word);
        if (x + 12 + wordWidth > scale.left)
            break;
        paintSpan(&painter, QRectF(x, height() / 2.0 - 4, 8, 8), state, Tone::Accent);
        painter.drawText(QRect(x + 12, 0, wordWidth + 2, height()), Qt::AlignVCenter, word);
        x += wordWidth + 20;
    }
    for (Duration tick{0}; tick <= scale.end; tick += scale.step) {
        const int at = qRound(scale.xOf(tick));
        painter.fillRect(at, 6, 1, height() - 6, colors().hairline());
        painter.drawText(QRect(at + 4, 0, width(), height()), Qt::AlignVCenter,
                         scale.step < 1s && tick > 0s ? briefTimeText(tick) : elapsedText(tick));
    }
}

} // namespace sw
