#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace sw {

/// Brings a pane up to date once for a burst of changes, and not while it is closed or behind another tab.
class WhenSeen final : public QObject {
public:
    WhenSeen(QWidget *pane, std::function<void()> update);

    void request();
    /// Does now what has been requested, seen or not.
    void flush();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::function<void()> m_update;
    QTimer m_soon;
    bool m_stale = true;
};

} // namespace sw
