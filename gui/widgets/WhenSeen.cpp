#include "gui/widgets/WhenSeen.h"

#include <QEvent>

namespace sw {

WhenSeen::WhenSeen(QWidget *pane, std::function<void()> update) : m_update(std::move(update))
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this, pane] {
        // A dock behind another tab counts as visible, but lies outside the window.
        if (!pane->visibleRegion().isEmpty())
            flush();
    });
    pane->installEventFilter(this);
}

void WhenSeen::request()
{
    m_stale = true;
    m_soon.start();
}

void WhenSeen::flush()
{
    if (std::exchange(m_stale, false))
        m_update();
}

bool WhenSeen::eventFilter(QObject *, QEvent *event)
{
    if (m_stale && (event->type() == QEvent::Paint || event->type() == QEvent::Show))
        m_soon.start();
    return false;
}

} // namespace sw
