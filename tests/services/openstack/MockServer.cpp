#include "tests/services/openstack/MockServer.h"

#include <QJsonDocument>
#include <QSslSocket>

namespace sw::test {
namespace {

std::optional<SeenRequest> takeRequest(QByteArray &buffer)
{
    const qsizetype headEnd = buffer.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    QByteArrayList lines = buffer.left(headEnd).split('\n');
    const QByteArrayList start = lines.takeFirst().split(' ');
    SeenRequest request{.method = start.value(0), .target = start.value(1)};
    for (const QByteArray &line : std::as_const(lines))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const qsizetype length = request.headers.value("content-length").toLongLong();
    if (buffer.size() < headEnd + 4 + length)
        return std::nullopt;
    request.body = buffer.mid(headEnd + 4, length);
    buffer.remove(0, headEnd + 4 + length);
    return request;
}

void writeReply(QTcpSocket *socket, const MockReply &reply)
{
    QByteArray head = "HTTP/1.1 " + QByteArray::number(reply.status)
                      + " Status\r\nContent-Length: " + QByteArray::number(reply.body.size());
    for (const auto &[name, value] : reply.headers.asKeyValueRange())
        head += "\r\n" + name + ": " + value;
    const bool cut = reply.manner == MockReply::Manner::Cut;
    socket->write(head + "\r\n\r\n" + (cut ? reply.body.left(reply.body.size() / 2) : reply.body));
    if (cut)
        socket->disconnectFromHost();
}

} // namespace

QJsonObject SeenRequest::json() const
{
    return QJsonDocument::fromJson(body).object();
}

QByteArray quoted(QByteArray json)
{
    return json.replace('\'', '"');
}

MockServer::MockServer()
{
    listen(QHostAddress::LocalHost);
    m_port = serverPort();
}

QString MockServer::url() const
{
    return QStringLiteral("%1://127.0.0.1:%2").arg(tls ? "https" : "http").arg(m_port);
}

void MockServer::release()
{
    for (const auto &[socket, reply] : std::exchange(m_held, {})) {
        if (socket)
            writeReply(socket, reply);
    }
}

void MockServer::incomingConnection(qintptr descriptor)
{
    auto *secure = tls ? new QSslSocket(this) : nullptr;
    QTcpSocket *socket = secure ? secure : new QTcpSocket(this);
    socket->setSocketDescriptor(descriptor);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket, buffer = QByteArray()]() mutable {
        buffer += socket->readAll();
        // Anything but a verb, such as the start of a TLS handshake.
        if (!buffer.isEmpty() && buffer.front() < 'A')
            socket->write("HTTP/1.1 400 Bad Request\r\n\r\n");
        else if (const auto request = takeRequest(buffer))
            answer(socket, *request);
    });
    if (secure) {
        secure->setSslConfiguration(*tls);
        secure->startServerEncryption();
    }
}

void MockServer::answer(QTcpSocket *socket, const SeenRequest &request)
{
    seen += request;
    const MockReply reply = handler ? handler(request) : MockReply();
    if (reply.manner == MockReply::Manner::Drop)
        socket->disconnectFromHost();
    else if (reply.manner == MockReply::Manner::Hold)
        m_held.append({socket, reply});
    else
        writeReply(socket, reply);
}

} // namespace sw::test
