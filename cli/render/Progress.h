#pragma once

#include "cli/terminal/Terminal.h"
#include "services/exchange/Reports.h"

#include <QMap>
#include <QObject>

namespace sw::cli {

/// Shows a run for as long as it lives. On a terminal, output and what has ended scroll up above a live list
/// of the rest. In a pipe each piece of news is a line, and one more line breaks a long silence.
class Progress {
public:
    Progress(Terminal &terminal, Clock &clock, qsizetype total);
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    void show(const RunEvent &event);

private:
    struct Pending {
        RunEvent event;
        Duration began; ///< On the clock.
    };

    void showOutput(const RunEvent &event);
    void redraw();
    void tickLater();
    Page liveList(qsizetype rows) const;
    Line reminder() const;
    QString totals() const;

    Terminal &m_terminal;
    Clock &m_clock;
    bool m_live;
    qsizetype m_total;
    qsizetype m_done = 0;
    qsizetype m_failed = 0;
    Duration m_start;
    Duration m_lastPrinted;
    QMap<QString, Pending> m_working;
    QMap<QString, RunEvent> m_waiting;
    Page m_unprinted;
    QObject m_timerContext;
};

} // namespace sw::cli
