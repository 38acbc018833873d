#include "cli/commands/Context.h"

#include "cli/arguments/Command.h"
#include "cli/render/DiagnosticText.h"
#include "cli/render/Json.h"
#include "model/Translation.h"

#include <algorithm>

namespace sw::cli {

Context::Context(const Invocation &invocation, Terminal &terminal, Clock &clock)
    : m_invocation(invocation), m_terminal(terminal), m_clock(clock)
{
}

Cancellation Context::cancelOnInterrupt() const
{
    const Cancellation cancellation;
    m_terminal.console().catchInterrupts([this, cancellation] {
        const Line notice{{Tr::tr("Stopping cleanly. Press Ctrl-C again to stop at once."), Style::Warning}};
        m_terminal.print(Stream::Error, Page{Line(), notice});
        cancellation.request();
    });
    return cancellation;
}

bool Context::isInteractive() const
{
    return m_terminal.console().echoesInput() && m_terminal.console().size(Stream::Error);
}

void Context::print(const Page &page) const
{
    m_terminal.print(Stream::Output, page);
}

void Context::report(const Diagnostics &diagnostics) const
{
    m_terminal.print(Stream::Error, diagnosticText(diagnostics, m_invocation.stack.file));
}

ExitCode Context::fail(const Diagnostics &diagnostics) const
{
    report(diagnostics);
    if (m_invocation.json && m_invocation.command && m_invocation.command->printsEvents) {
        const bool cancelled = std::ranges::count(diagnostics, "cancelled", &Diagnostic::code) > 0;
        const auto outcome = cancelled ? RunResult::Outcome::Cancelled : RunResult::Outcome::Failed;
        m_terminal.printJsonLine(summaryEvent({.outcome = outcome, .diagnostics = diagnostics}));
    } else if (m_invocation.json) {
        m_terminal.printJson({{"diagnostics", diagnosticsJson(diagnostics)}});
    }
    return ExitCode::Failed;
}

} // namespace sw::cli
