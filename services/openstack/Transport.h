#pragma once

#include "services/openstack/CloudClient.h"
#include "services/openstack/Http.h"

#include <QSslConfiguration>

#include <list>
#include <vector>

class QNetworkProxy;
class QNetworkReply;
class QNetworkRequest;

namespace sw {

/// Sends each request at most once, within a deadline, and follows no redirect.
/// Every request in flight has a manager to itself, since a dropped connection also fails the other
/// requests that wait in its manager.
class Transport {
public:
    Transport(const CloudConfig &config, Clock *clock, ClientOptions options);
    ~Transport();

    /// Cancelling ends the wait for a manager. A request on the wire is abandoned only if it is a read or an
    /// upload.
    Task<HttpResponse> exchange(HttpRequest request, Cancellation cancellation);

private:
    class Ticket;

    void serveQueue();
    Result<QNetworkRequest> prepare(const HttpRequest &request, const QNetworkProxy &proxy);
    Task<HttpResponse> receive(QNetworkReply *reply, Duration deadline, Cancellation cancellation);

    Clock *m_clock;
    ClientOptions m_options;
    TlsSettings m_tlsSettings;
    ProxySettings m_proxies;
    std::optional<Result<QSslConfiguration>> m_tls; ///< Loaded for the first request that needs it.
    std::vector<std::unique_ptr<QNetworkAccessManager>> m_managers;
    std::vector<QNetworkAccessManager *> m_idle;
    std::list<Ticket *> m_queue;
};

} // namespace sw
