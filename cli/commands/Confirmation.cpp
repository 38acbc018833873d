#include "cli/commands/Confirmation.h"

#include "cli/render/PlanText.h"
#include "model/Translation.h"
#include "services/async/Wakeup.h"

#include <QFutureWatcher>
#include <QScopeGuard>

namespace sw::cli {
namespace {

template <typename T>
Task<std::optional<T>> awaitInput(QFuture<T> answer, Cancellation cancellation)
{
    Wakeup wakeup;
    QFutureWatcher<T> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &wakeup, &Wakeup::wake);
    watcher.setFuture(answer);
    cancellation.notify(&wakeup);
    co_await wakeup;
    if (cancellation.isRequested() || answer.resultCount() == 0)
        co_return std::nullopt;
    co_return answer.result();
}

} // namespace

Task<std::optional<QString>> readAnswer(Console *console, Cancellation cancellation)
{
    return awaitInput(console->readLine(), std::move(cancellation));
}

Task<QByteArray> readBytes(Console *console, Cancellation cancellation)
{
    co_return (co_await awaitInput(console->readSome(), cancellation)).value_or(QByteArray());
}

Task<QString> askHidden(Terminal *terminal, QString question, Cancellation cancellation)
{
    Console &console = terminal->console();
    console.hideInput(true);
    const auto restore = qScopeGuard([&console] { console.hideInput(false); });
    terminal->prompt({{question, Style::Strong}});
    QString answer = (co_await readAnswer(&console, cancellation)).value_or(QString());
    terminal->print(Stream::Error, Page{Line()});
    if (answer.endsWith(u'\r'))
        answer.chop(1);
    co_return answer;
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
