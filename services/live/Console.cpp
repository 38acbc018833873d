#include "services/live/Console.h"

#include "model/Translation.h"
#include "services/drivers/RestDriver.h"
#include "services/machines/TerminalCodes.h"

#include <array>

namespace sw {
namespace {

constexpr int novaWithRemoteConsoles = 6;

struct Viewer {
    const char *protocol;
    const char *type;
    const char *oldAction;
};

ApiRequest viewerRequest(const QString &id, const Viewer &viewer, int microversion)
{
    const Kind &server = kindNamed("server");
    ApiRequest request =
        microversion < novaWithRemoteConsoles
            ? requestFor(server, "POST", {id, "action"},
                         QJsonObject{{viewer.oldAction, QJsonObject{{"type", viewer.type}}}})
            : requestFor(server, "POST", {id, "remote-consoles"},
                         QJsonObject{{"remote_console",
                                      QJsonObject{{"protocol", viewer.protocol}, {"type", viewer.type}}}});
    request.repeatable = true;
    return request;
}

Result<QUrl> viewerAddress(const QJsonObject &body)
{
    const QUrl url(body[body.contains("console") ? "console" : "remote_console"]["url"].toString());
    if (url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https"))
        return url;
    return Diagnostic::error(
        "console-not-web",
        Tr::tr("The cloud's console is not at an http or https address, so it was not opened."),
        Tr::tr("Use the cloud's dashboard, or tell its operator."));
}

} // namespace

Task<Result<QString>> readConsoleLog(Destination destination, QString id)
{
    // A line has no limit of its own.
    constexpr qsizetype longest = 1 << 19;
    Visit visit(destination);
    if (const Status connected = co_await visit.connect(false); !connected)
        co_return connected.diagnostics();
    const QJsonObject body{{"os-getConsoleOutput", QJsonObject{{"length", consoleLogLines}}}};
    ApiRequest request = requestFor(kindNamed("server"), "POST", {id, "action"}, body);
    request.repeatable = true;
    const ApiReply reply = co_await visit.errandFor(id).send(request);
    if (!reply.ok())
        co_return visit.redactor().clean(Diagnostics{reply.problem});
    co_return visit.redactor().clean(withoutTerminalCodes(reply.body["output"].toString())).right(longest);
}

Task<Result<QUrl>> openWebConsole(Destination destination, QString id)
{
    Visit visit(destination);
    if (const Status connected = co_await visit.connect(false); !connected)
        co_return connected.diagnostics();
    const Errand errand = visit.errandFor(id);
    co_return co_await requestWebConsole(&errand, id);
}

Task<Result<QUrl>> requestWebConsole(const Errand *errand, QString id)
{
    static constexpr std::array viewers{Viewer{"vnc", "novnc", "os-getVNCConsole"},
                                        Viewer{"spice", "spice-html5", "os-getSPICEConsole"}};
    const Result<int> version = co_await errand->cloud->microversion(Service::Compute, errand->caller);
    if (!version)
        co_return version.diagnostics();
    for (const Viewer &viewer : viewers) {
        const ApiReply reply = co_await errand->send(viewerRequest(id, viewer, *version));
        if (reply.ok())
            co_return viewerAddress(reply.body);
        if (reply.status != 400 && reply.status != 501)
            co_return reply.problem;
    }
    co_return Diagnostic::error("no-web-console", Tr::tr("This cloud offers no web console."),
                                Tr::tr("The console log shows what the server has written."));
}

} // namespace sw
