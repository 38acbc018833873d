#include "cli/render/Activity.h"

#include "cli/render/Wording.h"
#include "model/Translation.h"

namespace sw::cli {

Activity::Activity(Terminal &terminal, Clock &clock)
    : m_terminal(terminal), m_clock(clock), m_start(clock.elapsed()), m_text(Tr::tr("Planning"))
{
    showLater();
}

Activity::~Activity()
{
    m_terminal.clearStatus();
}

void Activity::showLater()
{
    const bool live = m_terminal.size(Stream::Error).has_value();
    m_clock.after(live ? redrawInterval : reminderInterval, &m_timerContext, [this, live] {
        const Page text{
            Line{{m_text + " (" + durationText(m_clock.elapsed() - m_start) + ')', Style::Muted}}};
        if (live)
            m_terminal.redraw(Stream::Error, {}, text);
        else
            m_terminal.print(Stream::Error, text);
        showLater();
    });
}

} // namespace sw::cli
