#pragma once

#include "cli/ExitCode.h"
#include "cli/arguments/Invocation.h"
#include "cli/terminal/Terminal.h"
#include "services/async/Clock.h"

namespace sw::cli {

/// What a command works with. It outlives the command's task.
class Context {
public:
    Context(const Invocation &invocation, Terminal &terminal, Clock &clock);

    const Invocation &invocation() const { return m_invocation; }
    Terminal &terminal() const { return m_terminal; }
    Clock &clock() const { return m_clock; }

    /// From now on, Ctrl-C asks this to stop instead of ending the process.
    Cancellation cancelOnInterrupt() const;
    /// Whether somebody is there to see a question and type an answer.
    bool isInteractive() const;
    void print(const Page &page) const;
    /// Prints them on stderr.
    void report(const Diagnostics &diagnostics) const;
    /// Reports them, with --json on stdout as well.
    ExitCode fail(const Diagnostics &diagnostics) const;

private:
    const Invocation &m_invocation;
    Terminal &m_terminal;
    Clock &m_clock;
};

} // namespace sw::cli
