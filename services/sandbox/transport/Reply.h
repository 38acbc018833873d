#pragma once

#include "services/sandbox/core/Http.h"

#include <QNetworkReply>

namespace sw::simulation {

/// Ends as a reply from a socket would. Only the first ending counts.
class Reply final : public QNetworkReply {
public:
    Reply(QNetworkAccessManager::Operation operation, const QNetworkRequest &request, QObject *parent);

    void deliver(const Response &response);
    /// The connection closes just before the end of the response.
    void deliverCut(Response response);
    void drop();
    void finish(NetworkError error, const QString &message);

    void abort() override;
    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override;

protected:
    qint64 readData(char *data, qint64 maxSize) override;

private:
    void receive(const Response &response, qsizetype announcedSize);

    QByteArray m_unread;
};

} // namespace sw::simulation
