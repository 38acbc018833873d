#pragma once

#include "services/openstack/Http.h"

#include <QJsonObject>
#include <QPointer>
#include <QSslConfiguration>
#include <QTcpServer>
#include <QTcpSocket>

namespace sw::test {

struct SeenRequest {
    QByteArray method;
    QByteArray target;
    HttpHeaders headers; ///< By lower-case name.
    QByteArray body;

    QJsonObject json() const;
};

struct MockReply {
    enum class Manner {
        Whole,
        Drop, ///< Closes the connection with no reply.
        Cut,  ///< Closes it in the middle of the body.
        Hold, ///< Waits for MockServer::release().
    };

    int status = 200;
    QByteArray body = "{}";
    HttpHeaders headers;
    Manner manner = Manner::Whole;
};

/// JSON written with single quotes.
QByteArray quoted(QByteArray json);

/// An HTTP/1.1 server on the loopback interface that keeps connections alive and records what it gets.
class MockServer : public QTcpServer {
public:
    MockServer();

    QString url() const;
    /// Answers the held requests.
    void release();
    qsizetype held() const { return m_held.size(); }

    std::function<MockReply(const SeenRequest &)> handler;
    std::optional<QSslConfiguration> tls;
    QList<SeenRequest> seen;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void answer(QTcpSocket *socket, const SeenRequest &request);

    quint16 m_port = 0;
    QList<std::pair<QPointer<QTcpSocket>, MockReply>> m_held;
};

} // namespace sw::test
