#include "services/openstack/Replies.h"

#include "model/Translation.h"

#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace sw {
namespace {

using Outcome = ApiReply::Outcome;

/// One line of bounded length, with nothing that a terminal would act on.
QString oneLine(const QString &text)
{
    static const QRegularExpression controls("[\\p{Cc}\\p{Cf}]");
    constexpr qsizetype longest = 1000;
    const QString line = text.left(8 * longest).replace(controls, " ").simplified();
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

QString withoutMarkup(const QString &html)
{
    static const QRegularExpression markup("<(head|script|style)\\b.*?</\\1>|<[^<>]*>",
                                           QRegularExpression::DotMatchesEverythingOption
                                               | QRegularExpression::CaseInsensitiveOption);
    return html.left(8000).replace(markup, " ");
}

QDateTime parseHttpDate(const QByteArray &header)
{
    const QStringList parts = QString::fromLatin1(header).split(u' ', Qt::SkipEmptyParts);
    return QDateTime(QLocale::c().toDate(parts.mid(1, 3).join(u' '), "d MMM yyyy"),
                     QTime::fromString(parts.value(4), "HH:mm:ss"), QTimeZone::utc());
}

std::optional<Duration> parseRetryAfter(const HttpHeaders &headers, const QDateTime &now)
{
    const QByteArray header = headers.value("retry-after").trimmed();
    bool isNumber = false;
    if (const uint seconds = header.toUInt(&isNumber); isNumber)
        return std::chrono::seconds(seconds);
    const QDateTime until = parseHttpDate(header);
    if (!until.isValid())
        return std::nullopt;
    // Against the server's own clock, where it tells it: ours may be off.
    const QDateTime sentAt = parseHttpDate(headers.value("date"));
    return Duration(std::max<qint64>(0, (sentAt.isValid() ? sentAt : now).msecsTo(until)));
}

/// A 404 gets a type only in the shape that this service uses for a missing object. The other shapes come
/// from an unknown route or a gateway, and do not mean that the object is gone.
void readServiceError(Service service, const QByteArray &bytes, ApiReply &reply)
{
    const QJsonObject &body = reply.body;
    const QString key = body.size() == 1 ? body.constBegin().key() : QString();
    const QJsonValue inner = body.value(key);
    bool ownShape = false;
    if (key == u"NeutronError") {
        reply.errorType = inner["type"].toString();
        reply.message = inner.isString() ? inner.toString() : inner["message"].toString();
        ownShape = reply.errorType != u"HTTPNotFound";
    } else if (service == Service::LoadBalancer
               && (body.contains("faultstring") || body.contains("description"))) {
        // Octavia has two shapes, and an unknown route differs only in its words.
        reply.errorType = body["faultcode"].toString("Client");
        reply.message = body["faultstring"].toString(body["description"].toString());
        ownShape = reply.message.endsWith(u" not found.");
    } else if (service == Service::Dns && body["type"].isString()) {
        reply.errorType = body["type"].toString();
        reply.message = body["errors"]["errors"][0]["message"].toString(body["message"].toString());
        ownShape = reply.errorType.endsWith(u"_not_found");
    } else if (inner["message"].isString()) {
        reply.errorType = key == u"error" ? inner["title"].toString() : key;
        reply.message = inner["message"].toString();
        ownShape = key != u"error" || service == Service::Identity;
    } else if (body.value("message").isString()) {
        reply.errorType = body.value("title").toString();
        reply.message = withoutMarkup(body.value("message").toString());
        ownShape =
            service == Service::Image && reply.message.trimmed() != u"The resource could not be found.";
    } else {
        reply.message = withoutMarkup(QString::fromUtf8(bytes.left(8000)));
    }
    reply.errorType = reply.status == 404 && !ownShape ? QString() : oneLine(reply.errorType);
    reply.message = oneLine(reply.message);
}

bool isOverQuota(Service service, const ApiReply &reply)
{
    static const QRegularExpression quotaWords("quota exceeded|exceeds? .*quota|maximum number of .* exceed",
                                               QRegularExpression::CaseInsensitiveOption);
    if (reply.status == 403)
        return (service == Service::Compute && reply.message.contains(quotaWords))
               || (service == Service::LoadBalancer && reply.message.startsWith(u"Quota has been met"));
    if (reply.status == 413)
        return reply.errorType == u"overLimit" || reply.errorType == u"over_quota"
               || (service == Service::Image && !reply.errorType.isEmpty());
    return reply.errorType == u"OverQuota";
}

std::pair<QString, QString> codeAndHint(Service service, const ApiReply &reply)
{
    if (isOverQuota(service, reply))
        return {"quota-exceeded", Tr::tr("Free some of the project's resources, or ask for a higher quota.")};
    if (reply.status >= 500 || reply.status == 408)
        return {"service-failed",
                Tr::tr("Try again later. If it persists, show this to the cloud's operator.")};
    switch (reply.status) {
    case 401:
        return {"token-rejected", Tr::tr("The service refuses even a new token. Tell the cloud's operator.")};
    case 403:
        return {"forbidden", Tr::tr("Check that your roles in the project allow this.")};
    case 404:
        if (reply.errorType.isEmpty())
            return {"route-not-found",
                    Tr::tr("Check the service's endpoint, and that the cloud has this feature.")};
        return {"not-found", Tr::tr("Check the name or ID, then plan again to see what the cloud holds.")};
    case 409:
    case 412:
        return {"conflict",
                Tr::tr("Resolve the conflict, or wait for other work on the object, then try again.")};
    case 429:
        return {"rate-limited", Tr::tr("Try again later, or with a lower parallelism.")};
    default:
        return {"request-refused", Tr::tr("Correct what the message names, then try again.")};
    }
}

void explainStatus(Service service, const HttpResponse &response, Answer &answer)
{
    ApiReply &reply = answer.reply;
    readServiceError(service, response.body, reply);
    answer.cause = Tr::tr("%1 answered HTTP %2").arg(serviceTitle(service)).arg(reply.status);
    const auto [code, hint] = codeAndHint(service, reply);
    reply.problem = Diagnostic::error(code, reply.message.isEmpty() ? answer.cause : reply.message, hint);
    reply.outcome = reply.status >= 500 || reply.status == 408 ? Outcome::Unknown : Outcome::Refused;
    answer.transient = code == u"rate-limited" || (code == u"service-failed" && reply.status != 501);
}

void explainRedirect(Service service, const HttpRequest &request, Answer &answer)
{
    ApiReply &reply = answer.reply;
    const QUrl target = request.url.resolved(QUrl::fromEncoded(answer.headers.value("location")));
    reply.message =
        Tr::tr("%1 redirects the request to %2")
            .arg(serviceTitle(service),
                 oneLine(target.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment)));
    reply.problem =
        Diagnostic::error("redirect-refused", reply.message,
                          Tr::tr("The redirect was not followed. If you trust that address, set it "
                                 "as auth_url or as the service's endpoint override."));
    // These two may also mean "done, now look there".
    const bool mayHaveActed = !request.isRead() && (reply.status == 302 || reply.status == 303);
    reply.outcome = mayHaveActed ? Outcome::Unknown : Outcome::Refused;
}

Diagnostic faultProblem(const QString &title, const HttpRequest &request, const HttpResponse &response)
{
    const auto error = [&](const char *code, const QString &message, const QString &hint) {
        return Diagnostic::error(code, message.arg(title, originOf(request.url), oneLine(response.cause)),
                                 hint);
    };
    const QString checkNetwork = Tr::tr("Check the address, your network, and any VPN or proxy.");
    const QString tryLater =
        Tr::tr("Try again. If it persists, check the network and any load balancer on the way.");
    switch (response.fault) {
    case HttpFault::Cancelled:
        return cancelledProblem();
    case HttpFault::Misconfigured:
        return response.setting;
    case HttpFault::Unreachable:
        return error("cloud-unreachable", Tr::tr("Cannot reach %1 at %2: %3"), checkNetwork);
    case HttpFault::ProxyFailed:
        return error("proxy-failed", Tr::tr("Cannot reach %1 at %2 through the proxy: %3"),
                     Tr::tr("Check http_proxy and https_proxy, or list the cloud in no_proxy."));
    case HttpFault::Untrusted:
        return error(
            "untrusted-certificate", Tr::tr("The certificate of %1 at %2 is not trusted: %3"),
            Tr::tr("Check the host name. For a private authority, set cacert in clouds.yaml, or OS_CACERT."));
    case HttpFault::HandshakeFailed:
        return error("tls-failed", Tr::tr("Cannot agree on TLS with %1 at %2: %3"),
                     Tr::tr("Check that the port serves HTTPS, and set cert and key if the cloud asks for a "
                            "client certificate."));
    case HttpFault::Closed:
        return Diagnostic::error("connection-lost", Tr::tr("%1 closed the connection").arg(title), tryLater);
    case HttpFault::TimedOut:
        return Diagnostic::error(
            "request-timed-out",
            Tr::tr("%1 did not answer within %2 s").arg(title).arg(request.deadline.count() / 1000.0),
            Tr::tr("Try again. For a slow cloud, raise api_timeout in clouds.yaml."));
    case HttpFault::TooLarge:
        return Diagnostic::error("reply-too-large",
                                 Tr::tr("%1 sent a reply that is too large to read").arg(title),
                                 Tr::tr("Check the service's endpoint."));
    case HttpFault::None:
    case HttpFault::Broken:
        break;
    }
    return error("connection-lost", Tr::tr("The connection to %1 at %2 failed: %3"), checkNetwork);
}

void explainFault(Service service, const HttpRequest &request, const HttpResponse &response, Answer &answer)
{
    using enum HttpFault;
    const auto isOneOf = [&](const QList<HttpFault> &faults) { return faults.contains(response.fault); };
    ApiReply &reply = answer.reply;
    reply.problem = faultProblem(serviceTitle(service), request, response);
    answer.cause = reply.message = reply.problem.message;
    answer.transient = !isOneOf({Cancelled, Misconfigured, Untrusted, TooLarge});
    if (response.fault == Cancelled)
        reply.outcome = Outcome::Cancelled;
    else
        reply.outcome = isOneOf({Closed, TimedOut, TooLarge, Broken}) ? Outcome::Unknown : Outcome::Refused;
}

void explainUnreadable(Service service, Answer &answer)
{
    ApiReply &reply = answer.reply;
    answer.cause = reply.message =
        Tr::tr("%1 sent a reply that is not whole JSON").arg(serviceTitle(service));
    reply.problem = Diagnostic::error("unreadable-reply", reply.message,
                                      Tr::tr("Check the service's endpoint, and any proxy on the way."));
    reply.outcome = Outcome::Unknown;
    answer.transient = true;
}

/// Whether a 2xx that holds no JSON object is whole all the same.
bool needsNoJson(const HttpRequest &request, const HttpResponse &response)
{
    const QByteArray body = response.body.trimmed();
    if (response.status == 202 || response.status == 204)
        return !body.startsWith('{');
    return (body.isEmpty() || body == "null") && (request.method == "PUT" || request.method == "DELETE");
}

} // namespace

Answer interpret(Service service, const HttpRequest &request, const HttpResponse &response,
                 const QDateTime &now)
{
    Answer answer{.fault = response.fault, .headers = response.headers};
    ApiReply &reply = answer.reply;
    reply.status = response.status;
    reply.requestId = oneLine(QString::fromLatin1(
        response.headers.value("x-openstack-request-id", response.headers.value("x-compute-request-id"))));
    reply.retryAfter = parseRetryAfter(response.headers, now);
    const auto json =
        response.fault == HttpFault::None ? QJsonDocument::fromJson(response.body) : QJsonDocument();
    reply.body = json.object();

    if (response.fault != HttpFault::None)
        explainFault(service, request, response, answer);
    else if (response.status / 100 == 3 && response.headers.contains("location"))
        explainRedirect(service, request, answer);
    else if (response.status / 100 != 2)
        explainStatus(service, response, answer);
    else if (!json.isObject() && !needsNoJson(request, response))
        explainUnreadable(service, answer);
    else
        reply.outcome = Outcome::Success;

    if (!reply.ok() && reply.status != 0)
        reply.problem.message += replyReference(service, reply);
    return answer;
}

QString replyReference(Service service, const ApiReply &reply)
{
    QStringList parts{serviceTitle(service)};
    if (reply.status != 0)
        parts += QStringLiteral("HTTP %1").arg(reply.status);
    if (!reply.requestId.isEmpty())
        parts += Tr::tr("request %1").arg(reply.requestId);
    return " (" + parts.join(", ") + u')';
}

Diagnostic cancelledProblem()
{
    return Diagnostic::error("cancelled", Tr::tr("Stopped on request"), Tr::tr("Run it again to go on."));
}

ApiReply unsentReply(const Diagnostic &problem)
{
    return {.outcome = problem.code == u"cancelled" ? Outcome::Cancelled : Outcome::Refused,
            .message = problem.message,
            .problem = problem};
}

} // namespace sw
