#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace sw {

/// Puts off a pane's refresh until the pane can be seen. A dock behind another's tab counts as visible to
/// Qt, which only moves it out of the window.
class WhenInSight final : public QObject {
    Q_OBJECT

public:
    WhenInSight(QWidget *pane, std::function<void()> refresh);

    bool isInSight() const;
    /// Refreshes now if the pane is in sight.
    void request();
    /// The same within a moment, and once for any number of calls.
    void requestSoon();

signals:
    void cameIntoSight();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_pane;
    std::function<void()> m_refresh;
    bool m_due = true;
    bool m_wasInSight = false;
    QTimer m_pause;
};

} // namespace sw
