#pragma once

#include "services/sandbox/Sandbox.h"

namespace sw::test {

/// The lab's real OpenStack when STACKWRIGHT_TEST_CLOUD is "lab", else a new sandbox in virtual time.
/// Faults and the request log are cleared when it is made and when it goes.
class TestCloud {
public:
    TestCloud();
    ~TestCloud();
    Q_DISABLE_COPY_MOVE(TestCloud)

    static bool isLab();
    /// "lab" or "sandbox".
    QString name() const;
    Clock *clock() const;
    /// Null on the lab.
    std::shared_ptr<Sandbox> sandbox() const;
    CloudClient &client() const;
    /// Sends one request and waits for its reply.
    ApiReply call(const ApiRequest &request) const;
    /// Polls until the condition holds; false after two minutes of the clock's time.
    bool waitUntil(const std::function<bool()> &condition) const;

    /// A JSON list of the proxy's rules.
    void setFaults(const QByteArray &rules) const;
    QJsonArray requestLog() const;
    void clearRequestLog() const;
    /// What `lab leaks` counts, without the kinds of which there are none.
    QJsonObject census() const;

private:
    void resetProxy() const;

    std::unique_ptr<Clock> m_clock;
    std::shared_ptr<Sandbox> m_sandbox;
    std::unique_ptr<CloudClient> m_client;
    mutable qsizetype m_forgottenRequests = 0;
};

} // namespace sw::test
