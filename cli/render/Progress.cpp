#include "cli/render/Progress.h"

#include "cli/render/RunText.h"
#include "cli/render/Wording.h"
#include "model/Translation.h"

#include <algorithm>

namespace sw::cli {
namespace {

constexpr qsizetype mostLiveRows = 16;
constexpr qsizetype mostUnprintedLines = 500;
constexpr qsizetype mostRemindedResources = 3;

} // namespace

Progress::Progress(Terminal &terminal, Clock &clock, qsizetype total)
    : m_terminal(terminal), m_clock(clock), m_live(terminal.size(Stream::Output).has_value()), m_total(total),
      m_start(clock.elapsed()), m_lastPrinted(m_start)
{
    if (total > 0)
        m_terminal.print(Stream::Output, Page{Line()});
    tickLater();
}

Progress::~Progress()
{
    m_terminal.clearStatus();
    m_terminal.print(Stream::Output, m_unprinted);
}

void Progress::show(const RunEvent &event)
{
    if (!event.output.isEmpty())
        return showOutput(event);
    const bool wasWorking = m_working.remove(event.address) > 0;
    m_waiting.remove(event.address);
    if (event.state == NodeState::Waiting) {
        m_waiting[event.address] = event;
        return;
    }
    if (event.state == NodeState::Working || event.state == NodeState::Retrying)
        m_working[event.address] = {event, m_clock.elapsed() - event.elapsed};
    m_done += event.state == NodeState::Done;
    m_failed += event.state == NodeState::Failed;
    // What never began is only counted, or one Ctrl-C would fill the screen.
    if (event.state == NodeState::Cancelled && !wasWorking)
        return;

    if (!m_live) {
        m_terminal.print(Stream::Output, Page{eventLine(event, event.elapsed)});
        m_lastPrinted = m_clock.elapsed();
    } else if (event.state != NodeState::Working) {
        m_unprinted += eventLine(event, event.elapsed);
    }
}

void Progress::showOutput(const RunEvent &event)
{
    if (!m_live) {
        m_terminal.print(Stream::Output, printedLines(event));
        m_lastPrinted = m_clock.elapsed();
        return;
    }
    m_unprinted += printedLines(event);
    // Writing blocks, which holds a flood back to the terminal's pace.
    if (m_unprinted.size() >= mostUnprintedLines)
        redraw();
}

void Progress::redraw()
{
    const qsizetype rows = m_terminal.size(Stream::Output).value_or(QSize()).height();
    m_terminal.redraw(Stream::Output, std::exchange(m_unprinted, {}),
                      liveList(std::min(rows - 3, mostLiveRows)));
}

void Progress::tickLater()
{
    const Duration delay = m_live ? redrawInterval : m_lastPrinted + reminderInterval - m_clock.elapsed();
    m_clock.after(std::max(delay, Duration(1)), &m_timerContext, [this] {
        if (m_live) {
            redraw();
        } else if (m_clock.elapsed() - m_lastPrinted >= reminderInterval) {
            m_terminal.print(Stream::Output, Page{reminder()});
            m_lastPrinted = m_clock.elapsed();
        }
        tickLater();
    });
}

Page Progress::liveList(qsizetype rows) const
{
    Page list;
    for (auto next = m_working.begin(); next != m_working.end() && list.size() < rows; ++next)
        list += eventLine(next->event, m_clock.elapsed() - next->began);
    for (auto next = m_waiting.begin(); next != m_waiting.end() && list.size() < rows; ++next)
        list += eventLine(*next, {});
    return Page{Line()} + list + Page{Line{{totals(), Style::Strong}}};
}

Line Progress::reminder() const
{
    QStringList working;
    for (const Pending &pending : m_working) {
        const QString detail = pending.event.detail.simplified();
        working += detail.isEmpty() ? pending.event.address : pending.event.address + " (" + detail + ')';
    }
    return {{working.isEmpty() ? totals() : totals() + ": " + shortList(working, mostRemindedResources)}};
}

QString Progress::totals() const
{
    QStringList parts{Tr::tr("%1 of %2 done after %3")
                          .arg(m_done)
                          .arg(m_total)
                          .arg(durationText(m_clock.elapsed() - m_start))};
    if (m_failed > 0)
        parts += Tr::tr("%1 failed").arg(m_failed);
    if (!m_waiting.isEmpty())
        parts += Tr::tr("%1 waiting").arg(m_waiting.size());
    if (!m_working.isEmpty())
        parts += Tr::tr("%1 in progress").arg(m_working.size());
    return parts.join(", ");
}

} // namespace sw::cli
