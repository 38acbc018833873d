#include "gui/widgets/WhenInSight.h"

#include <QEvent>
#include <QWidget>

namespace sw {

WhenInSight::WhenInSight(QWidget *pane, std::function<void()> refresh)
    : m_pane(pane), m_refresh(std::move(refresh))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &WhenInSight::request);
    pane->installEventFilter(this);
}

bool WhenInSight::isInSight() const
{
    const QWidget *window = m_pane->window();
    return m_pane->isVisible()
           && window->rect().intersects({m_pane->mapTo(window, QPoint()), m_pane->size()});
}

void WhenInSight::request()
{
    m_pause.stop();
    m_due = !isInSight();
    if (!m_due)
        m_refresh();
}

void WhenInSight::requestSoon()
{
    if (!m_pause.isActive())
        m_pause.start();
}

bool WhenInSight::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == m_pane && type == QEvent::Show && m_pane->parentWidget())
        m_pane->parentWidget()->installEventFilter(this);
    if (type == QEvent::Hide) {
        m_wasInSight = false;
    } else if (type == QEvent::Show || type == QEvent::Move || type == QEvent::Resize) {
        const bool inSight = isInSight();
        if (!std::exchange(m_wasInSight, inSight) && inSight)
            emit cameIntoSight();
        if (m_due)
            request();
    }
    return false;
}

} // namespace sw
