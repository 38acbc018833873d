#include "services/sandbox/transport/Reply.h"

#include "model/Translation.h"

#include <algorithm>

namespace sw::simulation {
namespace {

QNetworkReply::NetworkError errorForStatus(int status)
{
    static const QMap<int, QNetworkReply::NetworkError> errors{
        {400, QNetworkReply::ProtocolInvalidOperationError},
        {401, QNetworkReply::AuthenticationRequiredError},
        {403, QNetworkReply::ContentAccessDenied},
        {404, QNetworkReply::ContentNotFoundError},
        {409, QNetworkReply::ContentConflictError},
        {500, QNetworkReply::InternalServerError},
        {503, QNetworkReply::ServiceUnavailableError},
    };
    if (status < 400)
        return QNetworkReply::NoError;
    return errors.value(status, status < 500 ? QNetworkReply::UnknownContentError
                                             : QNetworkReply::UnknownServerError);
}

} // namespace

Reply::Reply(QNetworkAccessManager::Operation operation, const QNetworkRequest &request, QObject *parent)
    : QNetworkReply(parent)
{
    setOperation(operation);
    setRequest(request);
    setUrl(request.url());
    setOpenMode(ReadOnly | Unbuffered);
}

void Reply::deliver(const Response &response)
{
    receive(response, response.content.size());
    finish(errorForStatus(response.status), reasonPhrase(response.status));
}

void Reply::deliverCut(Response response)
{
    constexpr qsizetype lostBytes = 10;
    // With a shorter body the cut falls in the headers, and nothing arrives.
    if (const qsizetype size = response.content.size(); size >= lostBytes) {
        response.content.chop(lostBytes);
        receive(response, size);
    }
    drop();
}

void Reply::drop()
{
    finish(RemoteHostClosedError, Tr::tr("Connection closed"));
}

void Reply::finish(NetworkError error, const QString &message)
{
    if (isFinished())
        return;
    setFinished(true);
    if (error != NoError) {
        setError(error, message);
        emit errorOccurred(error);
    }
    emit finished();
}

void Reply::abort()
{
    finish(OperationCanceledError, Tr::tr("Operation canceled"));
}

qint64 Reply::bytesAvailable() const
{
    return m_unread.size() + QNetworkReply::bytesAvailable();
}

qint64 Reply::readData(char *data, qint64 maxSize)
{
    if (m_unread.isEmpty())
        return isFinished() ? -1 : 0;
    const qint64 size = std::min<qint64>(maxSize, m_unread.size());
    std::copy_n(m_unread.constData(), size, data);
    m_unread.remove(0, size);
    return size;
}

void Reply::receive(const Response &response, qsizetype announcedSize)
{
    if (isFinished())
        return;
    setAttribute(QNetworkRequest::HttpStatusCodeAttribute, response.status);
    setAttribute(QNetworkRequest::HttpReasonPhraseAttribute, reasonPhrase(response.status));
    setRawHeader("Content-Length", QByteArray::number(announcedSize));
    for (const auto &[name, value] : response.headers.asKeyValueRange())
        setRawHeader(name, value);
    m_unread = response.content;
    emit metaDataChanged();
    if (!m_unread.isEmpty()) {
        emit downloadProgress(m_unread.size(), announcedSize);
        emit readyRead();
    }
}

} // namespace sw::simulation
