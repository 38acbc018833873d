#include "model/Translation.h"
#include "services/language/Language.h"
#include "services/ssh/ByteQueue.h"
#include "services/ssh/Stream.h"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QScopeGuard>
#include <QTcpSocket>
#include <QTimer>

#ifdef Q_OS_LINUX
#include <netinet/in.h>
#include <netinet/tcp.h>
#endif

namespace sw::ssh {
namespace {

/// Other languages need their capitals, as German does for its nouns.
QString midSentence(const QString &error)
{
    return isTranslated() ? error : error.toLower();
}

/// How long one address of a name has to itself, as in RFC 8305.
constexpr Duration headStart(250);

/// sshd holds a small packet back until its last one is acknowledged, which would cost 40 ms each time.
void acknowledgeAtOnce([[maybe_unused]] const QTcpSocket &socket)
{
#ifdef Q_OS_LINUX
    const int on = 1;
    setsockopt(int(socket.socketDescriptor()), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
#endif
}

class TcpStream final : public Stream {
public:
    explicit TcpStream(std::unique_ptr<QTcpSocket> socket) : m_socket(std::move(socket))
    {
        m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        m_socket->setReadBufferSize(bufferLimit);
    }

    void watch(Doorbell bell) override
    {
        const auto ring = [bell] { bell.ring(); };
        QObject::connect(m_socket.get(), &QTcpSocket::readyRead, ring);
        QObject::connect(m_socket.get(), &QTcpSocket::bytesWritten, ring);
        QObject::connect(m_socket.get(), &QTcpSocket::stateChanged, ring);
    }

    QByteArray read() override
    {
        if (m_socket->bytesAvailable() == 0)
            return {};
        if (isConnected())
            acknowledgeAtOnce(*m_socket);
        return m_socket->readAll();
    }

    void write(const QByteArray &bytes) override
    {
        if (!isConnected())
            return;
        m_socket->write(bytes);
        m_socket->flush();
    }

    qsizetype backlog() const override { return m_socket->bytesToWrite(); }
    bool hasEnded() const override { return !isConnected() && m_socket->bytesAvailable() == 0; }

private:
    bool isConnected() const { return m_socket->state() == QAbstractSocket::ConnectedState; }

    std::unique_ptr<QTcpSocket> m_socket;
};

Task<QHostInfo> lookUpName(QString name, QDeadlineTimer deadline)
{
    QHostInfo found;
    if (const QHostAddress literal(name); !literal.isNull()) {
        found.setAddresses({literal});
        co_return found;
    }
    found.setErrorString(Tr::tr("the name server did not answer in time"));
    Wakeup wakeup;
    const int lookup = QHostInfo::lookupHost(name, &wakeup, [&found, &wakeup](const QHostInfo &answer) {
        found = answer;
        wakeup.wake();
    });
    const auto abandon = qScopeGuard([lookup] { QHostInfo::abortHostLookup(lookup); });
    QTimer::singleShot(Duration(deadline.remainingTime()), &wakeup, &Wakeup::wake);
    co_await wakeup;
    co_return found;
}

SshFailure whyNoneConnected(const std::vector<std::unique_ptr<QTcpSocket>> &sockets, Duration patience)
{
    SshFailure failure{.cause = SshFailure::Cause::NoRoute,
                       .detail = Tr::tr("no answer within %1").arg(inSeconds(patience))};
    for (const auto &socket : sockets) {
        if (socket->state() != QAbstractSocket::UnconnectedState)
            continue;
        if (socket->error() == QAbstractSocket::ConnectionRefusedError)
            return {.cause = SshFailure::Cause::Refused, .detail = Tr::tr("connection refused")};
        failure.detail = midSentence(socket->errorString());
    }
    return failure;
}

} // namespace

Task<Dialled> dialTcp(QString address, int port, Duration patience)
{
    const QDeadlineTimer deadline(patience);
    const QHostInfo found = co_await lookUpName(address, deadline);
    QList<QHostAddress> untried = found.addresses();
    if (untried.isEmpty())
        co_return Dialled{
            .failure = {.cause = SshFailure::Cause::UnknownName, .detail = midSentence(found.errorString())}};

    std::vector<std::unique_ptr<QTcpSocket>> sockets;
    const auto isIn = [](QAbstractSocket::SocketState state) {
        return [state](const std::unique_ptr<QTcpSocket> &socket) { return socket->state() == state; };
    };
    while (!deadline.hasExpired()) {
        if (!untried.isEmpty()) {
            sockets.push_back(std::make_unique<QTcpSocket>());
            sockets.back()->setProxy(QNetworkProxy::NoProxy);
            sockets.back()->connectToHost(untried.takeFirst(), quint16(port));
        }
        const bool isWaiting = !std::ranges::all_of(sockets, isIn(QAbstractSocket::UnconnectedState));
        if (!isWaiting && untried.isEmpty())
            break;
        if (isWaiting && std::ranges::none_of(sockets, isIn(QAbstractSocket::ConnectedState))) {
            Wakeup wakeup;
            for (const auto &socket : sockets) {
                QObject::connect(socket.get(), &QTcpSocket::connected, &wakeup, &Wakeup::wake);
                QObject::connect(socket.get(), &QTcpSocket::errorOccurred, &wakeup, &Wakeup::wake);
            }
            const Duration left(deadline.remainingTime());
            QTimer::singleShot(untried.isEmpty() ? left : std::min(left, headStart), &wakeup, &Wakeup::wake);
            co_await wakeup;
        }
        // One that was closed at once did connect, and may have said why.
        const auto connected = std::ranges::find_if(sockets, [](const std::unique_ptr<QTcpSocket> &socket) {
            return socket->state() == QAbstractSocket::ConnectedState
                   || socket->error() == QAbstractSocket::RemoteHostClosedError;
        });
        if (connected != sockets.end())
            co_return Dialled{.stream = std::make_unique<TcpStream>(std::move(*connected))};
    }
    co_return Dialled{.failure = whyNoneConnected(sockets, patience)};
}

} // namespace sw::ssh
