#pragma once

#include "cli/terminal/Terminal.h"
#include "services/async/Clock.h"

#include <QObject>

namespace sw::cli {

/// For as long as it lives, says on stderr what a slow step is doing. A quick one prints nothing.
class Activity {
public:
    Activity(Terminal &terminal, Clock &clock);
    ~Activity();
    Q_DISABLE_COPY_MOVE(Activity)

    void set(const QString &text) { m_text = text; }

private:
    void showLater();

    Terminal &m_terminal;
    Clock &m_clock;
    Duration m_start;
    QString m_text;
    QObject m_timerContext;
};

} // namespace sw::cli
