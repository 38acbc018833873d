#include "services/openstack/Transport.h"

#include "model/Translation.h"
#include "services/async/Wakeup.h"
#include "services/openstack/Proxies.h"
#include "services/openstack/Tls.h"

#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>

#include <cstring>

namespace sw {
namespace {

/// Qt silently resends a request of any verb when the peer closes early, but must rewind the body first.
/// This body refuses. Reads get one too, so that every retry is ours: paced, counted and shown.
class OneShotBody final : public QIODevice {
public:
    explicit OneShotBody(QByteArray bytes) : m_rest(std::move(bytes)) { open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_rest.size(); }

protected:
    qint64 writeData(const char *, qint64) override { return -1; }
    qint64 readData(char *out, qint64 room) override
    {
        if (m_rest.isEmpty())
            return -1;
        const qint64 count = std::min<qint64>(room, m_rest.size());
        std::memcpy(out, m_rest.constData(), size_t(count));
        m_rest.remove(0, count);
        return count;
    }

private:
    QByteArray m_rest;
};

class OneShotFile final : public QFile {
public:
    using QFile::QFile;

    bool reset() override { return false; }
};

/// Wakes once a whole `deadline` has passed in which `moved` was not set.
void wakeOnSilence(Clock *clock, Duration deadline, Wakeup *wakeup, bool *moved)
{
    clock->after(deadline, wakeup, [=] {
        if (std::exchange(*moved, false))
            wakeOnSilence(clock, deadline, wakeup, moved);
        else
            wakeup->wake();
    });
}

struct AbortAndDelete {
    void operator()(QNetworkReply *reply) const
    {
        if (!reply->isFinished())
            reply->abort();
        delete reply;
    }
};

HttpFault faultOf(const QNetworkReply &reply, int status, bool sent)
{
    // Under TLS 1.3 a server rejects the client's certificate after the client's side of the handshake.
    static const QRegularExpression rejection(
        "alert (certificate|bad certificate|unknown ca)|key values mismatch");
    switch (reply.error()) {
    case QNetworkReply::ConnectionRefusedError:
    case QNetworkReply::HostNotFoundError:
        return sent ? HttpFault::Closed : HttpFault::Unreachable;
    case QNetworkReply::ProxyConnectionRefusedError:
    case QNetworkReply::ProxyNotFoundError:
    case QNetworkReply::ProxyAuthenticationRequiredError:
        return HttpFault::ProxyFailed;
    case QNetworkReply::SslHandshakeFailedError:
        return sent ? HttpFault::Broken : HttpFault::HandshakeFailed;
    case QNetworkReply::ContentReSendError:
        // Qt rewinds the body for these two redirects even when it is not to follow them.
        return status == 307 || status == 308 ? HttpFault::None : HttpFault::Closed;
    case QNetworkReply::RemoteHostClosedError:
        return HttpFault::Closed;
    default:
        break;
    }
    if (status == 0)
        return reply.errorString().contains(rejection) ? HttpFault::HandshakeFailed : HttpFault::Broken;
    // Errors from ContentAccessDenied on merely restate the HTTP status.
    const bool whole =
        reply.error() == QNetworkReply::NoError || reply.error() >= QNetworkReply::ContentAccessDenied;
    return whole ? HttpFault::None : HttpFault::Broken;
}

/// Qt has been seen to report a cut body as a success.
bool isCutShort(const HttpResponse &response)
{
    return response.status != 204 && !(response.status / 100 == 3 && response.headers.contains("location"))
           && !response.headers.contains("content-encoding")
           && response.body.size() < response.headers.value("content-length").toLongLong();
}

HttpResponse misconfigured(const Diagnostics &diagnostics)
{
    return {.fault = HttpFault::Misconfigured, .setting = diagnostics.first()};
}

} // namespace

/// A place in the queue, and then the loan of a manager.
class Transport::Ticket {
public:
    explicit Ticket(Transport *transport)
        : m_transport(transport), m_place(transport->m_queue.insert(transport->m_queue.end(), this))
    {
        transport->serveQueue();
    }
    ~Ticket()
    {
        if (manager)
            m_transport->m_idle.push_back(manager);
        else
            m_transport->m_queue.erase(m_place);
        m_transport->serveQueue();
    }
    Q_DISABLE_COPY_MOVE(Ticket)

    QNetworkAccessManager *manager = nullptr;
    Wakeup served;

private:
    Transport *m_transport;
    std::list<Ticket *>::iterator m_place;
};

Transport::Transport(const CloudConfig &config, Clock *clock, ClientOptions options)
    : m_clock(clock), m_options(std::move(options)), m_tlsSettings(config.tls), m_proxies(config.proxies)
{
    m_options.connections = std::max(1, m_options.connections);
    if (!m_options.network)
        m_options.network = [] { return std::make_unique<QNetworkAccessManager>(); };
}

Transport::~Transport() = default;

void Transport::serveQueue()
{
    while (!m_queue.empty()) {
        if (m_idle.empty()) {
            if (std::ssize(m_managers) >= m_options.connections)
                return;
            m_idle.push_back(m_managers.emplace_back(m_options.network()).get());
        }
        // The manager used last is the likeliest to have a live connection.
        Ticket *ticket = m_queue.front();
        ticket->manager = m_idle.back();
        m_queue.pop_front();
        m_idle.pop_back();
        ticket->served.wake();
    }
}

Result<QNetworkRequest> Transport::prepare(const HttpRequest &request, const QNetworkProxy &proxy)
{
    QNetworkRequest prepared(request.url.adjusted(QUrl::RemoveUserInfo));
    prepared.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    prepared.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    prepared.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Without both of these Qt buffers the body, and can then resend it.
    prepared.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    prepared.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
    prepared.setDecompressedSafetyCheckThreshold(m_options.replyBytes);
    prepared.setRawHeader("Accept", "application/json");
    prepared.setRawHeader("Accept-Language", "en"); // Some errors can only be told apart by their words.
    prepared.setRawHeader("User-Agent", "stackwright/" STACKWRIGHT_VERSION);
    if (!request.body.isEmpty())
        prepared.setRawHeader("Content-Type", "application/json");
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        prepared.setRawHeader(name, value);

    if (request.url.scheme() == u"https") {
        if (!m_tls)
            m_tls = loadTls(m_tlsSettings);
        if (!*m_tls)
            return m_tls->diagnostics();
        prepared.setSslConfiguration(**m_tls);
    } else if (proxy.type() == QNetworkProxy::HttpProxy && !proxy.user().isEmpty()) {
        // Qt would wait for a 407 and send the request again.
        prepared.setRawHeader("Proxy-Authorization",
                              "Basic " + (proxy.user() + u':' + proxy.password()).toUtf8().toBase64());
    }
    return prepared;
}

Task<HttpResponse> Transport::exchange(HttpRequest request, Cancellation cancellation)
{
    const auto proxy = proxyFor(request.url, m_proxies);
    if (!proxy)
        co_return misconfigured(proxy.diagnostics());
    auto prepared = prepare(request, *proxy);
    if (!prepared)
        co_return misconfigured(prepared.diagnostics());
    std::unique_ptr<QIODevice> body = std::make_unique<OneShotBody>(request.body);
    if (request.upload) {
        body = std::make_unique<OneShotFile>(request.upload->path);
        if (!body->open(QIODevice::ReadOnly)) {
            co_return misconfigured({Diagnostic::error(
                "file-unreadable",
                Tr::tr("Cannot read \"%1\": %2").arg(request.upload->path, body->errorString()),
                Tr::tr("Check that the file is still there, and its owner and permissions."))});
        }
        prepared->setHeader(QNetworkRequest::ContentLengthHeader, body->size());
        prepared->setRawHeader("Content-Type", "application/octet-stream");
    }

    Ticket ticket(this);
    cancellation.notify(&ticket.served);
    co_await ticket.served;
    if (cancellation.isRequested())
        co_return HttpResponse{.fault = HttpFault::Cancelled};

    ticket.manager->setProxy(*proxy);
    const std::unique_ptr<QNetworkReply, AbortAndDelete> reply(
        ticket.manager->sendCustomRequest(*prepared, request.method, body.get()));
    if (request.upload && request.upload->onProgress)
        QObject::connect(reply.get(), &QNetworkReply::uploadProgress, reply.get(),
                         request.upload->onProgress);
    HttpResponse response = co_await receive(
        reply.get(), request.deadline, request.isRead() || request.upload ? cancellation : Cancellation());
    if (response.fault == HttpFault::Unreachable && proxy->type() != QNetworkProxy::NoProxy)
        response.fault = HttpFault::ProxyFailed;
    co_return std::move(response);
}

Task<HttpResponse> Transport::receive(QNetworkReply *reply, Duration deadline, Cancellation cancellation)
{
    HttpResponse response;
    bool sent = false;
    bool moved = false;
    QString distrust;
    Wakeup wakeup;
    const auto drain = [&] {
        if (response.body.size() <= m_options.replyBytes && reply->isReadable())
            response.body += reply->readAll();
        if (response.body.size() > m_options.replyBytes)
            wakeup.wake();
    };
    QObject::connect(reply, &QNetworkReply::readyRead, &wakeup, drain);
    QObject::connect(reply, &QNetworkReply::requestSent, &wakeup, [&] { sent = true; });
    QObject::connect(reply, &QNetworkReply::sslErrors, &wakeup,
                     [&](const QList<QSslError> &errors) { distrust = errors.value(0).errorString(); });
    QObject::connect(reply, &QNetworkReply::finished, &wakeup, &Wakeup::wake);
    if (reply->request().rawHeader("Content-Type") == "application/octet-stream")
        QObject::connect(reply, &QNetworkReply::uploadProgress, &wakeup, [&] { moved = true; });
    wakeOnSilence(m_clock, deadline, &wakeup, &moved);
    cancellation.notify(&wakeup);
    if (!reply->isFinished())
        co_await wakeup;

    drain();
    response.status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    for (const auto &[name, value] : reply->rawHeaderPairs())
        response.headers.insert(name.toLower(), value);

    if (response.body.size() > m_options.replyBytes) {
        response.fault = HttpFault::TooLarge;
    } else if (!reply->isFinished()) {
        response.fault = cancellation.isRequested() ? HttpFault::Cancelled : HttpFault::TimedOut;
    } else {
        response.fault = faultOf(*reply, response.status, sent);
        response.cause = reply->errorString();
    }
    if (response.fault == HttpFault::HandshakeFailed && !distrust.isEmpty()) {
        response.fault = HttpFault::Untrusted;
        response.cause = distrust;
    }
    if (response.fault == HttpFault::None && isCutShort(response))
        response.fault = HttpFault::Closed;
    co_return std::move(response);
}

} // namespace sw
