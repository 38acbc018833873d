#include "cli/commands/Confirmation.h"

#include "cli/render/PlanText.h"
#include "model/Translation.h"
#include "services/async/Wakeup.h"

#include <QFutureWatcher>

namespace sw::cli {

Task<std::optional<QString>> readAnswer(Console *console, Cancellation cancellation)
{
    const QFuture<QString> answer = console->readLine();
    Wakeup wakeup;
    QFutureWatcher<QString> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &wakeup, &Wakeup::wake);
    watcher.setFuture(answer);
    cancellation.notify(&wakeup);
    co_await wakeup;
    if (cancellation.isRequested() || answer.resultCount() == 0)
        co_return std::nullopt;
    co_return answer.result();
}

Task<Status> confirm(Terminal *terminal, PlanReview plan, Cancellation cancellation)
{
    terminal->print(Stream::Error, confirmationText(plan));
    terminal->prompt({{Tr::tr("Type \"yes\" to go ahead: "), Style::Strong}});

    const std::optional<QString> answer = co_await readAnswer(&terminal->console(), cancellation);
    if (cancellation.isRequested())
        co_return Diagnostic::error("cancelled", Tr::tr("Cancelled; nothing was changed"), {});
    if (!answer || !terminal->console().echoesInput())
        terminal->print(Stream::Error, Page{Line()});
    if (!answer)
        co_return Diagnostic::error("no-answer",
                                    Tr::tr("The input ended with no answer; nothing was changed"),
                                    Tr::tr("To go ahead without being asked, add --auto-approve."));
    if (answer->trimmed().toLower() != "yes")
        co_return Diagnostic::error("not-approved", Tr::tr("The plan was not approved; nothing was changed"),
                                    Tr::tr("Only the whole word \"yes\" approves it."));
    co_return Done{};
}

} // namespace sw::cli
