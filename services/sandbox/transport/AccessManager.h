#pragma once

#include <QNetworkAccessManager>

#include <memory>

namespace sw::simulation {

class Balancer;

/// Hands every request to the balancer, whatever its address, and so never opens a connection.
class AccessManager final : public QNetworkAccessManager {
public:
    explicit AccessManager(std::shared_ptr<Balancer> balancer) : m_balancer(std::move(balancer)) {}

protected:
    QNetworkReply *createRequest(Operation operation, const QNetworkRequest &request,
                                 QIODevice *body) override;

private:
    std::shared_ptr<Balancer> m_balancer;
};

} // namespace sw::simulation
